/** The longest main-thread task on the largest work that the limits allow, and the way out of such work. */
import { openLab } from "./site.js";
import { atMost } from "./table.js";

/** Products of powers of two columns, lowest first. @param {number} count */
function terms(count) {
  const power = (/** @type {string} */ column, /** @type {number} */ by) =>
    by === 0 ? [] : [by === 1 ? column : `${column}^${by}`];
  const all = [];
  for (let degree = 1; all.length < count; degree++)
    for (let by = 0; by <= degree; by++)
      all.push([...power("x1", degree - by), ...power("x2", by)].join("*"));
  return all.slice(0, count).join();
}

/** Rows × terms and steps × parameters may each reach 16,000,000, so no one run has the most of everything. */
const PAIR = { data: "pair", scaling: "standard", playhead: "end" };
const WORK = {
  "1,000,000 rows and steps": { data: "line", rows: 1e6, steps: 1e6, playhead: "end" },
  "1,000,000 rows and steps, 15 terms, batch 32": {
    ...PAIR,
    rows: 1e6,
    x: terms(15),
    steps: 1e6,
    batch: 32,
    rate: 1e-4,
  },
  "64 terms, 250,000 rows, 240,000 steps": { ...PAIR, rows: 250_000, x: terms(64), steps: 240_000 },
  "sine, 100,000 rows": { data: "wave", rows: 100_000, steps: 100 },
};

/** @typedef {{ name: string, pid: number, tid: number, dur?: number, tdur?: number }} TraceEvent */

/** In milliseconds: by the clock, and of processor time. @param {import("./site.js").Site} site @param {Record<string, number | string>} settings */
async function longestTask(site, settings) {
  const { page, lab } = await openLab(site);
  const categories = ["disabled-by-default-devtools.timeline", "blink.user_timing"];
  await site.browser.startTracing(page, { categories });
  await lab.evaluate(async (lab, settings) => {
    performance.mark("main thread");
    // Started from a task of the page's own, as a click would start it.
    await new Promise((resolve) => setTimeout(() => resolve(lab.configure(settings))));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 100)));
  }, settings);
  /** @type {TraceEvent[]} */
  const events = JSON.parse(String(await site.browser.stopTracing())).traceEvents;
  await page.close();
  const main = events.find(({ name }) => name === "main thread");
  const tasks = events.filter(
    ({ name, pid, tid }) => name === "RunTask" && pid === main?.pid && tid === main.tid,
  );
  if (tasks.length === 0) throw new Error("The trace holds no tasks");
  const longest = (/** @type {"dur" | "tdur"} */ key) =>
    tasks.reduce((most, task) => Math.max(most, task[key] ?? 0), 0) / 1000;
  return { clock: longest("dur"), processor: longest("tdur") };
}

/** Milliseconds until long work shows a Cancel button, which must then work. @param {import("./site.js").Site} site */
async function untilCancellable(site) {
  const { page, lab } = await openLab(site);
  const time = await lab.evaluate(async (lab) => {
    const began = performance.now();
    const work = lab
      .configure({ data: "line", rows: 1e6, steps: 1e6, batch: 10_000 })
      .catch((error) => error.name);
    const button = () => lab.shadowRoot?.querySelector(".notice:has(progress) button");
    while (!button() && performance.now() - began < 5000) await new Promise(requestAnimationFrame);
    const shown = performance.now() - began;
    button()?.dispatchEvent(new Event("click"));
    if (!button() || (await work) !== "AbortError") throw new Error("The work could not be cancelled");
    return shown;
  });
  await page.close();
  return time;
}

/** @type {import("./site.js").Bench} */
export async function longTasks(site) {
  const rows = [];
  for (const [name, settings] of Object.entries(WORK)) {
    const { clock, processor } = await longestTask(site, settings);
    const row = atMost(`longest task: ${name}`, clock, " ms", 50);
    rows.push({ ...row, measured: `${row.measured} (${Math.round(processor)} CPU)` });
  }
  rows.push(atMost("long work shows progress and Cancel after", await untilCancellable(site), " ms", 300));
  return {
    rows,
    method: `from Chromium's trace of the main thread, from configure() on the first screen until the plots are drawn.
The budget is on time by the clock; the most processor time in any one task is beside it.`,
  };
}
