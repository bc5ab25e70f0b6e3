/** Every panel, dialog and mode, for the tests that must hold in all of them. Each is reached in English. */
import { labTest } from "./helpers.js";

/** Waits for the parts that load on use. */
export async function loaded(lab) {
  await lab.settle();
  await lab.until((lab) => !lab.shadowRoot.querySelector(".waiting"));
  await lab.settle();
}

export async function speak(lab, code) {
  await lab.run((lab, code) => lab.setAttribute("lang", code), code);
  await lab.element.locator(`.lab[lang=${code}]`).first().waitFor();
  await loaded(lab);
}

async function discloseAll(lab) {
  const closed = lab.element.locator("details:not([open]) > summary");
  while ((await closed.count()) > 0) {
    await closed.first().click();
    await loaded(lab);
  }
}

const STATES = {
  "the first screen": ["", () => {}],
  "every disclosure": [
    "data=pair&scaling=standard&batch=8&optimizer=adam&intercept=true&panels=all",
    async (lab) => {
      await discloseAll(lab);
      await lab.element.locator(".audit textarea").fill("1.2345 2.3456 3.4567");
      await lab.press("Compare");
      await lab.element.locator(".answer table").waitFor();
    },
  ],
  "compared runs": [`compare=${encodeURIComponent("scaling=standard;rate=0.7;batch=4")}`, () => {}],
  "the surface and a refusal": ["surface=true&batch=8", (lab) => lab.enter("Learning rate, typed", "-1")],
  "the paste dialog": ["", (lab) => lab.press("paste")],
  "a table's preview": [
    "",
    async (lab) => {
      await lab.press("paste");
      await lab.element
        .locator("dialog textarea")
        .fill("# 2024\nsize,price,k\n1,2,가\n2,?,나\n3,7,가\n4,9,나\n5,9,가");
      await lab.change(() => lab.press("Use this table"));
    },
  ],
  "the editor": [
    "",
    async (lab) => {
      await lab.press("draw");
      await lab.change(() => lab.press("Add"));
    },
  ],
  "the Share dialog": [
    "",
    async (lab) => {
      await lab.press("Share");
      await lab.element.locator(".taking summary", { hasText: "Export" }).click();
    },
  ],
  "the list of lessons": ["", (lab) => lab.press("Lessons")],
  "a lesson's task": ["lesson=line", () => {}],
  "a lesson's prediction": [
    "lesson=scaling",
    (lab) => lab.element.locator(".choices button").first().click(),
  ],
  "presenter mode": ["", (lab) => lab.press("Present")],
};

/** A `labTest` in each state. */
export function inEveryState(claim, options, body) {
  for (const [name, [link, reach]] of Object.entries(STATES))
    labTest(`${name}: ${claim}`, { link, ...options }, async (lab, page) => {
      await reach(lab);
      await loaded(lab);
      await body(lab, page, name);
    });
}
