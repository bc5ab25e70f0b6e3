/** For the lecture hall: the lab over the whole screen, any one plot enlarged, and keys that a clicker has. */
import { html, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Controller } from "../controller.js";
import styles from "../styles/presenter.css";
import type { View } from "./context.js";
import type { FullView } from "./lazy.js";
import { setScaling } from "./main-controls.js";
import { memory } from "./memory.js";

export { styles };

const PLOTS = ["all", "contour", "fit", "loss"] as const;
type Shown = (typeof PLOTS)[number];

const choices = (view: View): Shown[] => PLOTS.filter((plot) => plot === "all" || view.shows(plot));

function enlarge(lab: Controller, plot: Shown): void {
  lab.element.dataset.presenting = plot;
  lab.refresh();
}

/** What a key does. A clicker sends Page Up and Down or the arrows, F5 for "start", and B or a full stop for "blank". */
function action(view: View, event: KeyboardEvent): (() => void) | undefined {
  const { lab, step, scenario } = view;
  const focused = event.composedPath()[0] as Element;
  const key = event.key.toLowerCase();
  const taken = focused.matches("input[type=text], select, textarea, .editor")
    ? !/^(page|f5|escape)/.test(key)
    : (key.startsWith("arrow") && focused.matches("input, canvas, .handle")) ||
      (key === " " && focused.matches("button, input:not([type=range])"));
  if (taken || event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const plot = PLOTS[Number.parseInt(key, 10)];
  if (plot && choices(view).includes(plot)) return () => enlarge(lab, plot);
  if (/^(pagedown|arrowright|arrowdown)$/.test(key)) return () => lab.seek(step + 1);
  if (/^(pageup|arrowleft|arrowup)$/.test(key)) return () => lab.seek(Math.max(0, step - 1));
  if (key === "home") return () => lab.seek(0);
  if (key === " " || key === "f5") return () => (lab.playing ? lab.pause() : lab.play());
  // By its place too, since the keyboard may be set to another script.
  const scales = /^[sb.]$/.test(key) || /^Key[SB]$/.test(event.code);
  if (scales && view.offers("scaling")) return () => setScaling(view, scenario.scaling === "none");
  return key === "escape" ? () => lab.toggle("presenter", false) : undefined;
}

/** Gives the bar's `ref`, which begins presenting when the bar appears and ends it when the bar goes. */
function presenting(lab: Controller): (bar?: Element) => void {
  const { element } = lab;
  let listeners = new AbortController();
  const focus = (selector: string) =>
    queueMicrotask(() =>
      element.shadowRoot?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true }),
    );
  const key = (event: KeyboardEvent) => {
    const act = lab.view && action(lab.view, event);
    if (!act) return;
    event.preventDefault();
    event.stopPropagation();
    act();
  };
  const left = () => element.matches(":fullscreen") || lab.toggle("presenter", false);
  return (bar) => {
    listeners.abort();
    if (!bar) {
      delete element.dataset.presenting;
      if (element.matches(":fullscreen")) document.exitFullscreen();
      focus(".present");
      return;
    }
    listeners = new AbortController();
    element.addEventListener("keydown", key, { signal: listeners.signal, capture: true });
    element.addEventListener("fullscreenchange", left, { signal: listeners.signal });
    element.dataset.presenting = "all";
    focus(".lab");
    // From the end there is nowhere to step, and a clicker has no key that rewinds.
    const { state } = lab.session;
    if (state?.scenario.lesson === "none" && state.step === state.status.lastStep)
      queueMicrotask(() => lab.seek(0));
  };
}

const refOf = memory(presenting);

export function presenterBar(view: FullView): TemplateResult {
  const { lab } = view;
  const words = view.more.presenter;

  const shown = lab.element.dataset.presenting ?? "all";
  return html`<div class="presenter" role="group" aria-label=${words.bar} ${ref(refOf(view))}>
    <div class="chips" role="group" aria-label=${words.enlarge}>${choices(view).map(
      (plot) =>
        html`<button aria-pressed=${plot === shown} @click=${() => enlarge(lab, plot)}>${words.plots[plot]}</button>`,
    )}</div>
    <p class="hint">${words.keys}</p>
    <button @click=${() => lab.toggle("presenter", false)}>${words.leave}</button>
  </div>`;
}
