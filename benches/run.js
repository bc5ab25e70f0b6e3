/** `node benches/run.js [name...]`: measures the page in dist/ against its budgets, in the browser at `CHROMIUM`. */
import { cpus } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { fail, root } from "../scripts/shell.js";
import { features } from "./features.js";
import { fullBatch } from "./full-batch.js";
import { serveGzipped } from "./gzip-server.js";
import { load } from "./load.js";
import { longTasks } from "./long-tasks.js";
import { miniBatch } from "./mini-batch.js";
import { playing } from "./playing.js";
import { reading } from "./reading.js";
import { sliders } from "./sliders.js";
import { table } from "./table.js";
import { tools } from "./tools.js";

/** @type {Record<string, import("./site.js").Bench>} */
const BENCHES = {
  load,
  sliders,
  playing,
  "mini-batch": miniBatch,
  "full-batch": fullBatch,
  reading,
  "long-tasks": longTasks,
  features,
  tools,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHES);
const chosen = names.map((name) => ({
  name,
  bench:
    BENCHES[name] ??
    fail(`There is no benchmark "${name}". Choose from: ${Object.keys(BENCHES).join(", ")}.`),
}));

const { server, url, sent } = await serveGzipped(join(root, "dist"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu"] });
try {
  console.log(`Chromium ${browser.version()}, headless, no GPU, 1280×720 at pixel ratio 1`);
  console.log(`${cpus().length} × ${cpus()[0]?.model}`);
  const results = [];
  for (const { name, bench } of chosen) {
    console.error(`Measuring ${name}…`);
    results.push({ name, ...(await bench({ browser, url, sent })) });
  }
  console.log(`\n${table(results.flatMap(({ rows }) => rows))}`);
  for (const { name, method } of results) console.log(`\n${name}: ${method}`);
} finally {
  await browser.close();
  server.close();
}
