/** The element's attributes as settings. */
import type { Settings } from "./engine/session.js";

/** HTML's own attributes, and the hyphenated or prefixed ones that frameworks add. No setting is named like these. */
const FOREIGN =
  /[-:]|^(_|on|item)|^(accesskey|autocapitalize|autocorrect|autofocus|class|contenteditable|dir|draggable|enterkeyhint|exportparts|hidden|id|inert|inputmode|is|lang|nonce|part|popover|role|slot|spellcheck|style|tabindex|title|translate|writingsuggestions|xmlns)$/;

/** An attribute that has been removed gives `null`, which is its setting's default. */
export function settingsIn(element: Element, names: string[]): Settings {
  const own = names.filter((name) => !FOREIGN.test(name));
  return Object.fromEntries(own.map((name) => [name, element.getAttribute(name)]));
}
