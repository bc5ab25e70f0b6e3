/** Play, step and scrub. */
import assert from "node:assert/strict";
import { bySize, close, descend, labTest, numbersIn } from "./helpers.js";

const stepOf = async (lab) => (await lab.report()).step;

/** Records each step that the playhead reaches from now on. */
const follow = (lab) =>
  lab.element.evaluateHandle((lab) => {
    const steps = [];
    lab.addEventListener("playheadchange", () => steps.push(lab.report().step));
    return steps;
  });

labTest(
  "step, back and restart move the playhead and all three plots",
  { link: "playhead=3&rate=0.4" },
  async (lab) => {
    const [{ start }, before] = [await lab.scenario(), await lab.pictures()];
    await lab.press("Step");
    assert.equal(await lab.role("textbox", "Current step").inputValue(), "4");
    close(numbersIn(await lab.caption("fit")).slice(0, 2), descend(bySize, start, 0.4, 4), 1e-3);
    for (const [at, picture] of (await lab.pictures()).entries()) assert.notEqual(picture, before[at]);
    await lab.press("Step back");
    assert.equal(await stepOf(lab), 3);
    assert.deepEqual(await lab.pictures(), before);
    await lab.press("Back to the start");
    close((await lab.report()).coefficients, start);
    await lab.role("button", "Step back").press("Enter");
    assert.equal(await stepOf(lab), 0);
  },
);

labTest("steps ahead of the playhead are lighter", { link: "playhead=0" }, async (lab) => {
  const ahead = (await lab.inked("contour")).length;
  await lab.type("Current step", "1,000");
  assert.equal(await stepOf(lab), 1000);
  assert.ok((await lab.inked("contour")).length > 2 * ahead);
});

labTest("play moves on from the playhead, and pause holds it", { link: "playhead=12" }, async (lab) => {
  const steps = await follow(lab);
  await lab.press("Play");
  await lab.until((lab) => lab.report().step > 13);
  await lab.press("Pause");
  const seen = await steps.jsonValue();
  assert.ok(seen.every((step, at) => step > (seen[at - 1] ?? 12)));
  await lab.run(async () => {
    for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
  });
  assert.equal(await stepOf(lab), seen.at(-1));
});

labTest(
  "playing starts over from the end, and stops once it has converged",
  { link: "scaling=standard&playhead=end" },
  async (lab) => {
    const steps = await follow(lab);
    await lab.role("combobox", "Speed").selectOption("4");
    await lab.role("button", "Play").click();
    await lab.until((lab) => lab.report().step === lab.report().convergedAt);
    await lab.role("button", "Play").waitFor();
    const seen = await steps.jsonValue();
    assert.deepEqual([seen[0], seen.at(-1)], [0, (await lab.report()).convergedAt]);
  },
);

for (const steps of [10, 1_000_000]) {
  labTest(`the scrubber suits a run of ${steps} steps`, { link: `steps=${steps}` }, async (lab) => {
    const seen = [];
    await lab.slide("Playhead", [0.5, 0, 0.15, 0.6, 1], async () => seen.push(await stepOf(lab)));
    assert.deepEqual([seen[0], seen[3]], [0, steps]);
    assert.ok(0 < seen[1] && seen[1] < 100 && seen[1] < seen[2] && seen[2] < steps, String(seen));
    await lab.role("slider", "Playhead").press("ArrowLeft");
    assert.equal(await stepOf(lab), steps - 1);
  });
}
