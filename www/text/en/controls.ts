import type { Loss, Model, Stage } from "../../generated/lab.js";
import { counted, n } from "./numbers.js";

export const controls = {
  title: "Descent Lab",
  loading: "Loading…",
  settings: "Settings",
  dismiss: "Dismiss",
  cancel: "Cancel",
  stages: {
    waiting: "Waiting for a file",
    reading: "Reading the table",
    generating: "Making the data",
    surveying: "Reading the rows",
    solving: "Finding the exact fit",
    scaling: "Scaling the rows",
    descending: "Descending",
  } satisfies Record<Stage | "reading" | "waiting", string>,

  data: "Data",
  rowCount: (rows: number) => counted(rows, "row"),
  yourOwn: "Your own:",
  openFile: "open",
  openFileHelp: "Open a CSV, text or Excel file",
  paste: "paste",
  draw: "draw",
  columns: "columns",
  undo: "undo",
  redo: "redo",
  drop: "Drop a table: CSV, text or Excel",
  lessons: "Lessons",
  share: "Share",
  present: "Present",
  language: "Language",
  comparePanel: "Compare runs",

  scaling: "Feature scaling",
  off: "Off",
  on: "On",
  unscaled: (term: string | null) => (term ? `${term} is used as it is` : "the terms are used as they are"),
  whitened: "made uncorrelated, then standardised",
  scaledAll: (terms: number) => `each of the ${terms} terms, on its own`,

  rate: "Learning rate",
  rateField: "Learning rate, typed",
  auto: "auto",
  autoHelp: "Let the lab choose a stable rate",
  autoMoved: (from: number, to: number) =>
    `auto ${to < from ? "lowered" : "raised"} it from ${n.short(from)}`,
  fastest: (rate: number) => `fastest ${n.short(rate, 2)}`,
  limit: (limit: string, cycles: boolean, fullBatch: boolean) =>
    `${fullBatch ? "full batch " : ""}${cycles ? "cycles" : "diverges"} above ${limit}`,

  batch: "Batch size",
  batchField: "Batch size, typed",
  all: "all",
  ofRows: (rows: number) => `of ${n.count(rows)}`,
  batchValue: (size: number, rows: number) =>
    size === rows ? `all ${counted(rows, "row")}` : counted(size, "row"),
  stochastic: "1 (stochastic)",
  fullBatch: "full batch",

  transport: "Playback",
  restart: "Back to the start",
  back: "Step back",
  play: "Play",
  pause: "Pause",
  forward: "Step",
  scrubber: "Playhead",
  step: "step",
  stepField: "Current step",
  ofSteps: (last: number) => `of ${n.count(last)}`,
  speed: "Speed",

  runPanel: "Start, steps and exact values",
  atStep: (step: number) => `step ${n.count(step)}`,

  modelPanel: "Model and features",
  models: { linear: "Linear", sine: "a · sin(b · x)" } satisfies Record<Model, string>,

  shapePanel: "Shape the data",
  shape: {
    rows: "Rows",
    noise: "Noise",
    dataseed: "Data seed",
    correlation: "Correlation",
    ratio: "Ratio of scales",
  },

  lossPanel: "Optimizer, loss and more",
  losses: {
    "half-mse": "½ mean squared error",
    mse: "Mean squared error",
    rmse: "Root mean squared error",
    "half-sse": "½ sum of squares",
  } satisfies Record<Loss, string>,

  workings: "This step, in numbers",
  auditPanel: "Compare with my code",
  predictPanel: "Predict",
};
