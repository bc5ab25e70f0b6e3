/** What is one disclosure away. */
import assert from "node:assert/strict";
import {
  bySize,
  close,
  descend,
  dot,
  gradient,
  halfMse,
  houses,
  labTest,
  leastSquares,
  numbersIn,
  priceBy,
  residuals,
  standardise,
  sum,
} from "./helpers.js";

const { size, age, price } = houses;
const best = async (lab) => (await lab.report()).best.coefficients;
const numbersOf = async (locator) => (await locator.allTextContents()).flatMap(numbersIn);

labTest("features and products can be added and taken away", {}, async (lab) => {
  await lab.disclose("Model and features");
  await lab.tick("checkbox", "age");
  close(await best(lab), leastSquares(priceBy(size, age)));
  await lab.tick("checkbox", "Term size*age");
  close(
    await best(lab),
    leastSquares(
      priceBy(
        size,
        age,
        size.map((value, row) => value * age[row]),
      ),
    ),
    1e-8,
  );
  await lab.tick("checkbox", "size");
  close(await best(lab), leastSquares(priceBy(age)));
  await lab.tick("checkbox", "Intercept");
  close(await best(lab), [dot(age, price) / dot(age, age)]);
});

labTest("the last feature cannot be taken away", {}, async (lab) => {
  await lab.disclose("Model and features");
  await lab.role("checkbox", "size").locator("..").click();
  await lab.alert.getByText(/term/).waitFor();
  assert.ok(await lab.role("checkbox", "size").isChecked());
});

labTest("the degree, the root and the target choose the model", {}, async (lab) => {
  await lab.disclose("Model and features");
  await lab.choose("Degree of size", "3");
  assert.deepEqual((await lab.report()).terms, ["size", "size^2", "size^3"]);
  close(
    await best(lab),
    leastSquares(priceBy(...[1, 2, 3].map((power) => size.map((value) => value ** power)))),
    1e-7,
  );
  await lab.choose("Degree of size", "1");
  await lab.tick("checkbox", "Term sqrt(size)");
  close(await best(lab), leastSquares(priceBy(size, size.map(Math.sqrt))), 1e-7);
  await lab.choose("Target", "age");
  close(await best(lab), leastSquares({ ...priceBy(size, size.map(Math.sqrt)), y: age }), 1e-7);
});

labTest(
  "a course sets the loss, the deviation, a zero start and the notation",
  { link: "scaling=standard&rate=0.001" },
  async (lab) => {
    await lab.disclose("Optimizer, loss");
    for (const [course, lost, factor, symbol] of [
      ["octave", 1, 1, /θ/],
      ["python", 0, 1, /\bw\b/],
      ["matrix", 0, price.length, /β/],
    ]) {
      await lab.choose("Match my course", course);
      const data = priceBy(standardise(size, lost).values);
      const [report, theta] = [await lab.report(10), descend(data, [0, 0], 0.001 * factor, 10)];
      close([...report.theta, report.loss], [...theta, factor * halfMse(data, theta)]);
      assert.match(await lab.caption("loss"), symbol);
    }
  },
);

labTest("each loss has its own value and step", { link: "rate=0.001&start=zero" }, async (lab) => {
  await lab.disclose("Optimizer, loss");
  const half = halfMse(bySize, [0, 0]);
  for (const [loss, value, factor] of [
    ["mse", 2 * half, 2],
    ["rmse", Math.sqrt(2 * half), 1 / Math.sqrt(2 * half)],
    ["half-sse", price.length * half, price.length],
  ]) {
    await lab.choose("Loss", loss);
    close((await lab.report(0)).loss, value);
    close((await lab.report(1)).theta, descend(bySize, [0, 0], 0.001 * factor, 1));
  }
});

labTest(
  "reshuffling changes a mini-batch run, and its seed brings it back",
  { link: "batch=8&seed=5" },
  async (lab) => {
    const before = await lab.report();
    await lab.disclose("Optimizer, loss");
    await lab.change(() => lab.press("Reshuffle"));
    assert.notDeepEqual((await lab.report()).theta, before.theta);
    await lab.type("Seed", "5");
    assert.deepEqual(await lab.report(), before);
  },
);

labTest(
  "the start and the steps can be typed, and the values read to 7 digits",
  { link: "rate=0.1&playhead=end" },
  async (lab, page) => {
    await lab.disclose("Start, steps");
    await lab.type("Start: intercept", "12.5");
    await lab.type("Start: slope of size", "-3");
    await lab.type("Steps", "25");
    const [theta, exact] = [descend(bySize, [12.5, -3], 0.1, 25), leastSquares(bySize)];
    const table = [halfMse(bySize, theta), halfMse(bySize, exact), theta[0], exact[0], theta[1], exact[1]];
    close(await numbersOf(page.locator("details[open] td")), table, 5e-7);
    await lab.change(() => lab.press("Continue from here"));
    const report = await lab.report();
    close([report.step, ...report.theta], [0, ...theta]);
  },
);

labTest(
  "a typed value gets a prediction in the data's own units",
  { link: "scaling=standard&playhead=end" },
  async (lab, page) => {
    await lab.disclose("Predict");
    await page.getByRole("textbox", { name: /^size/ }).pressSequentially("1.65");
    close(await numbersOf(page.locator("output b")), [dot(leastSquares(bySize), [1, 1.65])], 5e-7);
    await page.keyboard.type("x");
    assert.equal(await page.locator("output b").count(), 0);
  },
);

labTest("generated data can be shaped", { link: "data=line" }, async (lab) => {
  await lab.disclose("Shape the data");
  await lab.type("Rows", "2,000");
  await lab.type("Noise", "0");
  assert.equal((await lab.report()).rows, 2000);
  close(await best(lab), [4, 3]);
});

labTest(
  "the sine model ends where its start sends it",
  { link: "data=wave&noise=0&start=1.5,2.7" },
  async (lab) => {
    assert.equal((await lab.report()).verdict, "stuck");
    await lab.disclose("Start, steps");
    await lab.type("Start: frequency", "1.3");
    // For each frequency b, the best amplitude is a projection; the best b is found on a grid.
    const x = Array.from({ length: 60 }, (_, row) => (8 * (row + 0.5)) / 60 - 4);
    const y = x.map((x) => 2 * Math.sin(1.5 * x) + 1.3 * Math.sin(2.6 * x));
    const fits = Array.from({ length: 4000 }, (_, at) => {
      const b = 1.4 + at / 20_000;
      const wave = x.map((x) => Math.sin(b * x));
      return { explained: dot(wave, y) ** 2 / dot(wave, wave), line: [dot(wave, y) / dot(wave, wave), b] };
    });
    close(
      (await lab.report(1000)).coefficients,
      fits.sort((p, q) => q.explained - p.explained)[0].line,
      1e-4,
    );
  },
);

/** The numbers in one part of "This step, in numbers". */
const worked = (page, part, inside = "mn") =>
  numbersOf(page.locator(".workings .part").nth(part).locator(inside));

labTest("this step, in numbers, is the arithmetic done by hand", {}, async (lab, page) => {
  await lab.run((lab) => lab.load("x,y\n1,2\n2,5\n4,6\n"));
  await lab.configure({ start: [1, 2], rate: 0.1, playhead: 0 });
  await lab.change(() => lab.press("This step, in numbers"));
  // h = 1 + 2x = (3, 5, 9), so r = (1, 0, 3), Σr² = 10 and Xᵀr = (4, 13).
  assert.deepEqual(
    await worked(page, 0, "td"),
    [
      [1, 1, 3, 2, 1],
      [1, 2, 5, 5, 0],
      [1, 4, 9, 6, 3],
    ].flat(),
  );
  close((await worked(page, 1)).slice(-4), [10, 2, 3, 10 / 6], 1e-5);
  close((await worked(page, 2)).slice(-6), [1, 3, 4, 13, 4 / 3, 13 / 3], 1e-5);
  close(await worked(page, 3), [1, 2, 0.1, 4 / 3, 13 / 3, 1 - 0.4 / 3, 2 - 1.3 / 3], 1e-5);
  await lab.press("Step");
  close((await worked(page, 3)).slice(0, 2), [1 - 0.4 / 3, 2 - 1.3 / 3], 1e-5);
});

labTest(
  "with mini-batches, the workings use the rows that they list",
  { link: "batch=2&rate=0.05&playhead=3&panels=all" },
  async (lab, page) => {
    const rows = await worked(page, 0, "tbody th");
    assert.equal(rows.length, 2);
    const batch = { x: rows.map((row) => bySize.x[row - 1]), y: rows.map((row) => price[row - 1]) };
    const { theta } = await lab.report();
    close((await worked(page, 1)).at(-1), sum(residuals(batch, theta).map((r) => r * r)) / 4, 1e-5);
    close((await worked(page, 2)).slice(-4), [...gradient(batch, theta), ...gradient(bySize, theta)], 1e-5);
    close((await lab.report(4)).theta, descend(batch, theta, 0.05, 1));
  },
);
