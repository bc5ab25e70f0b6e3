/** `npm test`: every check, on a fresh build. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import "./build.js";
import { setUpBrowser, setUpLinters } from "./setup.js";
import { root, run } from "./shell.js";

setUpLinters();
await setUpBrowser();
run("cargo", "fmt", "--check");
run("cargo", "clippy", "--locked", "--all-targets", "--", "-D", "warnings");
run("cargo", "clippy", "--locked", "--target", "wasm32-unknown-unknown", "--", "-D", "warnings");
run("npx", "biome", "ci", "--error-on-warnings");
run("cargo", "test", "--locked");
const tests = readdirSync(join(root, "tests/browser")).filter((file) => file.endsWith(".test.js"));
run("node", "--test", "--test-concurrency=1", ...tests.map((file) => `tests/browser/${file}`));
