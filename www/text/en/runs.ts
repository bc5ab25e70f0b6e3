import type { Optimizer, Scaling, Scenario, Verdict } from "../../generated/lab.js";
import { controls } from "./controls.js";
import { counted, n } from "./numbers.js";

const optimizers: Record<Optimizer, string> = {
  gd: "plain descent",
  momentum: "momentum",
  nesterov: "Nesterov",
  adagrad: "AdaGrad",
  rmsprop: "RMSProp",
  adam: "Adam",
};

const scalings: Record<Scaling, string> = {
  none: "scaling off",
  center: "centred",
  standard: "scaling on",
  "standard-sample": "scaled by n − 1",
  range: "scaled by range",
  minmax: "min–max",
  whiten: "whitened",
};

const verdicts: Record<Verdict, string> = {
  converged: "converges",
  slow: "slow",
  noisy: "noisy",
  oscillating: "oscillates",
  diverged: "diverges",
  stuck: "stuck",
};

/** A run's name is made of these, in this order. */
const differs = {
  optimizer: (run: Scenario) => optimizers[run.optimizer],
  scaling: (run: Scenario) => scalings[run.scaling],
  batch: (run: Scenario) => (run.batch === "all" ? "full batch" : `batch ${n.count(run.batch)}`),
  model: (run: Scenario) => controls.models[run.model],
  x: (run: Scenario) => (run.x.length > 3 ? counted(run.x.length, "term") : run.x.join(" + ")),
  intercept: (run: Scenario): string => (run.intercept ? "intercept" : "no intercept"),
  loss: (run: Scenario) => ({ "half-mse": "½ MSE", mse: "MSE", rmse: "RMSE", "half-sse": "½ SSE" })[run.loss],
  rate: (run: Scenario, symbol: string) => `${symbol} = ${n.short(Number(run.rate), 6)}`,
  momentum: (run: Scenario) => `momentum ${n.short(run.momentum, 6)}`,
  decay: (run: Scenario) => (run.decay ? `decay ${n.short(run.decay)}` : "no decay"),
  order: (run: Scenario) => ({ shuffle: "shuffled", fixed: "in order", random: "drawn" })[run.order],
  seed: (run: Scenario) => `seed ${run.seed}`,
  start: ({ start }: Scenario) => `from ${start === "zero" ? "zero" : n.point(start)}`,
  steps: (run: Scenario) => counted(run.steps, "step"),
};

export const runs = { optimizers, scalings, verdicts, differs, current: "this run", kept: "kept" };
