/** Sliders that a step asks for, over the range that makes its point. */
import { html, type TemplateResult } from "lit";
import type { View } from "../view/context.js";
import { meaning } from "../view/labels.js";
import { field, slider } from "../view/widgets.js";
import type { Slider } from "./lesson.js";

function control(view: View, { name, min, max, step }: Slider): TemplateResult {
  const { text, status, scenario, lab } = view;
  const [key = "", digits] = name.split(".");
  const index = digits === undefined ? null : Number(digits);
  const names: Record<string, unknown> = { ...text.controls, ...text.controls.shape };
  const words = index === null ? String(names[key]) : meaning(view, index);
  // In some languages the term comes first, and a column's name keeps its case.
  const named = view.symbols.terms.some((term) => words.startsWith(term));
  const label = named ? words : words.replace(/^./, (first) => first.toUpperCase());
  const value = Number(index === null ? Object(scenario)[key] : (status.start[index] ?? min));
  const set = (typed: string) =>
    lab.change({
      [key]:
        index === null ? typed : status.start.map((own, at) => (at === index ? `"${typed}"` : own)).join(),
    });
  // Three steps of 0.1 are 0.3, and not 0.30000000000000004.
  const move = (stop: number) => set(String(Number((min + stop * step).toFixed(10))));
  return html`<div class="control">
    <div class="row"><b>${label}</b>${field(label, String(Number(value.toPrecision(6))), set, "value")}</div>
    <div class="track">${slider(view, label, Math.floor((max - min) / step + 1e-9), Math.round((value - min) / step), text.n.short(value, 4), move)}</div>
    <p class="hint ends"><span>${text.n.short(min)}</span><span>${text.n.short(max)}</span></p>
  </div>`;
}

export const sliders = (view: View, wanted: Slider[]): TemplateResult[] =>
  wanted.map((one) => control(view, one));
