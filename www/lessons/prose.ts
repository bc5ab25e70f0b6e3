/** A lesson's text: `{figures}`, `**bold**` and `[words](path)`. It only ever becomes text nodes. */
import { html } from "lit";
import type { View } from "../view/context.js";
import { fact } from "./facts.js";

/** What words can be coloured like, each with the shape that it has on the plots. */
export const THINGS: Record<string, string> = {
  path: "●",
  bowl: "◎",
  data: "•",
  batch: "◌",
  run1: "■",
  run2: "▲",
  run3: "◆",
  run4: "▼",
  run5: "★",
  run6: "✖",
};

const FIGURE = /\{([^{}]*?)(%?)\}/g;
const MARKED = /(\*\*.+?\*\*|\[[^[\]]+\]\(\w+\))/;
const COLOURED = /^\[(.+)\]\((\w+)\)$/;

export const figuresIn = (text: string): string[] => [...text.matchAll(FIGURE)].map(([, name = ""]) => name);
export const thingsIn = (text: string): string[] =>
  text.split(MARKED).flatMap((part) => COLOURED.exec(part)?.[2] ?? []);

function filled(view: View, text: string): string {
  const { n, runs } = view.text;
  // A ratio or an equation stays on one line.
  return text.replace(/ ([:=]) /g, "\u00a0$1\u00a0").replace(FIGURE, (_, name: string, percent: string) => {
    const value = fact(view, name);
    if (name.endsWith("verdict")) return Object(runs.verdicts)[String(value)] ?? n.short(null);
    if (typeof value !== "number") return value === null ? n.short(null) : String(value);
    if (percent) return `${n.short(100 * value, 2)}%`;
    // A loss has the digits that the plots give it.
    if (/(^|\.)loss$/.test(name) && !name.startsWith("uses.")) return n.steady(value);
    if (Number.isInteger(value)) return n.count(value);
    // A stretch has the digits that the contour's caption gives it.
    return n.short(value, name === "stretch" ? 2 : 4);
  });
}

export function prose(view: View, text: string): unknown[] {
  return text.split(MARKED).map((part, index) => {
    if (index % 2 === 0) return filled(view, part);
    const [, words, thing] = COLOURED.exec(part) ?? [];
    return words && thing
      ? html`<b class="thing" data-thing=${thing}><span aria-hidden="true">${THINGS[thing]}</span>${filled(view, words)}</b>`
      : html`<b>${filled(view, part.slice(2, -2))}</b>`;
  });
}

/** The same without its marks, to be spoken. */
export const plain = (view: View, text: string): string =>
  filled(
    view,
    text
      .split(MARKED)
      .map((part, index) => (index % 2 ? (COLOURED.exec(part)?.[1] ?? part.slice(2, -2)) : part))
      .join(""),
  );
