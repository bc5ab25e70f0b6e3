/** The plots' colours, read from CSS so that a host's theme reaches the canvases too. */
import type { Palette } from "../generated/lab.js";

export const INKS = ["paper", "ink", "muted", "grid", "accent", "data", "bowl", "batch"] as const;

/** `swatches` holds one element of each colour. Painting it is what turns any CSS colour into bytes. */
export function readPalette(swatches: Element): Palette {
  const context = new OffscreenCanvas(INKS.length, 1).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("No 2D canvas");
  for (const [index, swatch] of [...swatches.children].entries()) {
    context.fillStyle = getComputedStyle(swatch).color;
    context.fillRect(index, 0, 1, 1);
  }
  const pixels = new DataView(context.getImageData(0, 0, INKS.length, 1).data.buffer);
  const inks = INKS.map((name, index) => [name, pixels.getUint32(4 * index)]);
  return Object.fromEntries(inks) as Record<(typeof INKS)[number], number>;
}
