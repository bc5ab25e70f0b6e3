/** The parts of the page that the first screen does not need, loaded when one is first shown. */
import { html } from "lit";
import { script } from "../engine/parts.js";
import { type Trouble, troubleOf } from "../engine/refusal.js";
import type { More } from "../text/languages.js";
import type { View } from "./context.js";

/** What such a part is drawn from. */
export interface FullView extends View {
  more: More;
}

/**
 * Gives a function that draws with the module once it and its words are there, and meanwhile says
 * that it is loading. The module's `styles` join the element's.
 */
export function lazy<Module extends object>(load: () => Promise<Module & { styles?: string }>) {
  const loading = new Map<string, Promise<unknown>>();
  const loaded = new Map<string, { module: Module; more: More; sheet: CSSStyleSheet } | Trouble>();
  let sheet: CSSStyleSheet | undefined;
  async function fetchFor({ text }: View): Promise<void> {
    const [module, more] = await Promise.all([script(load()), script(text.more())]);
    sheet ??= new CSSStyleSheet();
    sheet.replaceSync(module.styles ?? "");
    loaded.set(text.code, { module, more, sheet });
  }
  return (view: View, draw: (module: Module, view: FullView) => unknown): unknown => {
    const { text, lab } = view;
    const found = loaded.get(text.code);
    if (found && "kind" in found) return html`<p class="warning" role="alert">${text.trouble(found)}</p>`;
    if (found) {
      lab.adopt(found.sheet);
      return draw(found.module, { ...view, more: found.more });
    }
    const wait =
      loading.get(text.code) ?? fetchFor(view).catch((thrown) => loaded.set(text.code, troubleOf(thrown)));
    loading.set(text.code, wait);
    wait.then(lab.refresh);
    return html`<span class="hint waiting">${text.controls.loading}</span>`;
  };
}
