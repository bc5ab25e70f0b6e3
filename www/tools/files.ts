/** The runs on show as files: their numbers, their data, and a program that repeats them. */
import type { Workshop } from "../generated/tools.js";
import { meaning, runNames } from "../view/labels.js";
import type { FullView } from "../view/lazy.js";
import { symbolsFor } from "../view/notation.js";
import type { Repeat } from "./job.js";
import { workshopFor } from "./workshop.js";

export const DATA_FILE = "descent-lab-data.csv";
/** Copying every block at once would hold up the page, and so would joining thousands of blobs. */
const BLOCKS_IN_BLOB = 32;

async function sheet(view: FullView, workshop: Workshop, repeat: Repeat): Promise<Blob> {
  const blobs: Blob[] = [];
  const blocks: BlobPart[] = [];
  await repeat(view.more.exported.writing, () => {
    const block = workshop.block();
    if (block) blocks.push(block);
    if (!block || blocks.length === BLOCKS_IN_BLOB) blobs.push(new Blob(blocks.splice(0)));
    return block && workshop.written();
  });
  return new Blob(blobs, { type: "text/csv;charset=utf-8" });
}

export async function runSheet(view: FullView, repeat: Repeat): Promise<Blob> {
  const workshop = await workshopFor(view, repeat);
  const { columns } = view.more.exported;
  const names = runNames(view);
  const headings = workshop.outlines().flatMap(({ model, terms, loss, parameters }, run) => {
    const symbols = symbolsFor(view.scenario.notation, model, terms, parameters);
    const coefficients = symbols.parameters.map((_, index) => meaning({ ...view, symbols }, index));
    const own = [columns.touched, columns.loss(loss), ...symbols.parameters, ...coefficients];
    return own.map((heading) => (names[run] ? columns.ofRun(heading, names[run]) : heading));
  });
  workshop.beginRunSheet([columns.step, ...headings]);
  return sheet(view, workshop, repeat);
}

export async function dataSheet(view: FullView, repeat: Repeat): Promise<Blob> {
  const workshop = await workshopFor(view, repeat);
  workshop.beginDataSheet();
  return sheet(view, workshop, repeat);
}

export async function program(view: FullView, repeat: Repeat): Promise<{ blob: Blob; readsFile: boolean }> {
  const workshop = await workshopFor(view, repeat);
  const { text, readsFile } = workshop.program(
    runNames(view),
    view.engine.step(),
    DATA_FILE,
    view.more.exported.remarks,
  );
  return { blob: new Blob([text], { type: "text/x-python;charset=utf-8" }), readsFile };
}
