/** Keeping runs, and the classic comparisons. */
import { html, nothing, type TemplateResult } from "lit";
import type { Controller } from "../controller.js";
import type { Settings } from "../engine/session.js";
import type { Scenario } from "../generated/lab.js";
import type { Control } from "./context.js";
import type { FullView } from "./lazy.js";

/** Five rates from the ladder 1, 3, 10, …, of which only the last is past `limit`. */
function ladder(limit: number): number[] {
  const rung = (index: number) => Number(`${index % 2 ? 3 : 1}e${Math.floor(index / 2)}`);
  let top = 2 * Math.floor(Math.log10(limit));
  while (rung(top) <= limit) top++;
  return [4, 3, 2, 1, 0].map((below) => rung(top - below));
}

function presets({
  scenario,
  report,
}: FullView): Record<keyof FullView["more"]["compare"]["presets"], Settings> {
  const rates = ladder(report.rateLimit || 10 * report.rate);
  const small = Math.max(2, Math.min(32, Math.round(report.rows / 10)));
  const optimizers = ["momentum", "nesterov", "adagrad", "rmsprop", "adam"].map((optimizer) => ({
    optimizer,
  }));
  const usual = { against: "steps", curve: "linear", batch: "all" };
  return {
    scaling: {
      ...usual,
      scaling: "none",
      rate: "auto",
      compare: [{ scaling: scenario.toggle === "none" ? "standard" : scenario.toggle }],
    },
    rates: {
      ...usual,
      rate: rates[3],
      compare: rates.toSpliced(3, 1).map((rate) => ({ rate })),
    },
    batches: {
      ...usual,
      against: "rows",
      batch: small,
      rate: "auto",
      compare: [{ batch: 1 }, { batch: "all" }],
    },
    optimizers: { ...usual, curve: "log", optimizer: "gd", rate: "auto", compare: optimizers },
  };
}

const NEEDS: Record<string, Control> = {
  scaling: "scaling",
  rates: "rate",
  batches: "batch",
  optimizers: "optimizer",
};

/** What a click replaced, if that included runs that the user had kept. */
const replaced = new WeakMap<Controller, Settings>();

function replace({ lab, scenario }: FullView, settings: Settings): void {
  const before = Object.fromEntries(
    Object.keys(settings).map((key) => [key, scenario[key as keyof Scenario]]),
  );
  if (scenario.compare.some((run) => "steps" in run)) replaced.set(lab, before);
  lab.change(settings);
}

export function comparePanel(view: FullView): TemplateResult {
  const { lab, scenario, engine } = view;
  const words = view.more.compare;
  const lost = replaced.get(lab);
  const classics = Object.entries(presets(view)).filter(([name]) => view.offers(NEEDS[name] ?? "compare"));
  return html`<div class="chips">
      <button class="primary" @click=${() => lab.change({ compare: [...scenario.compare, engine.pinned()] })}>${words.keep}</button>
      ${scenario.compare.length > 0 ? html`<button @click=${() => replace(view, { compare: [] })}>${words.clear}</button>` : nothing}
      ${lost ? html`<button @click=${() => replaced.delete(lab) && lab.change(lost)}>${words.restore}</button>` : nothing}
    </div>
    <p class="hint">${words.keepHelp} ${classics.length > 0 ? `${words.classics}:` : nothing}</p>
    <div class="chips">${classics.map(
      ([name, settings]) =>
        html`<button @click=${() => replace(view, settings)}>${words.presets[name as keyof typeof words.presets]}</button>`,
    )}</div>`;
}
