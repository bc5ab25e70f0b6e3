/** The menu of data sets, and the ways in for a table of the user's own. */
import { html, nothing, type TemplateResult } from "lit";
import type { DataSet } from "../generated/lab.js";
import type { View } from "./context.js";
import { link, options, typed } from "./widgets.js";

const REAL: DataSet[] = ["houses", "ames", "penguins"];

export function dataControl(view: View): TemplateResult {
  const { text, scenario, model, lab, table } = view;
  const { controls, data } = text;
  const sets = Object.entries({ ...data.names, own: table?.name || data.names.own });
  const group = (wanted: (name: DataSet) => boolean) =>
    options(
      view,
      sets.filter(([name]) => wanted(name as DataSet)),
      scenario.data,
    );
  const pick = (event: Event) => {
    const input = event.target as HTMLInputElement;
    for (const file of input.files ?? []) lab.receive(file);
    // Or the same file, once mended, could not be opened again.
    input.value = "";
  };
  const browse = (event: Event) => (event.target as Element).parentElement?.querySelector("input")?.click();
  const travel = (name: string, way: number) =>
    lab.history.has(way) ? html` · ${link(name, () => lab.attempt(lab.history.go(way)))}` : nothing;
  const credits: Partial<Record<DataSet, string>> = data.credits;
  const about =
    scenario.data === "own" ? link(controls.columns, () => lab.toggle("preview")) : credits[scenario.data];
  return html`<div class="control source">
    <div class="row"><b>${controls.data}</b>
      <span class="hint ways">${controls.yourOwn} ${link(controls.openFile, browse, controls.openFileHelp)} ·
        ${link(controls.paste, () => lab.toggle("paste", true))} · ${link(controls.draw, () => lab.toggle("editor"))}
        <input type="file" hidden @change=${pick} /></span>
    </div>
    <select class="wide" aria-label=${controls.data} @change=${(event: Event) => lab.change({ data: typed(event) })}>
      ${group((name) => name === "own" && table !== null)}
      <optgroup label=${data.real}>${group((name) => REAL.includes(name))}</optgroup>
      <optgroup label=${data.made}>${group((name) => name !== "own" && !REAL.includes(name))}</optgroup>
    </select>
    <p class="hint">${controls.rowCount(model.tableRows)}${about ? html` · ${about}` : nothing}${travel(controls.undo, -1)}${travel(controls.redo, 1)}</p>
  </div>`;
}
