/** The list of the built-in lessons. */
import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { FullView } from "../view/lazy.js";
import { iconButton } from "../view/widgets.js";
import type { Guide } from "./guide.js";

export function menu({ lab, more, text }: FullView, guide: Guide): TemplateResult | typeof nothing {
  const words = more.lessons;
  if (guide.course.size === 0) return nothing;
  const show = (dialog?: Element) =>
    queueMicrotask(() => dialog instanceof HTMLDialogElement && !dialog.open && dialog.showModal());
  const close = () => lab.toggle("lessons", false);
  const leave = (event: Event) => (event.target as Element).closest("dialog")?.close();
  return html`<dialog class="course" aria-label=${text.controls.lessons} ${ref(show)} @close=${close}>
    <div class="row"><h2>${text.controls.lessons}</h2>${iconButton("close", words.closeMenu, leave as () => void)}</div>
    <p class="hint">${words.menuHelp}</p>
    <ol>${[...guide.course].map(([name, { title, about }], index) => {
      const choose = (event: Event) => {
        leave(event);
        guide.go(name);
      };
      return html`<li><button aria-current=${guide.place?.name === name} @click=${choose}>
        <span class="ordinal">${index + 1}</span><span><b>${title}</b> <span class="hint">${about}</span></span>
        ${guide.finished.has(name) ? html`<span role="img" aria-label=${words.finished}>✓</span>` : nothing}
      </button></li>`;
    })}</ol>
  </dialog>`;
}
