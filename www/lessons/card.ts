/** The card above the plots: a step's text, its question or task, the reply, and the way on. */
import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { languageSwitch } from "../view/language-switch.js";
import type { FullView } from "../view/lazy.js";
import { presentButton } from "../view/side.js";
import { icon, iconButton, link, type Piece } from "../view/widgets.js";
import { type Comparison, holds } from "./facts.js";
import { type Guide, type Place, panelsAt } from "./guide.js";
import { plain, prose } from "./prose.js";

interface Reply {
  kind: "waiting" | "hint" | "right" | "wrong";
  lead: string;
  text: string;
  applies: boolean;
}

/** A reply is spoken once it has stood this long, so that a moving slider makes no chatter. */
const QUIET_MS = 500;

/** Every reply that the step may give. The first that applies is shown. */
function replies(view: FullView, guide: Guide, place: Place): Reply[] {
  const words = view.more.lessons;
  const { prediction, task } = place.step;
  const all = (comparisons: Comparison[]) => comparisons.every((comparison) => holds(view, comparison));
  const waiting = (text: string): Reply => ({ kind: "waiting", lead: "", text, applies: true });
  if (guide.strayed(place)) return [{ kind: "hint", lead: "", text: words.strayed, applies: true }];
  if (prediction) {
    const responses = prediction.choices.map(({ response, right }, index): Reply => {
      const kind = right ? "right" : "wrong";
      return { kind, lead: words[kind], text: response, applies: index === place.progress.choice };
    });
    return [...responses, waiting(words.predictFirst)];
  }
  if (!task) return [];
  return [
    { kind: "right", lead: words.done, text: task.done, applies: all(task.check) },
    ...task.hints.map(
      ({ when, text }): Reply => ({ kind: "hint", lead: words.hint, text, applies: all(when) }),
    ),
    waiting(words.notYet),
  ];
}

function announce(view: FullView, guide: Guide, reply?: Reply): string {
  const { spoken } = guide;
  const about = reply && reply.kind !== "waiting" ? reply.text : "";
  if (about !== spoken.about) {
    clearTimeout(spoken.timer);
    const speak = () => {
      guide.spoken.text = `${reply?.lead} ${plain(view.lab.view ?? view, about)}`;
      view.lab.refresh();
    };
    guide.spoken = { about, text: "", timer: about ? window.setTimeout(speak, QUIET_MS) : 0 };
  }
  return guide.spoken.text;
}

/** The replies lie on one another, so that the card keeps the height of the longest and nothing under it moves. */
const stacked = (view: FullView, all: Reply[], shown?: Reply): TemplateResult =>
  html`<div class="replies">${all.map(
    (reply) =>
      html`<p class="reply" data-kind=${reply.kind} ?inert=${reply !== shown}><b>${reply.lead}</b> ${prose(view, reply.text)}</p>`,
  )}</div>`;

function choices(view: FullView, guide: Guide, place: Place): Piece {
  const [{ prediction }, { choice }] = [place.step, place.progress];
  if (!prediction) return nothing;
  const words = view.more.lessons;
  return html`<div class="choices" role="group" aria-label=${words.prediction}>${prediction.choices.map(
    ({ text, right }, index) =>
      html`<button aria-pressed=${index === choice} @click=${() => guide.choose(place, index)}><span>${prose(view, text)}</span>${
        right && choice !== undefined
          ? html`<span role="img" aria-label=${words.rightAnswer}>✓</span>`
          : nothing
      }</button>`,
  )}</div>`;
}

function onward(
  view: FullView,
  guide: Guide,
  { name, number, lesson }: Place,
  solved: boolean,
): TemplateResult {
  const words = view.more.lessons;
  const names = [...guide.course.keys()];
  const inCourse = guide.allows("lesson") && names.includes(name);
  const next = inCourse ? names[names.indexOf(name) + 1] : undefined;
  const [label, act] =
    number < lesson.steps.length
      ? [solved ? words.next : words.skip, () => guide.go(name, number + 1)]
      : next
        ? [words.nextLesson, () => guide.go(next)]
        : [words.finish, () => (inCourse ? view.lab.toggle("lessons", true) : guide.close())];
  return html`<button class="onward ${solved ? "primary" : ""}" @click=${act}>${label}${icon("forward")}</button>`;
}

function heading(view: FullView, guide: Guide, { name, number, lesson }: Place): TemplateResult {
  const words = view.more.lessons;
  const ordinal = [...guide.course.keys()].indexOf(name) + 1;
  return html`<h2><span>${ordinal > 0 ? words.numbered(ordinal, lesson.title) : lesson.title}</span>
    <span class="hint">${words.stepOf(number, lesson.steps.length)}</span></h2>`;
}

/** Takes the focus, without scrolling, if the student has just asked for this card. */
const focusing = (guide: Guide) =>
  ref((element) => {
    if (!guide.wantsFocus || !(element instanceof HTMLElement)) return;
    guide.wantsFocus = false;
    queueMicrotask(() => element.focus({ preventScroll: true }));
  });

function paused(view: FullView, guide: Guide, place: Place): TemplateResult {
  const words = view.more.lessons;
  return html`<section class="lesson-paused" aria-label=${words.lesson}>
    ${heading(view, guide, place)}
    <button class="primary" ${focusing(guide)} @click=${() => guide.go(place.name, place.number)}>${words.resume}</button>
    ${iconButton("close", words.close, () => guide.close())}
  </section>`;
}

export function card(view: FullView, guide: Guide): Piece {
  const { place } = guide;
  if (!place) return nothing;
  if (place.paused) return paused(view, guide, place);
  const { name, number, step } = place;
  const words = view.more.lessons;
  const all = replies(view, guide, place);
  const reply = all.find(({ applies }) => applies);
  const solved = !reply || reply.kind === "right" || reply.kind === "wrong";
  const page = { ...view, offers: (control: string) => guide.allows(control) };
  return html`<section class="lesson" data-first=${panelsAt(place)[0] ?? nothing} aria-label=${words.lesson}>
    ${heading(view, guide, place)}
    <div class="body"><div class="telling">
      <div class="words" tabindex="-1" ${focusing(guide)}>
        <p>${prose(view, step.text)}</p>
        ${step.task ? html`<p class="task"><b>${words.task}</b> ${prose(view, step.task.text)}</p>` : nothing}
      </div>
      ${choices(view, guide, place)}
    </div>
    ${all.length > 0 ? stacked(view, all, reply) : nothing}</div>
    <div class="turning">
      ${iconButton("back", words.back, () => number > 1 && guide.go(name, number - 1), number === 1)}
      ${onward(view, guide, place, solved)}
    </div>
    <div class="exits">
      ${link(words.restart, () => guide.restart(place))}
      ${guide.allows("lesson") ? link(words.all, () => view.lab.toggle("lessons", true)) : nothing}
      ${link(words.fullLab, () => guide.pause(place), words.fullLabHelp)}
      ${link(words.leave, () => guide.close(), words.close)}
      ${presentButton(page)}${languageSwitch(page)}
    </div>
    <p class="spoken" role="status">${announce(view, guide, reply)}</p>
  </section>`;
}
