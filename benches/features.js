/** Each plot, optimizer, model and size of problem, from a change of settings to the frame that shows it. */
import { loadSample, sample } from "./sample.js";
import { openLab } from "./site.js";
import { median } from "./statistics.js";
import { reported } from "./table.js";

const RUNS = 7;

/** @type {Record<string, string>} */
const SCENES = {
  "contour alone": "panels=contour",
  "fit plot alone": "panels=fit",
  "loss plot alone": "panels=loss",
  "this step, in numbers": "panels=numbers",
  "one parameter": "intercept=false",
  "cubic, whitened": "data=curve&x=size,size^2,size^3&scaling=whiten",
  "predicted against actual, 2,930 rows": "data=ames&x=size_sqft,bedrooms",
  "scaling off and on": "compare=scaling=standard",
  "batches of 1": "batch=1",
  "batches of 256 from 1,000,000 rows": "data=line&rows=1000000&batch=256",
  "10 rows": "data=line&rows=10",
  "1,000,000 steps": "steps=1000000",
  ...Object.fromEntries(
    ["momentum", "nesterov", "adagrad", "rmsprop", "adam"].map((name) => [
      `${name}, 100,000 steps`,
      `optimizer=${name}&steps=100000`,
    ]),
  ),
};

/** @param {import("./site.js").Lab} lab @param {import("../www/engine/session.js").Settings} settings */
const untilShown = (lab, settings) =>
  lab.evaluate(async (lab, settings) => {
    const began = performance.now();
    await lab.configure(settings);
    const worked = performance.now() - began;
    const frame = await new Promise(requestAnimationFrame);
    await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    return worked + performance.now() - Math.max(frame, began + worked);
  }, settings);

/** @param {import("./site.js").Lab} lab */
async function newRate(lab) {
  const rate = await lab.evaluate((lab) => lab.report().rate);
  const times = [];
  for (let run = 1; run <= RUNS; run++) times.push(await untilShown(lab, { rate: rate * (1 - run / 50) }));
  return median(times);
}

/** @type {import("./site.js").Bench} */
export async function features(site) {
  const rows = [];
  for (const [name, fragment] of Object.entries(SCENES)) {
    const { page, lab } = await openLab(site, fragment);
    rows.push(reported(`new rate: ${name}`, await newRate(lab), " ms"));
    await page.close();
  }
  for (const terms of [2, 16, 64]) {
    const { page, lab } = await openLab(site);
    await loadSample(lab, sample(5000, terms));
    await lab.evaluate((lab) => lab.configure({ steps: 1000 }));
    rows.push(reported(`new rate: ${terms} terms, 5,000 rows`, await newRate(lab), " ms"));
    rows.push(
      reported(`new scaling: ${terms} terms, 5,000 rows`, await untilShown(lab, { scaling: "range" }), " ms"),
    );
    await page.close();
  }
  const { page, lab } = await openLab(site);
  rows.push(
    reported("new data: 1,000,000 rows, 2 terms", await untilShown(lab, { data: "pair", rows: 1e6 }), " ms"),
  );
  await page.close();
  return {
    rows,
    method: `the time in configure(), and then from the start of the next frame to its end; the wait for that frame is left out.
A new rate is the median of ${RUNS}, and the rest are timed once.`,
  };
}
