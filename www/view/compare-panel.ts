/** Keeping runs, the classic comparisons, and the table of how the runs stand. */
import { html, nothing, svg, type TemplateResult } from "lit";
import type { Settings } from "../engine/session.js";
import type { Standing } from "../generated/lab.js";
import type { Control } from "./context.js";
import { runNames } from "./labels.js";
import type { FullView } from "./lazy.js";
import { iconButton } from "./widgets.js";

/** The same shapes as on the plots. */
const SHAPES = [
  "M8 3a5 5 0 1 0 0 10A5 5 0 0 0 8 3",
  "M3.5 3.5h9v9h-9z",
  "m8 2 6.3 11H1.7z",
  "m8 1.3 6.7 6.7L8 14.7 1.3 8z",
  "m8 14 6.3-11H1.7z",
  "m8 .8 2.2 4.7 5.2 .6-3.8 3.6 1 5.1L8 12.3l-4.6 2.5 1-5.1L.6 6.1l5.2-.6z",
  "M2.5 2.5 8 5l5.5-2.5L11 8l2.5 5.5L8 11l-5.5 2.5L5 8z",
];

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
  const usual = { against: "steps", curve: "linear" };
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
      batch: "all",
      compare: rates.toSpliced(3, 1).map((rate) => ({ rate })),
    },
    batches: {
      ...usual,
      against: "rows",
      batch: small,
      rate: "auto",
      compare: [{ batch: 1 }, { batch: "all" }],
    },
    optimizers: { ...usual, curve: "log", optimizer: "gd", rate: "auto", batch: "all", compare: optimizers },
  };
}

const NEEDS: Record<string, Control> = {
  scaling: "scaling",
  rates: "rate",
  batches: "batch",
  optimizers: "optimizer",
};

export function comparePanel(view: FullView): TemplateResult {
  const { lab, scenario, engine } = view;
  const words = view.more.compare;
  const classics = Object.entries(presets(view)).filter(([name]) => view.offers(NEEDS[name] ?? "compare"));
  return html`<div class="chips">
      <button class="primary" @click=${() => lab.change({ compare: [...scenario.compare, engine.pinned()] })}>${words.keep}</button>
      ${scenario.compare.length > 0 ? html`<button @click=${() => lab.change({ compare: [] })}>${words.clear}</button>` : nothing}
    </div>
    <p class="hint">${words.keepHelp} ${classics.length > 0 ? `${words.classics}:` : nothing}</p>
    <div class="chips">${classics.map(
      ([name, settings]) =>
        html`<button @click=${() => lab.change(settings)}>${words.presets[name as keyof typeof words.presets]}</button>`,
    )}</div>`;
}

export function standings(view: FullView): TemplateResult {
  const { text, status, scenario, lab } = view;
  const [words, names] = [view.more.compare, runNames(view)];
  const row = ({ verdict, steps, touched, loss }: Standing, index: number) => {
    const count = (amount: number | null) =>
      amount === null ? "—" : verdict === "converged" ? text.n.count(amount) : words.forecast(amount);
    const remove = () => lab.change({ compare: scenario.compare.toSpliced(index - 1, 1) });
    return html`<tr>
      <th scope="row" class=${index ? `run${index}` : "accent"} title=${names[index] ?? ""}><svg viewBox="0 0 16 16" aria-hidden="true">${svg`<path d=${SHAPES[index] ?? ""} />`}</svg> ${names[index]}</th>
      <td class=${verdict === "diverged" ? "warning" : ""}>${text.runs.verdicts[verdict]}</td>
      <td>${count(steps)}</td><td>${count(touched)}</td><td>${text.n.steady(loss)}</td>
      ${view.offers("compare") ? html`<td>${index ? iconButton("close", words.remove(names[index] ?? ""), remove) : nothing}</td>` : nothing}
    </tr>`;
  };
  // Runs that differ in a number read best in its order.
  const rank = ({ differs: { optimizer, batch, rate } }: Standing) =>
    optimizer ? 0 : batch === "all" ? 2 ** 32 : Number(batch ?? rate ?? 0);
  const ranked = [...status.runs.entries()].sort(([, a], [, b]) => rank(a) - rank(b));
  const heads = [words.run, words.verdict, words.steps, words.touched, words.loss];
  return html`<table class="standings" aria-label=${words.table}>
    <thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}${view.offers("compare") ? html`<td></td>` : nothing}</tr></thead>
    <tbody>${ranked.map(([index, run]) => row(run, index))}</tbody>
  </table>`;
}
