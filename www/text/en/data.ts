import type { DataSet } from "../../generated/lab.js";

const names: Record<DataSet, string> = {
  houses: "House prices",
  ames: "All Ames sales, raw units",
  penguins: "Penguins",
  textbook: "Two unequal features",
  pair: "Two correlated features",
  line: "A noisy line",
  curve: "A rising curve",
  powers: "A cubic in sizes to 1,000",
  wave: "A wave (not convex)",
  own: "Your table",
};

const credits = {
  houses: "sales in Ames, Iowa",
  ames: "sales in Ames, Iowa",
  penguins: "Palmer Station LTER",
};

const units = {
  houses: { size: "size (1,000 sq ft)", price: "price ($1,000)", age: "age (years)" },
  curve: { size: "size (hectares)", price: "price ($1,000)" },
  powers: { size: "size (m²)", price: "price ($1,000)" },
};

export const data = { names, credits, units, real: "Real", made: "Made to show one thing" };
