import type { Plot } from "../../generated/lab.js";
import type { Loss, Remarks } from "../../generated/tools.js";

export const exported = {
  plots: { contour: "Contours", fit: "The fit", loss: "Loss curve" } satisfies Record<Plot, string>,
  nth: (title: string, number: number) => `${title} ${number}`,
  run: "Every step",
  program: "NumPy program",
  data: "The data in use",
  as: (title: string, format: string) => `${title}: ${format}`,
  needsData: (file: string) =>
    `This table is too large to stand in the program, which reads ${file}. Save “The data in use” beside it.`,
  batches: (size: number) => `batches of ${size} (purple)`,
  noPicture: "The browser could not make a PNG.",
  writing: "Writing the file",
  columns: {
    step: "step",
    touched: "rows touched",
    loss: (loss: Loss) => `loss (${loss})`,
    ofRun: (heading: string, run: string) => `${heading} [${run}]`,
  },
  remarks: {
    about: "Gradient descent, as Descent Lab ran it. It needs Python 3 and NumPy.",
    data: "The data.",
    dataFile: "The data, which Descent Lab exports as “The data in use”.",
    skipped: "A row is left out if one of its terms has no value.",
    terms: "X has a column for each term, and y is what they predict.",
    scaling: "Feature scaling. A new row would need this same shift and scale.",
    uncentred: "Feature scaling. Nothing is subtracted, since that would add an intercept.",
    whitening: "Whitening: each term loses what it shares with the terms before it.",
    ones: "A column of ones makes the first parameter the intercept.",
    model: "The model, its loss, and the slope of the loss along each parameter.",
    ownUnits: "The same model in the data’s own units.",
    random:
      "The lab’s random numbers, from 0 to 2³² − 1. With np.random the batches would be as good, but not the same.",
    batches: "The rows of each mini-batch, epoch after epoch.",
    start: "The start.",
    scaledStart: "The start, carried from the data’s own units into the scaled ones.",
    descent: "Each step finds the whole gradient first, and then moves every parameter.",
    overflow: "This run diverges, so it stops early, before its numbers overflow.",
  } satisfies Remarks,
};
