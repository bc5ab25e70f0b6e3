/** The element's public interface, in a host's page. */
import assert from "node:assert/strict";
import { bySize, close, descend, dot, halfMse, houses, labTest, leastSquares } from "./helpers.js";

const host = (attributes = "") => ({ html: `<descent-lab ${attributes}></descent-lab>` });
/** Minutes of work, so that it is under way for as long as a test needs. */
const ENDLESS = { data: "line", rows: 200_000, batch: 100_000, steps: 1_000_000 };

/** The error with which a member rejects or throws. */
const refusal = (lab, member, argument) =>
  lab.run(
    async (lab, [member, argument]) => {
      try {
        await lab[member](argument);
        return "accepted";
      } catch (error) {
        return error instanceof Error ? error.message : "not an Error";
      }
    },
    [member, argument],
  );

labTest(
  "attributes set the scenario and choose the controls",
  host('rate="0.3" start="10,20" controls="scaling,rate" panels="contour"'),
  async (lab, page) => {
    close((await lab.report(7)).theta, descend(bySize, [10, 20], 0.3, 7));
    assert.equal(await page.getByRole("slider").count(), 1);
    assert.equal(await page.getByRole("radio").count(), 2);
    assert.equal(await page.locator("canvas").count(), 1);
    assert.equal(await lab.handle.count(), 0);
  },
);

labTest(
  "attributes are live, and those set in one task apply together",
  host('rate="0.3" class="wide"'),
  async (lab) => {
    await lab.change(() =>
      lab.run((lab) => {
        // Alone, this start would have too many numbers.
        lab.setAttribute("start", "1,2,3");
        lab.setAttribute("x", "size,age");
      }),
    );
    close((await lab.report(0)).coefficients, [1, 2, 3]);
    await lab.change(() => lab.run((lab) => lab.removeAttribute("rate")));
    assert.equal((await lab.scenario()).rate, "auto");
  },
);

labTest(
  "a misspelt attribute is named on the page, beside the default run",
  host('scalling="standard"'),
  async (lab) => {
    assert.match(await lab.alert.innerText(), /scalling.*\bscaling/);
    assert.equal((await lab.report()).rows, houses.price.length);
  },
);

labTest(
  "a bad attribute costs only itself, with a hyphen too",
  host('learning-rate="0.3" steps="many" scaling="standard" controls="none"'),
  async (lab) => {
    assert.match(await lab.alert.innerText(), /learning-rate.*“rate”/);
    const { scaling, controls, steps } = await lab.scenario();
    assert.deepEqual([scaling, controls, steps], ["standard", "none", 1000]);
  },
);

labTest("configure merges, and report reads any step", host(), async (lab) => {
  await lab.configure({ rate: 0.1, start: [0, 0] });
  await lab.configure({ steps: 40, playhead: "end" });
  const [report, theta] = [await lab.report(), descend(bySize, [0, 0], 0.1, 40)];
  close([report.step, ...report.theta, report.loss], [40, ...theta, halfMse(bySize, theta)]);
  assert.deepEqual(await lab.report(99), report);
  close((await lab.report(5)).theta, descend(bySize, [0, 0], 0.1, 5));
});

labTest("configure rejects a bad setting by name, and nothing changes", host(), async (lab) => {
  const before = [await lab.scenario(), await lab.report()];
  for (const [settings, message] of [
    [{ rtae: 0.1 }, /rtae.*\brate/],
    [{ scaling: "standard", rate: -1 }, /rate.*positive/],
    [{ rate: Number.NaN }, /rate/],
    [{ loss: "mae" }, /loss.*rmse/],
    [{ momentum: 1 }, /momentum/],
    [{ batch: 1.5 }, /batch.*whole/],
    [{ steps: 1_000_001 }, /steps/],
    [{ x: ["sise"] }, /sise.*\bsize/],
    [{ x: ["size^13"] }, /12/],
    [{ start: [1, 2, 3] }, /start/],
    [{ start: [1e200, 0] }, /start/],
  ]) {
    assert.match(await refusal(lab, "configure", settings), message);
    assert.deepEqual([await lab.scenario(), await lab.report()], before);
  }
});

labTest("a superseded call resolves with its successor", host(), async (lab) => {
  const seen = await lab.run((lab, endless) => {
    const calls = [lab.configure(endless), lab.configure({ rows: 50, steps: 7 })];
    return Promise.all(
      calls.map((call) => call.then(() => [lab.scenario.data, lab.report(99).step, lab.report().rows])),
    );
  }, ENDLESS);
  assert.deepEqual(seen, [
    ["line", 7, 50],
    ["line", 7, 50],
  ]);
});

labTest("long work shows progress, and Cancel rejects it with AbortError", host(), async (lab, page) => {
  const before = [await lab.scenario(), await lab.report()];
  const outcome = lab.run((lab, endless) => lab.configure(endless).catch((error) => error.name), ENDLESS);
  await page.getByRole("progressbar").waitFor();
  await lab.press("Cancel");
  assert.equal(await outcome, "AbortError");
  assert.equal(await page.getByRole("progressbar").count(), 0);
  assert.deepEqual([await lab.scenario(), await lab.report()], before);
});

for (const [file, member, argument] of [
  ["ames.csv", "configure", { data: "ames" }],
  ["reader_bg.wasm", "load", "x,y\n1,2\n2,3\n"],
]) {
  labTest(`waiting for ${file} shows, and can be cancelled`, host(), async (lab, page) => {
    await page.route(`**/${file}`, () => {});
    const outcome = refusal(lab, member, argument);
    await page.getByRole("progressbar").waitFor();
    await lab.press("Cancel");
    assert.match(await outcome, /abort/i);
    await lab.tick("radio", "On");
    assert.equal((await lab.scenario()).data, "houses");
    assert.equal(await page.getByRole("progressbar").count(), 0);
  });
}

labTest("load takes text, a Blob and a File", host(), async (lab) => {
  const text = " floor  area ,rent\n1,5\n2,7\nNA,1\n4,11\n";
  assert.deepEqual(await lab.run((lab, text) => lab.load(text), text), {
    columns: ["floor area", "rent"],
    rows: 4,
  });
  const report = await lab.report();
  assert.deepEqual(
    [report.rows, report.skippedRows, report.terms, report.step],
    [3, 1, ["floor area"], 1000],
  );
  close(report.best.coefficients, [3, 2]);
  close((await lab.report(0)).coefficients, [0, 0]);
  assert.deepEqual(await lab.run((lab) => lab.load(new Blob(["0,1\r\n1,4\r\n"]))), {
    columns: ["c1", "c2"],
    rows: 2,
  });
  close((await lab.report()).best.coefficients, [1, 3]);
  await lab.run((lab) => lab.load(new File(["\uFEFFa,b\n0,2\n2,1\n"], "table.csv")));
  assert.deepEqual((await lab.report()).terms, ["a"]);
  close((await lab.report()).best.coefficients, [2, -0.5]);
});

labTest("load rejects a bad table, and nothing changes", host(), async (lab) => {
  const before = await lab.report();
  assert.match(await refusal(lab, "load", "a,b\n1,2\n3,4,5\n6,7\n"), /\b3\b/);
  assert.match(await refusal(lab, "load", "name,town\nAda,Ames\n"), /number/);
  assert.deepEqual(await lab.report(), before);
});

labTest(
  "predict works in the data's own units",
  host('scaling="standard" start="10,20" playhead="end"'),
  async (lab) => {
    close(await lab.run((lab) => lab.predict({ size: 2 })), dot(leastSquares(bySize), [1, 2]));
    close(await lab.run((lab) => lab.predict({ size: 2 }, 0)), 50);
    assert.match(await refusal(lab, "predict", { age: 3 }), /size/);
  },
);

labTest("events tell of the scenario and of the playhead, and not of a refusal", host(), async (lab) => {
  const heard = await lab.run(async (lab) => {
    const heard = [];
    lab.addEventListener("scenariochange", () => heard.push(`rate ${lab.report().rate}`));
    lab.addEventListener("playheadchange", () => heard.push(`step ${lab.report().step}`));
    await lab.configure({ rate: 0.25 });
    lab.seek(30);
    lab.seek(30);
    await lab.configure({ rate: -1 }).catch(() => {});
    lab.seek(5000);
    return heard;
  });
  assert.deepEqual(heard, ["rate 0.25", "step 30", "step 1000"]);
});

labTest("autoplay plays, and pause and play work from a script", host("autoplay"), async (lab) => {
  await lab.role("button", "Pause").waitFor();
  await lab.run((lab) => lab.pause());
  await lab.role("button", "Play").waitFor();
  await lab.run((lab) => {
    lab.seek(50);
    lab.play();
  });
  await lab.until((lab) => lab.report().step > 50);
});

labTest(
  "a run that overflows reports only finite numbers",
  host('rate="1e6" playhead="end"'),
  async (lab) => {
    const report = await lab.report();
    assert.equal(report.verdict, "diverged");
    assert.ok(report.step < 1000 && [report.loss, ...report.theta].every(Number.isFinite));
  },
);

labTest(
  "two labs on a page keep apart",
  { html: '<descent-lab rate="0.1"></descent-lab><descent-lab rate="0.2"></descent-lab>' },
  async (lab, page) => {
    await lab.type("Learning rate, typed", "0.3");
    const rates = await page
      .locator("descent-lab")
      .evaluateAll((labs) => labs.map((lab) => lab.report().rate));
    assert.deepEqual(rates, [0.3, 0.2]);
  },
);

labTest("a lab that is moved in the page keeps its run and goes on drawing", host(), async (lab) => {
  const [report, picture] = [await lab.report(), await lab.picture("fit")];
  await lab.run((lab) => document.body.append(lab));
  assert.deepEqual(await lab.report(), report);
  await lab.press("Step");
  assert.notEqual(await lab.picture("fit"), picture);
});
