/** What was read from a table, with its target and features one click away. */
import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { ColumnData, ColumnStatus } from "../generated/lab.js";
import type { FullView } from "../view/lazy.js";
import { withFeature, withTarget } from "../view/terms.js";
import { link, options, shown, takeFocus, tick, typed } from "../view/widgets.js";
import type { Choices } from "./read.js";
import type { Origin } from "./table.js";

const ROWS_SHOWN = 2;

/** Reads the same file in another way. With `keep`, the columns stay the same, and so does the model. */
function reread(
  { lab, scenario: { x, y } }: FullView,
  { source }: Origin,
  choices: Choices,
  keep = false,
): void {
  lab.change(keep ? { x, y } : {}, { file: source, choices });
}

function readings(view: FullView, origin: Origin): TemplateResult {
  const { choices, preview } = origin;
  const words = view.more.own;
  const sheets = preview.sheets.map((sheet): [string, string] => [sheet, sheet]);
  const header = (event: Event) =>
    reread(view, origin, { sheet: choices.sheet, header: (event.target as HTMLInputElement).checked });
  return html`${
    sheets.length > 1
      ? html`<label class="hint">${words.sheet}
        <select @change=${(event: Event) => reread(view, origin, { sheet: typed(event) })}>${options(view, sheets, preview.sheet ?? "")}</select></label>`
      : nothing
  }
    <label class="tick hint"><input type="checkbox" .checked=${shown(view, preview.header)} @change=${header} />${words.header}</label>`;
}

function doubts(view: FullView, origin: Origin): TemplateResult[] {
  const { choices, preview } = origin;
  const { own, reading } = view.more;
  const others = choices.otherReading ?? [];
  const ambiguities = preview.columns.flatMap(({ name, ambiguous }) => {
    const otherReading = others.includes(name) ? others.filter((other) => other !== name) : [...others, name];
    const flip = () => reread(view, origin, { ...choices, otherReading }, true);
    return ambiguous
      ? html`<li>${own.ambiguous(name, ambiguous.cell, ambiguous.taken)} ${link(own.otherReading(ambiguous.other), flip)}</li>`
      : [];
  });
  return [...ambiguities, ...preview.notes.map((note) => html`<li>${reading.note(note)}</li>`)];
}

function roles(view: FullView, column: ColumnStatus, index: number): TemplateResult {
  const { scenario, table } = view;
  const words = view.more.own;
  const target = column.name === scenario.y;
  if (!column.numeric && column.levels.length < 2) {
    return html`<td class="hint">${words.kinds[table?.origin?.preview.columns[index]?.kind ?? "text"]}</td>`;
  }
  return html`<td><div class="chips">
    ${column.numeric && view.offers("y") ? tick(view, "y", target, () => withTarget(view, column.name), "chip target", words.predict(column.name)) : nothing}
    ${view.offers("x") ? tick(view, "x", column.used, (on) => withFeature(view, column, on), "chip", words.use(column.name)) : nothing}
  </div></td>`;
}

/** The target is most often the last column, which may lie past the edge. */
function showTarget(cells?: Element): void {
  queueMicrotask(() => {
    const target = cells?.querySelector(".target :checked")?.closest("td");
    if (target) cells?.scrollTo(target.offsetLeft + target.offsetWidth - cells.clientWidth, 0);
  });
}

export function preview(view: FullView): TemplateResult {
  const { table, model, lab } = view;
  const words = view.more.own;
  const cell = ({ numbers, levels, codes }: ColumnData, column: number, row: number) => {
    if (numbers) return Number.isNaN(numbers[row]) ? "—" : String(numbers[row]).replace("-", "−");
    return levels
      ? (levels[codes?.[row] ?? -1] ?? "—")
      : (table?.origin?.preview.columns[column]?.cells[row] ?? "…");
  };
  const rows = Array.from({ length: Math.min(ROWS_SHOWN, model.tableRows) }, (_, row) => row);
  const notes = table?.origin ? doubts(view, table.origin) : [];
  return html`<section class="preview" aria-label=${words.preview} tabindex="-1" ${ref(takeFocus)}>
    <div class="heading">
      <p><b>${words.size(model.tableRows, model.columns.length)}.</b> ${words.choose}</p>
      ${table?.origin ? readings(view, table.origin) : nothing}
      <button @click=${() => lab.toggle("preview", false)}>${words.close}</button>
    </div>
    <div class="cells" tabindex="0" role="group" aria-label=${words.preview} ${ref(showTarget)}><table>
      <thead><tr>${model.columns.map(({ name }) => html`<th scope="col" title=${name}>${name}</th>`)}</tr>
        <tr>${model.columns.map((column, index) => roles(view, column, index))}</tr></thead>
      <tbody>${rows.map((row) => html`<tr>${table?.data.columns.map((column, index) => html`<td>${cell(column, index, row)}</td>`)}</tr>`)}</tbody>
    </table></div>
    ${notes.length > 0 ? html`<ul tabindex="0" aria-label=${words.preview}>${notes}</ul>` : nothing}
  </section>`;
}
