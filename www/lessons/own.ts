/** A teacher's own lesson, from where the page gives it. */
import { answered } from "../engine/parts.js";
import { refusal, type Words } from "./lesson.js";

/** Its JSON as text or already parsed, or its address. */
export type LessonSource = { json: unknown } | { address: string };

const MOST_CHARACTERS = 1_000_000;

export async function lessonFile(
  source: LessonSource,
  { flaws }: Words,
  signal: AbortSignal,
): Promise<unknown> {
  const json =
    "json" in source
      ? source.json
      : await (await answered(source.address, fetch(source.address, { signal }))).text();
  if (typeof json !== "string") return json;
  if (json.length > MOST_CHARACTERS) throw refusal(flaws.tooLong(MOST_CHARACTERS));
  try {
    return JSON.parse(json);
  } catch (error) {
    throw refusal(flaws.notJson((error as Error).message));
  }
}
