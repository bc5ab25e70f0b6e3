export * from "../en/more.js";
