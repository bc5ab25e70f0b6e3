/** How the compared runs stand: in a sentence, and in a table. */
import { html, nothing, svg, type TemplateResult } from "lit";
import type { Standing } from "../generated/lab.js";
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

/** The runs that have a `measure`, by name, from the least to the most. */
function ranking(view: FullView, measure: (run: Standing) => number | null): [string, number][] {
  const names = runNames(view);
  const measured = view.status.runs.flatMap((run, index): [string, number][] => {
    const amount = measure(run);
    return amount === null ? [] : [[names[index] ?? "", amount]];
  });
  return measured.sort((a, b) => a[1] - b[1]);
}

/** The runs are ranked by what their differences are about: fit for models, work for batches, and else steps. */
export function comparison(view: FullView, cause: string): TemplateResult {
  const { status, more } = view;
  const words = more.compare;
  const differIn = (...keys: (keyof Standing["differs"])[]) =>
    status.runs.some(({ differs }) => keys.some((key) => key in differs));
  if (!status.runs.some(({ differs }) => Object.keys(differs).length > 0))
    return html`<b>${words.justKept}</b> ${words.changeSomething}`;
  const contests: [boolean, (run: Standing) => number | null, typeof words.bySteps][] = [
    [!differIn("x", "model", "intercept") && differIn("batch"), ({ near }) => near, words.byWork],
    [!differIn("x", "model", "intercept"), ({ steps }) => steps, words.bySteps],
    [true, ({ loss }) => loss, words.byLoss],
  ];
  const said = contests.flatMap(([suits, measure, say]) => {
    const ranked = suits ? ranking(view, measure) : [];
    const [best, worst] = [ranked[0], ranked.at(-1)];
    return best && worst && worst[1] > 1.001 * best[1] ? [say(best, worst)] : [];
  });
  const diverging = ranking(view, ({ verdict }) => (verdict === "diverged" ? 0 : null)).map(([name]) => name);
  const why =
    differIn("scaling") &&
    status.advice.cause.kind === "stretched" &&
    words.because(runNames(view)[0] ?? "", cause);
  return html`<b>${said[0] ?? (diverging.length > 0 ? nothing : words.level)}</b> ${diverging.length > 0 ? words.diverging(diverging) : nothing} ${why || nothing}`;
}

export function standings(view: FullView): TemplateResult {
  const { text, status, scenario, lab } = view;
  const [words, names] = [view.more.compare, runNames(view)];
  const work = status.runs.some(({ differs }) => "batch" in differs);
  const row = ({ verdict, steps, touched, near, loss }: Standing, index: number) => {
    const count = (amount: number | null) =>
      amount === null ? "—" : verdict === "converged" ? text.n.count(amount) : words.forecast(amount);
    const remove = () => lab.change({ compare: scenario.compare.toSpliced(index - 1, 1) });
    return html`<tr>
      <th scope="row" class=${index ? `run${index}` : "accent"} title=${names[index] ?? ""}><svg viewBox="0 0 16 16" aria-hidden="true">${svg`<path d=${SHAPES[index] ?? ""} />`}</svg> ${names[index]}</th>
      <td class=${verdict === "diverged" ? "warning" : ""}>${text.runs.verdicts[verdict]}</td>
      <td>${count(steps)}</td><td>${count(touched)}</td>${work ? html`<td>${near === null ? "—" : text.n.count(near)}</td>` : nothing}<td>${text.n.steady(loss)}</td>
      ${view.offers("compare") ? html`<td>${index ? iconButton("close", words.remove(names[index] ?? ""), remove) : nothing}</td>` : nothing}
    </tr>`;
  };
  // Runs that differ in a number read best in its order.
  const rank = ({ differs: { optimizer, batch, rate } }: Standing) =>
    optimizer ? 0 : batch === "all" ? 2 ** 32 : Number(batch ?? rate ?? 0);
  const ranked = [...status.runs.entries()].sort(([, a], [, b]) => rank(a) - rank(b));
  const heads = [
    words.run,
    words.verdict,
    words.steps,
    words.touched,
    ...(work ? [words.near] : []),
    words.loss,
  ];
  return html`<table class="standings" aria-label=${words.table}>
    <thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}${view.offers("compare") ? html`<td></td>` : nothing}</tr></thead>
    <tbody>${ranked.map(([index, run]) => row(run, index))}</tbody>
  </table>`;
}
