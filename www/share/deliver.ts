/** Copying and downloading, and taking the same thing by hand where a frame blocks them. */
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import type { More } from "../text/languages.js";

/** What became of the last thing that the user asked for. */
export type Receipt =
  | { kind: "waiting" }
  | { kind: "copied"; way: string }
  | { kind: "uncopied"; text: string }
  | { kind: "saved"; name: string }
  /** A frame is never told that its download was blocked. */
  | { kind: "maybeSaved"; name: string; contents: string | ImageBitmap; shown: boolean };

/** Long enough for any browser to have begun reading it. */
const KEEP_BLOB_MS = 60_000;
/** A text field is slow with more than this, so the user must ask to see it. */
const SHOWN_BYTES = 2_000_000;

export async function copy(way: string, text: string): Promise<Receipt> {
  try {
    await navigator.clipboard.writeText(text);
    return { kind: "copied", way };
  } catch {
    return { kind: "uncopied", text };
  }
}

export async function download(name: string, blob: Blob): Promise<Receipt> {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_BLOB_MS);
  if (parent === window) return { kind: "saved", name };
  const contents = await (blob.type === "image/png" ? createImageBitmap(blob) : blob.text());
  // A sandbox, which has no origin, most likely blocks them.
  return { kind: "maybeSaved", name, contents, shown: origin === "null" && blob.size < SHOWN_BYTES };
}

/** Takes the focus, with all of its text selected. */
function offer(field?: Element): void {
  if (!(field instanceof HTMLTextAreaElement)) return;
  requestAnimationFrame(() => {
    field.focus();
    field.select();
  });
}

/** A canvas, since a page's policy may forbid an image from a blob. */
const picture = (bitmap: ImageBitmap, name: string) =>
  html`<canvas role="img" aria-label=${name} width=${bitmap.width} height=${bitmap.height}
    ${ref((canvas) => (canvas as HTMLCanvasElement | undefined)?.getContext("2d")?.drawImage(bitmap, 0, 0))}></canvas>`;

export function receiptView(words: More["share"], receipt: Receipt | null, refresh: () => void): unknown {
  const byHand = (text: string) =>
    keyed(
      receipt,
      html`<textarea readonly rows="3" wrap="off" aria-label=${words.byHand} .value=${text} ${ref(offer)}></textarea>`,
    );
  if (!receipt || receipt.kind === "copied") return nothing;
  if (receipt.kind === "waiting") return html`<progress aria-label=${words.making}></progress>`;
  if (receipt.kind === "uncopied") return html`<p>${words.copyBlocked}</p>${byHand(receipt.text)}`;
  if (receipt.kind === "saved") return html`<p>${words.saved(receipt.name)}</p>`;
  const { name, contents, shown } = receipt;
  const toggle = () => {
    receipt.shown = !shown;
    refresh();
  };
  return html`<p><button class="link" aria-expanded=${shown} @click=${toggle}>${words.notSaved(name)}</button></p>${
    !shown
      ? nothing
      : typeof contents === "string"
        ? html`<p class="hint">${words.saveText(name)}</p>${byHand(contents)}`
        : html`<p class="hint">${words.savePicture}</p>${picture(contents, name)}`
  }`;
}
