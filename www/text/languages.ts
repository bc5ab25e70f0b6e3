/** The languages. English defines what every other must have. */
import type { Lang } from "../generated/lab.js";
import { en } from "./en/index.js";

export type Text = typeof en;
/** The words of the parts that load on use. */
export type More = Awaited<ReturnType<Text["more"]>>;

const LANGUAGES: Record<Lang, Text> = { en };

/** The text for a language tag such as `en-GB`; English where there is none. */
export function textFor(tag: string): Text {
  return Object.entries(LANGUAGES).find(([code]) => code === tag.toLowerCase().split("-")[0])?.[1] ?? en;
}
