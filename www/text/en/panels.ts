import type { Notation, Order, Scaling } from "../../generated/lab.js";
import { n } from "./numbers.js";

/** The words inside the disclosures. */
export const panels = {
  stepTable: "The run as a table",
  optimizer: "Optimizer",
  momentum: "Momentum",

  scalingKind: "Kind of scaling",
  scalings: {
    none: "None",
    center: "Centre: x − mean",
    standard: "Standardise (÷ n, NumPy)",
    "standard-sample": "Standardise (÷ n − 1, Octave)",
    range: "Mean and range",
    minmax: "Min–max, to 0…1",
    whiten: "Whiten: also uncorrelate",
  } satisfies Record<Scaling, string>,
  afterScaling: "then made uncorrelated with the terms above it",

  steps: "Steps",
  start: "Start, in the data’s own units",
  startOf: (name: string) => `Start: ${name}`,
  zero: "Start at zero",
  continue: "Continue from here",
  continueHelp: "Make the current point the start",
  best: "best",
  scaledParameters: "Scaled: what descent moves",
  ownUnits: "In the data’s own units",

  target: "Predict",
  targetName: "Target",
  features: "From",
  degree: "degree",
  degreeOf: (column: string) => `Degree of ${column}`,
  addTerm: (term: string) => `Term ${term}`,
  products: "Products",
  terms: "Terms",
  intercept: "Intercept",
  model: "Model",
  exact: "Show the exact fit on the data",
  range: "range",
  scaledRange: "scaled",
  to: (low: string, high: string) => `${low} to ${high}`,

  course: "Match my course",
  courses: {
    none: "Choose…",
    octave: "Ng’s Octave course",
    python: "Ng’s Python course",
    matrix: "Matrix form, β and λ",
  },
  loss: "Loss",
  notation: "Notation",
  notations: { theta: "θ, α, m", wb: "w and b, α, m", beta: "β, λ, n" } satisfies Record<Notation, string>,
  order: "Order of rows",
  orders: {
    shuffle: "Shuffled each epoch",
    fixed: "As in the table",
    random: "Drawn with replacement",
  } satisfies Record<Order, string>,
  seed: "Seed",
  reshuffle: "Reshuffle",
  decay: "Decay",
  decayHelp: (symbol: string) => `${symbol} at step t is the rate ÷ (1 + decay · t)`,

  prediction: (step: number) => `at step ${n.count(step)}`,
  undefinedHere: "The model has no value there.",
};
