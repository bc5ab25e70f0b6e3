/** What every benchmark is given, and how it opens the lab. */

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").JSHandle<import("../www/element.js").DescentLab>} Lab */
/** @typedef {{ browser: import("playwright-core").Browser, url: string, sent: { path: string, bytes: number }[] }} Site */
/** @typedef {(site: Site) => Promise<{ rows: import("./table.js").Row[], method: string }>} Bench */

/** A page with a cache of its own. @param {Site} site */
export const newPage = ({ browser }) =>
  browser.newPage({ viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1 });

/** Goes to the full page and waits for its first picture. @param {Page} page @param {string} address */
export async function visit(page, address) {
  await page.goto(address);
  const element = await page.waitForSelector("descent-lab", { state: "attached" });
  const lab = /** @type {Lab} */ (/** @type {unknown} */ (element));
  await lab.evaluate((lab) => lab.ready);
  // A refused link falls back to the first screen, which is not what was to be measured.
  const refusal = (await page.getByRole("alert").textContent())?.trim();
  if (refusal) throw new Error(`${address}: ${refusal}`);
  return lab;
}

/** @param {Site} site @param {string} fragment */
export async function openLab(site, fragment = "") {
  const page = await newPage(site);
  return { page, lab: await visit(page, `${site.url}#${fragment}`) };
}

/** Milliseconds from `configure()` to a complete run. @param {Lab} lab @param {Record<string, number | string>} settings */
export function timeRun(lab, settings) {
  return lab.evaluate(async (lab, settings) => {
    const began = performance.now();
    await lab.configure(settings);
    const took = performance.now() - began;
    if (lab.report().step !== lab.scenario.steps) throw new Error("The run ended early");
    return took;
  }, settings);
}
