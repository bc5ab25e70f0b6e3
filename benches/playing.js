/** The frames that the lab asks for while it plays, rests, or is out of sight. */
import { setTimeout as sleep } from "node:timers/promises";
import { newPage, openLab, visit } from "./site.js";
import { atLeast, atMost } from "./table.js";

/** Runs in the page before its own scripts, and marks each animation frame that they use. */
function markFrames() {
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      performance.mark("frame", { startTime: time });
      callback(time);
    });
}

/** The times of the frames in a span, after a moment to settle. @param {import("./site.js").Page} page @param {number} span */
async function frames(page, span) {
  await sleep(500);
  await page.evaluate(() => performance.clearMarks());
  await sleep(span);
  return page.evaluate(() => [
    ...new Set(performance.getEntriesByName("frame").map((mark) => mark.startTime)),
  ]);
}

/** Frames a second while the surface is turned in each one. @param {import("./site.js").Site} site @param {string} fragment */
async function turning(site, fragment) {
  const { page } = await openLab(site, `surface=true&${fragment}`);
  const perSecond = await page.locator("[data-plot=contour]").evaluate(async (canvas) => {
    const [began, count] = [await new Promise(requestAnimationFrame), 120];
    let now = began;
    for (let frame = 0; frame < count; frame++) {
      canvas.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", bubbles: true }));
      now = await new Promise(requestAnimationFrame);
    }
    return (1000 * count) / (now - began);
  });
  await page.close();
  return Math.round(perSecond);
}

/** @type {import("./site.js").Bench} */
export async function playing(site) {
  const page = await newPage(site);
  await page.addInitScript(markFrames);
  await visit(page, site.url);
  const idle = await frames(page, 1000);

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.getByRole("button", { name: "Play", exact: true }).click();
  const played = await frames(page, 3000);
  const perSecond = (1000 * (played.length - 1)) / (Math.max(...played) - Math.min(...played));
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });

  await page.locator("descent-lab").evaluate((lab) => lab.style.setProperty("translate", "0 300vh"));
  const hidden = await frames(page, 1000);
  if ((await page.getByRole("button", { name: "Pause" }).count()) === 0)
    throw new Error("Playing ended early");
  await page.close();
  return {
    rows: [
      atLeast("playing, CPU slowed 4×", Math.round(perSecond), " frames/s", 60),
      atLeast("turning the bowl", await turning(site, ""), " frames/s", 60),
      atLeast("turning the sine model's surface", await turning(site, "data=wave"), " frames/s", 60),
      atMost("idle for a second", idle.length, " frames", 0),
      atMost("playing off screen for a second", hidden.length, " frames", 0),
    ],
    method:
      "counts the animation frames that the page itself uses, on the first screen; playing is timed for 3 s.",
  };
}
