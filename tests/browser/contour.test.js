/** The contour: its true shape, and what the pointer and the keys do on it. */
import assert from "node:assert/strict";
import {
  bowl,
  bySize,
  close,
  descend,
  distance,
  halfMse,
  houses,
  labTest,
  leastSquares,
  mean,
  numbersIn,
  standardise,
  within,
} from "./helpers.js";

const statedStretch = async (lab) => numbersIn(/[\d.,]+ : 1/.exec(await lab.caption("contour"))[0])[0];
const startOf = async (lab) => (await lab.report(0)).coefficients;

async function checkRings(lab, stretch, tolerance) {
  const rings = await lab.rings();
  close(rings.stretch, stretch, tolerance);
  assert.ok(rings.error < 0.75, `the contours stray ${rings.error} px from ellipses`);
  return rings;
}

for (const [screen, options] of Object.entries({
  "a laptop": {},
  "a phone": { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 },
})) {
  labTest(`the unscaled contour has the stretch that it states, on ${screen}`, options, async (lab) => {
    const { stretch, tilt } = bowl(houses.size);
    close(await statedStretch(lab), stretch, 0.02);
    close((await checkRings(lab, stretch, 0.03)).tilt, tilt, 0.01);
  });

  labTest(`the scaled contour is a circle, on ${screen}`, options, async (lab) => {
    await lab.tick("radio", "On");
    assert.equal(await statedStretch(lab), 1);
    await checkRings(lab, 1, 0.01);
  });
}

labTest(
  "the ellipses pass through other shapes and end as circles",
  { reducedMotion: "no-preference" },
  async (lab, page) => {
    // The test holds the clock, so that a slow machine sees the same frames.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await lab.configure({ scaling: "standard" });
    const seen = new Set();
    for (const span of [100, 100, 100, 5000]) {
      await page.clock.runFor(span);
      seen.add(await lab.picture("contour"));
    }
    assert.equal(seen.size, 4);
    await page.clock.resume();
    await checkRings(lab, 1, 0.01);
  },
);

labTest(
  "centring leaves an upright bowl, stretched by the deviation",
  { link: "scaling=center" },
  async (lab) => {
    const { tilt } = await checkRings(lab, 1 / standardise(houses.size).deviation, 0.02);
    close(Math.abs(tilt), Math.PI / 2, 0.01);
  },
);

labTest("two features have the stretch of their scales", { link: "data=textbook&ratio=4" }, async (lab) => {
  close(await statedStretch(lab), 4, 0.02);
  await checkRings(lab, 4, 0.03);
});

labTest(
  "scaling leaves the stretch of a correlation",
  { link: "data=pair&correlation=0.8&scaling=standard" },
  async (lab) => {
    await checkRings(lab, Math.sqrt((1 + 0.8) / (1 - 0.8)), 0.03);
  },
);

labTest("dragging the start moves it alike on both axes, and redraws the path", {}, async (lab) => {
  const [from, before, picture] = [
    await within(lab.handle),
    await startOf(lab),
    await lab.picture("contour"),
  ];
  const to = { x: from.x - 60, y: from.y - 30 };
  await lab.drag([from, to], async () => assert.notEqual(await lab.picture("contour"), picture));
  const start = await startOf(lab);
  assert.ok(start[0] < before[0] && start[1] > before[1]);
  close((before[0] - start[0]) / (start[1] - before[1]), 2, 0.05);
  assert.ok(distance(await within(lab.handle), to) < 2);
  assert.ok((await lab.inked("contour")).some((place) => distance(place, to) < 12));
  const { theta, rate, step } = await lab.report();
  close(theta, descend(bySize, start, rate, step));
});

labTest("a click sets the start, and the arrow keys move it", {}, async (lab, page) => {
  const place = await within(lab.canvas("contour"), 0.4, 0.6);
  await lab.change(() => page.mouse.click(place.x, place.y));
  assert.ok(distance(await within(lab.handle), place) < 2);
  const before = await startOf(lab);
  await lab.change(() => lab.handle.press("ArrowUp"));
  const after = await startOf(lab);
  assert.ok(after[1] > before[1]);
  close(after[0], before[0], 0.01);
});

labTest("hovering shows that point's line and loss, and changes nothing", {}, async (lab, page) => {
  const [report, fit] = [await lab.report(), await lab.picture("fit")];
  const place = await within(lab.canvas("contour"), 0.4, 0.6);
  await page.mouse.move(place.x, place.y);
  await lab.settle();
  const [loss, ...line] = numbersIn(await page.locator(".probe").innerText());
  close(loss, halfMse(bySize, line), 0.005);
  assert.notEqual(await lab.picture("fit"), fit);
  assert.deepEqual(await lab.report(), report);

  await page.mouse.move(0, 0);
  await lab.settle();
  assert.equal(await page.locator(".probe").count(), 0);
  assert.equal(await lab.picture("fit"), fit);

  await lab.change(() => page.mouse.click(place.x, place.y));
  const start = await startOf(lab);
  assert.ok(Math.hypot(start[0] - line[0], start[1] - line[1]) < 2, `${start} is not ${line}`);
});

labTest("the path ends where hovering finds the best fit", { link: "playhead=end" }, async (lab, page) => {
  // The path runs up and to the left, so its end is the ink furthest that way.
  const ink = (await lab.inked("contour")).sort((a, b) => a.x + a.y - b.x - b.y).slice(0, 40);
  await page.mouse.move(mean(ink.map(({ x }) => x)), mean(ink.map(({ y }) => y)));
  await lab.settle();
  const [, ...line] = numbersIn(await page.locator(".probe").innerText());
  const best = leastSquares(bySize);
  assert.ok(Math.hypot(line[0] - best[0], line[1] - best[1]) < 15, `${line} is not ${best}`);
});

labTest("a drag pans, and reset restores the picture", {}, async (lab, page) => {
  const [start, picture, report] = [
    await within(lab.handle),
    await lab.picture("contour"),
    await lab.report(),
  ];
  const from = await within(lab.canvas("contour"), 0.4, 0.6);
  await lab.drag([from, { x: from.x - 40, y: from.y - 30 }]);
  assert.ok(distance(await within(lab.handle), { x: start.x - 40, y: start.y - 30 }) < 2);
  assert.deepEqual(await lab.report(), report);
  await lab.press("Reset the view");
  await page.mouse.move(0, 0);
  await lab.settle();
  assert.equal(await lab.picture("contour"), picture);
});

labTest("the buttons and the keys zoom, and the shape stays true", {}, async (lab) => {
  const [centre, start] = [await within(lab.canvas("contour")), await within(lab.handle)];
  const reach = async () => distance(await within(lab.handle), centre);
  const press = async (key) => {
    await lab.canvas("contour").press(key);
    await lab.settle();
  };
  await lab.press("Zoom out");
  assert.ok((await reach()) < 0.9 * distance(start, centre));
  await lab.press("Zoom in");
  assert.ok(distance(await within(lab.handle), start) < 1);
  await press("-");
  assert.ok((await reach()) < 0.9 * distance(start, centre));
  await press("0");
  assert.ok(distance(await within(lab.handle), start) < 1);
  await press("-");
  await checkRings(lab, bowl(houses.size).stretch, 0.03);
});

const TALL = '<descent-lab></descent-lab><div style="height: 300vh"></div>';

labTest(
  "Ctrl and the wheel zoom about the pointer; the wheel alone scrolls the page",
  { html: TALL },
  async (lab, page) => {
    const start = await within(lab.handle);
    await page.mouse.move(start.x - 60, start.y);
    await page.keyboard.down("Control");
    await page.mouse.wheel(0, 100);
    await page.keyboard.up("Control");
    await lab.role("button", "Reset the view").and(page.locator('[aria-disabled="false"]')).waitFor();
    const zoomed = await within(lab.handle);
    assert.ok(zoomed.x < start.x - 5 && zoomed.x > start.x - 60 && Math.abs(zoomed.y - start.y) < 1.5);
    assert.equal(await page.evaluate(() => scrollY), 0);

    await page.mouse.wheel(0, 100);
    await page.waitForFunction(() => scrollY === 100);
    await lab.settle();
    assert.ok(distance(await within(lab.handle), { x: zoomed.x, y: zoomed.y - 100 }) < 1);
  },
);
