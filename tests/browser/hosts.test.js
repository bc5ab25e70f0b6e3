/** Where the lab works, and what it says where it cannot. No request may leave a test's own sites. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bySize, close, descend, Lab } from "./helpers.js";
import {
  CORS,
  dist,
  hostPage,
  iframe,
  lineTable,
  SINGLE_FILE,
  script,
  showsLine,
  siteTest,
  visit,
} from "./sites.js";

const ELEMENT = "<descent-lab></descent-lab>";
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const singleFile = readFileSync(join(dist, "descent-lab.html"), "utf8");

/** It draws, computes, and gets each kind of part that loads on use: a script, a data set and the reader. */
async function works(lab) {
  assert.ok((await lab.inked("contour")).length > 50);
  await lab.configure({ rate: 0.2, start: [5, 6], playhead: 9 });
  close((await lab.report()).theta, descend(bySize, [5, 6], 0.2, 9));
  await lab.disclose("Model and features");
  await lab.role("checkbox", "Intercept").waitFor();
  await lab.configure({ data: "ames" });
  assert.equal((await lab.report()).rows, 2930);
  const file = { name: "line.csv", mimeType: "text/csv", buffer: Buffer.from(lineTable(5)) };
  await lab.change(() => lab.element.locator("input[type=file]").setInputFiles(file));
  await showsLine(lab, 5);
  // The page writes its address once changes have settled, and a sandbox must not make that throw.
  await lab.page.waitForTimeout(400);
  assert.equal(await lab.alert.first().innerText(), "");
}

siteTest("it works from a sub-folder", {}, async (page, site) => {
  const { url } = await site({ under: "course/week/3/" });
  await works(await visit(page, `${url}course/week/3/`));
});

siteTest("it works with its script on another origin", {}, async (page, site) => {
  const library = await site({ under: "lab/", headers: CORS });
  const host = await site({ under: null, files: { "": hostPage(script(`${library.url}lab/`) + ELEMENT) } });
  const lab = await visit(page, host.url);
  await works(lab);
  assert.ok((await lab.run((lab) => lab.link)).startsWith(`${library.url}lab/index.html#`));
});

async function framed(page, site, link, attributes) {
  const library = await site();
  const host = await site({ under: null, files: { "": hostPage(iframe(library.url + link, attributes)) } });
  return { lab: await visit(page, host.url), asked: library.asked };
}

siteTest(
  "it works in a cross-origin iframe, and adds nothing to its host's history",
  {},
  async (page, site) => {
    const { lab } = await framed(page, site, "index.html");
    const before = await page.evaluate(() => history.length);
    await works(lab);
    assert.equal(await page.evaluate(() => history.length), before);
  },
);

for (const path of ["index.html", "host.html"]) {
  siteTest(`${path} works under a strict Content-Security-Policy`, {}, async (page, site) => {
    const files = { "host.html": `<!doctype html><link rel="icon" href="icon.svg">${script()}${ELEMENT}` };
    const { url } = await site({ files, headers: { "content-security-policy": POLICY } });
    await works(await visit(page, url + path));
  });
}

siteTest("the single file works from a disk, offline", { offline: true }, async (page, _, origins) => {
  origins.push(SINGLE_FILE);
  await works(await visit(page, SINGLE_FILE));
});

siteTest("the single file works in a sandbox, and fetches nothing", {}, async (page, site) => {
  const { lab, asked } = await framed(page, site, "descent-lab.html", 'sandbox="allow-scripts"');
  await works(lab);
  assert.deepEqual(asked, ["descent-lab.html"]);
});

siteTest("the single file works as a sandbox's srcdoc", {}, async (page, site) => {
  const text = singleFile.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const files = {
    "": hostPage(`<iframe sandbox="allow-scripts" width="1100" height="700" srcdoc="${text}"></iframe>`),
  };
  await works(await visit(page, (await site({ under: null, files })).url));
});

for (const [width, link, least, most] of [
  [1100, "", 550, 800],
  [1700, "panels=all", 700, 1400],
  [700, "panels=verdict&controls=scaling", 100, 260],
  [360, "panels=contour&controls=none", 340, 440],
  [360, "", 1200, 2000],
]) {
  siteTest(
    `a frame ${width} px wide with “${link}” asks Canvas for one height, which fits`,
    {},
    async (page, site) => {
      const library = await site();
      const canvas = `<script>heights = []; onmessage = ({ data }) => {
      if (data.subject === "lti.frameResize") heights.push(document.querySelector("iframe").height = data.height);
    }</script><iframe src="${library.url}#${link}" width="${width}" height="150" style="border: 0"></iframe>`;
      const lab = await visit(page, (await site({ under: null, files: { "": hostPage(canvas) } })).url);
      const heights = async () => {
        await page.waitForTimeout(600);
        return page.evaluate(() => heights);
      };
      if (link === "panels=all") await lab.element.locator(".workings").waitFor();
      const asked = await heights();
      assert.ok(asked.at(-1) >= least && asked.at(-1) <= most, `${asked}`);
      assert.equal(await lab.run(() => document.documentElement.scrollHeight - innerHeight), 0);
      await page.locator("iframe").evaluate((frame) => Object.assign(frame, { height: 3000 }));
      assert.deepEqual(await heights(), asked);
    },
  );
}

siteTest(
  "a frame pauses when its reveal.js slide is left, and autoplays on return",
  {},
  async (page, site) => {
    const { lab } = await framed(page, site, "#autoplay=true");
    const tell = (message) => page.evaluate((message) => frames[0].postMessage(message, "*"), message);
    await lab.role("button", "Pause").waitFor();
    await tell("slide:stop");
    await lab.role("button", "Play").waitFor();
    assert.ok((await lab.report()).step < 100);
    await tell("slide:start");
    await lab.role("button", "Pause").waitFor();
  },
);

/** The lab on the page says why it cannot start, and `ready` rejects with the same words. */
async function refuses(page, url, words) {
  await page.goto(url);
  const lab = new Lab(page);
  assert.match(await lab.run((lab) => lab.ready.catch(({ message }) => message)), words);
  assert.match(await lab.alert.innerText(), words);
}

const wasm = readFileSync(join(dist, "lab_bg.wasm"));
const noisy = /Failed to load resource|CORS policy/;

for (const [name, options, words] of [
  ["is missing", { files: { "lab_bg.wasm": 404 } }, /lab_bg\.wasm .*404/],
  ["is a login page", { files: { "lab_bg.wasm": "<h1>Sign in</h1>" } }, /lab_bg\.wasm is not the lab’s file/],
  ["is cut short", { files: { "lab_bg.wasm": wasm.subarray(0, 5000) } }, /would not run .*CompileError/],
  [
    "is forbidden",
    { headers: { "content-security-policy": "default-src 'self'" } },
    /needs 'wasm-unsafe-eval'/,
  ],
]) {
  siteTest(`the lab says when its wasm ${name}`, { noisy }, async (page, site) => {
    const files = { "host.html": hostPage(script() + ELEMENT), ...options.files };
    // The full page carries its wasm, so only a host page can fetch a bad one.
    await refuses(page, (await site({ ...options, files })).url + (options.files ? "host.html" : ""), words);
  });
}

siteTest("the full page brings its wasm with it", {}, async (page, site) => {
  await works(await visit(page, (await site({ files: { "lab_bg.wasm": 404 } })).url));
});

siteTest("a full page that is cut short says so", {}, async (page, site) => {
  const cut = readFileSync(join(dist, "index.html"), "utf8").slice(0, 50_000);
  await refuses(page, (await site({ files: { "": cut } })).url, /cut short/);
});

siteTest("the lab says when another origin keeps its wasm from it", { noisy }, async (page, site) => {
  const headers = { ...CORS };
  const library = await site({ headers });
  await page.goto((await site({ under: null, files: { "": hostPage(script(library.url)) } })).url);
  delete headers["access-control-allow-origin"];
  await page.evaluate((element) => document.body.insertAdjacentHTML("beforeend", element), ELEMENT);
  await page.getByText(/lab_bg\.wasm could not be fetched.*CORS/).waitFor();
});

siteTest("the lab says when the browser has no SIMD", {}, async (page, site) => {
  // As such a browser does, this refuses any module with the vector type's byte.
  await page.addInitScript(() => {
    const { compile, validate } = WebAssembly;
    WebAssembly.validate = (bytes) => !bytes.includes(0x7b) && validate(bytes);
    WebAssembly.compile = (bytes) => compile(WebAssembly.validate(bytes) ? bytes : new Uint8Array(1));
    WebAssembly.compileStreaming = async (response) =>
      WebAssembly.compile(new Uint8Array(await response.arrayBuffer()));
  });
  await refuses(page, (await site()).url, /no WebAssembly SIMD/);
});

siteTest("the lab says when WebAssembly is off", {}, async (page, site) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await refuses(page, (await site()).url, /turned off/);
});

siteTest("index.html on a disk points to the single file", { noisy }, async (page, _, origins) => {
  origins.push(new URL(".", SINGLE_FILE).href);
  await page.goto(new URL("index.html", SINGLE_FILE).href);
  await page.getByRole("link", { name: "descent-lab.html" }).click();
  await new Lab(page).ready();
  assert.equal(await page.locator("#unloaded").count(), 0);
});

siteTest("a single file that is cut short says so", {}, async (page, site) => {
  const cut = singleFile.slice(0, singleFile.indexOf('data-part="data/ames.csv"') + 2000);
  const lab = await visit(page, `${(await site({ files: { "cut.html": cut } })).url}cut.html#data=ames`);
  assert.match(await lab.alert.innerText(), /cut short/);
});
