/** The side: the main controls, the disclosures and the buttons at its foot. */
import { html, nothing } from "lit";
import { type Control, togglePanel, type View } from "./context.js";
import { languageSwitch } from "./language-switch.js";
import { mainControls } from "./main-controls.js";
import { audit, panels } from "./parts.js";
import { disclosure, type Piece, settingField, still } from "./widgets.js";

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
      panels(view, (loaded, view) => loaded.modelPanel(view)),
    ),
    panel(
      "method",
      controls.lossPanel,
      ["optimizer", "momentum", "loss", "toggle", "order", "seed", "decay", "notation"],
      (view) => panels(view, (loaded, view) => loaded.methodPanel(view)),
    ),
    panel("compare", controls.comparePanel, ["compare"], (view) =>
      panels(view, (loaded, view) => loaded.comparePanel(view)),
    ),
    panel("run", controls.runPanel, ["start", "steps"], (view) =>
      panels(view, (loaded, view) => loaded.runPanel(view)),
    ),
    panel("audit", controls.auditPanel, ["compare"], (view) =>
      audit(view, (loaded, view) => loaded.auditPanel(view)),
    ),
    panel("predict", controls.predictPanel, ["x"], (view) =>
      panels(view, (loaded, view) => loaded.predictPanel(view)),
    ),
    view.offers("panels")
      ? html`<button class="summary" aria-expanded=${open} @click=${() => lab.change({ panels: togglePanel(view, !open) })}>${controls.workings}</button>`
      : nothing,
  ];
}

export function presentButton({ lab, text, offers }: View): Piece {
  const present = () => {
    // It must be asked for in the click itself. Where it is refused, the lab still fills the window.
    lab.element.requestFullscreen?.().catch(() => {});
    lab.toggle("presenter", true);
  };
  return offers("present")
    ? html`<button class="present" @click=${present}>${text.controls.present}</button>`
    : nothing;
}

/** The buttons at the foot of the side. */
function extras(view: View): Piece[] {
  const { lab, text } = view;
  return [
    view.offers("lesson")
      ? html`<button @click=${() => lab.toggle("lessons", true)}>${text.controls.lessons}</button>`
      : nothing,
    view.offers("share")
      ? html`<button @click=${() => lab.toggle("share", true)}>${text.controls.share}</button>`
      : nothing,
    presentButton(view),
    languageSwitch(view),
  ];
}

export function side(view: View): Piece {
  const { controls } = view.text;
  const isEmpty = (pieces: unknown[]) => pieces.every((piece) => piece === nothing);
  const group = (name: string, pieces: unknown[]) =>
    isEmpty(pieces) ? nothing : html`<div class=${name}>${pieces}</div>`;
  const main = group("main", [...mainControls(view), ...(view.lab.guide?.sliders(view) ?? [])]);
  const rest = () => [group("more", disclosures(view)), group("extras", extras(view))];
  if (main === nothing && isEmpty(rest())) return nothing;
  // An open disclosure may show the run's numbers.
  return html`<div class="side" role="group" aria-label=${controls.settings}>
    ${view.scenario.controls === "all" ? html`<p class="title">${controls.title}</p>` : nothing}${main}
    ${still(view, rest, view.lab.open.size > 0 && {})}
  </div>`;
}
