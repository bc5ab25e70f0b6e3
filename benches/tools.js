/** The longest exports, and the longest search of "Compare with my code". */
import { openLab } from "./site.js";
import { reported } from "./table.js";

/** @type {import("./site.js").Bench} */
export async function tools(site) {
  const { page } = await openLab(site, "steps=1000000&rate=0.00001");
  const longest = await page.evaluateHandle(() => {
    const seen = { milliseconds: 0 };
    new PerformanceObserver((tasks) => {
      for (const { duration } of tasks.getEntries())
        seen.milliseconds = Math.max(seen.milliseconds, duration);
    }).observe({ type: "longtask" });
    return seen;
  });
  /** @param {string} name */
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  /** @param {() => Promise<unknown>} work */
  const seconds = async (work) => {
    const began = performance.now();
    await work();
    return (performance.now() - began) / 1000;
  };
  await page.getByText("Compare with my code").click();
  await page.getByRole("textbox", { name: /^Paste the/ }).fill("1.2345678 8.7654321");
  const search = await seconds(() =>
    Promise.all([
      page.getByText("Nothing that the lab tried").waitFor({ timeout: 120_000 }),
      press("Compare"),
    ]),
  );
  await press("Share");
  await page.getByText("Export plots, numbers or code", { exact: true }).click();
  const sheet = await seconds(() => Promise.all([page.waitForEvent("download"), press("Every step: CSV")]));
  const task = await longest.evaluate((seen) => seen.milliseconds);
  await page.close();
  return {
    rows: [
      reported("my code: every cause and pair, 1,000,000 steps", search, " s"),
      reported("CSV of 1,000,000 steps", sheet, " s"),
      reported("longest task over 50 ms in either, or else 0", task, " ms"),
    ],
    method: "from the click until the answer is shown or the download begins, on the first screen's data.",
  };
}
