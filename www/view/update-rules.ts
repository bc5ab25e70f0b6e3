/** Each optimizer's rule, as it is written: sum ← keep · sum + take · ∇J (squared, for s), and then θ ← θ − α · direction. */
import type { Optimizer } from "../generated/lab.js";
import type { View } from "./context.js";
import { brackets, type Expression, group, name, number, op, over, power, root } from "./math.js";

interface Rule {
  sums: { sum: "v" | "s"; keep: number; take: number }[];
  direction: Expression;
}

export const gradient = group(name("∇"), name("J"));

const adapted = (top: Expression, squares: Expression, exponent: string): Expression =>
  over(top, group(root(squares), op("+"), power(number("10"), number(exponent))));
const unbiased = (sum: string, keep: string): Expression =>
  group(name(sum), op("/"), brackets(number("1"), op("−"), power(number(keep), name("t"))));

export const RULES: Record<Optimizer, (view: View) => Rule> = {
  gd: () => ({ sums: [], direction: gradient }),
  momentum: ({ scenario }) => ({
    sums: [{ sum: "v", keep: scenario.momentum, take: 1 }],
    direction: name("v"),
  }),
  nesterov: ({ scenario, text }) => ({
    sums: [{ sum: "v", keep: scenario.momentum, take: 1 }],
    direction: brackets(gradient, op("+"), number(text.n.short(scenario.momentum, 6)), name("v")),
  }),
  adagrad: () => ({ sums: [{ sum: "s", keep: 1, take: 1 }], direction: adapted(gradient, name("s"), "−10") }),
  rmsprop: () => ({
    sums: [{ sum: "s", keep: 0.99, take: 0.01 }],
    direction: adapted(gradient, name("s"), "−8"),
  }),
  adam: () => ({
    sums: [
      { sum: "v", keep: 0.9, take: 0.1 },
      { sum: "s", keep: 0.999, take: 0.001 },
    ],
    direction: adapted(unbiased("v", "0.9"), unbiased("s", "0.999"), "−8"),
  }),
};
