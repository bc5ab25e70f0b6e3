/** Fingers on a phone, in Chromium's emulation. */
import assert from "node:assert/strict";
import { bySize, close, descend, distance, labTest, within } from "./helpers.js";

const PHONE = { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true };

function touchTest(name, link, body) {
  labTest(name, { ...PHONE, link }, async (lab, page) => {
    const devtools = await page.context().newCDPSession(page);
    const send = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    /** Each finger is where it lands, and how far it then moves. */
    async function swipe(...fingers) {
      const at = (share) =>
        fingers.map(([{ x, y }, across, down], id) => ({ id, x: x + share * across, y: y + share * down }));
      await send("touchStart", at(0));
      for (let step = 1; step <= 6; step++) await send("touchMove", at(step / 6));
      // A pause before lifting, or the page would be flung.
      await page.waitForTimeout(150);
      await send("touchEnd", []);
      await lab.settle();
    }
    const reach = async (locator, ...shares) => {
      await locator.evaluate((part) => part.scrollIntoView({ block: "end" }));
      await lab.settle();
      return within(locator, ...shares);
    };
    const view = () => page.evaluate(() => ({ top: Math.round(scrollY), zoom: visualViewport.scale }));
    await body({ lab, page, swipe, reach, view });
  });
}

touchTest("a finger drags the start, and the page holds still", "", async ({ lab, swipe, reach, view }) => {
  const [from, before] = [await reach(lab.handle), await view()];
  await swipe([from, -30, -60]);
  assert.ok(distance(await within(lab.handle), { x: from.x - 30, y: from.y - 60 }) < 2);
  assert.deepEqual(await view(), before);
  const [{ start }, { theta, rate, step }] = [await lab.scenario(), await lab.report()];
  close(theta, descend(bySize, start, rate, step));
});

touchTest("a tap sets the start, and a sideways swipe pans", "", async ({ lab, page, swipe, reach }) => {
  const place = await reach(lab.canvas("contour"), 0.6, 0.4);
  await lab.change(() => page.touchscreen.tap(place.x, place.y));
  assert.ok(distance(await within(lab.handle), place) < 2);
  await swipe([{ x: place.x - 20, y: place.y + 60 }, -60, 0]);
  assert.ok(distance(await within(lab.handle), { x: place.x - 60, y: place.y }) < 2);
});

for (const [way, across, down] of [
  ["sideways", 1, 0],
  ["upright", 0, 1],
]) {
  touchTest(
    `a pinch, ${way}, zooms the contour and not the page`,
    "",
    async ({ lab, swipe, reach, view }) => {
      const centre = await reach(lab.canvas("contour"), 0.45, 0.45);
      const [before, start, scenario] = [await view(), await within(lab.handle), await lab.scenario()];
      const finger = (side) => [
        { x: centre.x + 60 * side * across, y: centre.y + 60 * side * down },
        -30 * side * across,
        -30 * side * down,
      ];
      await swipe(finger(1), finger(-1));
      assert.ok(
        distance(await within(lab.handle), { x: (centre.x + start.x) / 2, y: (centre.y + start.y) / 2 }) < 6,
      );
      assert.deepEqual([await view(), await lab.scenario()], [before, scenario]);
    },
  );
}

touchTest("a finger moves each slider, and so does a tap", "", async ({ lab, page, swipe, reach }) => {
  const before = await lab.report();
  await swipe([await reach(lab.role("slider", "Learning rate"), 0.66), -100, 4]);
  assert.ok((await lab.report()).rate < before.rate / 2);
  await swipe([await reach(lab.role("slider", "Batch size"), 0.97), -150, -4]);
  assert.ok((await lab.scenario()).batch < 40);
  await swipe([await reach(lab.role("slider", "Playhead"), 0.2), 100, 0]);
  assert.ok((await lab.report()).step > before.step);
  const { x, y } = await reach(lab.role("slider", "Learning rate"), 0.95);
  await lab.change(() => page.touchscreen.tap(x, y));
  assert.ok((await lab.report()).rate > before.rateLimit);
});

touchTest(
  "an upright swipe on a plot or a slider scrolls the page, and changes nothing",
  "",
  async ({ lab, page, swipe, reach, view }) => {
    const scenario = await lab.scenario();
    for (const part of [
      lab.canvas("contour"),
      lab.canvas("fit"),
      lab.role("slider", "Playhead"),
      lab.role("slider", "Learning rate"),
      lab.role("slider", "Batch size"),
    ]) {
      await page.evaluate(() => scrollTo(0, 0));
      const [from, before] = [await reach(part, 0.3, 0.5), await view()];
      await swipe([from, 0, -90]);
      assert.ok((await view()).top > before.top + 30, String(part));
      assert.deepEqual(await lab.scenario(), scenario);
    }
  },
);

touchTest(
  "a finger adds a point and drags it",
  "data=line&rows=2&noise=0",
  async ({ lab, page, swipe, view }) => {
    await lab.role("button", "draw").tap();
    await lab.element.locator(".editor:focus").waitFor();
    const place = await within(lab.element.locator(".editor"), 0.5, 0.2);
    await lab.change(() => page.touchscreen.tap(place.x, place.y));
    const height = async () => Number(await lab.role("textbox", "y").inputValue());
    const [high, before] = [await height(), await view()];
    const from = await within(lab.element.locator(".editor i"));
    await lab.change(() => swipe([{ x: from.x + 12, y: from.y }, 0, 70]));
    assert.ok((await height()) < high - 1);
    assert.deepEqual([(await lab.report()).rows, await view()], [3, before]);
  },
);
