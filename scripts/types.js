/** The package's TypeScript types, in dist/types/. */
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./shell.js";

export function writeTypes() {
  run("npx", "tsc", "--project", "scripts/tsconfig.types.json");
  // The compiler copies no declarations, and wasm-bindgen's use a library that a project may not list.
  const [from, to] = [join(root, "www/generated"), join(root, "dist/types/generated")];
  const library = '/// <reference lib="esnext.disposable" />\n';
  mkdirSync(to, { recursive: true });
  for (const file of readdirSync(from).filter((file) => file.endsWith(".d.ts")))
    writeFileSync(join(to, file), library + readFileSync(join(from, file), "utf8"));
}
