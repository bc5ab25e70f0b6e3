/** The full page: its fragment, its layout and its themes. */
import assert from "node:assert/strict";
import { bySize, close, descend, labTest, PLOTS } from "./helpers.js";
import { lineTable, load, showsLine } from "./sites.js";

const overflow = (page) =>
  page.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    return { across: scrollWidth - clientWidth, down: scrollHeight - clientHeight };
  });

async function inView(page, locator) {
  const [{ x, y, width, height }, view] = [await locator.boundingBox(), page.viewportSize()];
  return x >= 0 && y >= 0 && x + width <= view.width + 0.5 && y + height <= view.height + 0.5;
}

/** From 0 for black to 1 for white: the mean over a plot, as it lies on the lab's background. */
const brightness = (lab, plot) =>
  lab.canvas(plot).evaluate((canvas) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.fillStyle = getComputedStyle(canvas.closest(".lab")).backgroundColor;
    copy.fillRect(0, 0, canvas.width, canvas.height);
    copy.drawImage(canvas, 0, 0);
    const greens = copy.getImageData(0, 0, canvas.width, canvas.height).data.filter((_, at) => at % 4 === 1);
    return greens.reduce((total, green) => total + green, 0) / greens.length / 255;
  });

labTest("the fragment follows the controls, and a reload restores them", {}, async (lab, page) => {
  await lab.tick("radio", "On");
  await lab.type("Learning rate, typed", "0.07");
  await lab.type("Batch size, typed", "8");
  await lab.type("Current step", "33");
  await page.waitForURL(/playhead=33/);
  assert.equal(new URL(await lab.run((lab) => lab.link)).hash, new URL(page.url()).hash);
  const before = [await lab.scenario(), await lab.report()];
  await page.reload();
  await lab.ready();
  assert.deepEqual([await lab.scenario(), await lab.report()], before);
});

labTest(
  "a new fragment replaces the whole scenario",
  { link: "scaling=standard&batch=4" },
  async (lab, page) => {
    await lab.change(() => page.evaluate(() => location.assign("#rate=0.2&start=5,6&playhead=9")));
    close((await lab.report()).theta, descend(bySize, [5, 6], 0.2, 9));
  },
);

labTest("a bad fragment shows why, beside the first screen", { link: "rate=quick" }, async (lab) => {
  assert.match(await lab.alert.innerText(), /quick/);
  assert.equal((await lab.scenario()).rate, "auto");
  assert.ok((await lab.inked("contour")).length > 50);
});

const entries = (page) => page.evaluate(() => history.length);
/** Longer than the page waits for changes to settle. */
const settled = (page) => page.waitForTimeout(500);

labTest("each settled change is one step back, and the playhead is none", {}, async (lab, page) => {
  const [first, length] = [await lab.scenario(), await entries(page)];
  await lab.tick("radio", "On");
  await page.waitForURL(/scaling=standard/);
  await lab.slide("Learning rate", [0.5, 0.4, 0.3], () => settled(page));
  await page.waitForURL(/rate=\d/);
  await lab.type("Current step", "33");
  await page.waitForURL(/playhead=33/);
  await lab.press("Step");
  await page.waitForURL(/playhead=34/);
  const last = await lab.report();
  assert.equal(await entries(page), length + 2);

  await lab.change(() => page.goBack());
  assert.deepEqual(await lab.scenario(), { ...first, scaling: "standard" });
  await lab.change(() => page.goBack());
  assert.deepEqual(await lab.scenario(), first);
  await settled(page);
  await lab.change(() => page.goForward());
  await lab.change(() => page.goForward());
  assert.deepEqual(await lab.report(), last);
});

labTest(
  "a change made while playing reaches the address",
  { link: "rate=0.001&autoplay=true" },
  async (lab, page) => {
    await lab.configure({ batch: 8 });
    await page.waitForURL(/batch=8/, { timeout: 3000 });
    assert.ok(await lab.role("button", "Pause").isVisible());
  },
);

labTest(
  "a damaged link is not overwritten, even by a later change",
  { link: "rate=quick" },
  async (lab, page) => {
    await settled(page);
    assert.equal(new URL(page.url()).hash, "#rate=quick");
    await lab.press("Step");
    await page.waitForURL(/playhead=/);
    await page.goBack();
    await lab.alert.getByText(/quick/).waitFor();
  },
);

labTest("a small table survives a reload, which asks nothing", {}, async (lab, page) => {
  page.on("dialog", () => assert.fail("It asked"));
  await lab.press("Step");
  await load(lab, lineTable(5));
  await page.waitForURL(/table=/);
  await page.reload();
  await lab.ready();
  await showsLine(lab, 5);
});

labTest("a table too large for a link never comes back as other data", {}, async (lab, page) => {
  await lab.press("Step");
  for (const slope of [2, 7]) {
    await load(lab, lineTable(2000, "x,y", slope));
    await settled(page);
  }
  await lab.change(() => page.goBack());
  await showsLine(lab, 2000, 2);
  await lab.change(() => page.goForward());
  await showsLine(lab, 2000, 7);

  const asked = [];
  page.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.accept());
  await page.reload();
  await lab.ready();
  assert.deepEqual(asked, ["beforeunload"]);
  assert.match(await lab.alert.innerText(), /too large/);
});

labTest(
  "the page's language is the lab's, and not one that it lacks",
  { locale: "fi" },
  async (lab, page) => {
    assert.equal(await lab.element.getAttribute("lang"), "fi");
    assert.equal(await page.locator("html").getAttribute("lang"), "en");
  },
);

labTest("every data set fits 1280×720 with no scrolling, and draws its run", {}, async (lab, page) => {
  const menu = page.getByRole("combobox", { name: /^Data/ });
  const sets = await menu.locator("option").evaluateAll((options) => options.map(({ value }) => value));
  assert.ok(sets.length >= 9);
  for (const data of sets.toReversed()) {
    await lab.change(() => menu.selectOption(data));
    assert.equal((await lab.scenario()).data, data);
    assert.deepEqual(await overflow(page), { across: 0, down: 0 }, data);
    for (const part of [
      ...PLOTS.map(lab.canvas),
      lab.sentence,
      lab.role("button", "Play"),
      page.locator(".more"),
    ])
      assert.ok(await inView(page, part), `${data}: ${part}`);
    for (const plot of PLOTS) assert.ok((await lab.inked(plot)).length > 20, `${data}: ${plot}`);
    await lab.checkWords();
  }
});

labTest(
  "a larger window gets larger plots and text, pixel for pixel",
  { deviceScaleFactor: 2 },
  async (lab, page) => {
    const measure = () =>
      lab.canvas("contour").evaluate((canvas) => ({
        pixels: canvas.width,
        width: canvas.getBoundingClientRect().width,
        text: Number.parseFloat(getComputedStyle(canvas).fontSize),
      }));
    const small = await measure();
    await page.setViewportSize({ width: 1920, height: 1080 });
    await lab.settle();
    const large = await measure();
    assert.ok(large.width > 1.3 * small.width && large.text > 1.1 * small.text);
    close(large.pixels, 2 * large.width, 1e-4);
    assert.deepEqual(await overflow(page), { across: 0, down: 0 });
  },
);

labTest(
  "nothing scrolls sideways at 320 px",
  { viewport: { width: 320, height: 640 } },
  async (lab, page) => {
    assert.equal((await overflow(page)).across, 0);
    for (const summary of await page.locator("summary").all()) await summary.click();
    for (const settings of [
      { batch: 8 },
      { x: "size,size^2,bedrooms,age", scaling: "standard" },
      { data: "ames" },
    ]) {
      await lab.change(() => lab.configure({ ...settings, panels: "all" }));
      assert.equal((await overflow(page)).across, 0, JSON.stringify(settings));
    }
  },
);

labTest(
  "on a phone, the contour stays in view while a slider is dragged",
  { viewport: { width: 390, height: 664 } },
  async (lab, page) => {
    for (const name of ["Learning rate", "Batch size"]) {
      await lab.role("slider", name).evaluate((slider) => slider.scrollIntoView({ block: "end" }));
      await lab.settle();
      const before = await lab.picture("contour");
      await lab.slide(name, [0.5, 0.3], async () => {
        assert.ok(await inView(page, lab.canvas("contour")), name);
        assert.notEqual(await lab.picture("contour"), before, name);
      });
    }
  },
);

labTest(
  "the plots follow the system's theme, unless one is set",
  { colorScheme: "dark" },
  async (lab, page) => {
    const check = async (dark) => {
      // A theme reaches the plots at the end of a CSS transition.
      await lab.run(({ shadowRoot }) =>
        Promise.allSettled(shadowRoot.getAnimations().map(({ finished }) => finished)),
      );
      await lab.settle();
      for (const plot of PLOTS) {
        const found = await brightness(lab, plot);
        assert.ok(dark ? found < 0.35 : found > 0.65, `${plot}: ${found}`);
        assert.ok((await lab.inked(plot)).length > 50, plot);
      }
    };
    await check(true);
    await page.emulateMedia({ colorScheme: "light" });
    await check(false);
    await lab.change(() => lab.configure({ theme: "dark" }));
    await check(true);
  },
);

labTest("awkward models show no NaN, in words or on a plot", { link: "panels=all" }, async (lab, page) => {
  const written = await page.evaluateHandle(() => {
    const [written, { prototype }] = [[], CanvasRenderingContext2D];
    const { fillText } = prototype;
    prototype.fillText = function (text, ...rest) {
      written.push(text);
      fillText.call(this, text, ...rest);
    };
    return written;
  });
  for (const summary of await page.locator("summary").all()) await summary.click();
  for (const settings of [
    { rate: 1e9, playhead: "end" },
    { rate: 1e-300, curve: "log" },
    { rate: "auto", intercept: false },
    { intercept: true, data: "powers", batch: 1 },
    { data: "line", rows: 1, batch: "all" },
    { rows: 20, noise: 0, loss: "rmse" },
    { data: "wave", loss: "mse", start: "zero" },
  ]) {
    await lab.change(() => lab.configure(settings));
    await lab.checkWords();
  }
  const labels = await written.jsonValue();
  assert.ok(labels.length > 50);
  assert.deepEqual(
    labels.filter((label) => /NaN|\binf|undefined|\.\d*0{8}\d/i.test(label)),
    [],
  );
});
