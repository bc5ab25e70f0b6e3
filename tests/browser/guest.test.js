/** The element as a guest in someone else's page. */
import assert from "node:assert/strict";
import { distance, labTest, PLOTS, within } from "./helpers.js";
import { hostPage, script, siteTest, visit } from "./sites.js";

const ELEMENT = "<descent-lab></descent-lab>";

labTest(
  "a host's styles do not reach in, and the lab's do not reach out",
  { html: ELEMENT },
  async (lab, page) => {
    const looks = () =>
      lab.run(({ shadowRoot }) =>
        [...shadowRoot.querySelectorAll(".lab, .lab *")].map((part) => {
          const { color, font, letterSpacing, textTransform, textAlign, direction, whiteSpace } =
            getComputedStyle(part);
          return [color, font, letterSpacing, textTransform, textAlign, direction, whiteSpace].join();
        }),
      );
    const before = await looks();
    await page.addStyleTag({
      content: `* { color: red; font: italic 30px / 3 serif; letter-spacing: 4px; text-transform: uppercase; text-align: center;
      direction: rtl; white-space: pre; --ink: red; --light: red } html { font-size: 16px } button, canvas { display: none }`,
    });
    await lab.settle();
    assert.deepEqual(await looks(), before);
    assert.ok(await lab.role("button", "Play").isVisible());
    assert.deepEqual(
      await page.evaluate(() => [document.styleSheets.length, document.adoptedStyleSheets.length]),
      [1, 0],
    );
  },
);

labTest(
  "custom properties theme the plots",
  { html: '<descent-lab style="--descent-lab-accent: rgb(0, 160, 0)"></descent-lab>' },
  async (lab) => {
    assert.equal(
      await lab.canvas("fit").evaluate((canvas) => getComputedStyle(canvas).getPropertyValue("--accent")),
      "rgb(0, 160, 0)",
    );
    for (const plot of PLOTS) assert.ok((await lab.inked(plot)).length > 50, plot);
  },
);

labTest(
  "it leaves the host's address, scrolling, focus and keys alone",
  {
    html: `<input><div style="height: 900px"></div><descent-lab autoplay></descent-lab><div style="height: 900px"></div>`,
  },
  async (lab, page) => {
    const host = () =>
      page.evaluate(() => [location.href, history.length, scrollY, document.activeElement.localName]);
    await page.locator("body > input").focus();
    const before = await host();
    await lab.configure({ data: "penguins", panels: "all" });
    await page.keyboard.type("a b");
    await page.waitForTimeout(400);
    assert.deepEqual(await host(), before);
    assert.equal(await page.locator("body > input").inputValue(), "a b");

    // A slide deck listens on the document: it gets every key but those that a control of the lab uses.
    const heard = await page.evaluateHandle(() => {
      const heard = [];
      document.addEventListener("keydown", ({ key }) => heard.push(key));
      return heard;
    });
    await page.keyboard.press("ArrowLeft");
    await lab.role("slider", "Learning rate").focus();
    await lab.change(() => page.keyboard.press("ArrowRight"));
    assert.deepEqual(await heard.jsonValue(), ["ArrowLeft"]);

    const { x, y } = await within(lab.canvas("contour"));
    const scrolled = await page.evaluate(() => scrollY);
    await page.mouse.move(x, y);
    await page.mouse.wheel(0, 120);
    await page.waitForFunction((scrolled) => scrollY > scrolled, scrolled);
  },
);

siteTest(
  "ten labs share one wasm module, keep apart, and ask for no frame off screen",
  {},
  async (page, site) => {
    const rates = Array.from({ length: 10 }, (_, at) => (at + 1) / 100);
    const labs = rates.map((rate) => `<descent-lab rate="${rate}" autoplay></descent-lab>`).join("");
    const { url, asked } = await site({
      files: { "ten.html": hostPage(`${script()}<p style="height: 2000px"></p>${labs}`) },
    });
    await page.addInitScript(() => {
      window.calls = { compileStreaming: 0, requestAnimationFrame: 0 };
      for (const [owner, name] of [
        [WebAssembly, "compileStreaming"],
        [window, "requestAnimationFrame"],
      ]) {
        const real = owner[name].bind(owner);
        owner[name] = (argument) => {
          calls[name]++;
          return real(argument);
        };
      }
    });
    const first = await visit(page, `${url}ten.html`);
    const found = await page
      .locator("descent-lab")
      .evaluateAll((labs) => Promise.all(labs.map((lab) => lab.ready.then(() => lab.report().rate))));
    assert.deepEqual(found, rates);
    assert.equal(asked.filter((path) => path.endsWith(".wasm")).length, 1);
    await first.settle();
    const calls = await page.evaluate(() => calls);
    await page.waitForTimeout(300);
    assert.deepEqual(await page.evaluate(() => calls), { ...calls, compileStreaming: 1 });
    await first.element.scrollIntoViewIfNeeded();
    await first.until((lab) => lab.report().step > 0);
    assert.equal(
      await page
        .locator("descent-lab")
        .last()
        .evaluate((lab) => lab.report().step),
      0,
    );
  },
);

labTest(
  "a click sets the start under the pointer in a slide that is scaled",
  { html: '<descent-lab style="scale: 0.7"></descent-lab>' },
  async (lab, page) => {
    const place = await within(lab.canvas("contour"), 0.8, 0.3);
    await lab.change(() => page.mouse.click(place.x, place.y));
    assert.ok(distance(await within(lab.handle), place) < 2);
  },
);

labTest("a removed lab is collected", { html: ELEMENT }, async (_, page) => {
  await page.evaluate(async () => {
    const lab = document.body.appendChild(document.createElement("descent-lab"));
    await lab.ready;
    lab.play();
    lab.remove();
    window.removed = new WeakRef(lab);
  });
  const gone = async () => {
    await page.waitForTimeout(100);
    await page.requestGC();
    return page.evaluate(() => removed.deref() === undefined);
  };
  assert.ok((await gone()) || (await gone()) || (await gone()));
});

labTest(
  "any subset of panels fits any width, with nothing over anything else",
  { html: ELEMENT },
  async (lab) => {
    const faults = await lab.run(async (lab) => {
      const names = ["contour", "fit", "loss", "verdict"];
      const faults = [];
      for (let subset = 0; subset < 2 ** names.length; subset++) {
        const panels = names.filter((_, at) => subset & (1 << at)).join() || "none";
        for (const controls of ["none", "rate,transport", "all"]) {
          await lab.configure({ panels, controls });
          await lab.updateComplete;
          for (const width of [320, 600, 620, 890, 900, 1250]) {
            lab.style.width = `${width}px`;
            const complain = (what) => faults.push(`${panels} with ${controls} at ${width}: ${what}`);
            const frame = lab.getBoundingClientRect();
            const parts = [...lab.shadowRoot.querySelectorAll("figure, .verdict, .transport, .main")];
            for (const [at, part] of parts.entries()) {
              const box = part.getBoundingClientRect();
              if (box.left < frame.left || box.right > frame.right || box.bottom > frame.bottom + 1)
                complain(`${part.className} is cut`);
              if (part.localName === "figure" && Math.min(box.width, box.height) < 190)
                complain(`${part.className} is small`);
              for (const other of parts.slice(0, at).map((other) => other.getBoundingClientRect())) {
                const across = Math.min(box.right, other.right) - Math.max(box.left, other.left);
                const down = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top);
                if (across > 1 && down > 1) complain(`${part.className} is over another`);
              }
            }
            if (!subset && controls !== "all" && frame.height > 260) complain("it is mostly empty");
          }
        }
      }
      return faults;
    });
    assert.deepEqual(faults, []);
  },
);

siteTest("every lab of the example course page starts", {}, async (page, site) => {
  await visit(page, `${(await site()).url}course/`);
  const rows = await page
    .locator("descent-lab")
    .evaluateAll((labs) => Promise.all(labs.map((lab) => lab.ready.then(() => lab.report().rows))));
  assert.deepEqual(rows, [80, 80, 80, 80, 4]);
  assert.equal((await page.getByRole("alert").allInnerTexts()).join(""), "");
});
