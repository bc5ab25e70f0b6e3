import { counted, n } from "./numbers.js";

export const workings = {
  close: "Close",
  predict: "Predict",
  measure: "Measure",
  gradient: "Find the gradient",
  update: "Step downhill",
  row: "row",
  moreRows: (count: number) => `and ${counted(count, "more row")}`,
  overBatch: (size: number) => `over this batch of ${n.count(size)}`,
  chainRule: "By the chain rule: the square root divides the gradient by J.",
  fullGradient: "all rows:",
  scaled: "These are scaled. In the data’s own units, this step’s model is",
  adamCount: (update: number) => `This is update t = ${n.count(update)}. Each part is worked out on its own.`,
  lastStep: "This is the last step.",
  sineColumns: "G holds each row’s derivatives by a and by b.",
};
