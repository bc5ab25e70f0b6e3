/** Full-batch steps a second, against TensorFlow.js. */
import { checkAgreement, loadSample, sample } from "./sample.js";
import { openLab, timeRun } from "./site.js";
import { median } from "./statistics.js";
import { atLeast, print } from "./table.js";
import { descendFor, openTensorFlow } from "./tensorflow.js";

const ROWS = [50, 1000, 10_000, 100_000];
const TERMS = 2;
const STEPS = 1_000_000;
const RATE = 0.01;
const RUNS = 5;

/** @type {import("./site.js").Bench} */
export async function fullBatch(site) {
  const { page, lab } = await openLab(site, "panels=none&controls=none");
  const rival = await openTensorFlow(site);
  const rows = [];
  for (const count of ROWS) {
    const table = sample(count, TERMS);
    await loadSample(lab, table);
    const times = [];
    // The lab would reuse a run whose settings had not changed.
    for (let run = RUNS; run >= 0; run--)
      times.push(await timeRun(lab, { steps: STEPS, rate: RATE + run / 1000 }));
    const ours = (1000 * STEPS) / median(times.slice(1));

    let best = { backend: "", speed: 0 };
    for (const backend of ["cpu", "wasm"]) {
      const job = { backend, terms: TERMS, json: JSON.stringify(table.cells), rate: RATE, span: 500 };
      const { theta, steps, took } = await rival.evaluate(descendFor, job);
      checkAgreement(await lab.evaluate((lab, step) => lab.report(step).theta, steps), theta, 1e-3);
      const speed = (1000 * steps) / took;
      if (speed > best.speed) best = { backend, speed };
    }
    const what = `full batch, ${print(count)} rows: ${print(ours / 1e6)} M steps/s against ${print(best.speed)} (${best.backend})`;
    rows.push(atLeast(what, ours / best.speed, "×", 200));
  }
  await Promise.all([page.close(), rival.close()]);
  return {
    rows,
    method: `the same rows of ${TERMS} terms for both, and both must reach the same θ. The lab is timed through configure(),
${print(STEPS)} steps a run, the median of ${RUNS}; it factors the rows once when they load, outside this time, and a step then
reads none. TensorFlow.js runs θ − α/n · Xᵀ(Xθ − y) in 32 bits for 0.5 s, after as long to warm up, on the faster
of its cpu and wasm (SIMD, one thread) backends. It keeps no history and computes no loss.`,
  };
}
