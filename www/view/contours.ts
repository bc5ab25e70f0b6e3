/** The contours, one for each set of coordinates, with their captions and switches. */
import { html, nothing, type TemplateResult } from "lit";
import type { PaneView, Point } from "../generated/lab.js";
import { ARROWS } from "../plots/gestures.js";
import { inPane, type View } from "./context.js";
import { contourDescription } from "./descriptions.js";
import { figure, key, showsBatch } from "./figures.js";
import { equation, meaning, runNames } from "./labels.js";
import { iconButton, menu, type Piece, still, tick } from "./widgets.js";

/** Up to this stretch the rings show at true scale, and the switch would only crowd the page. */
const NEEDS_FITTING = 15;

function planeMenus(view: View, { pair }: PaneView): Piece {
  const { text, symbols } = view;
  const names = symbols.parameters.map((symbol, index): [string, string] => [
    String(index),
    `${symbol} ${meaning(view, index)}`,
  ]);
  const [across, up] = pair ?? [-1, 1];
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
  return html`<div class="line under"><span class="hint">${text.plots.planeShort}</span>${first}${pair ? second : nothing}</div>`;
}

const hidesStretch = ({ parameters, stretch, wholeStretch }: PaneView): boolean =>
  parameters > 2 && !((wholeStretch ?? Infinity) < 1.02 * (stretch ?? 0));

function title(view: View, pane: PaneView): string {
  const { text, views, scenario } = view;
  const { plots } = text;
  if (views.panes.length > 1) {
    const scalingsDiffer = new Set(views.panes.map(({ scaling }) => scaling)).size === views.panes.length;
    const name = scalingsDiffer ? text.runs.scalings[pane.scaling] : (runNames(view)[pane.run] ?? "");
    return scalingsDiffer ? name.charAt(0).toUpperCase() + name.slice(1) : name;
  }
  if (pane.parameters === 1) return plots.profile;
  return pane.parameters > 2 && (pane.shadow || hidesStretch(pane))
    ? plots.slice
    : scenario.surface
      ? plots.surfaceTitle
      : plots.contour;
}

function shape({ text: { plots } }: View, pane: PaneView): string {
  if (pane.parameters === 1) return plots.tangent;
  if (pane.model === "sine") return plots.notConvex;
  return plots.shape(pane.stretch) + (hidesStretch(pane) ? ` · ${plots.wholeBowl(pane.wholeStretch)}` : "");
}

function note(view: View, pane: PaneView, index: number): unknown {
  const { text, scenario, status, lab } = view;
  const { plots } = text;
  // Side by side, contours need the room, and there is none for a line that comes and goes.
  if (view.views.panes.length === 2 && pane.parameters < 3 && pane.distortion === 1) return null;
  const probe =
    lab.probe?.pane === index
      ? html`<span class="probe">J = ${text.n.steady(lab.probe.loss)}; ${equation(view, lab.probe.coefficients)}</span>`
      : nothing;
  // Above the numbers or beside other contours, it has room for a warning but for no more.
  const cramped = view.shows("numbers") || view.views.panes.length > 1;
  const [plane, alone] = [pane.parameters > 1, status.runs.length === 0];
  const notes = [
    plane && pane.distortion > 1 && plots.distorted(pane.distortion),
    plane && scenario.surface && plots.howToTurn,
    plane && showsBatch(view) && html`${key("batch", plots.batchKey)}${key("ink", plots.fullKey)}`,
    pane.shadow && plots.sliceNote,
    plane && alone && scenario.optimizer !== "gd" && plots.arrows,
    alone && view.offers("start") && html`<span class="mouse">${plots.howTo}</span>`,
  ];
  return [probe, notes.slice(0, cramped ? 1 : undefined).find(Boolean) || nothing];
}

function tools(view: View, pane: PaneView, index: number): TemplateResult {
  const { text, scenario, lab } = view;
  const { plots } = text;
  const plane = pane.parameters > 1;
  const distorts =
    scenario.axes === "fit" ||
    (pane.model === "sine" && pane.distortion === 1) ||
    (pane.stretch ?? 0) > NEEDS_FITTING;
  return html`<div class="tools">
    ${plane && distorts && view.offers("axes") ? tick(view, plots.fitAxes, scenario.axes === "fit", (on) => ({ axes: on ? "fit" : "equal" }), "chip") : nothing}
    ${plane && view.offers("surface") ? tick(view, plots.surface, scenario.surface, (surface) => ({ surface }), "chip", `${plots.surface}: ${plots.surfaceHelp}`) : nothing}
    ${iconButton("minus", plots.zoomOut, () => lab.gestures.zoom(index, 1 / 1.6))}
    ${iconButton("plus", plots.zoomIn, () => lab.gestures.zoom(index, 1.6))}
    ${iconButton("frame", plots.resetView, () => lab.gestures.reset(index), !lab.drawn.panes[index]?.[1])}
  </div>`;
}

/** For those who cannot drag: a button at each edge that moves the view that way. */
function nudges({ text, lab, scenario }: View, index: number): TemplateResult {
  const names = scenario.surface ? text.plots.turn : text.plots.pan;
  const button = ([key, { x, y }]: [string, Point], way: number) =>
    iconButton("back", names[way] ?? key, () => lab.gestures.drag(index, -60 * x, -60 * y));
  return html`<div class="nudges" @pointerdown=${(event: Event) => event.stopPropagation()}>${Object.entries(ARROWS).map(button)}</div>`;
}

function contour(view: View, pane: PaneView, index: number): TemplateResult {
  const { text, lab, report } = view;
  const { gestures } = lab;
  const start = view.offers("start") && lab.drawn.panes[index]?.[0];
  const [name, readout] = [title(view, pane), shape(view, pane)];
  const caption = text.plots.describe(name, readout);
  const choosable = pane.parameters > 2 && pane.parameters === report.theta.length && view.offers("plane");
  const body = html`<div class="canvas ${view.scenario.surface ? "turns" : ""}" @pointerdown=${gestures.down} @pointermove=${gestures.move} @pointerup=${gestures.up}
      @pointercancel=${gestures.up} @pointerleave=${gestures.leave} @wheel=${gestures.wheel} @keydown=${gestures.key}>
      <canvas data-plot="contour" data-pane=${index} data-title=${caption} role="img" tabindex="0" aria-label=${still(view, () => contourDescription(view, pane, caption))}></canvas>
      ${start ? html`<button class="handle" aria-label=${text.plots.handle} .style=${`translate:${start.x}px ${start.y}px`}></button>` : nothing}
      ${pane.parameters > 1 && (view.scenario.surface || lab.drawn.panes[index]?.[2]) ? nudges(view, index) : nothing}
    </div>
    ${choosable ? planeMenus(view, pane) : nothing}`;
  const switches = still(view, () => tools(view, pane, index), lab.drawn.panes[index]?.[1]);
  return figure("contour", { title: name, readout, note: note(view, pane, index), tools: switches }, body);
}

export const contours = (view: View): TemplateResult =>
  html`<div class="contours">${view.views.panes.map((pane, index) => contour(inPane(view, pane), pane, index))}</div>`;
