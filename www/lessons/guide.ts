/** Takes one lab through lessons. The `lesson` setting says where it is: `rate`, `rate.3` or `rate.3.paused`. */
import { authored } from "../attributes.js";
import type { Controller } from "../controller.js";
import { script } from "../engine/parts.js";
import { troubleOf } from "../engine/refusal.js";
import type { Settings, State } from "../engine/session.js";
import type { Engine, Scenario } from "../generated/lab.js";
import type { View } from "../view/context.js";
import type { Piece } from "../view/widgets.js";
import { type Course, loadCourse } from "./course.js";
import { type Lesson, OF_PAGE, readLesson, refusal, type Step, type Words } from "./lesson.js";
import { type LessonSource, lessonFile } from "./own.js";
import { sliders } from "./sliders.js";

type Begin = (engine: Engine) => void;

/** What a student has done at one step. */
interface Progress {
  choice?: number;
  /** The scenario that the step set. */
  given?: Scenario;
  /** The scenario as they left it. */
  left?: Scenario;
}

export interface Place {
  name: string;
  lesson: Lesson;
  /** From 1. */
  number: number;
  step: Step;
  paused: boolean;
  progress: Progress;
}

const OWN = "own";
const UNJUDGED = { verdict: "slow", cause: { kind: "sound" } } as const;

const ofRun = (settings: Settings): Settings =>
  Object.fromEntries(Object.entries(settings).filter(([key]) => !OF_PAGE.includes(key)));

const asking = ({ step, progress }: Place): boolean =>
  step.prediction !== null && progress.choice === undefined;

export const panelsAt = (place: Place): string[] =>
  ((asking(place) && place.step.prediction) || place.step).panels;

/** With no steps and no other runs, there is nothing to see but the start. */
const concealed = ({ settings, prediction }: Step): Settings => ({
  ...settings,
  steps: 0,
  compare: null,
  autoplay: false,
  ...prediction?.before,
});

/** The settings that change along with one that a step offers. */
const OF_MODEL = ["x", "start", "plane", "along", "compare"];
const FOLLOWERS: Record<string, string[]> = {
  x: OF_MODEL,
  y: OF_MODEL,
  intercept: OF_MODEL,
  model: OF_MODEL,
  scaling: ["toggle", "compare"],
  transport: ["playhead"],
};

/** Whether the step's controls can change this setting. */
function isFree({ controls, sliders }: Step, key: string): boolean {
  const offered = [...controls, ...sliders.map(({ name }) => name.replace(/\..*/, ""))];
  return offered.some(
    (control) => control === key || control === "data" || FOLLOWERS[control]?.includes(key),
  );
}

export class Guide {
  /** The lessons that have been seen to their end. */
  readonly finished = new Set<string>();
  /** What a screen reader was last told, and about which reply. */
  spoken = { about: "", text: "", timer: 0 };
  /** The student has just asked for another card, so it may take the focus. */
  wantsFocus = false;
  #courses = new Map<string, Promise<Course>>();
  #course: Course = new Map();
  #language = "";
  #own: Lesson | null = null;
  #progress = new Map<string, Progress>();
  /** The lab as it was before the lessons. */
  #outside: State | null = null;
  #shown: Place | null = null;

  constructor(private readonly lab: Controller) {
    lab.element.addEventListener("scenariochange", () => this.#arrive());
  }

  get place(): Place | null {
    return this.#find(this.lab.session.state?.scenario.lesson ?? "none");
  }

  /** The built-in lessons. After a change of language, they are in the old one until the new has loaded. */
  get course(): Course {
    if (this.#language !== this.lab.text.code)
      this.#load().then(this.lab.refresh, (thrown) => this.lab.complain(troubleOf(thrown)));
    return this.#course;
  }

  /** The page's own lesson, if it has one, and then the built-in ones. */
  get offered(): [string, Lesson][] {
    return this.#own ? [[OWN, this.#own], ...this.course] : [...this.course];
  }

  /** Whether the page's author offers this control, whatever the step does. */
  allows(control: string): boolean {
    const controls = this.lab.session.state?.scenario.controls;
    return controls === "all" || Boolean(controls?.includes(control));
  }

  /** Loads what a change of lesson needs. Gives the way to begin that change, with its step's settings on top. */
  async prepare(asked: string, begin: Begin, signal: AbortSignal, source?: LessonSource): Promise<Begin> {
    const words = await this.#load();
    const own = source ? readLesson(await lessonFile(source, words, signal), words, this.#keys) : this.#own;
    const place = this.#find(asked, own);
    if (!place && asked !== "none") throw refusal(this.#unknown(asked, own, words));
    this.#depart();
    return (engine) => {
      begin(engine);
      try {
        if (place && !place.paused) {
          if (place.name === OWN) this.#check(place.lesson, engine, words);
          engine.begin(this.#settings(source ? { ...place, progress: {} } : place));
        }
      } catch (thrown) {
        // Half of the change has begun. Where a table is missing, all of it begins again once that has loaded.
        if (troubleOf(thrown).kind !== "needsTable") this.lab.session.cancel();
        throw thrown;
      }
      if (source)
        for (const key of this.#progress.keys()) if (key.startsWith(`${OWN}.`)) this.#progress.delete(key);
      this.#own = own;
      this.lab.pause();
    };
  }

  /** The view with only what the step needs. The scenario keeps the author's panels and controls. */
  narrow(view: View): View {
    const { place } = this;
    if (!place || place.paused) return view;
    const question = asking(place);
    const panels = panelsAt(place);
    const controls = question ? [] : place.step.controls;
    // A cure would do a task for the student, and the loss plot's caption would hint at the verdict.
    const advice = { ...view.status.advice, cures: [], ...(question ? UNJUDGED : {}) };
    return {
      ...view,
      scenario: { ...view.scenario, controls },
      status: { ...view.status, advice },
      shows: (panel) => panels.includes(panel),
      offers: (control) => controls.includes(control),
    };
  }

  sliders(view: View): Piece[] {
    const { place } = this;
    return place && !place.paused && !asking(place) ? sliders(view, place.step.sliders) : [];
  }

  /** Whether a setting that the step does not offer has changed, so that its words may no longer be true. */
  strayed({ step, progress }: Place): boolean {
    const now = this.lab.session.state?.scenario;
    return Object.entries(ofRun(progress.given ?? {})).some(
      ([key, value]) =>
        key !== "playhead" &&
        !isFree(step, key) &&
        JSON.stringify(value) !== JSON.stringify(Object(now)[key]),
    );
  }

  /** After a link has opened a step: if the link was made at that step, puts back what the student had set there. */
  async restore(link: URLSearchParams): Promise<void> {
    const { place, lab } = this;
    if (!place || place.paused || asking(place) || !link.has("v")) return;
    const keys = Object.keys(this.#blank);
    const free = keys.filter((key) => isFree(place.step, key));
    const agrees = (key: string) => !link.has(key) || link.get(key) === lab.session.engine?.text(key);
    if (keys.every((key) => free.includes(key) || agrees(key)))
      await lab.intake.apply(Object.fromEntries(free.map((key) => [key, link.get(key)])));
  }

  go(name: string, number = 1): void {
    this.#move({ lesson: number === 1 ? name : `${name}.${number}` });
  }

  /** The first choice reveals the run. Later ones only show their responses. */
  choose({ name, number, progress }: Place, choice: number): void {
    if (progress.choice === undefined) {
      this.#progress.set(`${name}.${number}`, { choice });
      this.lab.change({ lesson: `${name}.${number}` });
    } else {
      progress.choice = choice;
      this.lab.refresh();
    }
  }

  restart({ name, number }: Place): void {
    this.#progress.delete(`${name}.${number}`);
    this.go(name, number);
  }

  /** Hands the step's run to the full lab, with nothing of it held back. */
  pause(place: Place): void {
    const { steps } = this.lab.session.state?.scenario ?? {};
    const run = steps === 0 ? { steps: place.step.settings.steps || null } : {};
    this.#move({ ...run, exact: null, lesson: `${place.name}.${place.number}.paused` });
  }

  /** Goes back to the lab as it was before, or else as its author wrote it. From the full lab, that stays as it is. */
  async close(): Promise<void> {
    const { lab } = this;
    const { element } = lab;
    const table = lab.session.state?.table;
    const written = authored(element, element.getAttributeNames()).settings;
    const before =
      this.#outside && this.#outside.table === table
        ? this.#outside.scenario
        : { ...this.#blank, ...(table ? { data: "own" } : {}), ...written };
    this.#depart();
    await lab.change({ ...(this.place?.paused ? {} : ofRun(before)), lesson: "none" });
    element.shadowRoot?.querySelector<HTMLElement>(".lab")?.focus({ preventScroll: true });
  }

  async #move(settings: Settings): Promise<void> {
    this.wantsFocus = await this.lab.change(settings);
    this.lab.refresh();
  }

  get #keys(): string[] {
    return Object.keys(this.lab.session.engine?.scenario() ?? {});
  }

  /** Every setting of a run, returned to its default. */
  get #blank(): Settings {
    return ofRun(Object.fromEntries(this.#keys.map((key) => [key, null])));
  }

  async #load(): Promise<Words> {
    await this.lab.language.loaded;
    const { code, more } = this.lab.text;
    this.#language = code;
    const { lessons: words } = await script(more());
    const loading = this.#courses.get(code) ?? loadCourse(code, words, this.#keys);
    this.#courses.set(code, loading);
    const course = await loading;
    if (this.#language === code) this.#course = course;
    return words;
  }

  #find(asked: string, own = this.#own): Place | null {
    const [, name = "", digits = "1", paused] = /^(\w+)(?:\.(\d+))?(\.paused)?$/.exec(asked) ?? [];
    const [lesson, number] = [name === OWN ? own : this.#course.get(name), Number(digits)];
    const step = lesson?.steps[number - 1];
    if (!lesson || !step) return null;
    const progress = this.#progress.get(`${name}.${number}`) ?? {};
    return { name, lesson, number, step, paused: Boolean(paused), progress };
  }

  #unknown(asked: string, own: Lesson | null, words: Words): string {
    const [name = ""] = asked.split(".");
    const lesson = this.#find(name, own)?.lesson;
    if (lesson) return words.noStep(asked.slice(0, 60), name, lesson.steps.length);
    return name === OWN ? words.noOwn : words.noLesson(asked.slice(0, 60), [...this.#course.keys()]);
  }

  #settings(place: Place): Settings {
    const { step, progress } = place;
    if (progress.left) return ofRun(progress.left);
    return { ...this.#blank, playhead: "end", ...(asking(place) ? concealed(step) : step.settings) };
  }

  /** Has the engine check each step of a teacher's lesson now, and not when a student gets there. */
  #check(own: Lesson, engine: Engine, { flaws }: Words): void {
    for (const [index, step] of own.steps.entries()) {
      const ends = step.sliders
        .filter(({ name }) => !name.includes("."))
        .flatMap(({ name, min, max }) => [{ [name]: min }, { [name]: max }]);
      try {
        for (const extra of [...ends, step.prediction ? concealed(step) : {}, {}])
          engine.begin({ ...this.#blank, ...step.settings, ...extra });
      } catch (thrown) {
        const trouble = troubleOf(thrown);
        if (trouble.kind === "needsTable") throw thrown;
        throw refusal(flaws.at(index + 1, "settings", this.lab.text.trouble(trouble)));
      }
    }
  }

  /** Remembers what is about to be replaced. */
  #depart(): void {
    const { state, engine } = this.lab.session;
    const { place } = this;
    if (!state || !engine) return;
    if (!place || (place.paused && state.scenario.data === "own" && place.name !== OWN))
      this.#outside = { ...state, scenario: engine.scenario() };
    else if (!place.paused && place.progress.given)
      place.progress.left = this.strayed(place) ? undefined : engine.scenario();
  }

  #arrive(): void {
    const { place, lab } = this;
    const active = place && !place.paused ? place : null;
    if (active) {
      const { name, number, lesson, progress } = active;
      progress.given ??= lab.session.state?.scenario;
      this.#progress.set(`${name}.${number}`, progress);
      if (number === lesson.steps.length) this.finished.add(name);
    }
    if (active?.progress === this.#shown?.progress) return;
    // A step opens on its own disclosures and its own framing, whatever the last one left.
    for (const name of active ? [...lab.open] : (this.#shown?.step.open ?? []))
      if (name !== "presenter") lab.toggle(name, false);
    for (const name of active?.step.open ?? []) lab.toggle(name, true);
    for (const pane of lab.session.state?.views.panes.keys() ?? []) lab.gestures.reset(pane);
    this.#shown = active;
  }
}
