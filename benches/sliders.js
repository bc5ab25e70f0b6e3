/** From a slider's input event to the end of the frame that shows its run. */
import { newPage, openLab } from "./site.js";
import { median, quantile } from "./statistics.js";
import { atMost, reported } from "./table.js";

/**
 * Runs in the page. A run that takes several frames is timed to the last of them.
 * @param {Element} slider
 */
function stopwatch(slider) {
  const lab = document.querySelector("descent-lab");
  /** @type {Promise<number>[]} */
  const times = [];
  let complete = true;
  lab?.addEventListener("scenariochange", () => {
    complete = true;
  });
  /** @param {number} began @returns {Promise<number>} */
  const endOfFrame = (began) =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - began);
      const frame = () => (complete ? port2.postMessage(null) : requestAnimationFrame(frame));
      requestAnimationFrame(frame);
    });
  const begin = () => {
    complete = !lab;
    times.push(endOfFrame(performance.now()));
  };
  slider.getRootNode().addEventListener("input", begin, { capture: true });
  return times;
}

/**
 * Drags a slider to and fro with the mouse, then closes the page.
 * @param {import("./site.js").Page} page @param {string} name @param {number} inputs how many to time
 * @param {boolean} stable keeps out of the zone that diverges, where a run overflows and so ends early
 */
async function drag(page, name, inputs, stable = false) {
  const slider = page.getByRole("slider", { name });
  const danger = page.locator(".danger");
  const box = await slider.boundingBox();
  if (!box) throw new Error(`The slider "${name}" is not shown`);
  const zone = stable && (await danger.count()) > 0 ? await danger.boundingBox() : null;
  const [left, right, y] = [box.x + 4, (zone?.x ?? box.x + box.width) - 4, box.y + box.height / 2];
  const watch = await slider.evaluateHandle(stopwatch);
  const stride = (right - left) / Math.min(30, inputs / 2);
  await page.mouse.move(left, y);
  await page.mouse.down();
  let times = await watch.evaluate((times) => Promise.all(times));
  for (let move = 1; times.length < inputs; move++) {
    if (move > 20 * inputs) throw new Error(`The slider "${name}" does not move`);
    await page.mouse.move(right - Math.abs(((move * stride) % (2 * (right - left))) - (right - left)), y);
    times = await watch.evaluate((times) => Promise.all(times));
  }
  await page.close();
  return times;
}

const KEPT = "compare=rate=0.1;rate=0.6;rate=0.1%26batch=8;rate=0.1%26optimizer=momentum";

/** @type {import("./site.js").Bench} */
export async function sliders(site) {
  const blank = await newPage(site);
  await blank.setContent('<input type="range" aria-label="Empty" style="width: 240px">');
  const empty = await drag(blank, "Empty", 60);
  const rows = [
    reported("slider, empty handler, median", median(empty), " ms"),
    reported("slider, empty handler, p95", quantile(empty, 0.95), " ms"),
  ];
  for (const name of ["Learning rate", "Batch size"]) {
    const times = await drag((await openLab(site)).page, name, 120);
    const what = `${name.toLowerCase()} slider, first screen`;
    rows.push(atMost(`${what}, median`, median(times), " ms", 5));
    rows.push(atMost(`${what}, p95`, quantile(times, 0.95), " ms", 12));
  }
  /** @param {string} fragment @param {number} inputs */
  const rate = async (fragment, inputs) =>
    median(await drag((await openLab(site, fragment)).page, "Learning rate", inputs, true));
  const million = "data=line&rows=1000000&steps=100000";
  rows.push(
    atMost("rate slider, 100,000 steps, 80 rows, median", await rate("steps=100000", 60), " ms", 16),
    atMost("rate slider, 100,000 steps, 1,000,000 rows, median", await rate(million, 60), " ms", 16),
    atMost("rate slider, four runs kept, median", await rate(KEPT, 60), " ms", 12),
    reported("rate slider, 3-D, median", await rate("surface=true", 60), " ms"),
    reported("rate slider, sine, 1,000 steps, median", await rate("data=wave", 60), " ms"),
    reported("rate slider, sine, 100,000 steps, median", await rate("data=wave&steps=100000", 10), " ms"),
  );
  return {
    rows,
    method: `a mouse drags the slider. Each time runs from the input event to a message posted from the first
animation frame after the run is complete. The first screen's drags cover the whole track; the others stay
under the rate's limit, so that every run makes all its steps. A step of the sine model reads every row.`,
  };
}
