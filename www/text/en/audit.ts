import type { Loss, Scaling, Slip } from "../../generated/tools.js";
import { counted, n } from "./numbers.js";

const LOSSES: Record<Loss, string> = {
  "half-mse": "uses ½ the mean squared error, so its gradient is a mean with no factor of 2",
  mse: "uses the mean squared error with no ½, so its gradient has a factor of 2",
  rmse: "uses the root of the mean squared error",
  "half-sse": "sums over the rows and does not take their mean",
};

const SCALINGS: Record<Scaling, string> = {
  none: "does not scale the features",
  center: "subtracts each feature’s mean, and does not divide",
  standard: "standardises with n in the deviation, as NumPy does",
  "standard-sample": "standardises with n − 1 in the deviation, as Octave, R and pandas do",
  range: "divides each feature by its range, after subtracting the mean",
  minmax: "scales each feature to run from 0 to 1",
  whiten: "whitens the features",
};

/** What a program with this cause does. */
function does(cause: Slip): string {
  switch (cause.kind) {
    case "loss":
      return LOSSES[cause.loss];
    case "scaling":
      return SCALINGS[cause.scaling];
    case "sumOfSquares":
      return "uses the plain sum of squares, with no ½ and no mean";
    case "halvedGradient":
      return "keeps the ½ in the gradient, where it should cancel";
    case "oneByOne":
      return "updates the parameters one after another, and not all from the same gradient";
    case "flippedSign":
      return "has a flipped sign, and so steps uphill";
    case "droppedFirstRow":
      return "lacks the first row, perhaps read as a header";
    case "skippedFirstRow":
      return "starts its sum over the rows at the second";
    case "droppedLastBatch":
      return "drops each epoch’s short last batch";
    case "unshuffled":
      return "takes the rows in the table’s order";
    case "fullBatch":
      return "uses every row at each step";
    case "zeroStart":
      return "starts from zero";
    case "unconvertedStart":
      return "takes the start’s numbers as scaled parameters, though they are in the data’s own units";
    case "offByOne":
      return `makes one step ${cause.extra > 0 ? "more" : "fewer"}`;
    case "steps":
      return `stops after ${counted(cause.steps, "step")}`;
    case "solved":
      return "goes all the way to the best fit";
    case "ownUnits":
      return "prints coefficients in the data’s own units, and not the scaled parameters";
    case "interceptLast":
      return "puts the intercept last";
  }
}

export const audit = {
  prompt: (symbols: string, steps: number) =>
    `Paste the ${symbols} that your program gave after ${counted(steps, "step")}`,
  compare: "Compare",
  clear: "Clear",
  searching: "Trying the usual causes",
  stale: "The settings have changed since. Compare again.",
  count: (found: number, expected: number, names: string) =>
    `This has ${counted(found, "number")}, and the model has ${counted(expected, "parameter")}: ${names}.`,
  tooLong: (most: number) => `This has over ${n.count(most)} characters. Paste only the parameters.`,
  yours: "yours",
  ours: (step: number) => `step ${n.count(step)}`,

  matches: "It matches",
  toDigits: (step: number) => `the lab at step ${n.count(step)}, to the digits given.`,
  hides: (count: number) =>
    `The same digits would hide ${counted(count, "usual slip")}. To rule that out, print more digits or compare after a few steps.`,
  explained: "It differs.",
  one: "You get these digits from a program that:",
  several: "The digits cannot tell these apart. Each gives them, from a program that:",
  vague: "Too few digits to tell.",
  vagueAgrees: "They fit the lab’s run, but so would much else. Print more of them.",
  vagueDiffers: "They are not the lab’s, but a cause could fit them by luck. Print more of them.",
  overflowed: "Your numbers overflowed.",
  overflowsToo: "So do the lab’s: the rate is too high for these settings.",
  overflowsAlone: "The lab’s do not. An overflow leaves no digits to go by, so compare after a few steps.",
  overflowing: "It would also overflow in a program that:",
  unexplained: "Nothing that the lab tried gives these numbers.",
  tried:
    "It ran each usual cause, and each pair of them. Check the data, the rate and the start, and compare after one step.",
  close: (digits: number) =>
    `They agree with the lab’s to ${counted(digits, "digit")}. 32-bit floats, or data rounded another way, can differ by that much.`,
  shuffled: "Your own shuffle cannot match the lab’s, so take the rows in the table’s order in both.",
  causes: (causes: Slip[]) => causes.map(does).join("; and "),
  doTheSame: "Make the lab do the same",
};
