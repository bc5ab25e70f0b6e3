/** `npm start`: builds the lab and serves it. */
import { join } from "node:path";
import "./build.js";
import { root } from "./shell.js";

// Imported only now, since the build is what installs the packages.
const { serve } = await import("./serve.js");
const folder = join(root, "dist");
const { url } = await serve(folder, Number(process.env.PORT ?? 8080)).catch(() => serve(folder));
console.log(`\nDescent Lab is at ${url}\nAn example course page is at ${url}course/`);
