/** WCAG 2.2 AA, as far as a script can tell: docs/accessibility.md says what is left. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import axe from "axe-core";
import { bySize, close, descend, halfMse, labTest, numbersIn } from "./helpers.js";
import { clipped, flatColours, focusFault, palette, watchFocus } from "./inspect.js";
import { inEveryState, loaded, speak } from "./states.js";

const PHONE = { width: 320, height: 640 };
/** Success criterion 1.4.12's. */
const SPACING = `* { line-height: 1.5 !important; letter-spacing: 0.12em !important; word-spacing: 0.16em !important }
  p { margin-bottom: 2em !important }`;

/** Every rule that is on by default, and two of WCAG's that are not. */
async function checkAxe(page, where) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const rules = { "target-size": { enabled: true }, "label-content-name-mismatch": { enabled: true } };
    const { violations } = await axe.run({ rules, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  });
  assert.deepEqual(violations, [], `${where}: ${violations}`);
}

async function checkText(lab, where) {
  await lab.settle();
  const faults = await lab.run(clipped);
  assert.deepEqual(faults, [], `${where}: ${faults.join(" | ")}`);
}

/** Presses `key` until the focus has been all the way round. */
async function checkTabbing(lab, key) {
  const missed = await lab.element.evaluateHandle(watchFocus);
  for (let exits = 0, presses = 0; exits < 2; presses++) {
    assert.ok(presses < 300, "the focus is trapped");
    await lab.page.keyboard.press(key);
    const fault = await lab.run(focusFault);
    if (fault === "the focus is lost") exits++;
    else assert.equal(fault, null);
    if (exits > 0 && (await missed.evaluate((list) => list().length === 0))) return;
  }
  assert.deepEqual(await missed.evaluate((list) => list()), []);
}

const focused = (lab) =>
  lab.run(
    ({ shadowRoot: { activeElement } }) => activeElement?.ariaLabel ?? activeElement?.textContent.trim(),
  );

async function enter(lab, name) {
  await lab.role("button", name).press("Enter");
  await loaded(lab);
}

inEveryState(
  "axe-core finds nothing, Tab reaches everything, and no text is cut off",
  {},
  async (lab, page) => {
    const dismiss = lab.role("button", "Dismiss");
    const presenting = await lab.run((lab) => "presenting" in lab.dataset);
    await checkAxe(page, "English, light");
    await checkText(lab, "English");
    await page.emulateMedia({ colorScheme: "dark" });
    await speak(lab, "ko");
    await checkAxe(page, "Korean, dark");
    await checkText(lab, "Korean");

    const large = await page.addStyleTag({ content: "html { font-size: 200% }" });
    await checkText(lab, "Korean, 200%");
    await speak(lab, "en");
    await checkText(lab, "English, 200%");
    await large.evaluate((style) => style.remove());
    await lab.run((lab, rules) => {
      window.spacing = new CSSStyleSheet();
      spacing.replaceSync(rules);
      lab.shadowRoot.adoptedStyleSheets.push(spacing);
    }, SPACING);
    await checkText(lab, "text spacing");
    await page.evaluate(() => spacing.replaceSync(""));
    if (await dismiss.count()) await page.keyboard.press("Escape");
    await checkTabbing(lab, "Tab");
    // A window that is full screen cannot be resized.
    if (presenting) return;

    await page.setViewportSize(PHONE);
    await checkText(lab, "English, 320 px");
    await checkAxe(page, "English, dark, 320 px");
    await page.emulateMedia({ colorScheme: "light" });
    await speak(lab, "ko");
    await checkText(lab, "Korean, 320 px");
    await checkAxe(page, "Korean, light, 320 px");
  },
);

const LESSONS = new URL("../../www/lessons/en/", import.meta.url);

labTest("axe-core finds nothing in any part of any lesson", { timeout: 120_000 }, async (lab, page) => {
  const parts = readdirSync(LESSONS)
    .filter((file) => file.endsWith(".json"))
    .flatMap((file) =>
      Object.keys(JSON.parse(readFileSync(new URL(file, LESSONS))).steps).map((_, at) =>
        file.replace("json", at + 1),
      ),
    );
  assert.ok(parts.length >= 40);
  // The parts take the two languages and the two themes in turn.
  for (const [at, lesson] of parts.entries()) {
    await lab.configure({ lesson, lang: at & 1 ? "ko" : "en", theme: at & 2 ? "dark" : "light" });
    await loaded(lab);
    await checkAxe(page, lesson);
  }
});

for (const key of ["Tab", "Shift+Tab"])
  labTest(`on a phone, ${key} never puts the focus under the contour`, { viewport: PHONE }, (lab) =>
    checkTabbing(lab, key),
  );

labTest("closing a part gives the focus back to what opened it", {}, async (lab, page) => {
  const visit = async (opener, leave) => {
    await enter(lab, opener);
    await leave();
    await loaded(lab);
    assert.equal(await focused(lab), opener);
    assert.equal(await lab.run(focusFault), null);
  };
  const pressEscape = () => page.keyboard.press("Escape");
  await visit("This step, in numbers", () => enter(lab, "Close"));
  await visit("draw", () => enter(lab, "Done"));
  await visit("Share", pressEscape);
  await visit("paste", pressEscape);
  await visit("Present", () => enter(lab, "Leave"));
  await visit("paste", async () => {
    await page.keyboard.insertText("a,b\n1,2\n2,5\n3,5");
    await lab.change(() => enter(lab, "Use this table"));
    assert.equal(await focused(lab), "What was read");
    await enter(lab, "Done");
  });
  await visit("columns", () => enter(lab, "Done"));
});

labTest("a control that goes leaves the focus on what held it", {}, async (lab) => {
  await lab.change(() => enter(lab, "Turn feature scaling on"));
  assert.match(await focused(lab), /^Converges in 12 steps/);
  assert.equal(await lab.run(focusFault), null);

  await lab.configure({ compare: "rate=0.1" });
  await lab.change(() => enter(lab, "Remove α = 0.1"));
  assert.match(await focused(lab), /^Converges/);

  await lab.enter("Learning rate, typed", "-1");
  await enter(lab, "Dismiss");
  assert.equal(await focused(lab), "Learning rate, typed");
});

labTest("keys work every kind of control", {}, async (lab, page) => {
  const before = await lab.scenario();
  await lab.change(() => lab.handle.press("ArrowUp"));
  assert.ok((await lab.scenario()).start[1] > before.start[1]);
  await lab.change(() => lab.role("radio", "Off").press("ArrowRight"));
  await lab.change(() => lab.role("slider", "Batch size").press("Home"));
  await lab.change(() => lab.role("checkbox", /^auto/).press("Space"));
  await lab.change(() => lab.role("combobox", "Language").press("ArrowDown"));
  const { scaling, batch, rate, lang } = await lab.scenario();
  assert.deepEqual([scaling, batch, typeof rate, lang], ["standard", 1, "number", "ko"]);

  await lab.configure({ lang: "en" });
  await enter(lab, "draw");
  // On a Korean keyboard, this is the N key.
  await lab.role("application", /^Points/).dispatchEvent("keydown", { key: "ㅜ", code: "KeyN" });
  await lab.change(() => page.keyboard.press("Delete"));
  assert.equal((await lab.report()).rows, 79);
});

labTest("the view moves by clicks, with no drag", {}, async (lab) => {
  await lab.press("Zoom in");
  const { x } = await lab.handle.boundingBox();
  await lab.press("Look left");
  assert.ok((await lab.handle.boundingBox()).x > x);
  await lab.press("Look right");
  close((await lab.handle.boundingBox()).x, x, 1e-3);
});

labTest("the plots' descriptions and the table follow the playhead", {}, async (lab) => {
  await lab.disclose("Start, steps and exact values");
  await lab.disclose("The run as a table");
  await lab.run((lab) => lab.seek(0));
  await lab.settle();
  const told = (plot) => lab.canvas(plot).getAttribute("aria-label");
  const loss = Math.round(halfMse(bySize, [230, -130])).toLocaleString("en");
  assert.match(await told("contour"), /At step 0 the path is at θ₀ = 230.0, θ₁ = −130.0/);
  assert.match(await told("fit"), /80 rows\. Now: price = 230.0 − 130.0 · size/);
  assert.match(await told("loss"), new RegExp(`^Loss at step 0: J\\(θ\\) = ${loss}`));
  await lab.press("Step");
  const theta = descend(bySize, [230, -130], 0.5, 1);
  const row = await lab.element.locator(".steps [aria-current]").innerText();
  close(numbersIn(row), [1, halfMse(bySize, theta), ...theta], 1e-3);
  close(numbersIn((await told("contour")).split("At step")[1]).slice(0, 3), [1, ...theta], 1e-3);
});

labTest("a verdict is announced once, when the slider has come to rest", {}, async (lab, page) => {
  await page.clock.install();
  const heard = await lab.element.locator(".announced").evaluateHandle((region) => {
    const heard = region.textContent ? [region.textContent] : [];
    new MutationObserver(() => heard.push(region.textContent)).observe(region, { childList: true });
    return heard;
  });
  const wait = () => page.clock.fastForward(2000);
  await lab.slide("Learning rate", [0.3, 0.5, 0.95], async () => {
    await wait();
    assert.deepEqual(await heard.jsonValue(), []);
  });
  await wait();
  const [first, ...others] = await heard.jsonValue();
  assert.match(first, /^Diverges/);
  assert.deepEqual(others, []);

  await lab.press("Step back");
  await lab.configure({ curve: "log" });
  await wait();
  assert.equal((await heard.jsonValue()).length, 1);

  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  for (const key of ["Home", "ArrowRight", "ArrowRight"]) {
    await lab.role("slider", "Learning rate").press(key);
    await page.clock.runFor(300);
  }
  await wait();
  await page.clock.resume();
  assert.equal((await heard.jsonValue()).length, 2);
  await speak(lab, "ko");
  assert.equal(await lab.element.locator(".announced").textContent(), "");
});

function contrast(...colours) {
  const linear = (part) => (part <= 10 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4);
  const [a, b] = colours.map(
    ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05,
  );
  return Math.max(a / b, b / a);
}

for (const [theme, media] of Object.entries({
  light: {},
  dark: { colorScheme: "dark" },
  "forced light": { forcedColors: "active" },
  "forced dark": { forcedColors: "active", colorScheme: "dark" },
}))
  labTest(
    `${theme} colours: the plots' inks stand out`,
    { link: "scaling=standard", ...media },
    async (lab) => {
      const { paper, grid, bowl, ...inks } = await lab.run(palette);
      const bands = await lab.canvas("contour").evaluate(flatColours);
      assert.ok(bands.length > 5);
      for (const [name, ink] of Object.entries(inks)) {
        assert.ok(contrast(ink, paper) >= 4.5, `${name} as text: ${contrast(ink, paper)}`);
        const least = Math.min(...bands.map((band) => contrast(ink, band)));
        assert.ok(least >= 3, `${name} as a mark on the contour: ${least}`);
      }
      assert.notDeepEqual(inks.batch, inks.ink);
      assert.ok(
        bands.some((band) => contrast(band, paper) === 1),
        "the canvas has not taken the colours",
      );
      const background = (name) =>
        lab
          .role("radio", name)
          .evaluate((radio) => getComputedStyle(radio.nextElementSibling).backgroundColor);
      assert.ok(
        contrast(
          ...(await Promise.all(["On", "Off"].map(background))).map((colour) => colour.match(/\d+/g)),
        ) >= 3,
      );
    },
  );
