/** During a drag the page does less. It must still show the whole truth, and be as ever once the drag ends. */
import assert from "node:assert/strict";
import { close, labTest, numbersIn, within } from "./helpers.js";

const SWEEP = [0.99, 0.7, 0.3, 0.01, 0.5, 0.99, 0.8];

/** Runs in the page: the words that reach out of their caption or sentence. */
function spilled({ shadowRoot }) {
  return [...shadowRoot.querySelectorAll(".verdict, figcaption .line, .steady")].flatMap((box) => {
    const [room, words] = [box.getBoundingClientRect(), new Range()];
    words.selectNodeContents(box.querySelector(".sentence") ?? box);
    const { right, bottom } = words.getBoundingClientRect();
    return right > room.right + 2 || bottom > room.bottom + 3 ? [box.textContent] : [];
  });
}

/** Runs in the page: all that it says, and where its parts lie. */
function looks({ shadowRoot }) {
  return [...shadowRoot.querySelectorAll(".side *, .stage *")].map((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    const words = [part.children.length || part.textContent, part.value, part.ariaLabel, part.title];
    return [part.tagName, ...words, ...[x, y, width, height].map(Math.round)].join();
  });
}

for (const [width, lang] of [
  [1280, "en"],
  [920, "en"],
  [640, "ko"],
  [320, "en"],
]) {
  const options = { link: `lang=${lang}`, viewport: { width, height: 1500 } };
  labTest(
    `words keep within their room while the sliders are dragged, ${width} px wide`,
    options,
    async (lab) => {
      for (const slider of await lab.element.locator(".main input[type=range]").all()) {
        const places = await Promise.all(SWEEP.map((share) => within(slider, share)));
        await lab.drag(places, async () => assert.deepEqual(await lab.run(spilled), []));
      }
    },
  );
}

labTest("the numbers follow each move of a drag, also in an open disclosure", {}, async (lab) => {
  await lab.disclose("Start, steps and exact values");
  await lab.slide("Learning rate", [0.6, 0.5, 0.3], async () => {
    const { loss, coefficients, rate } = await lab.report();
    close(numbersIn(await lab.caption("fit")), coefficients, 1e-3);
    close(numbersIn(await lab.caption("loss"))[0], loss, 1e-3);
    close(Number(await lab.role("textbox", "Learning rate, typed").inputValue()), rate);
    const exact = numbersIn(await lab.element.locator("details[open]").innerText());
    assert.ok(exact.some((number) => Math.abs(number / loss - 1) < 1e-6));
  });
});

labTest("the transport follows a run that overflows during a drag", {}, async (lab) => {
  await lab.slide("Learning rate", [0.6, 0.9, 0.99, 0.5], async () => {
    const last = (await lab.report(1e6)).step;
    assert.deepEqual(numbersIn(await lab.element.locator(".counter").innerText()), [last]);
  });
});

labTest(
  "after a drag, the page is as its link opens it",
  { viewport: { width: 920, height: 900 } },
  async (lab, page) => {
    await lab.slide("Learning rate", [0.6, 0.99, 0.4]);
    await lab.slide("Batch size", SWEEP);
    const dragged = await lab.run(looks);
    await page.waitForURL(/batch=\d/);
    await page.reload();
    await lab.ready();
    assert.deepEqual(dragged, await lab.run(looks));
  },
);

labTest("a drag ends even if its slider has gone", {}, async (lab, page) => {
  const { x, y } = await within(lab.role("slider", "Learning rate"));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await lab.configure({ controls: "batch" });
  await page.mouse.up();
  await lab.configure({ playhead: 3 });
  assert.match(await lab.canvas("loss").getAttribute("aria-label"), /step 3\b/);
});

labTest("auto says where the rate was when the drag began, whatever had the focus", {}, async (lab) => {
  const before = (await lab.report()).rate;
  await lab.role("slider", "Learning rate").focus();
  await lab.slide("Batch size", [0.99, 0.7, 0.5, 0.3, 0.01], async () => {
    assert.deepEqual(numbersIn(await lab.element.locator(".moved").innerText()), [before]);
  });
});

labTest("the loss plot keeps a start that is dragged far uphill", { link: "start=20,100" }, async (lab) => {
  const far = await within(lab.canvas("contour"), 0.9, 0.1);
  await lab.configure({ playhead: 0 });
  await lab.drag([await within(lab.handle), far], async () => {
    assert.ok((await lab.inked("loss")).length > 40, "the playhead's dot is drawn");
  });
});

for (const presenting of [false, true])
  labTest(`the rate can be read and the slider stays put, presenting: ${presenting}`, {}, async (lab) => {
    if (presenting) {
      await lab.press("Present");
      await lab.role("button", "Leave").waitFor();
    }
    const [field, slider] = [lab.role("textbox", "Learning rate, typed"), lab.role("slider", "Batch size")];
    const place = await within(slider);
    for (const settings of [{ rate: 0.0025 }, { rate: 0.00011, batch: 4 }, { data: "ames", batch: 4 }]) {
      await lab.configure(settings);
      await lab.settle();
      assert.equal(await field.evaluate((field) => field.scrollWidth - field.clientWidth), 0);
      assert.deepEqual(await within(slider), place);
    }
  });

labTest("the buttons that pan come with a zoom, and not with a moved start", {}, async (lab) => {
  const buttons = lab.element.locator(".nudges button");
  await lab.drag([await within(lab.handle), await within(lab.canvas("contour"), 0.6, 0.3)]);
  assert.equal(await buttons.count(), 0);
  await lab.press("Zoom in");
  assert.equal(await buttons.count(), 4);
});

for (const paper of ["white", "#fff8", "transparent"])
  labTest(`a drag leaves no trail on ${paper} paper`, { link: "rate=0.5" }, async (lab) => {
    await lab.run((lab, paper) => lab.style.setProperty("--descent-lab-paper", paper), paper);
    await lab.slide("Learning rate", [0.6, 0.5]);
    await lab.configure({ rate: 0.5 });
    await lab.settle();
    const before = await lab.pictures();
    await lab.slide("Learning rate", [0.6, 0.55, 0.5, 0.4]);
    await lab.configure({ rate: 0.5 });
    await lab.settle();
    assert.deepEqual(await lab.pictures(), before);
  });
