/** The first screen: the toggle, the sliders, their fields, and the sentence with its cures. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  bowl,
  bySize,
  close,
  descend,
  halfMse,
  houses,
  labTest,
  leastSquares,
  numbersIn,
  PLOTS,
  priceBy,
  standardise,
  within,
} from "./helpers.js";

const [RATE, BATCH] = ["Learning rate, typed", "Batch size, typed"];
const { limit, stretch } = bowl(houses.size);
const cure = (lab, name) => lab.change(() => lab.sentence.getByRole("button", { name }).first().click());
const mentions = (text, number, tolerance) =>
  assert.ok(
    numbersIn(text).some((found) => Math.abs(found / number - 1) < tolerance),
    `"${text}" lacks ${number}`,
  );

labTest("the page opens part of the way down, with the numbers of plain descent", {}, async (lab) => {
  const [report, { start }] = [await lab.report(), await lab.scenario()];
  assert.ok(report.step > 5 && report.step < 20);
  const [theta, best] = [descend(bySize, start, report.rate, report.step), leastSquares(bySize)];
  close(report.theta, theta);
  close(report.loss, halfMse(bySize, theta));
  close([...report.best.coefficients, report.best.loss], [...best, halfMse(bySize, best)]);
  close([report.rateLimit, report.condition], [limit, stretch ** 2]);
  close(numbersIn(await lab.caption("fit")).slice(0, 2), theta, 1e-3);
  mentions(await lab.caption("loss"), halfMse(bySize, theta), 1e-3);
  mentions(await lab.sentence.innerText(), stretch, 0.02);
});

labTest("the toggle keeps the start, the best fit, the rate and the step", {}, async (lab) => {
  const [before, start, fit] = [
    await lab.report(),
    (await lab.report(0)).coefficients,
    await lab.picture("fit"),
  ];
  await lab.tick("radio", "On");
  const after = await lab.report();
  assert.deepEqual([after.rate, after.step], [before.rate, before.step]);
  close((await lab.report(0)).coefficients, start);
  close(after.best.coefficients, leastSquares(bySize));
  const { centre, deviation, values } = standardise(houses.size);
  const scaledStart = [start[0] + start[1] * centre, start[1] * deviation];
  close(after.theta, descend(priceBy(values), scaledStart, after.rate, after.step));
  close(after.loss, after.best.loss, 1e-3);
  assert.notEqual(await lab.picture("fit"), fit);
  await lab.tick("radio", "Off");
  assert.deepEqual(await lab.report(), before);
});

labTest("the fitted line is drawn with its slope", { link: "playhead=0&start=50,100" }, async (lab) => {
  const rise = async () => {
    const ink = await lab.inked("fit");
    return -leastSquares({ x: ink.map(({ x }) => [1, x]), y: ink.map(({ y }) => y) })[1];
  };
  const steep = await rise();
  assert.ok(steep > 0.1);
  await lab.change(() => lab.configure({ start: [250, -50] }));
  close((await rise()) / steep, -0.5, 0.1);
});

labTest("dragging the rate redraws the run at each move, and the view holds still", {}, async (lab) => {
  const [{ start }, handle] = [await lab.scenario(), await within(lab.handle)];
  const [rates, pictures] = [[], new Set()];
  await lab.slide("Learning rate", [0.05, 0.15, 0.3, 0.45], async () => {
    const { rate, theta, step } = await lab.report();
    close(theta, descend(bySize, start, rate, step));
    assert.equal(Number(await lab.role("textbox", RATE).inputValue()), rate);
    assert.deepEqual(await within(lab.handle), handle);
    rates.push(rate);
    for (const picture of await lab.pictures()) pictures.add(picture);
  });
  assert.equal(pictures.size, 9);
  assert.ok(rates[1] > 2 * rates[0]);
  // Equal distances along a logarithmic slider make equal ratios.
  close(Math.log(rates[2] / rates[1]), Math.log(rates[1] / rates[0]), 0.25);
});

labTest("the marked zone is where descent diverges", {}, async (lab, page) => {
  const zone = page.locator(".danger");
  const edge = await within(zone, 0);
  await lab.drag([await within(lab.role("slider", "Learning rate"), 0.1), { ...edge, x: edge.x - 12 }]);
  assert.ok((await lab.report()).rate < limit);
  await lab.drag([
    { ...edge, x: edge.x - 12 },
    { ...edge, x: edge.x + 12 },
  ]);
  const { rate, verdict } = await lab.report();
  assert.ok(rate > limit);
  assert.equal(verdict, "diverged");
});

labTest("the keys move both sliders", {}, async (lab) => {
  const { rate } = await lab.report();
  await lab.change(() => lab.role("slider", "Learning rate").press("ArrowLeft"));
  assert.ok((await lab.report()).rate < rate);
  for (const [key, batch] of [
    ["Home", 1],
    ["ArrowRight", 2],
    ["End", "all"],
  ]) {
    await lab.change(() => lab.role("slider", "Batch size").press(key));
    assert.equal((await lab.scenario()).batch, batch);
  }
});

labTest("dragging the batch size down gives a stable run with no tiny last batch", {}, async (lab) => {
  const [sizes, pictures] = [[], new Set()];
  await lab.slide("Batch size", [0.98, 0.8, 0.6, 0.4, 0.2, 0.01], async () => {
    const { batch } = await lab.scenario();
    assert.ok(((houses.price.length - 1) % batch) + 1 >= batch / 2);
    assert.notEqual((await lab.report()).verdict, "diverged");
    sizes.push(batch);
    pictures.add(await lab.picture("contour"));
  });
  assert.deepEqual(
    sizes,
    sizes.toSorted((a, b) => b - a),
  );
  assert.deepEqual([sizes.at(-1), pictures.size], [1, 5]);
  assert.ok((await lab.inked("fit", "batch")).length > 0);
});

labTest(
  "a typed rate and batch size are used as they are",
  { link: "order=fixed&start=zero" },
  async (lab) => {
    await lab.type(RATE, "0.0123");
    await lab.type(BATCH, "79");
    const rows = (from, to) => ({ x: bySize.x.slice(from, to), y: bySize.y.slice(from, to) });
    const theta = descend(rows(79), descend(rows(0, 79), [0, 0], 0.0123, 1), 0.0123, 1);
    const report = await lab.report(2);
    close([...report.theta, report.loss], [...theta, halfMse(bySize, theta)]);
    await lab.type(BATCH, "all");
    close((await lab.report(2)).theta, descend(bySize, [0, 0], 0.0123, 2));
  },
);

labTest("a bad typed value shows an alert and changes nothing", {}, async (lab) => {
  const [scenario, report] = [await lab.scenario(), await lab.report()];
  for (const [name, text, key] of [
    [RATE, "fast", /rate/],
    [RATE, "-1", /rate/],
    [RATE, "0", /rate/],
    [BATCH, "2.5", /batch/],
    [BATCH, "0", /batch/],
    ["Current step", "soon", /playhead|step/],
  ]) {
    const before = await lab.role("textbox", name).inputValue();
    await lab.enter(name, text);
    await lab.alert.getByText(text).waitFor();
    await lab.settle();
    assert.match(await lab.alert.innerText(), key);
    assert.deepEqual([await lab.scenario(), await lab.report()], [scenario, report]);
    assert.equal(await lab.role("textbox", name).inputValue(), before);
  }
  await lab.type(RATE, "0.2");
  assert.equal(await lab.alert.innerText(), "");
});

labTest("a diverging run names the limit, is still drawn, and its cure works", {}, async (lab) => {
  await lab.type(RATE, "0.7");
  assert.equal((await lab.report()).verdict, "diverged");
  mentions(await lab.sentence.innerText(), limit, 0.01);
  for (const plot of ["contour", "loss"]) assert.ok((await lab.inked(plot)).length > 50, plot);
  await cure(lab, /\d/);
  const { rate, verdict } = await lab.report();
  assert.ok(rate < limit);
  assert.equal(verdict, "converged");
});

labTest("a crawling run's cure makes it converge", { link: "rate=0.0005" }, async (lab) => {
  assert.equal((await lab.report()).verdict, "slow");
  await cure(lab, /\d/);
  assert.equal((await lab.report()).verdict, "converged");
});

labTest("the scaling cure takes the steps that it promises", {}, async (lab) => {
  const promised = numbersIn(await lab.sentence.innerText());
  await cure(lab, /scaling/);
  assert.ok(await lab.role("radio", "On").isChecked());
  assert.ok(promised.includes((await lab.report()).convergedAt));
});

labTest(
  "decay cures RMSE's cycle",
  { link: "loss=rmse&scaling=standard&rate=150&playhead=end" },
  async (lab) => {
    assert.equal((await lab.report()).verdict, "oscillating");
    await cure(lab, /decay/);
    close((await lab.report()).loss, Math.sqrt(2 * halfMse(bySize, leastSquares(bySize))), 1e-5);
  },
);

labTest("no cure is offered through a hidden control", { link: "rate=0.7&controls=batch" }, async (lab) => {
  assert.equal((await lab.report()).verdict, "diverged");
  assert.equal(await lab.sentence.getByRole("button").count(), 0);
});

labTest("the log switch redraws the loss alone", {}, async (lab) => {
  const before = await lab.pictures();
  await lab.change(() => lab.element.getByRole("checkbox", { name: /^log/ }).locator("..").click());
  const after = await lab.pictures();
  assert.deepEqual(
    PLOTS.filter((_, at) => before[at] !== after[at]),
    ["loss"],
  );
});

labTest(
  "presented under a table of runs, with the editor open, no plot shrinks to nothing",
  { link: "compare=rate%3D0.1;loss%3Dmse;batch%3D8;seed%3D2;steps%3D9" },
  async (lab) => {
    await lab.press("draw");
    await lab.element.locator(".editor").waitFor();
    await lab.press("Present");
    await lab.role("button", "Leave").waitFor();
    await lab.settle();
    const { y: floor } = await lab.element.locator(".transport").boundingBox();
    for (const plot of PLOTS) {
      const { y, height } = await lab.canvas(plot).boundingBox();
      assert.ok(height > 60 && y + height <= floor, plot);
    }
  },
);

labTest("a seeded mini-batch run has the numbers of the native build", {}, async (lab) => {
  const { link, step, theta, loss } = JSON.parse(
    readFileSync(new URL("../cases/minibatch.json", import.meta.url)),
  );
  await lab.run((lab, link) => lab.open(link), link);
  const report = await lab.report(step);
  assert.ok((await lab.scenario()).batch < report.rows);
  close([report.step, ...report.theta, report.loss], [step, ...theta, loss], 1e-9);
});
