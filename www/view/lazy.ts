/** The parts of the page that the first screen does not need, loaded when one is first shown. */
import { html } from "lit";
import { Refusal, troubleOf } from "../engine/refusal.js";
import type { View } from "./context.js";

/** Gives a function that draws with the module once it is there, and meanwhile says that it is loading. */
export function lazy<Module>(load: () => Promise<Module>) {
  let module: Module | null = null;
  let failure: Refusal | null = null;
  let loading: Promise<void> | null = null;
  return (view: View, draw: (module: Module) => unknown): unknown => {
    if (module) return draw(module);
    if (failure) return html`<p class="warning" role="alert">${view.text.trouble(troubleOf(failure))}</p>`;
    loading ??= load().then(
      (loaded) => {
        module = loaded;
      },
      (error: unknown) => {
        failure = new Refusal({ kind: "scriptMissing", reason: String(error) });
      },
    );
    loading.then(view.lab.refresh);
    return html`<p class="hint waiting">${view.text.controls.loading}</p>`;
  };
}
