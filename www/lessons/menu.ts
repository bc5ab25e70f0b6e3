/** The list of the built-in lessons. */
import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { FullView } from "../view/lazy.js";
import { showModal } from "../view/modal.js";
import { iconButton } from "../view/widgets.js";
import type { Guide } from "./guide.js";

export function menu({ lab, more, text }: FullView, guide: Guide): TemplateResult | typeof nothing {
  const words = more.lessons;
  if (guide.course.size === 0) return nothing;
  const close = () => lab.toggle("lessons", false);
  // Closing it, and not just removing it, hands the focus back.
  const leave = () => lab.element.shadowRoot?.querySelector<HTMLDialogElement>("dialog.course")?.close();
  return html`<dialog class="course" aria-label=${text.controls.lessons} ${ref(showModal)} @close=${close}>
    <div class="row"><h2>${text.controls.lessons}</h2>${iconButton("close", words.closeMenu, leave)}</div>
    <p class="hint">${words.menuHelp}</p>
    <ol>${guide.offered.map(([name, { title, about }]) => {
      const choose = () => {
        leave();
        guide.go(name);
      };
      return html`<li><button aria-current=${guide.place?.name === name} @click=${choose}>
        <span class="ordinal">${[...guide.course.keys()].indexOf(name) + 1 || "★"}</span><span><b>${title}</b> <span class="hint">${about}</span></span>
        ${guide.finished.has(name) ? html`<span role="img" aria-label=${words.finished}>✓</span>` : nothing}
      </button></li>`;
    })}</ol>
  </dialog>`;
}
