/** Memory stays flat. For a longer trial: `MEMORY_LABS=600 node --test <this file>`. */
import assert from "node:assert/strict";
import { held, watchMemories } from "./gauges.js";
import { hostPage, lineTable, script, siteTest } from "./sites.js";

const LABS = Number(process.env.MEMORY_LABS ?? 44);

/** Does `round` in the page twice: once for what is made only once, and again to see what else stays. */
function flatTest(name, round, argument, check) {
  siteTest(name, { timeout: 120_000 + 2000 * LABS }, async (page, site, _, context) => {
    await page.addInitScript(watchMemories);
    await page.goto(`${(await site({ files: { "host.html": hostPage(script()) } })).url}host.html`);
    const measure = async () => {
      await page.evaluate(round, argument);
      // The timer that announces a verdict holds its lab for a moment.
      await page.waitForTimeout(1000);
      return held(page);
    };
    const [before, after] = [await measure(), await measure()];
    context.diagnostic(JSON.stringify([before, after]));
    // Each margin is a few labs' worth at most.
    for (const [gauge, margin] of Object.entries({ heap: 1.5, nodes: 3000, listeners: 200 }))
      assert.ok(after[gauge] < before[gauge] + margin, gauge);
    check(before, after);
  });
}

flatTest(
  "labs that are added and removed, in any state, leave nothing behind",
  async ([count, table]) => {
    const click = async (lab, name, waitFor) => {
      const parts = [...lab.shadowRoot.querySelectorAll("button, summary")];
      parts.find((part) => part.textContent.trim() === name).click();
      for (let frames = 0; !lab.shadowRoot.querySelector(waitFor); frames++) {
        if (frames > 1000) throw new Error(`${name} showed no ${waitFor}`);
        await new Promise(requestAnimationFrame);
      }
    };
    const uses = [
      (lab) => lab.play(),
      (lab) => lab.configure({ lesson: "scaling", lang: "ko" }),
      (lab) => lab.load(table),
      (lab) => void lab.load(table).catch(() => {}),
      (lab) => void lab.configure({ data: "line", rows: 2e5, batch: 1e5, steps: 1e6 }).catch(() => {}),
      (lab) => lab.configure({ surface: true, compare: "scaling=standard", panels: "all" }),
      (lab) => click(lab, "Model and features", "details .contents select"),
      (lab) => click(lab, "draw", ".editor"),
      (lab) => click(lab, "Share", "dialog descent-lab"),
      (lab) => click(lab, "Present", ".presenter"),
    ];
    for (let made = 0; made < count; made++) {
      const lab = document.body.appendChild(document.createElement("descent-lab"));
      // Some go before they have started.
      const use = uses[made % (uses.length + 1)];
      if (use) await lab.ready.then(() => use(lab));
      lab.remove();
    }
  },
  [LABS / 2, lineTable(50)],
  // One lab may linger, however many there were, and Share's preview is a second inside it.
  (_, after) => assert.ok(after.instances <= 2),
);

flatTest(
  "a lab that is changed again and again stops growing",
  async (table) => {
    const lab =
      document.querySelector("descent-lab") ??
      document.body.appendChild(document.createElement("descent-lab"));
    for (let turn = 1; turn <= 12; turn++) {
      await lab.configure({
        data: "line",
        rows: 50_000,
        dataseed: turn,
        batch: 4,
        steps: 20_000,
        compare: "scaling=range",
      });
      await lab.configure({ start: [1e300, 0] }).catch(() => {});
      await lab.configure({ data: "penguins" });
      await lab.load(table);
      await new Promise(requestAnimationFrame);
    }
  },
  lineTable(500),
  (before, after) => assert.ok(after.instances === 1 && after.wasm < before.wasm + 1),
);
