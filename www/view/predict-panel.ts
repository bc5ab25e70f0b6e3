/** The model's prediction for values that the user types. */
import { html, type TemplateResult } from "lit";
import { troubleOf } from "../engine/refusal.js";
import type { ColumnStatus } from "../generated/lab.js";
import { columnTitle } from "./labels.js";
import type { FullView } from "./lazy.js";
import { options, typed, ungrouped } from "./widgets.js";

function answer(view: FullView, values: Record<string, string>): TemplateResult {
  const { text, engine, scenario, report } = view;
  try {
    const prediction = engine.predict(values);
    if (prediction === undefined) return html`${view.more.panels.undefinedHere}`;
    return html`${columnTitle(view, scenario.y)} = <b>${text.n.steady(prediction, 7)}</b>
      <span class="hint">${view.more.panels.prediction(report.step)}</span>`;
  } catch (thrown) {
    return html`<span class="hint">${text.trouble(troubleOf(thrown))}</span>`;
  }
}

export function predictPanel(view: FullView): TemplateResult {
  const { lab, model } = view;
  const used = model.columns.filter((column) => column.used);
  const value = ({ name, levels }: ColumnStatus) => lab.guesses.get(name) ?? levels[0] ?? "";
  const input = (column: ColumnStatus) => {
    const remember = (event: Event) => {
      lab.guesses.set(column.name, typed(event));
      lab.refresh();
    };
    const control = column.numeric
      ? html`<input type="text" autocomplete="off" .value=${value(column)} @input=${remember} />`
      : html`<select @change=${remember}>${options(
          view,
          column.levels.map((level) => [level, level]),
          value(column),
        )}</select>`;
    return html`<label class="row"><span>${columnTitle(view, column.name)}</span>${control}</label>`;
  };
  const values = Object.fromEntries(used.map((column) => [column.name, ungrouped(value(column).trim())]));
  return html`${used.map(input)}<output>${answer(view, values)}</output>`;
}
