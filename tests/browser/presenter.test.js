import assert from "node:assert/strict";
import { labTest, PLOTS } from "./helpers.js";
import { loaded } from "./states.js";

const visible = async (lab) => {
  const shown = await Promise.all(PLOTS.map((plot) => lab.canvas(plot).isVisible()));
  return PLOTS.filter((_, at) => shown[at]);
};
const textSize = (lab) => lab.sentence.evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize));
const presenting = (lab) => lab.run((lab) => "presenting" in lab.dataset);

async function present(lab) {
  await lab.press("Present");
  await loaded(lab);
  return async (key) => {
    await lab.page.keyboard.press(key);
    await lab.settle();
  };
}

labTest("a clicker's keys step, play and switch scaling", { link: "playhead=5" }, async (lab) => {
  const press = await present(lab);
  const steps = { PageDown: 6, ArrowRight: 7, ArrowDown: 8, PageUp: 7, ArrowLeft: 6, Home: 0, ArrowUp: 0 };
  for (const [key, step] of Object.entries(steps)) {
    await press(key);
    assert.equal((await lab.report()).step, step, key);
  }
  for (const [key, label] of [
    ["F5", "Pause"],
    ["Space", "Play"],
  ]) {
    await press(key);
    await lab.role("button", label).waitFor();
  }
  for (const [key, scaling] of Object.entries({ s: "standard", b: "none", ".": "standard" })) {
    await lab.change(() => press(key));
    assert.equal((await lab.scenario()).scaling, scaling, key);
  }
  await lab.change(() => lab.element.dispatchEvent("keydown", { key: "ㄴ", code: "KeyS" }));
  assert.equal((await lab.scenario()).scaling, "none");
});

labTest("a control keeps its own keys, and the clicker still steps", { link: "playhead=5" }, async (lab) => {
  const press = await present(lab);
  await lab.type("Learning rate, typed", "0.123");
  await lab.role("slider", "Batch size").focus();
  await lab.change(() => press("ArrowLeft"));
  const { batch, rate, scaling } = await lab.scenario();
  assert.deepEqual([typeof batch, rate, scaling, await visible(lab)], ["number", 0.123, "none", PLOTS]);
  await press("PageDown");
  assert.deepEqual([(await lab.report()).step, (await lab.scenario()).batch], [6, batch]);
});

labTest("any one plot is enlarged by its key or its button", {}, async (lab) => {
  const press = await present(lab);
  for (const [at, plot] of PLOTS.entries()) {
    await press(String(at + 1));
    assert.deepEqual(await visible(lab), [plot]);
    const { width, height } = await lab.canvas(plot).boundingBox();
    assert.ok(width > 900 && height > 450, `${plot} is ${width} × ${height}`);
    assert.ok((await lab.inked(plot)).length > 100);
  }
  await lab.press("All");
  assert.deepEqual(await visible(lab), PLOTS);
  assert.equal(await lab.role("button", "All").getAttribute("aria-pressed"), "true");
});

labTest(
  "an embed fills the screen with larger text, and goes back to its place",
  { html: '<descent-lab style="width: 1000px; margin: 40px"></descent-lab>' },
  async (lab, page) => {
    const [box, size] = [await lab.element.boundingBox(), await textSize(lab)];
    const ways = [() => page.keyboard.press("Escape"), () => page.evaluate(() => document.exitFullscreen())];
    for (const leave of ways) {
      await present(lab);
      await lab.until((lab) => document.fullscreenElement === lab);
      assert.deepEqual(await lab.element.boundingBox(), { x: 0, y: 0, ...page.viewportSize() });
      assert.ok((await textSize(lab)) > 1.25 * size);
      await leave();
      await lab.until((lab) => !document.fullscreenElement && !lab.dataset.presenting);
      const { width, height } = await lab.element.boundingBox();
      assert.deepEqual([width, height, await textSize(lab)], [box.width, box.height, size]);
    }
    await page.keyboard.press("PageDown");
    assert.deepEqual([(await lab.report()).step, await presenting(lab)], [12, false]);
  },
);
