/** A place to paste or type a table, for where there is no keyboard shortcut. */
import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { FullView } from "../view/lazy.js";
import { showModal } from "../view/modal.js";

export function pasteDialog({ lab, more, text }: FullView): TemplateResult {
  const words = more.own;
  const close = (event: Event) => (event.target as Element).closest("dialog")?.close();
  const use = (event: Event) => {
    const field = (event.target as Element).closest("dialog")?.querySelector("textarea");
    lab.receive(new Blob([field?.value ?? ""]));
  };
  return html`<dialog class="paste" aria-label=${words.pasteTitle} ${ref(showModal)} @close=${() => lab.toggle("paste", false)}>
    <label class="stack"><b>${words.pasteTitle}</b><span class="hint">${words.pasteHelp}</span>
      <textarea rows="9" wrap="off" spellcheck="false" placeholder=${words.pasteExample}></textarea>
    </label>
    <p class="warning" role="alert">${lab.trouble ? text.trouble(lab.trouble) : nothing}</p>
    <div class="chips"><button @click=${close}>${words.cancel}</button><button class="primary" @click=${use}>${words.usePasted}</button></div>
  </dialog>`;
}
