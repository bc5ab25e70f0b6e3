/** Should the wasm trap, the lab says so and comes back. The tests make it trap by wrapping its exports. */
import assert from "node:assert/strict";
import { bySize, close, descend, Lab, PLOTS } from "./helpers.js";
import { lineTable, load, showsLine, siteTest } from "./sites.js";

/** Runs in the page. `traps` holds how many more times each of the engine's methods is to trap. */
function wrapExports(traps) {
  const instantiate = WebAssembly.instantiate;
  Object.assign(window, { traps, engines: 0 });
  // A trap in a frame or a listener has no caller to hear of it, so it rightly reaches the console.
  for (const type of ["error", "unhandledrejection"])
    addEventListener(type, (event) => (event.error ?? event.reason)?.trouble?.back && event.preventDefault());
  WebAssembly.instantiate = async (...values) => {
    const instance = await instantiate(...values);
    if (!instance.exports.engine_work) return instance;
    window.engines++;
    const exports = { ...instance.exports };
    for (const [name, real] of Object.entries(exports).filter(([name]) => name.startsWith("engine_"))) {
      const method = name.slice("engine_".length);
      exports[name] = (...values) => {
        if (traps[method]-- > 0) throw new WebAssembly.RuntimeError("unreachable");
        return real(...values);
      };
    }
    return Object.defineProperty(instance, "exports", { value: exports });
  };
}

function trapTest(name, { link = "", traps = {} }, body) {
  siteTest(name, {}, async (page, site) => {
    await page.addInitScript(wrapExports, traps);
    await page.goto(`${(await site()).url}#${link}`);
    const lab = new Lab(page);
    await lab.run((lab) => lab.ready.catch(() => {}));
    await body(lab, (more) => page.evaluate((more) => Object.assign(traps, more), more), page);
  });
}

async function cameBack(lab, words) {
  await lab.alert.getByText(words).waitFor();
  await lab.sentence.waitFor();
  await lab.settle();
  for (const plot of PLOTS) assert.ok((await lab.inked(plot)).length > 20, plot);
}

const WHOLE = /started again with your settings and data/;
const failure = (promise) => promise.then(assert.fail, (error) => error.message);

for (const [during, method, act] of [
  ["work", "work", (lab) => lab.enter("Learning rate, typed", "0.2")],
  ["drawing", "draw", (lab) => lab.role("button", "Zoom in").click()],
  ["a render", "scrubber", (lab) => lab.element.locator("summary").last().click()],
  ["a report", "report", async (lab) => assert.match(await failure(lab.report()), WHOLE)],
  ["a load", "stage", async (lab) => assert.match(await failure(load(lab, lineTable(9))), WHOLE)],
]) {
  trapTest(`a trap during ${during} loses no setting, step or row`, {}, async (lab, arm) => {
    await load(lab, lineTable(2000));
    await lab.configure({ batch: 8, seed: 5, compare: "rate=0.01", panels: "all" });
    await lab.run((lab) => lab.seek(33));
    await lab.settle();
    const before = [await lab.scenario(), await lab.report()];
    await arm({ [method]: 1 });
    await act(lab);
    await cameBack(lab, WHOLE);
    assert.deepEqual([await lab.scenario(), await lab.report()], before);
    await lab.tick("radio", "On");
    await showsLine(lab, 2000);
  });
}

trapTest("a fetched set and a playhead at the end come back", { link: "data=penguins" }, async (lab, arm) => {
  const before = await lab.scenario();
  await arm({ report: 1 });
  await failure(lab.report());
  await cameBack(lab, WHOLE);
  assert.deepEqual(await lab.scenario(), before);
  assert.equal(before.playhead, "end");
});

trapTest("a load that a trap interrupts is not said to have succeeded", {}, async (lab) => {
  const outcome = await lab.run((lab, table) => {
    const loading = lab.load(table).catch((error) => error.name);
    traps.report = 1;
    try {
      lab.report();
    } catch {
      return loading;
    }
  }, lineTable(9));
  assert.equal(outcome, "AbortError");
  await cameBack(lab, WHOLE);
  assert.equal((await lab.scenario()).data, "houses");
});

trapTest("a scenario that keeps trapping gives way to the first screen", {}, async (lab, arm) => {
  await load(lab, lineTable(2000));
  await arm({ draw: 3 });
  await lab.role("button", "Zoom in").click();
  await cameBack(lab, /first screen/);
  const { theta, rate, step } = await lab.report();
  close(theta, descend(bySize, [230, -130], rate, step));
  await lab.choose("Data", "own");
  await showsLine(lab, 2000);
});

trapTest(
  "a trap before any picture gives the first screen",
  { link: "data=line", traps: { work: 1 } },
  async (lab) => {
    await cameBack(lab, /first screen/);
    assert.equal((await lab.scenario()).data, "houses");
  },
);

for (const method of ["work", "draw", "scrubber"]) {
  trapTest(`a trap at every ${method} does not loop`, { link: "data=houses" }, async (lab, arm, page) => {
    await lab.tick("radio", "On");
    await arm({ [method]: 1e9 });
    await lab.enter("Learning rate, typed", "0.2");
    await lab.alert.getByText(/could not start again/).waitFor();
    await page.waitForTimeout(500);
    // A reload is what it asks for, so the address may not have been emptied.
    assert.match(page.url(), /data=houses/);
    assert.equal(await page.evaluate(() => engines), 4);
    assert.match(await lab.alert.innerText(), /could not start again/);
    assert.equal(await page.locator("canvas, progress").count(), 0);
  });
}
