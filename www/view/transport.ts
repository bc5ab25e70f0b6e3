/** Play, step and scrub. */
import { html, type TemplateResult } from "lit";
import type { View } from "./context.js";
import { field, icon, iconButton, options, shown, sliding, typed, ungrouped } from "./widgets.js";

const PLACES = 1000;
const SPEEDS = [0.25, 0.5, 1, 2, 4];
const STEP_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

export function transport(view: View): TemplateResult {
  const { text, lab, engine, step, status } = view;
  const { controls } = text;
  const [last, place] = [status.lastStep, engine.scrubber()];
  const seek = (to: number) => lab.seek(Math.max(0, to));
  const scrub = sliding(view, (stop) => seek(engine.scrubbed(stop / PLACES)));
  // A place on the scrubber may be a fraction of a step or thousands of them, so the keys count steps.
  const key = (event: KeyboardEvent) => {
    const by = STEP_KEYS[event.key];
    if (!by) return;
    event.preventDefault();
    seek(step + by);
  };
  const typeStep = (text: string) => {
    lab.pause();
    return lab.change({ playhead: ungrouped(text) });
  };
  const setSpeed = (event: Event) => {
    lab.speed = Number(typed(event));
  };
  return html`<div class="transport" role="group" aria-label=${controls.transport}>
    <div class="buttons">
      ${iconButton("restart", controls.restart, () => seek(0), step === 0)}
      ${iconButton("back", controls.back, () => seek(step - 1), step === 0)}
      <button class="primary" @click=${() => (lab.playing ? lab.pause() : lab.play())}>
        ${icon(lab.playing ? "pause" : "play")}${lab.playing ? controls.pause : controls.play}
      </button>
      <button aria-disabled=${step === last} @click=${() => seek(step + 1)}>${controls.forward}${icon("forward")}</button>
    </div>
    <div class="scrubber"><div class="track">
      <span class="played" .style=${`--at:${place}`}></span>
      <input type="range" aria-label=${controls.scrubber} aria-valuetext=${controls.atStep(step)} min="0" max=${PLACES}
        .value=${shown(view, String(Math.round(place * PLACES)))} @keydown=${key}
        @input=${scrub} @pointerdown=${scrub} @pointerup=${scrub} @pointercancel=${scrub} />
    </div></div>
    <div class="counter">
      ${controls.step} ${field(controls.stepField, String(step), typeStep, "value")}
      <span><span class="hint steady">${controls.ofSteps(last)}</span></span>
    </div>
    <select aria-label=${controls.speed} title=${controls.speed} @change=${setSpeed}>
      ${options(
        view,
        SPEEDS.map((speed) => [String(speed), `${text.n.short(speed)}×`]),
        String(lab.speed),
      )}
    </select>
  </div>`;
}
