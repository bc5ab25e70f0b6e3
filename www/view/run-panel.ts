/** The start, the number of steps, and the exact values at the playhead. */
import { html, nothing, type TemplateResult } from "lit";
import { lossName, meaning } from "./labels.js";
import type { FullView } from "./lazy.js";
import { disclosure, field, type Piece, settingField } from "./widgets.js";

function start(view: FullView): Piece {
  const { status, report, lab } = view;
  const words = view.more.panels;
  if (!view.offers("start")) return nothing;
  const fields = status.start.map((value, index) => {
    const apply = (typed: string) =>
      lab.change({ start: status.start.map((own, at) => (at === index ? `"${typed}"` : own)).join() });
    return html`<label class="row"><span>${meaning(view, index)}</span>${field(words.startOf(meaning(view, index)), String(value), apply)}</label>`;
  });
  return html`<h2>${words.start}</h2>${fields}
    <div class="chips">
      <button @click=${() => lab.change({ start: "zero" })}>${words.zero}</button>
      <button title=${words.continueHelp} @click=${() => {
        lab.pause();
        lab.change({ start: report.coefficients.join(), playhead: 0 });
      }}>${words.continue}</button>
    </div>`;
}

export function values(view: FullView, digits: number, scaledToo: boolean): TemplateResult {
  const { text, report, model, scenario, symbols } = view;
  const words = view.more.panels;
  const { controls, n } = text;
  const scaled = scenario.scaling !== "none";
  const row = (name: string, now: number | null, best: number | null = null) =>
    html`<tr><th scope="row" title=${name}>${name}</th><td>${n.steady(now, digits)}</td><td>${n.steady(best, digits)}</td></tr>`;
  const heading = (title: string) =>
    html`<tr><th colspan="3" scope="rowgroup" class="group">${title}</th></tr>`;
  const termName = (index: number) =>
    (scenario.model === "linear" && model.terms[index - symbols.lead]?.label) || meaning(view, index);
  const parameters = report.theta.map((value, index) =>
    row(symbols.parameters[index] ?? "", value, model.bestTheta[index]),
  );
  const coefficients = report.coefficients.map((value, index) =>
    row(termName(index), value, report.best.coefficients[index]),
  );
  return html`<table>
    <thead><tr><td></td><th scope="col">${controls.atStep(report.step)}</th><th scope="col">${words.best}</th></tr></thead>
    ${scaledToo ? html`<tbody>${row(lossName(view), report.loss, report.best.loss)}${scaled ? heading(words.scaledParameters) : nothing}${parameters}</tbody>` : nothing}
    ${scaled || !scaledToo ? html`<tbody>${scaled ? heading(words.ownUnits) : nothing}${coefficients}</tbody>` : nothing}
  </table>`;
}

const STEPS_SHOWN = 10;

/** The steps round the playhead, with the first and the last. */
function stepTable(view: FullView): TemplateResult {
  const { text, engine, report, symbols } = view;
  const [from, last] = [
    report.step - (report.step % STEPS_SHOWN),
    engine.report(Number.MAX_SAFE_INTEGER).step,
  ];
  const near = Array.from({ length: STEPS_SHOWN + 1 }, (_, index) => Math.min(last, from + index));
  const row = (step: number) => {
    const { loss, theta } = engine.report(step);
    return html`<tr aria-current=${step === report.step ? "step" : nothing}><th scope="row">${text.n.count(step)}</th>
      ${[loss, ...theta].map((value) => html`<td>${text.n.steady(value)}</td>`)}</tr>`;
  };
  return html`<div class="steps" tabindex="0" role="group" aria-label=${view.more.panels.stepTable}><table>
    <thead><tr>${[text.controls.step, lossName(view), ...symbols.parameters].map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
    <tbody>${[...new Set([0, ...near, last])].map(row)}</tbody>
  </table></div>`;
}

export const runPanel = (view: FullView): TemplateResult =>
  html`${values(view, 7, true)}${settingField(view, "steps", view.more.panels.steps)}${start(view)}
    ${disclosure(view, "steps", view.more.panels.stepTable, () => stepTable(view))}`;
