/** The plots' colours and text, read from CSS so that a host's theme reaches the canvases too. */
import type { Look, Palette } from "../generated/lab.js";

const NAMED = ["paper", "ink", "muted", "grid", "accent", "data", "bowl", "batch"] as const;
const RIVALS = ["run1", "run2", "run3", "run4", "run5", "run6"];
export const INKS = [...NAMED, ...RIVALS];

/** `swatches` holds one element of each colour. Painting it is what turns any CSS colour into bytes. */
function readPalette(swatches: Element): Palette {
  const context = new OffscreenCanvas(INKS.length, 1).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("No 2D canvas");
  for (const [index, swatch] of [...swatches.children].entries()) {
    context.fillStyle = getComputedStyle(swatch).color;
    context.fillRect(index, 0, 1, 1);
  }
  const pixels = new DataView(context.getImageData(0, 0, INKS.length, 1).data.buffer);
  const inks = INKS.map((_, index) => pixels.getUint32(4 * index));
  const named = Object.fromEntries(NAMED.map((name, index) => [name, inks[index]])) as Omit<
    Palette,
    "rivals"
  >;
  return { ...named, rivals: inks.slice(NAMED.length) };
}

export type Theme = Pick<Look, "palette" | "em" | "font">;

export function readTheme(root: ParentNode): Theme {
  const swatches = root.querySelector(".swatches") as Element;
  const { fontSize, fontFamily } = getComputedStyle(swatches);
  return { palette: readPalette(swatches), em: Number.parseFloat(fontSize), font: fontFamily };
}
