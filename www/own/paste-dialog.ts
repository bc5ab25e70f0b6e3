/** A place to paste or type a table, for where there is no keyboard shortcut. */
import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { FullView } from "../view/lazy.js";

function show(dialog?: Element): void {
  // It is not in the page until this render is over.
  if (dialog instanceof HTMLDialogElement) queueMicrotask(() => dialog.open || dialog.showModal());
}

export function pasteDialog({ lab, more, text }: FullView): TemplateResult {
  const words = more.own;
  const close = (event: Event) => (event.target as Element).closest("dialog")?.close();
  const use = async (event: Event) => {
    const field = (event.target as Element).closest("dialog")?.querySelector("textarea");
    lab.receive(new Blob([field?.value ?? ""]));
  };
  return html`<dialog class="paste" aria-label=${words.pasteTitle} ${ref(show)} @close=${() => lab.toggle("paste", false)}>
    <label class="stack"><b>${words.pasteTitle}</b><span class="hint">${words.pasteHelp}</span>
      <textarea rows="9" wrap="off" spellcheck="false" placeholder=${words.pasteExample}></textarea>
    </label>
    <p class="warning" role="alert">${lab.trouble ? text.trouble(lab.trouble) : nothing}</p>
    <div class="chips"><button @click=${close}>${words.cancel}</button><button class="primary" @click=${use}>${words.usePasted}</button></div>
  </dialog>`;
}
