/** A random walk over the real controls. For a long one: `WALK_SEEDS=1,2,3 WALK_ACTIONS=2000 node --test <this file>`. */
import assert from "node:assert/strict";
import { held, watchMemories } from "./gauges.js";
import { siteTest, visit } from "./sites.js";
import { Walker } from "./walker.js";

const SEEDS = (process.env.WALK_SEEDS ?? "1").split(",").map(Number);
const ACTIONS = Number(process.env.WALK_ACTIONS ?? 200);
const STRETCH = 20;
const WRONG = /.{0,80}(NaN|Infinity|(?<!is )undefined|\[object|error of its own|내부 오류).{0,80}/;

/** Runs in the page, before its scripts. A plot's words are pixels, so they are caught as they are drawn. */
function watchPlots() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    if (/NaN|\binf\b|undefined/.test(text)) console.error(`A plot says ${text}`);
    fillText.call(this, text, ...place);
  };
}

/** Runs in the page. */
const words = ({ shadowRoot }) =>
  [...shadowRoot.querySelectorAll(".lab, input[type=text], [aria-label]")]
    .map((part) => [part.matches(".lab") ? part.textContent : "", part.value, part.ariaLabel].join(" "))
    .join(" ");

/** Runs in the page. The plots on show that have next to no ink, after waiting for the frames that draw them. */
async function blankPlots(lab) {
  lab.scrollIntoView();
  for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  const isBlank = (canvas) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    return (
      new Set(new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size < 10
    );
  };
  const shown = [...lab.shadowRoot.querySelectorAll("canvas[data-plot]")].filter((canvas) =>
    canvas.checkVisibility(),
  );
  return shown.filter(isBlank).map((canvas) => canvas.dataset.plot);
}

/** Runs in the page. The state, and the one that a new lab makes of its link; `null` if there is no link. */
async function restored(lab) {
  lab.pause();
  // A link to a lesson's step asks its question afresh, so it need only lead to that step.
  const taught = !/^none$|paused$/.test(lab.scenario.lesson);
  const state = (lab) =>
    taught ? lab.scenario.lesson : { scenario: lab.scenario, report: lab.report(), link: lab.link };
  const [before, link, other] = [state(lab), lab.link, document.createElement("descent-lab")];
  if (link === null) return null;
  await other.open(link);
  return [before, state(other)];
}

/** Work ends by itself or is cancelled, and then no progress is left on show. */
async function rest(walker) {
  const { lab, page } = walker;
  const idle = () => lab.run((lab) => !lab.constructor.controllerOf(lab).session.busy);
  for (let wait = 0; !(await idle()); wait++) {
    assert.ok(wait < 300, "the lab stays busy");
    if (wait > 20) await walker.cancel();
    await page.waitForTimeout(50);
  }
  await lab.settle();
  await lab.element.locator(".notice progress").first().waitFor({ state: "detached" });
}

for (const seed of SEEDS) {
  const options = { permissions: ["clipboard-write"], timeout: 60_000 + 1000 * ACTIONS };
  siteTest(
    `${ACTIONS} random actions leave the lab sound (seed ${seed})`,
    options,
    async (page, site, _, context) => {
      for (const script of [watchMemories, watchPlots]) await page.addInitScript(script);
      const lab = await visit(page, (await site()).url);
      const [walker, faults, memory] = [new Walker(lab, seed), [], []];
      page.on("pageerror", (error) => faults.push(error.stack));
      try {
        for (let done = 1; done <= ACTIONS; done++) {
          await walker.act();
          assert.equal(WRONG.exec(await lab.run(words))?.[0], undefined);
          assert.deepEqual(faults, []);
          if (done % STRETCH) continue;
          await rest(walker);
          assert.deepEqual(await lab.run(blankPlots), []);
          const [state, linked] = (await lab.run(restored)) ?? [];
          assert.deepEqual(linked, state);
          if (memory.length === 0 && done >= ACTIONS / 2) memory.push(await held(page));
        }
      } catch (error) {
        context.diagnostic(
          `${walker.log.length}: ${walker.log.slice(-25).join(" → ")}\n${page.url().slice(0, 900)}`,
        );
        throw error;
      }
      memory.push(await held(page));
      const [halfway, end] = memory;
      context.diagnostic(
        `${new Set(walker.log).size} different actions, ${walker.log.filter((act) => act === "cancelled").length} cancels; ${JSON.stringify(memory)}`,
      );
      assert.ok(end.instances <= 3 && end.wasm < 1000 && end.heap < halfway.heap + 4 && end.nodes < 30_000);
    },
  );
}
