import type { Advice, Cause, Cure, Skip, Stretch } from "../../generated/lab.js";
import { counted, listed, n } from "./numbers.js";

/** What the sentence needs to know beside the advice. */
export interface Facts {
  rate: number;
  steps: number;
  terms: string[];
  scaled: boolean;
  convex: boolean;
}

const steps = (count: number) => counted(count, "step");

function distance({ gap, finalLoss }: Advice, { convex }: Facts): string {
  const lowest = convex ? "the lowest loss" : "the lowest loss found";
  if (gap === null) return `at a loss of ${n.short(finalLoss)}, where 0 is possible`;
  return gap < 2 ? `${n.short(100 * gap, 2)}% above ${lowest}` : `at ${n.short(1 + gap, 2)} times ${lowest}`;
}

function headline(advice: Advice, facts: Facts): string {
  switch (advice.verdict) {
    case "converged":
      if (!advice.convergedAt) return "Already there.";
      return `Converges in ${steps(advice.convergedAt)}${advice.zigzag ? ", zig-zagging" : ""}.`;
    case "slow": {
      if (advice.cause.kind === "nearEnough") return `Ends ${distance(advice, facts)}.`;
      const needs =
        advice.needs !== null && advice.needs > facts.steps ? `; it needs ${steps(advice.needs)}` : "";
      return `After ${steps(facts.steps)} it is still ${distance(advice, facts)}${needs}.`;
    }
    case "noisy":
      if (advice.cause.kind === "nearEnough") return `Ends ${distance(advice, facts)}.`;
      return `Never settles: it jitters ${distance(advice, facts)}.`;
    case "oscillating":
      return advice.cause.kind === "rateTooLow" ? "Does not move." : "Never settles: it bounces to and fro.";
    case "diverged":
      return "Diverges:";
    case "stuck":
      return advice.cause.kind === "saddle"
        ? "Stuck at the start."
        : `Stuck in a local minimum, ${distance(advice, facts)}.`;
  }
}

function stretch(why: Stretch, { terms, scaled }: Facts): string {
  const name = (term: number | null) => terms[term ?? -1];
  switch (why.kind) {
    case "offset":
      return `${name(why.term)} is centred on ${n.short(why.mean)}, not 0, so intercept and slope trade off`;
    case "unequal":
      return why.narrow === null
        ? `${name(why.wide)} varies by about ${n.short(why.times, 2)}, so its slope moves the loss far more than the intercept does`
        : why.wide === null
          ? `${name(why.narrow)} varies by only ${n.short(1 / why.times, 2)}, so its slope moves the loss far less than the intercept does`
          : `${name(why.wide)} varies ${n.short(why.times, 2)} times as widely as ${name(why.narrow)}`;
    case "range":
      return `dividing by the range leaves a deviation of only ${n.short(why.deviation, 2)}, against the intercept’s 1`;
    case "correlated": {
      const pair = `${name(why.first)} and ${name(why.second)} move together (correlation ${n.correlation(why.correlation)})`;
      return scaled ? `${pair}, which scaling each alone cannot undo` : pair;
    }
  }
}

const WHY_SAFE =
  "Linear regression is safe at any stable rate because its loss is smooth and convex, one bowl; this loss has many.";

function cause(cause: Cause, facts: Facts): string {
  const rate = n.short(facts.rate, 9);
  switch (cause.kind) {
    case "sound":
      return "";
    case "startsAtBest":
      return "The start is the best fit, so the gradient is 0.";
    case "round":
      return cause.exact
        ? "The bowl is round, so every step points straight at the best fit."
        : "The bowl is nearly round, so each step heads for the best fit.";
    case "flat":
      return "It stops at the best fit that is nearest to its start.";
    case "optimizer":
      return cause.optimizer === "momentum" || cause.optimizer === "nesterov"
        ? "Momentum adds up the steps that agree and cancels those that alternate, but it overshoots and must swing back."
        : "It divides each parameter’s step by the size of its own gradients, so the rate sets the stride, and the slope hardly does.";
    case "nearEnough":
      return "That is as good as converged; what is left is the batches’ noise.";
    case "steadier":
      return "This low rate is slow but steady: a higher one would arrive sooner, and end farther off.";
    case "escaped":
      return "But the batches’ noise has shaken it out of its own valley, and into the deepest.";
    case "oneParameter":
      return "With one parameter, each step slides down the tangent, by less as it flattens.";
    case "stretched":
      return `The bowl is ${facts.scaled ? "still " : ""}${n.short(cause.ratio, 2)} times longer than wide, because ${stretch(cause.why, facts)}.`;
    case "aboveLimit":
      return `${rate} is above this data’s limit of ${n.beside(cause.limit, facts.rate)}, so each step overshoots by more than the last.`;
    case "atLimit":
      return `${rate} is exactly the limit, so each step jumps the valley and lands just as high.`;
    case "nearLimit":
      return `${rate} is so near the limit of ${n.beside(cause.limit, facts.rate)} that each step jumps the valley and lands almost as high.`;
    case "rateTooHigh":
      return `${rate} is too high a rate here, so the steps overshoot.`;
    case "rateTooLow":
      return `${rate} is too low a rate, so each step is tiny.`;
    case "rateTooHighForBatch":
      return `${rate} is too high a rate for batches of ${n.count(cause.batch)}, whose bowls can be steeper than the full one.`;
    case "batchNoise":
      return `Each batch of ${n.count(cause.batch)} has its own minimum, and pulls the path its own way.`;
    case "shortLastBatch":
      return `Each epoch ends on a batch of only ${counted(cause.size, "row")}, which kicks the path.`;
    case "decayTooStrong":
      return "Decay shrinks the steps before they arrive.";
    case "rmseCycle":
      return `RMSE’s gradient does not shrink as the fit improves, so ${
        cause.limit > 0
          ? `above a rate of ${n.beside(cause.limit, facts.rate)}`
          : "on data that fit exactly, at any rate,"
      } it ends in a two-step cycle.`;
    case "fewSteps":
      return "It is on its way, and only needs more steps.";
    case "localMinimum":
      return `${WHY_SAFE} Move the start, and it ends elsewhere.`;
    case "saddle":
      return "Where a and b are both 0 the gradient is 0 too, though it is no minimum.";
    case "luckyStart":
      return `It found the deepest valley, but from another start it may not. ${WHY_SAFE}`;
  }
}

/** The words before a cure's link, the link, and the words after it. Cures join into one sentence. */
function cure(cure: Cure, facts: Facts, index: number, count: number): [string, string, string] {
  const [link, rest] = remedy(cure, facts);
  const after = index === count - 1 ? `${rest}.` : `${rest},`;
  return index === 0 ? [" ", link, after] : [" or ", link.charAt(0).toLowerCase() + link.slice(1), after];
}

function remedy({ change, needs }: Cure, facts: Facts): [string, string] {
  const then = needs === null ? "" : `, which needs ${steps(needs)}`;
  switch (change.kind) {
    case "rate":
      return [`Use ${n.short(change.rate)}`, then];
    case "scaling": {
      const verb =
        change.scaling === "whiten"
          ? "Whiten the terms"
          : facts.scaled
            ? "Standardise"
            : "Turn feature scaling on";
      if (change.rate !== null) return [`${verb} with a rate of ${n.short(change.rate)}`, then];
      return [verb, change.steady && needs !== null ? ` and the same rate needs ${n.count(needs)}` : then];
    }
    case "steps":
      return [`Run ${steps(change.steps)}`, ""];
    case "start":
      return [`Start at ${change.start.map((part) => n.short(part)).join(", ")}`, ""];
    case "decay":
      return [change.decay > 0 ? "Let the rate decay" : "Turn decay off", then];
    case "batch":
      return [
        `Try batches of ${n.count(change.batch)}`,
        facts.convex ? "" : ", whose noise can shake it out",
      ];
  }
}

function skipped({ name, undefined: outside, count, rows }: Skip): string {
  const which = `${count === 1 ? "row" : "rows"} ${rows.join(", ")}${count > rows.length ? ", …" : ""}`;
  const why = outside ? `${name} is undefined there` : `${name} has no value`;
  return `${counted(count, "row")} left out, because ${why} (${which}).`;
}

export const verdict = {
  headline,
  cause,
  cure,
  skipped,
  constant: (terms: string[]) =>
    `${listed(terms)} ${terms.length > 1 ? "are" : "is"} constant, so the bowl has a flat direction.`,
  collinear: (terms: string[]) =>
    `${listed(terms.length > 4 ? [...terms.slice(0, 3), `${terms.length - 3} more`] : terms)} ${terms.length > 1 ? "are" : "is"} collinear with earlier terms, so the bowl has a flat direction and many fits are equally good.`,
  fewRows: (rows: number, parameters: number) =>
    `${counted(rows, "row")} cannot fix ${parameters} parameters, so the bowl has a flat direction and many fits are equally good.`,
  uncentred: "With no intercept, scaling subtracts nothing (that would add one): it only divides.",
  overflowed: (step: number) => `The numbers overflow after step ${n.count(step)}.`,
};
