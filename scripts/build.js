/** `npm run build`: the release build, in dist/. */
import { homedir } from "node:os";
import { join } from "node:path";
import { setUpBuild } from "./setup.js";
import { run } from "./shell.js";
import { writeTypes } from "./types.js";

setUpBuild();
// Panic messages name their source file, and the builder's home folder is nobody's business.
const registry = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
process.env.CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS = /\s/.test(registry)
  ? ""
  : `--remap-path-prefix=${registry}=cargo`;
run("trunk", "build", "--release", "--offline", "--locked", "--skip-version-check");
// The bundler checks no types, and it is a type that shows a language to lack a string.
run("npx", "tsc");
writeTypes();
