import { counted, listed, n } from "./numbers.js";

/** A run's name, and its measure. */
type Ranked = [string, number];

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
  restore: "Bring my runs back",
  justKept: "This run is kept.",
  changeSomething: "Change a setting, and the new run draws over it.",
  bySteps: (best: Ranked, worst: Ranked) =>
    `With ${best[0]} it converges in ${counted(best[1], "step")}; with ${worst[0]} it needs ${n.count(worst[1])}.`,
  byWork: (best: Ranked, worst: Ranked) =>
    `To get 99% of the way down, ${best[0]} touches ${counted(best[1], "row")}; ${worst[0]} touches ${n.count(worst[1])}.`,
  byLoss: (best: Ranked, worst: Ranked) =>
    `With ${best[0]} it ends at a loss of ${n.steady(best[1])}; with ${worst[0]}, at ${n.steady(worst[1])}.`,
  level: "The runs end equally well.",
  diverging: (names: string[]) => `It diverges with ${listed(names, "disjunction")}.`,
  because: (name: string, cause: string) => `With ${name}, ${cause.charAt(0).toLowerCase()}${cause.slice(1)}`,
  table: "The runs",
  run: "run",
  verdict: "verdict",
  steps: "steps needed",
  touched: "rows touched",
  near: "rows to 99%",
  loss: "last J",
  forecast: (count: number) => `≈ ${n.count(count)}`,
  remove: (name: string) => `Remove ${name}`,
};
