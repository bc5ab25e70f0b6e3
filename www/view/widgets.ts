/** Native controls, bound to settings. */
import { html, noChange, nothing, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import type { Settings } from "../engine/session.js";
import type { Scenario } from "../generated/lab.js";
import type { View } from "./context.js";

export type Piece = TemplateResult | typeof nothing;

export const typed = (event: Event): string => (event.target as HTMLInputElement).value;

/** A control shows the scenario's value, except while the change that it asked for is under way. */
export const shown = <T>({ lab }: View, value: T) => (lab.session.busy ? noChange : live(value));

/** For a part that a drag does not change, unless it changes one of `inputs`: it is left alone until the drag ends. */
export const still = ({ lab, model, text }: View, draw: () => unknown, ...inputs: unknown[]): unknown =>
  guard([lab.held || {}, model, text, ...inputs], draw);

const ICONS = {
  restart: "M3 3h2v10H3zM13 3v10L6 8z",
  back: "M10.2 2.8 5 8l5.2 5.2 1.3-1.3L7.6 8l3.9-3.9z",
  forward: "M5.8 2.8 11 8l-5.2 5.2-1.3-1.3L8.4 8 4.5 4.1z",
  play: "M4 2.5v11L13.5 8z",
  pause: "M4 3h3v10H4zM9 3h3v10H9z",
  plus: "M7.2 3h1.6v4.2H13v1.6H8.8V13H7.2V8.8H3V7.2h4.2z",
  minus: "M3 7.2h10v1.6H3z",
  frame: "M2 2h4.5v1.5h-3v3H2zM9.5 2H14v4.5h-1.5v-3h-3zM2 9.5h1.5v3h3V14H2zM12.5 9.5H14V14H9.5v-1.5h3z",
  close: "m4 3 4 4 4-4 1 1-4 4 4 4-1 1-4-4-4 4-1-1 4-4-4-4z",
};

export const icon = (name: keyof typeof ICONS): TemplateResult =>
  html`<svg viewBox="0 0 16 16" aria-hidden="true">${svg`<path d=${ICONS[name]} />`}</svg>`;

export const iconButton = (
  name: keyof typeof ICONS,
  label: string,
  act: () => void,
  disabled = false,
): TemplateResult =>
  html`<button class="icon" aria-label=${label} title=${label} aria-disabled=${disabled} @click=${act}>${icon(name)}</button>`;

export const link = (label: string, act: (event: Event) => unknown, title?: string): TemplateResult =>
  html`<button class="link" title=${title ?? nothing} @click=${act}>${label}</button>`;

/** A text field that applies on Enter or on leaving it, and goes back to `value` if that is refused. */
export function field(
  label: string,
  value: string,
  apply: (text: string) => Promise<boolean> | undefined,
  kind = "",
): TemplateResult {
  const change = async (event: Event) => {
    const input = event.target as HTMLInputElement;
    await apply(input.value.trim());
    // By now the field has been drawn again, and its attribute holds the value in force.
    requestAnimationFrame(() => {
      input.value = input.defaultValue;
    });
  };
  return html`<input type="text" class="${kind} ${value.length > 6 ? "long" : ""}" aria-label=${label} autocomplete="off" spellcheck="false"
    value=${value} .value=${value} @change=${change} @focus=${(event: Event) => (event.target as HTMLInputElement).select()} />`;
}

/** Whole numbers may be typed as they are printed: 1,000. */
export const ungrouped = (text: string): string =>
  /^\d{1,3}([, ]\d{3})+$/.test(text) && text[0] !== "0" ? text.replace(/\D/g, "") : text;

export function settingField(view: View, key: keyof Scenario, label: string): Piece {
  if (!view.offers(key)) return nothing;
  const input = field(label, view.engine.text(key) ?? "", (text) =>
    view.lab.change({ [key]: ungrouped(text) }),
  );
  return html`<label class="row"><span>${label}</span>${input}</label>`;
}

export const options = (view: View, names: [string, string][], chosen: string): TemplateResult[] =>
  names.map(
    ([value, name]) =>
      html`<option value=${value} .selected=${shown(view, value === chosen)}>${name}</option>`,
  );

export function menu(
  view: View,
  label: string,
  names: [string, string][],
  chosen: string,
  settings: (value: string) => Settings,
): TemplateResult {
  return html`<select aria-label=${label} @change=${(event: Event) => view.lab.change(settings(typed(event)))}>
    ${options(view, names, chosen)}
  </select>`;
}

export function settingMenu(
  view: View,
  key: keyof Scenario,
  label: string,
  names: Record<string, string>,
): Piece {
  if (!view.offers(key)) return nothing;
  const select = menu(view, label, Object.entries(names), String(view.scenario[key]), (value) => ({
    [key]: value,
  }));
  return html`<label class="stack"><span>${label}</span>${select}</label>`;
}

/** A checkbox; `kind` is "chip" for one that looks like a button. */
export function tick(
  view: View,
  label: string,
  on: boolean,
  settings: (on: boolean) => Settings,
  kind = "tick",
  name = label,
): TemplateResult {
  const change = (event: Event) => view.lab.change(settings((event.target as HTMLInputElement).checked));
  return html`<label class=${kind} title=${name}>
    <input type="checkbox" aria-label=${name} .checked=${shown(view, on)} @change=${change} /><span>${label}</span>
  </label>`;
}

/** Where a finger has landed on a slider, for as long as it may yet be scrolling the page. */
const landed = new WeakMap<EventTarget, number | null>();

/**
 * The listener for a range input's `pointerdown`, `input`, `pointerup` and `pointercancel`.
 * The thumb jumps to a finger that only means to scroll, so that counts once the finger slides or lifts.
 */
export const sliding =
  ({ lab }: View, move: (stop: number) => void) =>
  (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const stop = landed.get(input);
    landed.delete(input);
    if (event.type === "pointerdown") {
      if ((event as PointerEvent).pointerType === "touch") landed.set(input, null);
    } else if (event.type === "pointercancel") lab.refresh();
    else if (event.type === "pointerup") {
      if (typeof stop === "number") move(stop);
    } else if (stop === null) landed.set(input, input.valueAsNumber);
    else move(input.valueAsNumber);
  };

/** A range input over `stops` + 1 places. The plots' axes hold still while it is dragged. */
export function slider(
  view: View,
  label: string,
  stops: number,
  at: number,
  spoken: string,
  move: (stop: number) => void,
): TemplateResult {
  const slide = sliding(view, move);
  const hold = (event: PointerEvent) => {
    slide(event);
    view.lab.hold(event.type === "pointerdown" && event.button === 0);
  };
  return html`<input type="range" aria-label=${label} aria-valuetext=${spoken} min="0" max=${stops} .value=${shown(view, String(at))}
    @input=${slide} @pointerdown=${hold} @pointerup=${hold} @pointercancel=${hold} />`;
}

/** Scrolls the side, and never the page, to show a disclosure that has just opened and may still be loading. */
export function reveal(contents?: Element): void {
  if (!contents) return;
  const observer = new ResizeObserver(() => {
    const [side, box] = [contents.closest(".side"), contents.parentElement?.getBoundingClientRect()];
    const view = side?.getBoundingClientRect();
    if (box && view) side?.scrollBy(0, Math.max(0, Math.min(box.bottom - view.bottom, box.top - view.top)));
    if (!contents.querySelector(".waiting")) observer.disconnect();
  });
  observer.observe(contents);
}

/** Its contents are drawn only while it is open. */
export function disclosure(
  { lab }: View,
  name: string,
  title: string,
  contents: () => unknown,
): TemplateResult {
  const toggle = (event: Event) => lab.toggle(name, (event.target as HTMLDetailsElement).open);
  return html`<details ?open=${lab.open.has(name)} @toggle=${toggle}>
    <summary>${title}</summary>${lab.open.has(name) ? html`<div class="contents" ${ref(reveal)}>${contents()}</div>` : nothing}
  </details>`;
}

/** For a `ref` on a part that the user has just asked for, which may lie far from the control that opened it. */
export function takeFocus(part?: Element): void {
  // Only from within the lab: the host page's focus is never taken.
  if (part instanceof HTMLElement)
    queueMicrotask(() => (part.getRootNode() as ShadowRoot).activeElement && part.focus());
}
