/** The languages. English defines what every other must have, and only English is in the first load. */
import type { Lang } from "../generated/lab.js";
import type { en } from "./en/index.js";

export type Text = typeof en;
/** The words of the parts that load on use. */
export type More = Awaited<ReturnType<Text["more"]>>;

/** Each has its own name for itself. */
export const LANGUAGES: Record<Lang, { name: string; load?: () => Promise<{ text: Text }> }> = {
  en: { name: "English" },
  ko: { name: "한국어", load: () => import("./ko/index.js") },
};
