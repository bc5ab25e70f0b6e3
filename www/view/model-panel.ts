/** The target, the terms, and what each term is worth. */
import { html, nothing, type TemplateResult } from "lit";
import type { ColumnStatus } from "../generated/lab.js";
import type { FullView } from "./lazy.js";
import { values } from "./run-panel.js";
import { withFeature, withTarget } from "./terms.js";
import { field, menu, type Piece, settingMenu, tick } from "./widgets.js";

const DEGREES = Array.from({ length: 12 }, (_, index): [string, string] => [
  String(index + 1),
  String(index + 1),
]);
/** Past this many features there are too many pairs to list; a product can still be typed. */
const MOST_PAIRED = 4;

function target(view: FullView): Piece {
  const { model, scenario } = view;
  if (!view.offers("y")) return nothing;
  const names = model.columns
    .filter((column) => column.numeric)
    .map(({ name }): [string, string] => [name, name]);
  const select = menu(view, view.more.panels.targetName, names, scenario.y, (y) => withTarget(view, y));
  return html`<label class="row"><span>${view.more.panels.target}</span>${select}</label>`;
}

const feature = (view: FullView, column: ColumnStatus): TemplateResult =>
  tick(view, column.name, column.used, (on) => withFeature(view, column, on), "chip");

function termChip(view: FullView, label: string, term: string): TemplateResult {
  const { x } = view.scenario;
  const settings = (on: boolean) => ({ x: on ? [...x, term] : x.filter((other) => other !== term) });
  return tick(view, label, x.includes(term), settings, "chip", view.more.panels.addTerm(term));
}

function shapes(view: FullView, column: string): TemplateResult {
  const { model } = view;
  const isPower = (index: number) => model.terms[index]?.power?.[0] === column;
  const degree = Math.max(
    0,
    ...model.terms.map((term, index) => (isPower(index) ? (term.power?.[1] ?? 0) : 0)),
  );
  const select = menu(
    view,
    view.more.panels.degreeOf(column),
    [["0", "0"], ...DEGREES],
    String(degree),
    (value) => {
      const powers = Array.from({ length: Number(value) }, (_, index) =>
        index ? `${column}^${index + 1}` : column,
      );
      const x = view.scenario.x.filter((_, index) => !isPower(index));
      return {
        x: x.toSpliced(
          Math.max(
            0,
            model.terms.findIndex((_, index) => isPower(index)),
          ),
          0,
          ...powers,
        ),
      };
    },
  );
  return html`<div class="row shapes"><span title=${column}>${column}</span>
    <label class="hint">${view.more.panels.degree} ${select}</label>
    ${termChip(view, "√", `sqrt(${column})`)}${termChip(view, "log", `log(${column})`)}
  </div>`;
}

function terms(view: FullView): Piece {
  const { model, scenario, lab, engine } = view;
  const words = view.more.panels;
  if (!view.offers("x")) return nothing;
  const candidates = model.columns.filter(
    (column) => column.name !== scenario.y && (column.numeric || column.levels.length > 1),
  );
  const used =
    scenario.model === "sine"
      ? []
      : model.columns.filter((column) => column.used && column.numeric).map(({ name }) => name);
  const pairs =
    used.length > MOST_PAIRED
      ? []
      : used.flatMap((second, at) => used.slice(0, at).map((first) => [first, second]));
  return html`<fieldset><legend>${words.features}</legend>
      <div class="chips">${candidates.map((column) => feature(view, column))}</div>
    </fieldset>
    ${used.map((column) => shapes(view, column))}
    ${
      pairs.length > 0
        ? html`<fieldset><legend>${words.products}</legend>
          <div class="chips">${pairs.map((pair) => termChip(view, pair.join("·"), pair.join("*")))}</div>
        </fieldset>`
        : nothing
    }
    <label class="stack"><span>${words.terms}</span>${field(words.terms, engine.text("x") ?? "", (x) => lab.change({ x }), "wide")}</label>`;
}

function ranges(view: FullView): TemplateResult {
  const {
    text: { n },
    model,
    scenario,
  } = view;
  const words = view.more.panels;
  const span = (low: number, high: number) => words.to(n.short(low, 2), n.short(high, 2));
  const scaled = scenario.scaling !== "none" && scenario.scaling !== "whiten";
  return html`<table class="ranges">
    <thead><tr><td></td><th scope="col">${words.range}</th>${scaled ? html`<th scope="col">${words.scaledRange}</th>` : nothing}</tr></thead>
    <tbody>${model.terms.map(
      (
        term,
      ) => html`<tr><th scope="row" title=${term.label}>${term.label}</th><td>${span(term.summary.min, term.summary.max)}</td>
        ${scaled && term.scaled ? html`<td>${span(...term.scaled)}</td>` : nothing}</tr>`,
    )}</tbody>
  </table>`;
}

export function modelPanel(view: FullView): TemplateResult {
  const { text, scenario } = view;
  const words = view.more.panels;
  const { controls } = text;
  return html`${target(view)}${terms(view)}
    ${view.offers("intercept") && scenario.model === "linear" ? tick(view, words.intercept, scenario.intercept, (intercept) => ({ intercept })) : nothing}
    ${view.offers("exact") ? tick(view, words.exact, scenario.exact, (exact) => ({ exact })) : nothing}
    ${values(view, 4, false)}${ranges(view)}
    ${settingMenu(view, "model", words.model, controls.models)}`;
}
