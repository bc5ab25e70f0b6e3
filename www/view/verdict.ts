/** The one sentence, and any remarks on the data. */
import { html, nothing, type TemplateResult } from "lit";
import type { Settings } from "../engine/session.js";
import type { Change } from "../generated/lab.js";
import type { View } from "./context.js";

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

/** `comparison` gives the sentence about several runs, from the cause of the main one's pace. */
export function verdict(view: View, comparison?: (cause: string) => unknown): TemplateResult {
  const { text, status, scenario, report, model, lab } = view;
  const { advice } = status;
  const facts = {
    rate: report.rate,
    steps: scenario.steps,
    terms: model.terms.map((term) => term.label),
    scaled: scenario.scaling !== "none",
    convex: scenario.model === "linear",
  };
  const cures = advice.cures.map((cure, index) => {
    const [before, words, after] = text.verdict.cure(cure, facts, index, advice.cures.length);
    // A button is a box, after which a line could break just before a comma.
    const [, mark = "", rest] = /^([,.]?)(.*)$/.exec(after) ?? [];
    return html`${before}<span class="cure">${link(words, () => lab.change(settingsOf(cure.change)))}${mark}</span>${rest}`;
  });
  const notes = remarks(view);
  const cause = text.verdict.cause(advice.cause, facts);
  const overflow = status.overflowed === null ? nothing : text.verdict.overflowed(status.overflowed);
  return html`<div class="verdict">
    <p class="sentence">${comparison?.(cause) ?? html`<b class=${advice.verdict === "diverged" ? "warning" : ""}>${text.verdict.headline(advice, facts)}</b> ${cause}${cures} ${overflow}`}</p>
    ${notes.length > 0 ? html`<p class="remarks">${notes.join(" ")}</p>` : nothing}
  </div>`;
}
