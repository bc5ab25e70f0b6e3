/** A large CSV file, from `load()` to its picture, against Papa Parse's parsing alone. */
import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { root } from "../scripts/shell.js";
import { sample } from "./sample.js";
import { openLab } from "./site.js";
import { median } from "./statistics.js";
import { atLeast, atMost, reported } from "./table.js";

const RUNS = 3;

/** @typedef {import("./site.js").Site} Site */
/** @typedef {{ path: string, rows: number }} Csv */

/** @param {string} folder @param {number} rows @returns {Promise<Csv>} */
async function writeCsv(folder, rows) {
  const { cells } = sample(rows, 4);
  const line = (/** @type {number} */ row) =>
    cells.slice(5 * row, 5 * row + 5).map((cell) => cell.toFixed(4));
  const path = join(folder, `${rows}.csv`);
  await writeFile(path, `a,b,c,d,y\n${Array.from({ length: rows }, (_, row) => line(row)).join("\n")}\n`);
  return { path, rows };
}

/** A new lab, and the file as a picker would give it. @param {Site} site @param {Csv} csv */
async function openWith(site, { path }) {
  const { page, lab } = await openLab(site);
  const picker = await page.evaluateHandle(() =>
    document.body.appendChild(Object.assign(document.createElement("input"), { type: "file", hidden: true })),
  );
  await picker.setInputFiles(path);
  return { page, lab, file: await picker.evaluateHandle(({ files }) => /** @type {File} */ (files?.[0])) };
}

/** The resident memory of the browser's renderers, in MB. @param {Site} site */
async function memoryGauge({ browser }) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  return async () => {
    const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", ids.join()]);
    return stdout.split("\n").reduce((sum, kibibytes) => sum + (1024 * Number(kibibytes)) / 1e6, 0);
  };
}

/** With `watched`, it also finds the longest task and the memory used, which slows it. @param {Site} site @param {Csv} csv */
async function load(site, csv, watched = false) {
  const { page, lab, file } = await openWith(site, csv);
  const gauge = await memoryGauge(site);
  const before = await gauge();
  let [peak, busy] = [before, watched];
  const watching = (async () => {
    while (busy) peak = Math.max(peak, await gauge());
  })();
  const { took, longest, rows } = await lab
    .evaluate(
      async (lab, { file, watched }) => {
        const began = performance.now();
        let [last, longest] = [began, 0];
        const beat = () => {
          longest = Math.max(longest, performance.now() - last);
          last = performance.now();
        };
        const beating = watched ? setInterval(beat, 1) : undefined;
        await lab.load(file);
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        clearInterval(beating);
        beat();
        return { took: last - began, longest, rows: lab.report().rows };
      },
      { file, watched },
    )
    .finally(() => {
      busy = false;
    });
  await watching;
  await page.close();
  if (rows !== csv.rows) throw new Error(`The lab read ${rows} of ${csv.rows} rows`);
  return { took, longest, memory: peak - before };
}

/** @param {Site} site @param {Csv} csv */
async function papaParse(site, csv) {
  const { page, file } = await openWith(site, csv);
  await page.addScriptTag({ path: join(root, "node_modules/papaparse/papaparse.min.js") });
  const { took, rows } = await file.evaluate(async (file) => {
    const text = await file.text();
    const began = performance.now();
    const { data } = Reflect.get(window, "Papa").parse(text, { dynamicTyping: true });
    return { took: performance.now() - began, rows: data.length };
  });
  await page.close();
  if (rows < csv.rows) throw new Error(`Papa Parse read ${rows} of ${csv.rows} rows`);
  return { took };
}

/** @param {() => Promise<{ took: number }>} run */
async function medianTime(run) {
  const times = [];
  for (let count = 0; count < RUNS; count++) times.push((await run()).took);
  return median(times);
}

/** @type {import("./site.js").Bench} */
export async function reading(site) {
  const folder = await mkdtemp(join(tmpdir(), "descent-lab-"));
  try {
    const [small, large] = [await writeCsv(folder, 100_000), await writeCsv(folder, 1_000_000)];
    const [less, ours] = [
      await medianTime(() => load(site, small)),
      await medianTime(() => load(site, large)),
    ];
    const theirs = await medianTime(() => papaParse(site, large));
    const [few, many] = [await load(site, small, true), await load(site, large, true)];
    return {
      rows: [
        reported("100,000 × 5 CSV, file to picture", less, " ms"),
        reported("1,000,000 × 5 CSV, file to picture", ours, " ms"),
        reported("1,000,000 × 5 CSV, Papa Parse", theirs, " ms"),
        atLeast("1,000,000 × 5 CSV, against Papa Parse", theirs / ours, "×", 2),
        atMost("time for ten times the rows", ours / less, "×", 10),
        reported("100,000 × 5 CSV, added memory", few.memory, " MB"),
        atMost("1,000,000 × 5 CSV, added memory", many.memory, " MB", 400),
        atMost("longest task: 1,000,000 × 5 CSV", many.longest, " ms", 50),
      ],
      method: `each time is the median of ${RUNS} new pages. The lab's runs from load(file), fetching the reader included, to the end of the next frame.
Papa Parse has the text in memory, dynamicTyping and no header. Memory is the peak growth of the renderers' resident size, by \`ps\`.
The longest task is the longest wait of a 1 ms timer, so it may span several.`,
    };
  } finally {
    await rm(folder, { recursive: true });
  }
}
