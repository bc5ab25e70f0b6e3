/** Compared runs, the optimizers and the surface, through the controls. */
import assert from "node:assert/strict";
import { bySize, close, descend, distance, labTest, numbersIn, within } from "./helpers.js";

const START = [230, -130];
const rows = (lab) =>
  lab.element
    .locator(".standings tbody th")
    .allInnerTexts()
    .then((names) => names.map((name) => name.trim()));

async function press(lab, name) {
  await lab.change(() => lab.press(name));
  await lab.element.locator(".standings").waitFor();
}

labTest("a kept run stays while later changes draw over it", {}, async (lab) => {
  await lab.disclose("Compare runs");
  await press(lab, "Keep this run");
  await lab.type("Learning rate, typed", "0.1");
  const report = await lab.report(12);
  close(report.theta, descend(bySize, START, 0.1, 12));
  close(report.compare[0].theta, descend(bySize, START, 0.5, 12));
  assert.deepEqual(await rows(lab), ["α = 0.1", "α = 0.5"]);
  for (const plot of ["contour", "fit", "loss"]) assert.ok((await lab.inked(plot, "run1")).length > 50, plot);
  await lab.change(() => lab.press("Remove α = 0.5"));
  assert.equal((await lab.inked("contour", "run1")).length, 0);
});

labTest("a seventh kept run is refused", { link: `compare=${"rate=0.1;".repeat(6)}` }, async (lab) => {
  await lab.disclose("Compare runs");
  await lab.press("Keep this run");
  assert.match(await lab.alert.innerText(), /limit is 6 compared runs/);
  assert.equal((await lab.report()).compare.length, 6);
});

labTest("each classic comparison is one click", {}, async (lab) => {
  await lab.disclose("Compare runs");
  await press(lab, "scaling off and on");
  assert.deepEqual([await lab.canvas("contour").count(), await lab.canvas("fit").count()], [2, 1]);
  await lab.tick("radio", "On");
  assert.deepEqual(await rows(lab), ["scaling on", "scaling off"]);
  await lab.tick("radio", "Off");

  await press(lab, "learning rates");
  assert.deepEqual((await rows(lab)).flatMap(numbersIn), [0.01, 0.03, 0.1, 0.3, 1]);
  assert.deepEqual(
    (await lab.report()).compare.map(({ verdict }) => verdict),
    ["slow", "slow", "slow", "diverged"],
  );
  await press(lab, "batch sizes");
  assert.deepEqual(
    (await rows(lab)).map((name) => name.split(",")[0]),
    ["batch 1", "batch 8", "full batch"],
  );
  assert.equal((await lab.scenario()).against, "rows");
  await press(lab, "optimizers");
  assert.equal(new Set(await rows(lab)).size, 6);
});

labTest("compare takes an array of objects, and a link carries it", {}, async (lab) => {
  const compare = [{ rate: 0.1, start: [1, 2] }, { x: ["size", "age"] }];
  await lab.configure({ compare });
  const before = await lab.report();
  await lab.run(async (lab) => {
    const { link } = lab;
    await lab.configure({ compare: "none" });
    await lab.open(link);
  });
  assert.deepEqual([(await lab.scenario()).compare, await lab.report()], [compare, before]);
  await assert.rejects(
    lab.configure({ compare: [{ data: "ames" }] }),
    /run 1 of compare: All runs share data/,
  );
});

labTest(
  "momentum moves the limit, and its rule is worked with this step's numbers",
  { link: "rate=0.1&playhead=0&panels=all" },
  async (lab) => {
    const plain = await lab.report(1);
    await lab.disclose("Optimizer");
    await lab.choose("Optimizer", "momentum");
    close((await lab.report()).rateLimit, 1.9 * plain.rateLimit);
    const rule = await lab.element.locator(".part").last().textContent();
    assert.match(rule.replace(/\s/g, ""), /v←0\.9v\+∇J.*θ←θ−α·v/);
    // With no history, its first step is plain descent's.
    close((await lab.report(1)).theta, plain.theta);
  },
);

labTest(
  "the surface turns by dragging and by keys, and the view can be reset",
  { link: "scaling=standard&playhead=1" },
  async (lab, page) => {
    const [flat, start] = [await lab.picture("contour"), (await lab.scenario()).start];
    await lab.tick("checkbox", /^3-D/);
    const seen = [flat, await lab.picture("contour")];
    const canvas = lab.canvas("contour");
    const leftmost = async () => (await lab.inked("contour")).reduce((a, b) => (a.x < b.x ? a : b));
    const before = await leftmost();
    await lab.drag([await within(canvas, 0.3), await within(canvas, 0.7)]);
    assert.ok(distance(before, await leftmost()) > 40, "the path turns with it");
    seen.push(await lab.picture("contour"));
    await canvas.focus();
    await page.keyboard.press("ArrowDown");
    await lab.settle();
    seen.push(await lab.picture("contour"));
    assert.equal(new Set(seen).size, 4);
    await lab.press("Reset the view");
    assert.deepEqual([await lab.picture("contour"), (await lab.scenario()).start], [seen[1], start]);
  },
);
