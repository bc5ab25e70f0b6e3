/**
 * By hand: `node tests/other-browsers/run.js firefox` or `xvfb-run -s "-screen 0 1600x1200x24" node … webkit`.
 * Works the main path, compares links' numbers with Chromium's, and leaves screenshots in target/browsers/.
 */
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { serve } from "../../scripts/serve.js";
import { root } from "../../scripts/shell.js";
import { launch, until } from "./webdriver.js";

const BROWSERS = {
  firefox: {
    command: "geckodriver",
    options: [],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
  webkit: { command: "WebKitWebDriver", options: ["--host=127.0.0.1"], capabilities: {} },
};
const name = process.argv[2];
assert.ok(name in BROWSERS, `Name a browser: ${Object.keys(BROWSERS).join(" or ")}`);

const cases = (name) => JSON.parse(readFileSync(join(root, `tests/cases/${name}.json`)));
const tableLink = cases("table-link").link;
/** The stored links, and runs that amplify the least difference in rounding. */
const LINKS = [
  ...cases("links").map(({ link }) => link),
  tableLink,
  "data=wave&optimizer=adam&batch=3&steps=5000",
  "data=ames&x=log(size_sqft),sqrt(age_years),bedrooms*bathrooms&scaling=whiten&optimizer=rmsprop&batch=5&steps=20000",
  "data=powers&rows=100000&x=size,size^2,size^7&scaling=minmax&optimizer=nesterov&loss=rmse&batch=33",
  "rate=0.7&steps=100000&playhead=end",
];

const out = join(root, "target/browsers");
mkdirSync(out, { recursive: true });
const site = await serve(join(root, "dist"));
const { send, quit, version } = await launch(BROWSERS[name]);

/** Runs a function of the lab in the page. */
async function run(script, argument = null) {
  const body = `return (${script})(document.querySelector("descent-lab"), arguments[0])`;
  return send("/execute/sync", { script: body, args: [argument] });
}
const report = () => run((lab) => lab.report());
const shows = (key, value) =>
  until(() => run((lab, [key, value]) => lab.scenario[key] === value, [key, value]), `${key}=${value}`);

/** The place of a part, found by a selector and perhaps by its text. */
function place(selector, { text = "", across = 0.5, down = 0.5 } = {}) {
  const find = (lab, { selector, text, across, down }) => {
    const part = [...lab.shadowRoot.querySelectorAll(selector)].find((part) =>
      part.textContent.includes(text),
    );
    if (!part) return null;
    part.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = part.getBoundingClientRect();
    return { x: Math.round(x + across * width), y: Math.round(y + down * height) };
  };
  return until(() => run(find, { selector, text, across, down }), `${selector} ${text}`);
}

function drag(from, ...places) {
  const move = (to) => ({ type: "pointerMove", duration: 50, ...to });
  const press = (type) => ({ type, button: 0 });
  const actions = [
    move(from),
    press("pointerDown"),
    ...places.map(move),
    press("pointerUp"),
    { type: "pause", duration: 400 },
  ];
  return send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
}
const click = async (selector, where) => drag(await place(selector, where));
const across = async (selector, ...shares) => {
  const places = [];
  for (const across of shares) places.push(await place(selector, { across }));
  await drag(...places);
};

async function visit(url, width = 1280, height = 720) {
  await send("/url", { url: "about:blank" });
  await send("/window/rect", { width, height });
  const [lacksAcross, lacksDown] = await run(
    (_, [width, height]) => [width - innerWidth, height - innerHeight],
    [width, height],
  );
  await send("/window/rect", { width: width + lacksAcross, height: height + lacksDown });
  await send("/url", { url });
  await until(() => run((lab) => lab?.ready?.then(() => true)), "the lab");
  await run(() => {
    window.faults = [];
    addEventListener("error", ({ message }) => faults.push(message));
    addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
  });
}

async function step(title, body) {
  try {
    await body();
    assert.deepEqual(
      await run((lab) => [...faults, lab.shadowRoot.querySelector(".trouble")?.textContent ?? []].flat()),
      [],
    );
    console.log(`ok      ${title}`);
  } catch (error) {
    console.log(`FAILED  ${title}: ${error.message}`);
    process.exitCode = 1;
  }
  await run(() => new Promise((resolve) => setTimeout(resolve, 1000)));
  writeFileSync(join(out, `${name}-${title.replaceAll(" ", "-")}.png`), await send("/screenshot"), "base64");
}

/** Runs in the page. JSON gives a number's every bit, and a driver's own encoding may not. */
async function numbers(lab, links) {
  const all = [];
  for (const link of links) {
    await lab.open(link);
    all.push(JSON.stringify([lab.report(1), lab.report(1e9), new URL(lab.link).hash]));
  }
  return all;
}

async function inChromium() {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const page = await browser.newPage();
  await page.goto(site.url);
  return page
    .locator("descent-lab")
    .evaluate(numbers, LINKS)
    .finally(() => browser.close());
}

try {
  console.log(name, version);
  await send("/timeouts", { script: 120_000 });
  await step("first screen", async () => {
    await visit(site.url);
    assert.equal((await report()).rate, 0.5);
    const side = (lab) => {
      const side = lab.shadowRoot.querySelector(".side");
      return [side.getBoundingClientRect().x, side.scrollWidth - side.clientWidth];
    };
    assert.deepEqual(await run(side), [0, 0]);
  });
  await step("sliders", async () => {
    await across('[aria-label="Learning rate"]', 0.66, 0.6, 0.5);
    await across('[aria-label="Batch size"]', 0.97, 0.7, 0.4);
    const { rate, batch } = await run((lab) => lab.scenario);
    assert.ok(rate < 0.3 && batch < 40);
  });
  await step("toggle and start", async () => {
    await click(".main label", { text: "On" });
    await shows("scaling", "standard");
    await run(() => new Promise((resolve) => setTimeout(resolve, 1500)));
    const [before, from] = [await run((lab) => lab.scenario.start), await place(".handle")];
    await drag(from, { x: from.x - 20, y: from.y - 10 }, { x: from.x - 60, y: from.y - 30 });
    assert.notDeepEqual(await run((lab) => lab.scenario.start), before);
    await click(".transport .primary");
    await until(async () => (await report()).step > 14, "playing");
  });
  await step("surface", async () => {
    await visit(site.url);
    await click(".tools label", { text: "3-D" });
    await shows("surface", true);
    await across(".contour .canvas", 0.3, 0.35, 0.4);
  });
  await step("compare", async () => {
    await visit(site.url);
    await click("summary", { text: "Compare runs" });
    await click("details[open] .contents button");
    await until(() => run((lab) => lab.scenario.compare.length), "a compared run");
  });
  await step("file", async () => {
    await visit(site.url);
    const input = Object.values(await run((lab) => lab.shadowRoot.querySelector("input[type=file]")))[0];
    await send(`/element/${input}/value`, { text: join(root, "data/penguins.csv") });
    await shows("data", "own");
    const { rows, skippedRows } = await report();
    assert.equal(rows + skippedRows, 344);
  });
  await step("editing", async () => {
    await visit(site.url);
    await click(".ways button", { text: "draw" });
    await click(".editor", { across: 0.3, down: 0.15 });
    await shows("data", "own");
    assert.equal((await report()).rows, 81);
  });
  await step("share", async () => {
    await click(".extras button", { text: "Share" });
    await place("dialog[open] descent-lab");
    const preview = (lab) => {
      const other = lab.shadowRoot.querySelector("dialog descent-lab");
      return other.ready.then(() => other.report().rows);
    };
    assert.equal(await run(preview), 81);
  });
  await step("lesson in Korean", async () => {
    await visit(`${site.url}#lang=ko`);
    await click(".extras button");
    await click("dialog.course li button");
    await until(() => run((lab) => lab.scenario.lesson !== "none"), "a lesson");
  });
  await step("single file", async () => {
    await visit(`${pathToFileURL(join(root, "dist/descent-lab.html"))}#${tableLink}`);
    assert.equal((await report()).rows, 5);
    assert.equal((await run((lab) => lab.load("x,y\n1,3\n2,5\n"))).rows, 2);
  });
  await step("narrow", async () => {
    await visit(`${site.url}#theme=dark&panels=all&optimizer=adam`, 500, 800);
    await place(".workings math");
    assert.ok(await run(() => document.documentElement.scrollWidth <= innerWidth));
  });
  await step("damaged links", async () => {
    await visit(site.url);
    const open = (lab, link) =>
      lab.open(link).then(
        () => "opened",
        ({ message }) => message,
      );
    for (const cut of [2, 4, 8, 40]) assert.match(await run(open, tableLink.slice(0, -cut)), /damaged/);
    assert.match(await run(open, `${tableLink.slice(0, -4)}AAAA`), /damaged/);
    assert.equal(await run(open, tableLink), "opened");
  });
  await step(`${LINKS.length} links bit for bit`, async () => {
    await visit(site.url);
    assert.deepEqual(await run(numbers, LINKS), await inChromium());
  });
} finally {
  await quit();
  site.server.close();
}
