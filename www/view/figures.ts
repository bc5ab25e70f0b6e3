/** The three plots, with their captions and the switches that belong to them. */
import { html, nothing, type TemplateResult } from "lit";
import type { Plot } from "../generated/lab.js";
import type { View } from "./context.js";
import { equation, lossName, meaning } from "./labels.js";
import { iconButton, menu, type Piece, tick } from "./widgets.js";

/** Up to this stretch the rings show at true scale, and the switch would only crowd the page. */
const NEEDS_FITTING = 15;

const isMiniBatch = ({ status, report }: View): boolean => status.batch < report.rows;
const key = (kind: string, name: string): TemplateResult => html`<span class="key ${kind}">${name}</span>`;

interface Caption {
  title: string;
  readout: unknown;
  note: unknown;
  tools?: unknown;
}

function figure(plot: Plot, { title, readout, note, tools }: Caption, body: TemplateResult): TemplateResult {
  return html`<figure class=${plot}>
    <figcaption>
      <div class="line"><b>${title}</b><span class="readout">${readout}</span></div>
      <div class="line"><div class="note">${note}</div>${tools}</div>
    </figcaption>
    ${body}
  </figure>`;
}

const canvas = (plot: Plot, label: string): TemplateResult =>
  html`<div class="canvas"><canvas data-plot=${plot} role="img" aria-label=${label}></canvas></div>`;

function planeMenus(view: View): Piece {
  const { text, views, symbols } = view;
  if (symbols.parameters.length < 3 || !view.offers("plane")) return nothing;
  const names = symbols.parameters.map((symbol, index): [string, string] => [
    String(index),
    `${symbol} ${meaning(view, index)}`,
  ]);
  const [across, up] = views.pair ?? [-1, 1];
  const first = menu(
    view,
    text.plots.plane,
    [["-1", text.plots.extremes], ...names],
    String(across),
    (value) => {
      const chosen = Number(value);
      return { plane: chosen < 0 ? "extremes" : [chosen, chosen === up ? Math.max(0, across) : up] };
    },
  );
  const second = menu(view, text.plots.up, names, String(up), (value) => ({
    plane: [Number(value) === across ? up : across, Number(value)],
  }));
  return html`<span class="hint">${text.plots.planeShort}</span>${first}${views.pair ? second : nothing}`;
}

export function contour(view: View): TemplateResult {
  const { text, lab, scenario, status, views, symbols } = view;
  const { plots } = text;
  const { gestures, drawn, probe } = lab;
  const count = symbols.parameters.length;
  const title = count === 1 ? plots.profile : count > 2 ? plots.slice : plots.contour;
  const whole = count > 2 ? ` · ${plots.wholeBowl(status.stretch)}` : "";
  const shape =
    count === 1
      ? plots.tangent
      : scenario.model === "sine"
        ? plots.notConvex
        : plots.shape(views.stretch) + whole;
  const notes = [
    scenario.axes === "fit" && count > 1 && plots.distorted(views.distortion),
    isMiniBatch(view) && count > 1 && html`${key("batch", plots.batchKey)}${key("ink", plots.fullKey)}`,
    count > 2 && plots.sliceNote,
    view.offers("start") && html`<span class="mouse">${plots.howTo}</span>`,
  ];
  const fittable =
    count > 1 &&
    view.offers("axes") &&
    (scenario.axes === "fit" || scenario.model === "sine" || (views.stretch ?? 0) > NEEDS_FITTING);
  const body = html`<div class="canvas" @pointerdown=${gestures.down} @pointermove=${gestures.move} @pointerup=${gestures.up}
      @pointercancel=${gestures.up} @pointerleave=${gestures.leave} @wheel=${gestures.wheel} @keydown=${gestures.key}>
      <canvas data-plot="contour" role="img" tabindex="0" aria-label=${plots.describe(title, shape)}></canvas>
      ${
        drawn.start && view.offers("start")
          ? html`<button class="handle" aria-label=${plots.handle} .style=${`translate:${drawn.start[0]}px ${drawn.start[1]}px`}></button>`
          : nothing
      }
    </div>
    ${count > 2 ? html`<div class="line under">${planeMenus(view)}</div>` : nothing}`;
  const tools = html`<div class="tools">
    ${fittable ? tick(view, plots.fitAxes, scenario.axes === "fit", (on) => ({ axes: on ? "fit" : "equal" }), "chip") : nothing}
    ${iconButton("minus", plots.zoomOut, () => gestures.zoom(1 / 1.6))}
    ${iconButton("plus", plots.zoomIn, () => gestures.zoom(1.6))}
    ${iconButton("frame", plots.resetView, () => gestures.reset(), !drawn.moved)}
  </div>`;
  const pointed =
    probe &&
    html`<span class="probe">J = ${text.n.steady(probe.loss)} · ${equation(view, probe.coefficients)}</span>`;
  return figure(
    "contour",
    { title, readout: shape, note: pointed ?? (notes.find(Boolean) || nothing), tools },
    body,
  );
}

export function fit(view: View): TemplateResult {
  const { text, scenario, views, model, report, status } = view;
  const { plots } = text;
  const straight = scenario.model === "linear" && model.terms.every((term) => term.power?.[1] === 1);
  const title = views.along === null ? plots.predictedAgainstActual : straight ? plots.line : plots.curve;
  const used = model.columns.filter((column) => column.used);
  const choices = used
    .filter((column) => column.numeric)
    .map(({ name }): [string, string] => [name, plots.along(name)]);
  const chooser =
    used.length > 1 && view.offers("along")
      ? menu(view, plots.fitView, [["auto", plots.alongAuto], ...choices], scenario.along, (along) => ({
          along,
        }))
      : nothing;
  const notes = [
    views.held && plots.held,
    views.along === null && scenario.exact && plots.exactKey,
    views.points < report.rows && plots.sampled(views.points, report.rows),
  ].filter(Boolean);
  const formula = equation(view, report.coefficients);
  const line = html`<span class="equation ${model.terms.length > 2 ? "long" : ""}" title=${formula}>${formula}</span>`;
  const lit = isMiniBatch(view) ? key("batch dot", plots.lit(status.batch)) : nothing;
  const under = html`<p class="note">${chooser === nothing ? nothing : lit} ${notes.join(" ")}</p>`;
  const body = html`${canvas("fit", plots.describe(title, formula))}${notes.length > 0 || chooser !== nothing ? under : nothing}`;
  return figure("fit", { title, readout: chooser === nothing ? lit : chooser, note: line }, body);
}

export function loss(view: View): TemplateResult {
  const { text, scenario, report, status } = view;
  const { plots } = text;
  const { verdict, cause } = status.advice;
  const rule = html`<span class=${verdict === "diverged" ? "applies" : ""}>${plots.ifRises}</span>
    <span class=${cause.kind === "rateTooLow" ? "applies" : ""}>${plots.ifCrawls}</span>`;
  const keys = html`${key("accent", plots.allRows)}${scenario.curve === "log" ? nothing : key("batch", plots.batchLoss)}${plots.cost(status.batch, report.rows)}`;
  const against =
    view.offers("against") && (isMiniBatch(view) || scenario.against !== "steps")
      ? menu(view, plots.againstName, Object.entries(plots.against), scenario.against, (against) => ({
          against,
        }))
      : nothing;
  const log = view.offers("curve")
    ? tick(
        view,
        plots.log,
        scenario.curve === "log",
        (on) => ({ curve: on ? "log" : "linear" }),
        "chip",
        `${plots.log}: ${plots.logHelp}`,
      )
    : nothing;
  const value = `${lossName(view)} = ${text.n.steady(report.loss)}`;
  const readout = html`<span class="equation">${value}</span>${against}${log}`;
  return figure(
    "loss",
    { title: plots.loss, readout, note: isMiniBatch(view) ? keys : rule },
    canvas("loss", plots.describe(plots.loss, value)),
  );
}
