/** The built-in lessons. Each is a file of steps, and a file of the same shape in each language that holds its text. */
import { script } from "../engine/parts.js";
import type { Lang } from "../generated/lab.js";
import { type Lesson, readLesson, type Words } from "./lesson.js";
import * as files from "./steps/index.js";

/** In the order in which they are taught. */
const NAMES = [
  "line",
  "gradient",
  "rate",
  "scaling",
  "features",
  "polynomial",
  "batches",
  "losses",
  "valleys",
  "momentum",
] as const satisfies (keyof typeof files)[];

type Each<Items, Text> = Record<keyof Items, Text>;
type TaskText<Task> = { text: string; done: string } & (Task extends { hints: infer Hints }
  ? { hints: Each<Hints, { text: string }> }
  : unknown);
type StepText<Step> = { text: string } & (Step extends { predict: { choices: infer Choices } }
  ? { predict: { choices: Each<Choices, { text: string; response: string }> } }
  : Step extends { task: infer Task }
    ? { task: TaskText<Task> }
    : unknown);
type LessonText<Steps> = {
  title: string;
  about: string;
  steps: { [Name in keyof Steps]: StepText<Steps[Name]> };
};
/** Every string that the steps call for, so that a missing one fails the type check. */
type Texts = { [Name in keyof typeof files]: LessonText<(typeof files)[Name]["steps"]> };

const TEXTS: Record<Lang, () => Promise<Texts>> = {
  en: () => import("./en/index.js"),
  ko: () => import("./ko/index.js"),
};

function merged(steps: unknown, text: unknown): unknown {
  if (typeof steps !== "object" || typeof text !== "object") return text ?? steps;
  const names = Object.keys({ ...steps, ...text });
  return Object.fromEntries(names.map((name) => [name, merged(Object(steps)[name], Object(text)[name])]));
}

export type Course = Map<string, Lesson>;

export async function loadCourse(language: string, words: Words, keys: string[]): Promise<Course> {
  const texts = await script(TEXTS[language as Lang]());
  const lessons = Object(merged(files, texts));
  return new Map(NAMES.map((name) => [name, readLesson(lessons[name], words, keys)]));
}
