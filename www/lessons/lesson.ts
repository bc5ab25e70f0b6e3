/** What a lesson is, and how one is read from its file. */
import { Refusal } from "../engine/refusal.js";
import type { Settings } from "../engine/session.js";
import type { Panel } from "../generated/lab.js";
import type { More } from "../text/languages.js";
import { type Comparison, isFact, isOrder, readComparison } from "./facts.js";
import { figuresIn, THINGS, thingsIn } from "./prose.js";
import { valuesOf } from "./values.js";

export interface Lesson {
  title: string;
  about: string;
  steps: Step[];
}

export interface Step {
  text: string;
  settings: Settings;
  panels: string[];
  controls: string[];
  sliders: Slider[];
  /** The disclosures that it opens. */
  open: string[];
  prediction: Prediction | null;
  task: Task | null;
}

export interface Slider {
  /** A setting, or one number of the start: `start.0`. */
  name: string;
  min: number;
  max: number;
  step: number;
}

export interface Prediction {
  /** What differs until a choice is made. */
  before: Settings;
  panels: string[];
  choices: { text: string; response: string; right: boolean }[];
}

export interface Task {
  text: string;
  check: Comparison[];
  hints: { when: Comparison[]; text: string }[];
  done: string;
}

export type Words = More["lessons"];

/** These belong to the page that shows a lesson, so no step changes them. */
export const OF_PAGE = ["panels", "controls", "lesson", "lang", "theme", "notation"];

const PANELS = ["contour", "fit", "loss", "verdict", "numbers"] satisfies Panel[];
const DISCLOSURES = ["shape", "model", "method", "compare", "run", "predict"];
export const SLIDERS = ["momentum", "decay", "rows", "noise", "correlation", "ratio"] as const;
const MOST_ITEMS = 100;
const LONGEST_TEXT = 2000;

export const refusal = (message: string): Refusal => new Refusal({ kind: "worded", message });

/** A value in the file. It knows where it is, so that a refusal can say so. */
class Entry {
  constructor(
    readonly value: unknown,
    readonly words: Words["flaws"],
    /** The settings' keys. */
    readonly keys: string[],
    private readonly step: number | null = null,
    private readonly path: string[] = [],
  ) {}

  get given(): boolean {
    return this.value !== undefined;
  }

  refuse(cause: string): never {
    throw refusal(this.words.at(this.step, this.path.join("."), this.given ? cause : this.words.missing));
  }

  get(name: string): Entry {
    return new Entry(Object(this.value)[name], this.words, this.keys, this.step, [...this.path, name]);
  }

  /** An object with no other fields than these. */
  only(...names: string[]): this {
    if (typeof this.value !== "object" || !this.value || Array.isArray(this.value))
      return this.refuse(this.words.object);
    for (const name of Object.keys(this.value)) this.among(name, names);
    return this;
  }

  among(word: string, known: string[]): string {
    return known.includes(word) ? word : this.refuse(this.words.unknown(word.slice(0, 60), known));
  }

  /** The items of a list, or of an object that gives each a name. */
  items(least: number): Entry[] {
    if (!this.given && least === 0) return [];
    const names = typeof this.value === "object" && this.value ? Object.keys(this.value) : null;
    if (!names || names.length < least || names.length > MOST_ITEMS)
      return this.refuse(this.words.list(least, MOST_ITEMS));
    return names.map((name) => this.get(name));
  }

  asStep(index: number): Entry {
    return new Entry(this.value, this.words, this.keys, index + 1);
  }

  text(): string {
    const { value } = this;
    return typeof value === "string" && value.trim() && value.length <= LONGEST_TEXT
      ? value
      : this.refuse(this.words.text(LONGEST_TEXT));
  }

  number(): number {
    return Number.isFinite(this.value) ? Number(this.value) : this.refuse(this.words.number);
  }

  fact(name: string): void {
    if (!isFact(name, this.keys)) this.refuse(this.words.fact(name.slice(0, 60)));
  }

  prose(): string {
    const text = this.text();
    for (const name of figuresIn(text)) this.fact(name);
    for (const thing of thingsIn(text)) this.among(thing, Object.keys(THINGS));
    return text;
  }

  /** Some of the `known` words, in a list or with commas between them. */
  names(known: string[], otherwise: string[] = []): string[] {
    if (!this.given) return otherwise;
    const names = Array.isArray(this.value)
      ? this.items(0).map((item) => item.text())
      : this.text().split(",");
    if (names.join() === "all") return known;
    return names.join() === "none" ? [] : names.map((name) => this.among(name.trim(), known));
  }

  /** Refuses a comparison that comes out the same for every run. */
  possible({ name, relation, other }: Comparison): void {
    for (const figure of "name" in other ? [name, other.name] : [name]) {
      this.fact(figure);
      if (isOrder(relation) && !valuesOf(figure)?.numeric) this.refuse(this.words.unordered(figure));
    }
    const values = valuesOf(name);
    if (!values || "name" in other || values.words.includes(other.value)) return;
    if (!values.numeric) this.among(other.value, values.words);
    if (!Number.isFinite(Number(other.value)))
      this.refuse(this.words.numeric(name, other.value.slice(0, 60), values.words));
  }

  comparisons(): Comparison[] {
    return (typeof this.value === "string" ? [this] : this.items(1)).map((entry) => {
      const comparison = readComparison(entry.text()) ?? entry.refuse(this.words.comparison(entry.text()));
      entry.possible(comparison);
      return comparison;
    });
  }

  /** Their values are for the engine to check. */
  settings(): Settings {
    const allowed = this.keys.filter((key) => !OF_PAGE.includes(key));
    return this.given ? (this.only(...allowed).value as Settings) : {};
  }
}

function slider(entry: Entry): Slider {
  entry.only("setting", "min", "max", "step");
  const name = entry.get("setting").text();
  if (!/^start\.\d+$/.test(name)) entry.get("setting").among(name, [...SLIDERS, "start.0", "start.1"]);
  const [min, max, step] = [entry.get("min").number(), entry.get("max").number(), entry.get("step").number()];
  return min < max && step > 0 ? { name, min, max, step } : entry.refuse(entry.words.range);
}

function prediction(entry: Entry, revealed: string[]): Prediction {
  entry.only("before", "panels", "choices");
  const choices = entry
    .get("choices")
    .items(2)
    .map((choice) => ({
      text: choice.only("text", "response", "right").get("text").prose(),
      response: choice.get("response").prose(),
      right: choice.get("right").value === true,
    }));
  if (!choices.some(({ right }) => right)) entry.get("choices").refuse(entry.words.noneRight);
  const harmless = revealed.filter((panel) => panel === "contour" || panel === "fit");
  return {
    before: entry.get("before").settings(),
    panels: entry.get("panels").names(PANELS.slice(0, 3), harmless),
    choices,
  };
}

function task(entry: Entry): Task {
  entry.only("text", "check", "hints", "done");
  const hint = (hint: Entry) => ({
    when: hint.only("when", "text").get("when").comparisons(),
    text: hint.get("text").prose(),
  });
  return {
    text: entry.get("text").prose(),
    check: entry.get("check").comparisons(),
    hints: entry.get("hints").items(0).map(hint),
    done: entry.get("done").prose(),
  };
}

function step(entry: Entry, shared: Settings): Step {
  entry.only("text", "settings", "panels", "controls", "sliders", "open", "predict", "task");
  const [asks, sets] = [entry.get("predict"), entry.get("task")];
  if (asks.given && sets.given) entry.refuse(entry.words.both);
  const panels = entry.get("panels").names(PANELS, PANELS.slice(0, 4));
  const controls = [...entry.keys.filter((key) => !OF_PAGE.includes(key)), "transport"];
  return {
    text: entry.get("text").prose(),
    settings: { ...shared, ...entry.get("settings").settings() },
    panels,
    // The loss plot's caption may send the student to its log view.
    controls: [...entry.get("controls").names(controls), "curve"],
    sliders: entry.get("sliders").items(0).map(slider),
    open: entry.get("open").names(DISCLOSURES),
    prediction: asks.given ? prediction(asks, panels) : null,
    task: sets.given ? task(sets) : null,
  };
}

/** `file` is parsed JSON. A flaw in it is refused with its place and its cause. */
export function readLesson(file: unknown, { flaws }: Words, keys: string[]): Lesson {
  const entry = new Entry(file, flaws, keys).only("title", "about", "settings", "steps");
  const shared = entry.get("settings").settings();
  return {
    title: entry.get("title").text(),
    about: entry.get("about").given ? entry.get("about").text() : "",
    steps: entry
      .get("steps")
      .items(1)
      .map((item, index) => step(item.asStep(index), shared)),
  };
}
