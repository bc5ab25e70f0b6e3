/** The one sentence, and any remarks on the data. */
import { html, nothing, type TemplateResult } from "lit";
import type { Settings } from "../engine/session.js";
import type { Change } from "../generated/lab.js";
import type { View } from "./context.js";

import { runNames } from "./labels.js";
import { link } from "./widgets.js";

function settingsOf(change: Change): Settings {
  if (change.kind === "scaling") return { scaling: change.scaling, rate: change.rate ?? undefined };
  const { kind: _, ...settings } = change;
  return settings;
}

function remarks({ text: { verdict }, model, report, scenario, symbols }: View): string[] {
  const labels = (constant: boolean) =>
    model.terms.filter((term) => term.collinear && term.constant === constant).map((term) => term.label);
  const [constant, collinear] = [labels(true), labels(false)];
  const flat =
    report.rows < report.theta.length
      ? [verdict.fewRows(report.rows, report.theta.length)]
      : [
          constant.length > 0 && verdict.constant(constant),
          collinear.length > 0 && verdict.collinear(collinear),
        ];
  const uncentred = symbols.lead === 0 && scenario.scaling !== "none" && verdict.uncentred;
  return [...flat, uncentred, ...model.skips.slice(0, 3).map(verdict.skipped)].filter(
    (remark) => remark !== false,
  );
}

export function verdict(view: View): TemplateResult {
  const { text, status, scenario, report, model, lab } = view;
  const { advice } = status;
  const facts = {
    rate: report.rate,
    steps: scenario.steps,
    terms: model.terms.map((term) => term.label),
    scaled: scenario.scaling !== "none",
    convex: scenario.model === "linear",
  };
  // Beside a comparison, the other runs are the cures.
  const cures = (status.runs.length > 0 ? [] : advice.cures).map((cure, index) => {
    const [before, words, after] = text.verdict.cure(cure, facts, index, advice.cures.length);
    return html`${before}${link(words, () => lab.change(settingsOf(cure.change)))}${after}`;
  });
  const notes = remarks(view);
  return html`<div class="verdict" data-verdict=${advice.verdict}>
    <p class="sentence">${status.runs.length > 0 ? html`<span class="equation">${runNames(view)[0]}</span> · ` : nothing}<b>${text.verdict.headline(advice, facts)}</b> ${text.verdict.cause(advice.cause, facts)}${cures}
      ${status.overflowed === null ? nothing : text.verdict.overflowed(status.overflowed)}</p>
    ${notes.length > 0 ? html`<p class="remarks">${notes.join(" ")}</p>` : nothing}
  </div>`;
}
