/** The size of the first load, and the time to the first picture. */
import { newPage, openLab } from "./site.js";
import { median } from "./statistics.js";
import { atMost, print, reported } from "./table.js";

const VISITS = 7;
/** For a new window, Chromium builds its address bar in a renderer of its own, on the same cores. */
const WINDOW_OPEN_MS = 1000;
const BYTES_A_SECOND = 10e6 / 8;

/** Runs in the page before its own scripts, and marks the end of the frame that holds the first picture. */
function markFirstPicture() {
  new MutationObserver(async (_, observer) => {
    const lab = document.querySelector("descent-lab");
    if (!lab) return;
    observer.disconnect();
    await /** @type {import("../www/element.js").DescentLab} */ (lab).ready;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => performance.mark("picture");
    requestAnimationFrame(() => port2.postMessage(null));
  }).observe(document, { childList: true, subtree: true });
}

/** @param {import("./site.js").Site} site @param {number} wait from opening the window to navigating */
async function firstPicture(site, wait) {
  const page = await newPage(site);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 40,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });
  await page.addInitScript(markFirstPicture);
  if (wait) await page.waitForTimeout(wait);
  await page.goto(site.url);
  const marked = () => performance.getEntriesByName("picture")[0]?.startTime;
  const time = await (await page.waitForFunction(marked, null, { polling: 500 })).jsonValue();
  await page.close();
  return Number(time);
}

/** @type {import("./site.js").Bench} */
export async function load(site) {
  const before = site.sent.length;
  const { page } = await openLab(site);
  await page.waitForLoadState("networkidle");
  await page.close();
  const files = site.sent.slice(before);
  /** @param {number} wait */
  const typical = async (wait) => {
    const times = [];
    for (let visit = 0; visit < VISITS; visit++) times.push(await firstPicture(site, wait));
    return median(times);
  };
  return {
    rows: [
      atMost("first load, gzip", files.reduce((sum, { bytes }) => sum + bytes, 0) / 1000, " kB", 220),
      atMost("navigation to first picture, 10 Mbit/s, 40 ms", await typical(0), " ms", 400),
      reported("first picture, in a window that is already open", await typical(WINDOW_OPEN_MS), " ms"),
    ],
    method: `the page requested ${files.map(({ path, bytes }) => `${path.slice(1)} (${print(bytes / 1000)} kB)`).join(", ")}.
The time is the median of ${VISITS} visits with an empty cache, to the end of the frame after \`ready\`.
Each begins as its window opens, while Chromium is still building its own address bar; the second figure waits ${WINDOW_OPEN_MS} ms for that.`,
  };
}
