/** Mini-batch rows a second, against a typed-array loop in the same page. */
import { checkAgreement, loadSample, sample } from "./sample.js";
import { openLab, timeRun } from "./site.js";
import { geometricMean, median } from "./statistics.js";
import { atLeast, print, reported } from "./table.js";
import { typedLoop } from "./typed-loop.js";

/** Every batch size divides this, so no batch is short. */
const ROWS = 10_240;
const TERMS = [2, 4, 8, 16, 32];
const BATCHES = [1, 32, 256];
const ROWS_A_RUN = 3_000_000;
const RUNS = 5;

/** @type {import("./site.js").Bench} */
export async function miniBatch(site) {
  const rows = [];
  const ratios = [];
  for (const terms of TERMS) {
    const { page, lab } = await openLab(site, "panels=none&controls=none");
    const table = sample(ROWS, terms);
    await loadSample(lab, table);
    const loop = await page.evaluateHandle(typedLoop, { terms, json: JSON.stringify(table.cells) });
    for (const batch of BATCHES) {
      // The lab takes at most 1,000,000 steps, and 16,000,000 for steps × parameters.
      const steps = Math.floor(Math.min(ROWS_A_RUN / batch, 1e6, 16e6 / (terms + 1)));
      const [ours, theirs] = /** @type {[number[], number[]]} */ ([[], []]);
      for (let seed = 1; seed <= 1 + RUNS; seed++) {
        const settings = { batch, steps, rate: 0.01, seed };
        ours.push(await timeRun(lab, settings));
        const { took, theta } = await loop.evaluate((run, settings) => run(settings), settings);
        theirs.push(took);
        checkAgreement(await lab.evaluate((lab) => lab.report().theta), theta, 0.05);
      }
      const speed = (/** @type {number[]} */ times) => (steps * batch) / median(times.slice(1)) / 1000;
      const ratio = speed(ours) / speed(theirs);
      ratios.push(ratio);
      const what = `${terms} terms, batch ${batch}: ${print(speed(ours))} against ${print(speed(theirs))} M rows/s`;
      rows.push(reported(what, ratio, "×"));
    }
    await page.close();
  }
  return {
    rows: [
      ...rows,
      atLeast("mini-batch rows a second against JavaScript, geometric mean", geometricMean(ratios), "×", 3),
      atLeast("mini-batch rows a second against JavaScript, lowest", Math.min(...ratios), "×", 1.5),
    ],
    method: `the same ${ROWS.toLocaleString("en")} rows for both; the median of ${RUNS} runs after one to warm up, taken in turn, each with a
new seed. The lab is timed through configure(), with no panels or controls. The JavaScript loop shuffles each
epoch (Fisher–Yates, xorshift), sums the gradient, updates θ and stores every step's θ, in Float64Arrays, with no
allocation inside the loop. It does not do what the lab also does in its time: each step's loss over all rows and
over the batch, a check for overflow, the verdict and its cures, and yielding to the page.`,
  };
}
