/** The whole element. */
import { html, nothing, type TemplateResult } from "lit";
import type { Controller } from "../controller.js";
import { INKS } from "../plots/palette.js";

import { type Control, togglePanel, type View } from "./context.js";
import { contours } from "./contours.js";
import { fit, loss } from "./figures.js";
import { languageSwitch } from "./language-switch.js";
import { lazy } from "./lazy.js";
import { mainControls } from "./main-controls.js";
import { transport } from "./transport.js";
import { verdict } from "./verdict.js";
import { disclosure, iconButton, type Piece, settingField } from "./widgets.js";

/** Keys that the controls use, which a slide deck round the lab must not also act on. */
const OWN_KEYS = /^(Arrow.*|Home|End|Enter|.)$/;

const panels = lazy(() => import("./panels.js"));
const presenter = lazy(() => import("./presenter.js"));
const own = lazy(() => import("../own/views.js"));
const lessons = lazy(() => import("../lessons/views.js"));
const share = lazy(() => import("../share/dialog.js"));
const audit = lazy(() => import("./audit-panel.js"));

function disclosures(view: View): Piece[] {
  const { text, model, lab } = view;
  const { controls } = text;
  const panel = (name: string, title: string, keys: Control[], contents: (view: View) => unknown) =>
    keys.some(view.offers) ? disclosure(view, name, title, () => contents(view)) : nothing;
  const shapedBy = model.shapedBy as (keyof typeof controls.shape)[];
  const open = view.shows("numbers");
  return [
    panel("shape", controls.shapePanel, shapedBy, () =>
      shapedBy.map((key) => settingField(view, key, controls.shape[key])),
    ),
    panel("model", controls.modelPanel, ["x", "y", "intercept", "model", "exact"], (view) =>
      panels(view, (loaded) => loaded.modelPanel(view)),
    ),
    panel(
      "method",
      controls.lossPanel,
      ["optimizer", "momentum", "loss", "toggle", "order", "seed", "decay", "notation"],
      (view) => panels(view, (loaded) => loaded.methodPanel(view)),
    ),
    panel("compare", controls.comparePanel, ["compare"], (view) =>
      panels(view, (loaded, view) => loaded.comparePanel(view)),
    ),
    panel("run", controls.runPanel, ["start", "steps"], (view) =>
      panels(view, (loaded) => loaded.runPanel(view)),
    ),
    panel("audit", controls.auditPanel, ["compare"], (view) =>
      audit(view, (loaded, view) => loaded.auditPanel(view)),
    ),
    panel("predict", controls.predictPanel, ["x"], (view) =>
      panels(view, (loaded) => loaded.predictPanel(view)),
    ),
    view.offers("panels")
      ? html`<button class="summary" aria-expanded=${open} @click=${() => lab.change({ panels: togglePanel(view, !open) })}>${controls.workings}</button>`
      : nothing,
  ];
}

/** The buttons at the foot of the side. */
function extras(view: View): Piece[] {
  const { lab, text } = view;
  const present = () => {
    // It must be asked for in the click itself. Where it is refused, the lab still fills the window.
    lab.element.requestFullscreen?.().catch(() => {});
    lab.toggle("presenter", true);
  };
  return [
    view.offers("lesson")
      ? html`<button @click=${() => lab.toggle("lessons", true)}>${text.controls.lessons}</button>`
      : nothing,
    view.offers("share")
      ? html`<button @click=${() => lab.toggle("share", true)}>${text.controls.share}</button>`
      : nothing,
    view.offers("present")
      ? html`<button class="present" @click=${present}>${text.controls.present}</button>`
      : nothing,
    languageSwitch(view),
  ];
}

function notices(lab: Controller, view: View | null): TemplateResult {
  const { text, trouble, session } = lab;
  const { controls } = text;
  return html`<div class="notices ${view ? "" : "alone"}">
    <div role="alert">${
      trouble
        ? html`<div class="notice trouble"><p>${text.trouble(trouble)}</p>${iconButton("close", controls.dismiss, () => lab.complain(null))}</div>`
        : nothing
    }</div>
    ${
      session.progress
        ? html`<div class="notice"><label>${controls.stages[session.progress.stage]} <progress value=${session.progress.fraction}></progress></label>
          <button @click=${() => session.cancel()}>${controls.cancel}</button></div>`
        : nothing
    }
    ${view && lab.open.has("share") ? share(view, (loaded, view) => loaded.shareDialog(view)) : nothing}
  </div>`;
}

function body(view: View): TemplateResult {
  const main = [...mainControls(view), ...(view.lab.guide?.sliders(view) ?? [])];
  const [more, extra] = [disclosures(view), extras(view)];
  const any = (pieces: Piece[]) => pieces.some((piece) => piece !== nothing);
  const plots = (["contour", "fit", "loss"] as const).filter(view.shows);
  const { lab, scenario, status, views } = view;
  const editor = lab.open.has("editor")
    ? {
        over: own(view, (loaded, view) => loaded.editorSurface(view)),
        under: own(view, (loaded, view) => loaded.editorTools(view)),
      }
    : undefined;
  const comparison =
    status.runs.length > 0
      ? (cause: string) => panels(view, (loaded, view) => loaded.comparison(view, cause))
      : undefined;
  const beside = view.shows("contour") && views.panes.length > 1;
  return html`${
    any(main) || any(more) || any(extra)
      ? html`<div class="side" role="group" aria-label=${view.text.controls.settings}>
          ${view.scenario.controls === "all" ? html`<p class="title">${view.text.controls.title}</p>` : nothing}
          ${any(main) ? html`<div class="main">${main}</div>` : nothing}
          ${any(more) ? html`<div class="more">${more}</div>` : nothing}
          ${any(extra) ? html`<div class="extras">${extra}</div>` : nothing}
        </div>`
      : nothing
  }
    <div class="stage">
      ${scenario.lesson !== "none" || lab.open.has("lessons") ? lessons(view, (loaded, view) => loaded.lessons(view)) : nothing}
      ${lab.open.has("preview") && scenario.data === "own" ? own(view, (loaded, view) => loaded.preview(view)) : nothing}
      ${view.shows("verdict") ? html`<div class="outcome">${verdict(view, comparison)}${comparison ? panels(view, (loaded, view) => loaded.standings(view)) : nothing}</div>` : nothing}
      ${
        plots.length > 0
          ? html`<div class="plots ${beside ? "beside" : ""}" data-count=${plots.length}>
            ${view.shows("contour") ? contours(view) : nothing}${view.shows("fit") ? fit(view, editor) : nothing}${view.shows("loss") ? loss(view) : nothing}
          </div>`
          : nothing
      }
      ${view.offers("transport") ? transport(view) : nothing}
      ${view.shows("numbers") ? panels(view, (loaded, view) => loaded.workings(view)) : nothing}
    </div>
    ${lab.open.has("presenter") ? presenter(view, (loaded, view) => loaded.presenterBar(view)) : nothing}
    ${lab.open.has("paste") ? own(view, (loaded, view) => loaded.pasteDialog(view)) : nothing}
    ${lab.open.has("drop") ? html`<p class="drop">${view.text.controls.drop}</p>` : nothing}`;
}

export function page(lab: Controller): TemplateResult {
  const { view, text } = lab;
  const arriving = lab.arrivals;
  const keepKeys = (event: KeyboardEvent) => {
    arriving.key(event);
    // The notice lies over other controls.
    if (event.key === "Escape" && view) lab.complain(null);
    if (OWN_KEYS.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey)
      event.stopPropagation();
  };
  // A swatch's colour has a transition, so that a change of theme, wherever it is made, sends an event.
  return html`<div class="lab" lang=${text.code} data-theme=${view?.scenario.theme ?? "system"} tabindex="-1" @keydown=${keepKeys}
    @dragover=${arriving.over} @dragleave=${arriving.leave} @drop=${arriving.drop} @paste=${arriving.paste}>
    <div class="swatches" @transitionend=${() => lab.painter.restyle()}>${INKS.map((ink) => html`<i class=${ink}></i>`)}</div>
    ${notices(lab, view)}<p class="announced" role="status"></p>
    ${view ? body(view) : lab.trouble ? nothing : html`<p class="loading">${text.controls.loading}</p>`}
  </div>`;
}
