/** The first screen's controls: the scaling toggle and the two sliders, under the data. */
import { html, nothing, type TemplateResult } from "lit";
import type { Scenario, TermStatus } from "../generated/lab.js";
import type { View } from "./context.js";
import { dataControl } from "./data-control.js";
import { field, shown, slider, still, tick, ungrouped } from "./widgets.js";

/** A term's scaling, with the data's numbers filled in. */
export function formula(
  { text: { n } }: View,
  { label, shift, divisor }: TermStatus,
  digits: number,
): string {
  const moved = shift === 0 ? label : `${label} ${shift < 0 ? "+" : "−"} ${n.short(Math.abs(shift), digits)}`;
  return `${label} ← ${divisor === 1 ? moved : `${shift === 0 ? moved : `(${moved})`} / ${n.short(divisor, digits)}`}`;
}

export function setScaling({ scenario, lab }: View, on: boolean): void {
  const scaling = !on ? "none" : scenario.toggle === "none" ? "standard" : scenario.toggle;
  // A run that differs only in having that scaling changes places with this one.
  const swapped = (run: Partial<Scenario>) =>
    Object.keys(run).length === 1 && run.scaling === scaling ? { scaling: scenario.scaling } : run;
  lab.change({ scaling, compare: scenario.compare.map(swapped) });
}

function scaling(view: View): TemplateResult {
  const { text, scenario, model } = view;
  const { controls } = text;
  const on = scenario.scaling !== "none";
  const only = model.terms.length === 1 ? model.terms[0] : undefined;
  const several = scenario.scaling === "whiten" ? controls.whitened : controls.scaledAll(model.terms.length);
  const hint = !on ? controls.unscaled(only?.label ?? null) : only ? formula(view, only, 3) : several;
  const choice = (label: string, wanted: boolean) => html`<label>
    <input type="radio" name="scaling" .checked=${shown(view, on === wanted)}
      @change=${() => setScaling(view, wanted)} /><span>${label}</span>
  </label>`;
  return html`<fieldset class="control">
    <legend><b>${controls.scaling}</b></legend>
    <div class="segments">${choice(controls.off, false)}${choice(controls.on, true)}</div>
    <p class="hint">${hint}</p>
  </fieldset>`;
}

function rate(view: View): TemplateResult {
  const { text, scenario, status, report, symbols, lab, movedFrom } = view;
  const { controls, n } = text;
  const { stops, at, limit, fastest } = status.rateSlider;
  const last = stops.length - 1;
  const value = report.rate < 1e-4 || report.rate >= 1e7 ? report.rate.toExponential() : String(report.rate);
  const batched = status.batch < report.rows;
  const warning =
    limit && controls.limit(n.beside(limit.rate, report.rate), scenario.loss === "rmse", batched);
  // The longer warning needs the whole line: a second would move the batch slider from under the pointer.
  const lowest = warning && batched ? nothing : n.short(stops[0] ?? null);
  return html`<div class="control">
    <div class="row">
      <b>${controls.rate} ${symbols.rate}</b>
      ${tick(view, controls.auto, scenario.rate === "auto", (on) => ({ rate: on ? "auto" : report.rate }), "chip", `${controls.auto}: ${controls.autoHelp}`)}
      ${field(controls.rateField, value, (text) => lab.change({ rate: text }), "value")}
    </div>
    <div class="track marked">
      ${limit ? html`<span class="danger" .style=${`--at:${limit.at}`}></span>` : nothing}
      ${fastest ? html`<span class="fastest" .style=${`--at:${fastest.at}`}>${controls.fastest(fastest.rate)}</span>` : nothing}
      ${slider(view, controls.rate, last, Math.round(at * last), value, (stop) => lab.change({ rate: stops[stop] }))}
    </div>
    <p class="hint ends"><span>${lowest}</span>
      <span class=${warning ? "warning" : ""}>${warning ?? n.short(stops[last] ?? null)}</span></p>
    <p class="hint moved">${movedFrom === null ? nothing : controls.autoMoved(movedFrom, report.rate)}</p>
  </div>`;
}

function batch(view: View): TemplateResult {
  const { text, status, model, report, lab } = view;
  const { controls } = text;
  const stops = model.batchStops;
  const last = stops.length - 1;
  const value = status.batch === report.rows ? controls.all : String(status.batch);
  const at = stops.findLastIndex((stop) => stop <= status.batch);
  const move = (stop: number) => lab.change({ batch: stop === last ? "all" : stops[stop] });
  return html`<div class="control">
    <div class="row">
      <b>${controls.batch}</b>
      ${field(controls.batchField, value, (text) => lab.change({ batch: text === controls.all ? "all" : ungrouped(text) }), "value")}
      <span class="hint">${controls.ofRows(report.rows)}</span>
    </div>
    <div class="track">${slider(view, controls.batch, last, at, controls.batchValue(status.batch, report.rows), move)}</div>
    <p class="hint ends"><span>${controls.stochastic}</span><span>${controls.fullBatch}</span></p>
  </div>`;
}

export const mainControls = (view: View): unknown[] => [
  view.offers("data") ? still(view, () => dataControl(view)) : nothing,
  view.offers("scaling") ? still(view, () => scaling(view)) : nothing,
  view.offers("rate") ? rate(view) : nothing,
  view.offers("batch") ? batch(view) : nothing,
];
