/** A plot as a file: as it is on show, under a title that lets it stand alone. */
import { Refusal } from "../engine/refusal.js";
import type { Plot } from "../generated/lab.js";
import type { Poster } from "../generated/tools.js";
import { showsBatch } from "../view/figures.js";
import { equation, runNames } from "../view/labels.js";
import type { FullView } from "../view/lazy.js";
import { tools } from "./workshop.js";

/** A PNG's longer side has about this many pixels, however large the plot is on screen. */
const PIXELS = 2000;

async function poster(view: FullView, plot: Plot, pane: number): Promise<{ poster: Poster; side: number }> {
  const { lab, engine, text, report, symbols } = view;
  const picture = lab.painter.pictures().find((shown) => shown.plot === plot && shown.look.pane === pane);
  if (!picture) throw new DOMException("No longer shown", "AbortError");
  // Nothing in a file can be dragged.
  const look = { ...picture.look, labels: { ...picture.look.labels, start: text.plots.start } };
  const alone = runNames(view).length === 0;
  const facts = [
    alone &&
      (plot === "fit"
        ? equation(view, report.coefficients)
        : `${symbols.rate} = ${text.n.short(report.rate)}`),
    showsBatch(view) && view.more.exported.batches(view.status.batch),
    text.controls.atStep(engine.step()),
  ];
  const marks = engine.figure(plot, look);
  const poster = new (await tools()).Poster(marks, look, picture.title, facts.filter(Boolean).join(", "));
  return { poster, side: Math.max(look.width, look.height) };
}

export async function svg(view: FullView, plot: Plot, pane: number): Promise<Blob> {
  return new Blob([(await poster(view, plot, pane)).poster.svg()], { type: "image/svg+xml" });
}

export async function png(view: FullView, plot: Plot, pane: number): Promise<Blob> {
  const [made, canvas] = [await poster(view, plot, pane), document.createElement("canvas")];
  made.poster.paint(canvas, Math.ceil(PIXELS / made.side));
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Refusal({ kind: "worded", message: view.more.exported.noPicture });
  return blob;
}
