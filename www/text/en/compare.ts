import { n } from "./numbers.js";

export const compare = {
  keep: "Keep this run",
  keepHelp: "Later changes draw over it.",
  clear: "Clear",
  classics: "Or compare",
  presets: {
    scaling: "scaling off and on",
    rates: "learning rates",
    batches: "batch sizes",
    optimizers: "optimizers",
  },
  table: "The runs",
  run: "run",
  verdict: "verdict",
  steps: "steps needed",
  touched: "rows touched",
  loss: "last J",
  forecast: (count: number) => `≈ ${n.count(count)}`,
  remove: (name: string) => `Remove ${name}`,
};
