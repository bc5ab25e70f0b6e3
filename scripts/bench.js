/** `npm run bench`: measures the budgets, on a fresh build. */
import "./build.js";
import { setUpBrowser } from "./setup.js";
import { run } from "./shell.js";

await setUpBrowser();
run("node", "benches/run.js", ...process.argv.slice(2));
