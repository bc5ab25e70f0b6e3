/** Each limit just below and just above, under a cap on time (the test's own) and on memory. */
import assert from "node:assert/strict";
import { watchMemories } from "./gauges.js";
import { close, Lab } from "./helpers.js";
import { siteTest, visit } from "./sites.js";

/** `body` may use no wasm memory of over `megabytes`. */
function limitTest(name, megabytes, body) {
  siteTest(name, { timeout: 240_000 }, async (page, site, _, context) => {
    page.setDefaultTimeout(200_000);
    await page.addInitScript(watchMemories, { keep: true });
    await body(await visit(page, (await site()).url), page);
    const most = await page.evaluate(() =>
      Math.max(...memories.map((memory) => memory.deref().buffer.byteLength)),
    );
    context.diagnostic(`${Math.round(most / 1e6)} MB`);
    assert.ok(most < megabytes * 1e6);
  });
}

const terms = (count, term = "x") => Array(count).fill(term);
const SCALINGS = ["center", "standard", "standard-sample", "range", "minmax", "whiten"];

async function refuses(lab, attempt, why) {
  const before = [await lab.scenario(), await lab.report()];
  await assert.rejects(attempt(), why);
  assert.deepEqual([await lab.scenario(), await lab.report()], before);
}

limitTest("each limit on a scenario admits its most, and refuses one more", 400, async (lab) => {
  const runs = (count) => terms(count, { seed: 2 });
  for (const [most, more, why] of [
    [{ x: terms(64) }, { x: terms(65) }, /64 terms/],
    [{ x: "x^12" }, { x: "x^13" }, /12 for a term’s power/],
    [{ steps: 1_000_000 }, { steps: 1_000_001 }, /steps.*1,000,000/],
    [{ rows: 1_000_000 }, { rows: 1_000_001 }, /rows.*1,000,000/],
    [{ compare: runs(6) }, { compare: runs(7) }, /6 compared runs/],
    [{ x: terms(31), steps: 500_000 }, { steps: 500_001 }, /16,000,000 for steps × parameters/],
    [
      { x: terms(15), steps: 500_000, compare: "rate=0.001" },
      { compare: "steps=500001" },
      /16,000,000 for steps/,
    ],
  ]) {
    await lab.run((lab) => lab.open("data=line&noise=0&playhead=end"));
    await lab.configure(most);
    await lab.settle();
    const [report, { steps, rows, x }] = [await lab.report(), await lab.scenario()];
    assert.deepEqual([report.step, report.rows, report.terms.length], [steps, rows, x.length]);
    await refuses(lab, () => lab.configure(more), why);
  }
});

limitTest("six compared runs with other scalings fit on 16,000,000 cells, twice over", 1000, async (lab) => {
  // 33 terms are padded the most.
  const compare = SCALINGS.map((scaling) => ({ scaling }));
  await lab.configure({ data: "line", noise: 0, rows: 484_848, x: terms(33), batch: 8, steps: 20, compare });
  // The runs on show are kept until the next are complete.
  await lab.configure({ dataseed: 2, compare });
  await lab.settle();
  close((await lab.report()).best.coefficients, [4, ...terms(33, 3 / 33)], 1e-6);
  await refuses(lab, () => lab.configure({ rows: 484_849 }), /16,000,000 for rows × terms/);
});

/** Loads a table that is made in the page: a header, and some lines over and over. */
const load = (lab, header, lines, times, tail = "") =>
  lab.run(
    (lab, [header, lines, times, tail]) => lab.load(new Blob([header, lines.repeat(times), tail])),
    [header, lines, times, tail],
  );

limitTest("each limit on a file admits its most, and refuses one more", 500, async (lab) => {
  const wide = (columns) => {
    const line = (cell) => `${Array.from({ length: columns }, (_, at) => cell(at))}\n`;
    return load(
      lab,
      line((at) => `c${at}`),
      line((at) => at) + line((at) => 2 * at + 1),
      5,
    );
  };
  assert.equal((await wide(1000)).columns.length, 1000);
  await refuses(lab, () => wide(1001), /1,000 columns/);

  // A million rows of 100 bytes on y = 1 + 2x, the last shortened to make room for the header.
  const row = (x, bytes = 100) => `${x},${1 + 2 * x},${"w".repeat(bytes - 5)}\n`;
  const header = "x,y,note\n";
  const full = (bytes) => load(lab, header, row(1) + row(3), 499_999, row(2) + row(4, bytes - header.length));
  assert.equal((await full(100)).rows, 1_000_000);
  close((await lab.report()).best.coefficients, [1, 2]);
  await refuses(lab, () => full(101), /100 MB/);
  await refuses(lab, () => load(lab, "x,y\n", "1,3\n2,5\n", 500_000, "3,7\n"), /1,000,000 rows/);
});

siteTest("a link that asks for the most work can be cancelled before any picture", {}, async (page, site) => {
  const compare = SCALINGS.map((scaling) => `scaling=${scaling}`).join(";");
  await page.goto(
    `${(await site()).url}#data=line&rows=1000000&x=${terms(16)}&batch=999999&steps=134000&compare=${compare}`,
  );
  const lab = new Lab(page);
  await page.getByRole("progressbar").waitFor();
  assert.equal(await page.locator("canvas").count(), 0);
  await lab.press("Cancel");
  await lab.ready();
  assert.equal((await lab.scenario()).data, "houses");
  assert.equal(await page.getByRole("progressbar").count(), 0);
  assert.ok((await lab.inked("contour")).length > 50);
});
