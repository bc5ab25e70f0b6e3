/** Share or embed: tick what to show, see the result, and take it away. */
import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Controller } from "../controller.js";
import { exportPanel } from "../view/export-panel.js";
import type { FullView } from "../view/lazy.js";
import { showModal } from "../view/modal.js";
import { disclosure, icon } from "../view/widgets.js";
import { type Choice, groupsOf } from "./choices.js";
import { download, receiptView } from "./deliver.js";
import sheet from "./dialog.css";
import { Draft } from "./draft.js";
import { ways } from "./ways.js";

export const styles = sheet;

const drafts = new WeakMap<Controller, Draft>();

/** A script, or a table that is dropped, can change the scenario while the dialog is open. */
function draftFor(view: FullView): Draft {
  const known = drafts.get(view.lab);
  if (known?.scenario === view.scenario) return known;
  known?.preview.close();
  const draft = new Draft(view);
  drafts.set(view.lab, draft);
  return draft;
}

/** The exports open at the foot of the dialog. A disclosure's event does not bubble. */
const reveal = {
  capture: true,
  handleEvent: ({ target }: Event) =>
    requestAnimationFrame(() => (target as Element).scrollIntoView({ block: "nearest" })),
};

function ticks(
  { more: { share: words } }: FullView,
  draft: Draft,
  choice: Choice,
  legend: string,
  boxes: [label: string, names: string[]][],
): TemplateResult {
  const box = ([label, names]: (typeof boxes)[number]) => {
    const count = choice.count(names);
    const change = (event: Event) => draft.tick(choice, names, (event.target as HTMLInputElement).checked);
    return html`<label class="tick"><input type="checkbox" .checked=${count === names.length}
      .indeterminate=${count > 0 && count < names.length} @change=${change} />${label}</label>`;
  };
  const every = (label: string, name: string, on: boolean) =>
    html`<button class="link" aria-label=${name} @click=${() => draft.tick(choice, choice.names, on)}>${label}</button>`;
  return html`<div class="choice" role="group" aria-label=${legend}>
    <p><b>${legend}</b>${
      choice === draft.controls
        ? html`<span>${every(words.all, words.tickAll, true)}${every(words.none, words.tickNone, false)}</span>`
        : nothing
    }</p>
    <div>${boxes.map(box)}</div>
  </div>`;
}

export function shareDialog(view: FullView): TemplateResult {
  const { lab, text, scenario } = view;
  const words = view.more.share;
  if (lab.playing) lab.pause();
  const draft = draftFor(view);

  const closed = () => {
    draft.preview.close();
    drafts.delete(lab);
    lab.toggle("share", false);
  };
  const close = (event: Event) => (event.currentTarget as Element).closest("dialog")?.close();
  const deliver = (name: string, blob: Blob) => draft.follow(() => download(name, blob));
  const groups = groupsOf(scenario);
  const panels = Object.entries(words.panels).map(([name, label]): [string, string[]] => [label, [name]]);
  const controls = Object.entries(words.groups).map(([name, label]): [string, string[]] => [
    label,
    groups[name as keyof typeof groups],
  ]);

  // Escape must close the dialog and do nothing else, such as open a slide deck's overview.
  return html`<dialog class="share" aria-label=${words.title} ${ref(showModal)} @close=${closed} @keydown=${(event: Event) => event.stopPropagation()}>
    <header><h2>${words.title}</h2><button class="icon" aria-label=${words.close} @click=${close}>${icon("close")}</button></header>
    <div class="halves">
      <section class="choosing">
        <h3>${words.choose}</h3>
        ${ticks(view, draft, draft.panels, words.plots, panels)}
        ${ticks(view, draft, draft.controls, words.controls, controls)}
        <div class="miniature" role="img" aria-label=${words.preview}>${draft.preview.box}</div>
      </section>
      <section class="taking" @toggle=${reveal}>
        <h3>${words.take}</h3>
        ${ways(view, draft)}
        ${disclosure(view, "exports", words.exports, () => exportPanel(view, deliver))}
      </section>
    </div>
    <footer aria-live="polite">${draft.trouble ? html`<p class="warning">${text.trouble(draft.trouble)}</p>` : nothing}${receiptView(words, draft.receipt, lab.refresh)}</footer>
  </dialog>`;
}
