/** What the author wrote: the element's attributes as settings, and the table that they or its contents give. */
import type { Settings } from "./engine/session.js";
import type { LessonSource } from "./lessons/own.js";
import type { Source } from "./own/sources.js";

/** HTML's own attributes, and the hyphenated or prefixed ones that frameworks add. No setting is named like these. */
const FOREIGN =
  /[-:]|^(_|on|item)|^(accesskey|autocapitalize|autocorrect|autofocus|class|contenteditable|dir|draggable|enterkeyhint|exportparts|hidden|id|inert|inputmode|is|lang|nonce|part|popover|role|slot|spellcheck|style|tabindex|title|translate|writingsuggestions|xmlns)$/;

/** But `learning-rate` and its like are attempts at a setting, and must not pass in silence. */
const ATTEMPT =
  /^(?!(data|aria|ng|hx|\w)-)(\w+-)*(rate|batch|scaling|loss|optimizer|steps|seed|start)(-\w+)*$/;

/** An attribute that has been removed gives `null`, which is its setting's default. */
export function authored(element: Element, names: string[]): { settings: Settings; source?: Source } {
  const own = names.filter((name) => !FOREIGN.test(name) || ATTEMPT.test(name));
  const {
    src: address,
    table: packed,
    ...settings
  } = Object.fromEntries(own.map((name) => [name, element.getAttribute(name)]));
  if (typeof address === "string") return { settings, source: { address } };
  if (typeof packed === "string") return { settings, source: { packed } };
  return {
    settings:
      address === null || packed === null ? { ...settings, data: element.getAttribute("data") } : settings,
  };
}

/** The author's own lesson: at the address in `lesson-src`, or in a `<script type="application/json">`. */
export function ownLesson(element: Element): LessonSource | undefined {
  const address = element.getAttribute("lesson-src");
  const json = element.querySelector(":scope > script[type='application/json']")?.textContent;
  return address ? { address } : typeof json === "string" ? { json } : undefined;
}

/** A table in a `<table>`, a `<script>` or a `<pre>`, or as several lines of bare text. One line is a note for old browsers. */
export function written(element: Element): Source | undefined {
  const holder = element.querySelector(
    ":scope > :is(table, script[type^='text/']:not([type$=script], [type$=json]), pre)",
  );
  const cell = ({ textContent }: Element) => `"${(textContent ?? "").trim().replaceAll('"', '""')}"`;
  const bare = [...element.childNodes].map((node) => (node instanceof Text ? node.data : "")).join("");
  const text =
    holder instanceof HTMLTableElement
      ? [...holder.rows].map((row) => [...row.cells].map(cell).join("\t")).join("\n")
      : (holder?.textContent ?? bare);
  return holder || /\n.*\d/.test(bare.trim()) ? { file: new Blob([text]) } : undefined;
}
