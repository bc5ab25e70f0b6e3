/** The four ways to take a scenario away, and which of them can work from here. */
import { html, nothing, type TemplateResult } from "lit";
import { address, hasScript } from "../engine/files.js";
import type { FullView } from "../view/lazy.js";
import { copy, download } from "./deliver.js";
import type { Draft } from "./draft.js";
import { elementSnippet, iframeSnippet, savedFile } from "./snippets.js";

const OWN_COMPUTER = /^(|(.*\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

export function ways({ more: { share: words }, scenario }: FullView, draft: Draft): TemplateResult {
  const page = address("index.html");
  const [addressed, local] = [/^(https?|file):$/.test(page.protocol), OWN_COMPUTER.test(page.hostname)];
  const fragment = draft.linkFragment;
  const notices = [
    !addressed ? words.noAddress : local || page.protocol === "file:" ? words.local : [],
    addressed && !fragment ? words.tooLarge : [],
  ].flat();
  const leadsWithFile = notices.length > 0;
  if (scenario.lesson.startsWith("own")) notices.push(words.ownLesson);
  const include = (event: Event) => draft.includeUnread((event.target as HTMLInputElement).checked);

  const way = (name: keyof typeof words.ways, action: unknown) =>
    html`<li><h4>${words.ways[name].name}</h4><p class="hint">${words.ways[name].use}</p><div class="row">${action}</div></li>`;
  /** Past a link's size a text is not worth showing, and is made only when it is wanted. */
  const pasted = (name: "link" | "iframe" | "element", make: (fragment: string) => string) => {
    const text = fragment && make(fragment);
    const take = () => draft.follow(async () => copy(name, text ?? make(await draft.fragment())));
    const done = draft.receipt?.kind === "copied" && draft.receipt.way === name;
    return way(
      name,
      html`${text === null ? nothing : html`<input type="text" readonly aria-label=${words.ways[name].name} .value=${text} @focus=${(event: Event) => (event.target as HTMLInputElement).select()} />`}
        <button class=${name === "link" && !leadsWithFile ? "primary" : ""} aria-live="polite" @click=${take}>${done ? `✓ ${words.copied}` : words.ways[name].act}</button>`,
    );
  };
  const link = (fragment: string) => `${page}#${fragment}`;
  const frame = (fragment: string) => iframeSnippet(link(fragment), words.frameTitle, draft.preview.height);
  const save = async () =>
    download(`descent-lab-${scenario.data}.html`, await savedFile(await draft.fragment()));
  const file = way(
    "file",
    html`<button class=${leadsWithFile ? "primary" : ""} @click=${() => draft.follow(save)}>${words.ways.file.act}</button>`,
  );

  return html`${notices.length > 0 ? html`<p class="caution">${notices.join(" ")}</p>` : nothing}
    ${draft.unread.length > 0 ? html`<label class="tick"><input type="checkbox" .checked=${draft.withUnread} @change=${include} />${words.unread(draft.unread)}</label>` : nothing}
    <ul class="takeaways">
      ${leadsWithFile ? file : nothing}
      ${addressed && fragment ? [pasted("link", link), pasted("iframe", frame)] : nothing}
      ${
        hasScript
          ? pasted("element", elementSnippet)
          : html`<li><h4>${words.ways.element.name}</h4><p class="hint">${words.noScript}</p></li>`
      }
      ${leadsWithFile ? nothing : file}
    </ul>`;
}
