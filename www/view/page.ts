/** The whole element. */
import { html, nothing, type TemplateResult } from "lit";
import type { Controller } from "../controller.js";
import type { Scenario } from "../generated/lab.js";
import { INKS } from "../plots/palette.js";
import { type Control, togglePanel, type View } from "./context.js";
import { contour, fit, loss } from "./figures.js";
import { lazy } from "./lazy.js";
import { mainControls } from "./main-controls.js";
import { transport } from "./transport.js";
import { verdict } from "./verdict.js";
import { disclosure, iconButton, type Piece, settingField } from "./widgets.js";

/** Keys that the controls use, which a slide deck round the lab must not also act on. */
const OWN_KEYS = /^(Arrow.*|Home|End|Enter|.)$/;

const panels = lazy(() => import("./panels.js"));

function disclosures(view: View): Piece[] {
  const { text, model, lab } = view;
  const { controls } = text;
  const panel = (name: string, title: string, keys: Control[], contents: (view: View) => unknown) =>
    keys.some(view.offers) ? disclosure(view, name, title, () => contents(view)) : nothing;
  const shapedBy = model.shapedBy as (keyof Scenario)[];
  const open = view.shows("numbers");
  return [
    panel("shape", controls.shapePanel, shapedBy, () =>
      shapedBy.map((key) => settingField(view, key, controls.shape[key] ?? key)),
    ),
    panel("model", controls.modelPanel, ["x", "y", "intercept", "model", "exact"], (view) =>
      panels(view, (loaded) => loaded.modelPanel(view)),
    ),
    panel("method", controls.lossPanel, ["loss", "toggle", "order", "seed", "decay", "notation"], (view) =>
      panels(view, (loaded) => loaded.methodPanel(view)),
    ),
    panel("run", controls.runPanel, ["start", "steps"], (view) =>
      panels(view, (loaded) => loaded.runPanel(view)),
    ),
    panel("predict", controls.predictPanel, ["x"], (view) =>
      panels(view, (loaded) => loaded.predictPanel(view)),
    ),
    view.offers("panels")
      ? html`<button class="summary" aria-expanded=${open} @click=${() => lab.change({ panels: togglePanel(view, !open) })}>${controls.workings}</button>`
      : nothing,
  ];
}

function notices(lab: Controller): TemplateResult {
  const { text, trouble, session } = lab;
  const { controls } = text;
  return html`<div class="notices">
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
  </div>`;
}

function body(view: View): TemplateResult {
  const [main, more] = [mainControls(view), disclosures(view)];
  const any = (pieces: Piece[]) => pieces.some((piece) => piece !== nothing);
  const plots = (["contour", "fit", "loss"] as const).filter(view.shows);
  return html`${
    any(main) || any(more)
      ? html`<div class="side" role="group" aria-label=${view.text.controls.settings}>
          ${view.scenario.controls === "all" ? html`<p class="title">${view.text.controls.title}</p>` : nothing}
          ${any(main) ? html`<div class="main">${main}</div>` : nothing}
          ${any(more) ? html`<div class="more">${more}</div>` : nothing}
        </div>`
      : nothing
  }
    <div class="stage">
      ${view.shows("verdict") ? verdict(view) : nothing}
      ${
        plots.length > 0
          ? html`<div class="plots" data-count=${plots.length}>
            ${view.shows("contour") ? contour(view) : nothing}${view.shows("fit") ? fit(view) : nothing}${view.shows("loss") ? loss(view) : nothing}
          </div>`
          : nothing
      }
      ${view.offers("transport") ? transport(view) : nothing}
      ${view.shows("numbers") ? panels(view, (loaded, view) => loaded.workings(view)) : nothing}
    </div>`;
}

export function page(lab: Controller): TemplateResult {
  const { view, text } = lab;
  const keepKeys = (event: KeyboardEvent) => {
    if (OWN_KEYS.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey)
      event.stopPropagation();
  };
  // A swatch's colour has a transition, so that a change of theme, wherever it is made, sends an event.
  return html`<div class="lab" lang=${text.code} data-theme=${view?.scenario.theme ?? "system"} @keydown=${keepKeys}>
    <div class="swatches" @transitionend=${() => lab.painter.restyle()}>${INKS.map((ink) => html`<i class=${ink}></i>`)}</div>
    ${notices(lab)}
    ${view ? body(view) : lab.trouble ? nothing : html`<p class="loading">${text.controls.loading}</p>`}
  </div>`;
}
