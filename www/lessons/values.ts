/** What each figure can be, so that a comparison which could never hold is refused. */
import type { Cause, Scenario, Verdict } from "../generated/lab.js";

export interface Values {
  words: string[];
  /** Whether it can also be a number. */
  numeric: boolean;
}

/** The type check fails unless these are all of `Word`. */
const every =
  <Word extends string>() =>
  <const Listed extends Word[]>(
    ...words: Listed & ([Word] extends [Listed[number]] ? unknown : never)
  ): Values => ({ words, numeric: false });
const numberOr = (...words: string[]): Values => ({ words, numeric: true });

const TRUTH: Values = { words: ["true", "false"], numeric: false };
const SCALING = every<Scenario["scaling"]>()(
  "none",
  "center",
  "standard",
  "standard-sample",
  "range",
  "minmax",
  "whiten",
);

/** `null` is for names and lists, which may be any text. */
const OF_SETTINGS: Record<keyof Scenario, Values | null> = {
  data: every<Scenario["data"]>()(
    "houses",
    "ames",
    "penguins",
    "textbook",
    "line",
    "curve",
    "powers",
    "pair",
    "wave",
    "own",
  ),
  model: every<Scenario["model"]>()("linear", "sine"),
  loss: every<Scenario["loss"]>()("half-mse", "mse", "rmse", "half-sse"),
  optimizer: every<Scenario["optimizer"]>()("gd", "momentum", "nesterov", "adagrad", "rmsprop", "adam"),
  order: every<Scenario["order"]>()("shuffle", "fixed", "random"),
  axes: every<Scenario["axes"]>()("equal", "fit"),
  curve: every<Scenario["curve"]>()("linear", "log"),
  against: every<Scenario["against"]>()("steps", "epochs", "rows"),
  notation: every<Scenario["notation"]>()("theta", "wb", "beta"),
  theme: every<Scenario["theme"]>()("system", "light", "dark"),
  scaling: SCALING,
  toggle: SCALING,
  intercept: TRUTH,
  surface: TRUTH,
  exact: TRUTH,
  autoplay: TRUTH,
  rate: numberOr("auto"),
  batch: numberOr("all"),
  playhead: numberOr("end"),
  rows: numberOr(),
  noise: numberOr(),
  dataseed: numberOr(),
  correlation: numberOr(),
  ratio: numberOr(),
  momentum: numberOr(),
  decay: numberOr(),
  seed: numberOr(),
  steps: numberOr(),
  x: null,
  y: null,
  start: null,
  compare: null,
  plane: null,
  along: null,
  panels: null,
  controls: null,
  lesson: null,
  lang: null,
};

const OF_RUN: Record<string, Values> = {
  verdict: every<Verdict>()("converged", "slow", "noisy", "oscillating", "diverged", "stuck"),
  cause: every<Cause["kind"]>()(
    "sound",
    "startsAtBest",
    "round",
    "oneParameter",
    "flat",
    "optimizer",
    "nearEnough",
    "steadier",
    "escaped",
    "stretched",
    "aboveLimit",
    "atLimit",
    "nearLimit",
    "rateTooHigh",
    "rateTooLow",
    "rateTooHighForBatch",
    "batchNoise",
    "shortLastBatch",
    "decayTooStrong",
    "rmseCycle",
    "fewSteps",
    "localMinimum",
    "saddle",
    "luckyStart",
  ),
  zigzag: TRUTH,
};

export function valuesOf(name: string): Values | null {
  const last = name.slice(name.lastIndexOf(".") + 1);
  if (name.startsWith("settings.")) return OF_SETTINGS[last as keyof Scenario];
  return (!name.startsWith("uses.") && OF_RUN[last]) || numberOr();
}
