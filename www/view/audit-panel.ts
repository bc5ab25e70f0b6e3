/** "Compare with my code": a student's numbers beside the lab's, and what would explain a difference. */
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import { Refusal } from "../engine/refusal.js";
import type { Scenario } from "../generated/lab.js";
import type { Explanation, Finding } from "../generated/tools.js";
import { Job, type Repeat } from "../tools/job.js";
import { workshopFor } from "../tools/workshop.js";
import type { FullView } from "./lazy.js";
import { memory } from "./memory.js";
import { type Piece, reveal, typed } from "./widgets.js";

export { default as styles } from "../styles/audit.css";

/** Fewer shared digits than this are no sign that two programs are the same. */
const CLOSE_DIGITS = 5;

interface Result {
  finding: Finding;
  /** The run that was compared. */
  run: string;
}

const stateOf = memory((lab) => ({ job: new Job(lab), text: "", result: null as Result | null }));

/** The same for as long as the run is, whatever happens to the view of it. */
function runOf({ scenario, status, report }: FullView): string {
  const { data, y, x, scaling, loss, optimizer, momentum, decay, batch, order, seed, steps } = scenario;
  const method = [scaling, loss, optimizer, momentum, decay, batch, order, seed, steps];
  return JSON.stringify([data, y, x, method, status.start, report.rate, report.best]);
}

async function search(view: FullView, text: string, repeat: Repeat): Promise<Finding | null> {
  const { audit } = view.more;
  const workshop = await workshopFor(view, repeat, { compare: [] });
  const why = workshop.beginAudit(text, view.report.step);
  if (why) {
    const names = view.symbols.parameters.join(", ");
    const message =
      why.kind === "count" ? audit.count(why.found, why.expected, names) : audit.tooLong(why.most);
    throw new Refusal({ kind: "worded", message });
  }
  await repeat(audit.searching, () => workshop.search());
  return workshop.finding();
}

function forget(view: FullView): void {
  const state = stateOf(view);
  state.job.cancel();
  state.result = null;
  view.lab.mark(null);
}

function compare(view: FullView): void {
  const state = stateOf(view);
  forget(view);
  state.job.run(
    (repeat) => search(view, state.text, repeat),
    (finding) => {
      state.result = finding && { finding, run: runOf(view) };
      view.lab.mark(finding?.point ?? null);
    },
  );
}

function explanation(view: FullView, { causes, settings }: Explanation, offered: boolean): TemplateResult {
  const { lab, more } = view;
  const allowed = settings.every(([key]) => key === "playhead" || view.offers(key as keyof Scenario));
  const imitate = async (event: Event) => {
    // This button is about to go, and the focus would go with it.
    (event.target as Element).closest(".audit")?.querySelector<HTMLElement>(".primary")?.focus();
    const after = (await lab.change(Object.fromEntries(settings))) && lab.view;
    if (after) compare({ ...after, more });
  };
  return html`<li>${more.audit.causes(causes)}.
    ${offered && allowed && settings.length > 0 ? html`<button class="link" @click=${imitate}>${more.audit.doTheSame}</button>` : nothing}</li>`;
}

function conclusion(
  view: FullView,
  { outcome, step, agrees, digits, explanations }: Finding,
): TemplateResult {
  const { audit } = view.more;
  const { batch, order } = view.scenario;
  const say = (headline: string, rest: string) => html`<p><b>${headline}</b> ${rest}</p>`;
  const hint = (text: string | false) => (text ? html`<p class="hint">${text}</p>` : nothing);
  const list = (offered: boolean) =>
    html`<ul>${explanations.map((own) => explanation(view, own, offered))}</ul>`;
  const count = explanations.length;
  switch (outcome) {
    case "matches": {
      const slips = explanations.filter(({ causes }) => causes[0]?.kind !== "solved").length;
      return html`${say(audit.matches, audit.toDigits(step))}${hint(slips > 0 && audit.hides(slips))}`;
    }
    case "explained":
      return html`${say(audit.explained, count > 1 ? audit.several : audit.one)}${list(true)}`;
    case "vague":
      return say(audit.vague, agrees ? audit.vagueAgrees : audit.vagueDiffers);
    case "overflowed":
      return html`${say(audit.overflowed, agrees ? audit.overflowsToo : audit.overflowsAlone)}
        ${!agrees && count > 0 ? html`<p>${audit.overflowing}</p>${list(false)}` : nothing}`;
    case "unexplained": {
      const shuffled = batch !== "all" && batch < view.report.rows && order !== "fixed";
      return html`${say(audit.unexplained, digits >= CLOSE_DIGITS ? audit.close(digits) : audit.tried)}${hint(shuffled && audit.shuffled)}`;
    }
  }
}

function answer(view: FullView, result: Result | null): Piece {
  const { more, symbols, text } = view;
  if (!result) return nothing;
  if (result.run !== runOf(view)) return html`<p class="hint">${more.audit.stale}</p>`;
  const { finding } = result;
  const row = (name: string, index: number) =>
    html`<tr><th scope="row">${name}</th>${[finding.theirs, finding.ours].map((values) => html`<td>${text.n.short(values[index] ?? null, 7)}</td>`)}</tr>`;
  return html`${conclusion(view, finding)}
    <table ${ref(reveal)}>
      <thead><tr><td></td><th scope="col">${more.audit.yours}</th><th scope="col">${more.audit.ours(finding.step)}</th></tr></thead>
      <tbody>${symbols.parameters.map(row)}</tbody>
    </table>`;
}

export function auditPanel(view: FullView): TemplateResult {
  const { audit } = view.more;
  const state = stateOf(view);
  const remember = (event: Event) => {
    state.text = typed(event);
    if (state.result) forget(view);
  };
  const clear = () => {
    state.text = "";
    forget(view);
  };
  const enter = (event: KeyboardEvent) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) compare(view);
  };
  return html`<div class="audit">
    <label class="stack"><span>${audit.prompt(view.symbols.vector, view.scenario.steps)}</span>
      <textarea rows="2" autocomplete="off" spellcheck="false" .value=${live(state.text)} @input=${remember} @keydown=${enter}></textarea>
    </label>
    <div class="chips">
      <button class="primary" @click=${() => compare(view)}>${audit.compare}</button>
      <button @click=${clear}>${audit.clear}</button>
    </div>
    ${state.job.status(view)}
    <div class="answer" role="status">${answer(view, state.result)}</div>
  </div>`;
}
