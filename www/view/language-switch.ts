/** A menu of the languages, each in its own name, which lies unseen over a globe. */
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { LANGUAGES } from "../text/languages.js";
import type { View } from "./context.js";
import { type Piece, typed } from "./widgets.js";

export function languageSwitch({ lab, text, offers }: View): Piece {
  if (!offers("lang")) return nothing;
  const name = text.controls.language;
  return html`<span class="language">
    <svg viewBox="0 0 16 16" aria-hidden="true"><path d="M1.5 8h13a1 1 0 0 0-13 0 1 1 0 0 0 13 0M8 1.5a8.5 8.5 0 0 0 0 13 8.5 8.5 0 0 0 0-13" /></svg>
    <select aria-label=${name} title=${name} @change=${(event: Event) => lab.change({ lang: typed(event) })}>
      ${Object.entries(LANGUAGES).map(([code, own]) => html`<option value=${code} lang=${code} .selected=${live(code === text.code)}>${own.name}</option>`)}
    </select>
  </span>`;
}
