/** A scenario's fragment, as the things that an author pastes or uploads. */
import { address, part } from "../engine/parts.js";
import { Refusal } from "../engine/refusal.js";

const quoted = (text: string): string =>
  `"${text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;").replaceAll(">", "&gt;")}"`;

/** The fragment with these settings, which are lists of plain words, in place of its own. */
export function withSettings(fragment: string, settings: Record<string, string>): string {
  const keyOf = (pair: string) => pair.slice(0, pair.indexOf("="));
  const kept = fragment.split("&").filter((pair) => !(keyOf(pair) in settings));
  // The table stays last, so that a link which is cut short is a damaged one and not another scenario.
  const table = kept.findIndex((pair) => keyOf(pair) === "table");
  kept.splice(table < 0 ? kept.length : table, 0, ...Object.entries(settings).map((pair) => pair.join("=")));
  return kept.join("&");
}

export const iframeSnippet = (link: string, title: string, height: number): string =>
  `<iframe src=${quoted(link)} title=${quoted(title)} width="100%" height="${height}" style="border: 0" allow="clipboard-write" loading="lazy"></iframe>`;

export function elementSnippet(fragment: string): string {
  const settings = [...new URLSearchParams(fragment)].filter(([key]) => key !== "v");
  const attributes = settings.map(([key, value]) => ` ${key}=${quoted(value)}`).join("");
  const script = quoted(address("descent-lab.js").href);
  return `<script type="module" src=${script}></script>\n<descent-lab${attributes}></descent-lab>`;
}

const FILE = "descent-lab.html";
const SLOT = '<script type="text/plain" id="scenario">';

/** The single file, which opens on this scenario. */
export async function savedFile(fragment: string): Promise<Blob> {
  const file = await (await part(FILE)).text();
  if (!file.includes(SLOT)) throw new Refusal({ kind: "wrongContent", url: address(FILE).href });
  const at = file.indexOf(SLOT) + SLOT.length;
  // A fragment is percent-encoded, so nothing in it can end the element.
  return new Blob([file.slice(0, at), fragment, file.slice(at)], { type: "text/html" });
}
