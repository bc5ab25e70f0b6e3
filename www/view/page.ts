/** The whole element. */
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Controller } from "../controller.js";
import { INKS } from "../plots/palette.js";

import type { Text } from "../text/languages.js";
import type { View } from "./context.js";
import { contours } from "./contours.js";
import { fit, loss } from "./figures.js";
import { lessons, own, panels, presenter, share } from "./parts.js";
import { side } from "./side.js";
import { transport } from "./transport.js";
import { verdict } from "./verdict.js";
import { iconButton, still } from "./widgets.js";

/** Keys that the controls use, which a slide deck round the lab must not also act on. */
const OWN_KEYS = /^(Arrow.*|Home|End|Enter|.)$/;

const swatches = (): TemplateResult[] => INKS.map((ink) => html`<i class=${ink}></i>`);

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
  return html`${side(view)}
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
      ${view.offers("transport") ? still(view, () => transport(view), view.step, status.lastStep, lab.playing) : nothing}
      ${view.shows("numbers") ? panels(view, (loaded, view) => loaded.workings(view)) : nothing}
    </div>
    ${lab.open.has("presenter") ? presenter(view, (loaded, view) => loaded.presenterBar(view)) : nothing}
    ${lab.open.has("paste") ? own(view, (loaded, view) => loaded.pasteDialog(view)) : nothing}
    ${lab.open.has("drop") ? html`<p class="drop">${view.text.controls.drop}</p>` : nothing}`;
}

/** While the engine is on its way, the unseen part has the browser fetch the fonts and number formats that it will need. */
const loading = ({ controls, n }: Text): TemplateResult =>
  html`<p class="loading">${controls.loading}<span class="announced" aria-hidden="true">θ₀ α − · ${n.steady(1.5)} <b>θ α</b><span class="equation">θ</span></span></p>`;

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
    <div class="swatches" @transitionend=${() => lab.painter.restyle()}>${guard([], swatches)}</div>
    ${notices(lab, view)}<p class="announced" role="status"></p>
    ${view ? body(view) : lab.trouble ? nothing : loading(text)}
  </div>`;
}
