/** The Share dialog: each thing that it gives is used as an author would, and must show the same lab. */
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { inflateSync } from "node:zlib";
import axe from "axe-core";
import { labTest } from "./helpers.js";
import {
  CORS,
  dist,
  hostPage,
  iframe,
  lineTable,
  load,
  SINGLE_FILE,
  showsLine,
  siteTest,
  visit,
} from "./sites.js";

const folder = mkdtempSync(join(tmpdir(), "descent-lab-"));
after(() => rmSync(folder, { recursive: true }));

const NAMES = ["</script><!--", "<img src=x onerror=alert(1)> & $& 값"];
const HEADER = NAMES.join();

async function share(lab) {
  await lab.element.getByRole("button", { name: /^Share/ }).click();
  const dialog = lab.element.getByRole("dialog");
  const preview = dialog.locator("descent-lab");
  await preview.evaluate((lab) => lab.ready);
  await lab.settle();
  const role = (role, name) => dialog.getByRole(role, { name, exact: true }).first();
  return { dialog, preview, role, text: (name) => role("textbox", name).inputValue() };
}

/** Downloads the one file, and gives its address. */
async function save(page, { role }, name, origins) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    role("button", "Download the file").click(),
  ]);
  await download.saveAs(join(folder, name));
  origins.push(pathToFileURL(join(folder, name)).href);
  return origins.at(-1);
}

const state = async (lab) => [await lab.scenario(), await lab.report()];

siteTest(
  "the link, the iframe, the element and the file show what the preview does",
  {},
  async (page, site, origins) => {
    const library = await site({ headers: CORS });
    const lab = await visit(page, library.url);
    await load(lab, lineTable(12, HEADER));
    await lab.configure({ scaling: "range", rate: 0.07, batch: 5, seed: 9, playhead: 17 });
    const before = await state(lab);
    const sharing = await share(lab);
    const { preview, role, text } = sharing;
    await role("checkbox", "Loss curve").uncheck();
    await role("button", "Tick none of the controls").click();
    await role("checkbox", "Learning rate").check();
    await lab.settle();
    const expected = [{ ...before[0], panels: ["contour", "fit", "verdict"], controls: ["rate"] }, before[1]];
    assert.deepEqual(before[0].x.concat(before[0].y), NAMES);
    assert.deepEqual(await preview.evaluate((lab) => [lab.scenario, lab.report()]), expected);
    assert.equal(await preview.locator("canvas").count(), 2);
    assert.deepEqual(await state(lab), before);

    const files = { iframe: hostPage(await text("Iframe")), element: hostPage(await text("Element")) };
    const host = await site({ under: null, files });
    for (const url of [
      await text("Link"),
      `${host.url}element`,
      await save(page, sharing, "all.html", origins),
      `${host.url}iframe`,
    ]) {
      const copy = await visit(page, url);
      assert.deepEqual(await state(copy), expected, url);
      assert.equal(await copy.element.locator("img").count(), 0);
      if (url.endsWith("iframe"))
        assert.equal(await copy.run(() => document.documentElement.scrollHeight - innerHeight), 0);
    }
  },
);

siteTest(
  "a large table goes in the file, which saves itself again unchanged",
  {},
  async (page, site, origins) => {
    const lab = await visit(page, (await site()).url);
    await load(lab, lineTable(2000, HEADER));
    const sharing = await share(lab);
    await sharing.dialog.getByText(/too large for a link/).waitFor();
    assert.equal(await sharing.dialog.getByRole("button", { name: /Copy (link|iframe)/ }).count(), 0);
    const url = await save(page, sharing, "first.html", origins);
    page.once("dialog", (dialog) => dialog.accept());
    const saved = await visit(page, url);
    await showsLine(saved, 2000);

    const again = await share(saved);
    await again.dialog.getByText(/no script for an element/).waitFor();
    await save(page, again, "second.html", origins);
    assert.ok(readFileSync(join(folder, "first.html")).equals(readFileSync(join(folder, "second.html"))));

    // Nothing is lost by a reload, so it does not ask.
    page.on("dialog", () => assert.fail("It asked"));
    await page.keyboard.press("Escape");
    await saved.configure({ rate: 0.125 });
    await page.waitForURL(/rate=0.125/);
    await page.reload();
    await saved.ready();
    await showsLine(saved, 2000);
    assert.equal((await saved.report()).rate, 0.125);
  },
);

siteTest(
  "on the author's own computer it says so, and leads with the file",
  {},
  async (page, site, origins) => {
    origins.push(SINGLE_FILE);
    for (const url of [(await site()).url, SINGLE_FILE]) {
      const { dialog } = await share(await visit(page, url));
      await dialog.getByText(/Students cannot open this address/).waitFor();
      assert.equal(await dialog.locator("h4").first().innerText(), "One HTML file");
    }
  },
);

siteTest("on a course site, the single file leads with a link to itself", {}, async (page, _, origins) => {
  const url = "https://course.example/files/lab.html?id=7";
  origins.push(url);
  await page.route("**/*", (route) => route.fulfill({ path: join(dist, "descent-lab.html") }));
  const { dialog, text } = await share(await visit(page, `${url}#rate=0.25`));
  assert.equal(await dialog.getByText(/Students cannot/).count(), 0);
  assert.equal(await dialog.locator("h4").first().innerText(), "Link");
  assert.match((await text("Link")).replace(url, ""), /^#v=1&.*rate=0.25/);
});

labTest(
  "Copy fills the clipboard, and Escape gives the focus back",
  { permissions: ["clipboard-read", "clipboard-write"] },
  async (lab, page) => {
    const { role } = await share(lab);
    await role("button", "Copy link").click();
    await role("button", "✓ Copied").waitFor();
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), await lab.run((lab) => lab.link));
    await page.keyboard.press("Escape");
    await lab.element.locator("dialog").waitFor({ state: "detached" });
    assert.match(await lab.run(({ shadowRoot }) => shadowRoot.activeElement.textContent), /Share/);
    await share(lab);
  },
);

siteTest(
  "in a sandbox, what cannot be copied or downloaded is there to take by hand",
  { noisy: /sandbox|policy/i },
  async (page, site, origins) => {
    const files = { "": hostPage(iframe("descent-lab.html#rate=0.25", 'sandbox="allow-scripts"')) };
    const { url } = await site({ files });
    origins.push("null/");
    const lab = await visit(page, url);
    const { dialog, role, text } = await share(lab);
    const selected = async () => {
      await dialog.locator("footer textarea:focus").waitFor();
      return role("textbox", "Text to copy by hand").evaluate((field) =>
        field.value.slice(field.selectionStart, field.selectionEnd),
      );
    };
    await role("button", "Copy link").click();
    assert.equal(await selected(), await text("Link"));

    await lab.disclose("Export");
    await dialog.getByRole("button", { name: /Python/ }).click();
    await dialog.getByText(/save it as descent-lab\.py/).waitFor();
    assert.match(await selected(), /import numpy/);

    await role("button", "Download the file").click();
    await dialog.getByText(/save it as .*\.html/).waitFor();
    files["by-hand.html"] = await selected();
    assert.equal((await (await visit(page, `${url}by-hand.html`)).report()).rate, 0.25);
  },
);

labTest(
  "columns that are not in use are named, and stay behind when no control would show them",
  {},
  async (lab) => {
    await lab.run(async (lab) => {
      await lab.load("name,id,group,score\nAnn,7,a,1\nBo,3,b,4\nCy,9,a,3\n");
      await lab.configure({ y: "score", x: "group=b" });
    });
    const { best } = await lab.report();
    const { text, dialog } = await share(lab);
    const head = (link) =>
      JSON.parse(String(inflateSync(Buffer.from(link.split("table=")[1], "base64url"))).split("\n")[0]);
    const names = async () => head(await text("Link")).columns.map(({ name }) => name);
    assert.equal((await names()).length, 4);
    await dialog.getByRole("button", { name: "Tick none of the controls" }).click();
    await lab.settle();
    const link = await text("Link");
    assert.deepEqual(await names(), ["group", "score"]);
    await dialog.getByRole("checkbox", { name: /not in use: name, id$/ }).check();
    assert.deepEqual(await names(), ["name", "id", "group", "score"]);
    await lab.run((lab, link) => lab.open(link), link);
    assert.deepEqual((await lab.report()).best, best);
  },
);

labTest("clearing one tick takes away that control and no other", {}, async (lab) => {
  const { preview, role } = await share(lab);
  const buttons = (lab) =>
    [...lab.shadowRoot.querySelectorAll(".side button, .side summary")].map(({ textContent }) => textContent);
  await role("checkbox", "Share").uncheck();
  await lab.settle();
  assert.deepEqual(
    await preview.evaluate(buttons),
    (await lab.run(buttons)).filter((name) => name !== "Share"),
  );
});

labTest("the dialog follows a scenario that changes under it", {}, async (lab) => {
  const { preview, text } = await share(lab);
  await lab.change(() => lab.configure({ rate: 0.125 }));
  assert.match(await text("Link"), /rate=0.125/);
  assert.equal(await preview.evaluate((lab) => lab.ready.then(() => lab.report().rate)), 0.125);
});

siteTest("a file that cannot be fetched is named in the dialog", { noisy: /404/ }, async (page, site) => {
  const { dialog, role } = await share(
    await visit(page, (await site({ files: { "descent-lab.html": 404 } })).url),
  );
  await role("button", "Download the file").click();
  await dialog.getByText(/descent-lab\.html .*404/).waitFor();
});

for (const [width, colorScheme] of [
  [1280, "light"],
  [320, "dark"],
]) {
  labTest(
    `the dialog fits ${width} px and passes axe, ${colorScheme}`,
    { viewport: { width, height: 720 }, colorScheme },
    async (lab, page) => {
      const { dialog } = await share(lab);
      const wide = await dialog
        .locator(".halves, section")
        .evaluateAll((parts) => parts.filter((part) => part.scrollWidth > part.clientWidth).length);
      assert.equal(wide, 0);
      await page.evaluate(axe.source);
      const runOnly = ["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"];
      const { violations } = await dialog.evaluate(
        (dialog, runOnly) => axe.run(dialog, { runOnly }),
        runOnly,
      );
      assert.deepEqual(
        violations.map(({ id, nodes }) => [id, nodes[0].html]),
        [],
      );
    },
  );
}
