/** The symbols that a course uses. */
import type { Model, Notation } from "../generated/lab.js";
import { lowered } from "../text/numbers.js";

export interface Symbols {
  model: Model;
  /** The terms, as they are printed. */
  terms: string[];
  /** Each parameter, in order. */
  parameters: string[];
  /** How many of them come before the terms' own. */
  lead: number;
  /** All of them together. */
  vector: string;
  rate: string;
  rows: string;
  prediction: string;
}

const NOTATIONS: Record<Notation, { letter: string; rate: string; rows: string; prediction: string }> = {
  theta: { letter: "θ", rate: "α", rows: "m", prediction: "h" },
  wb: { letter: "w", rate: "α", rows: "m", prediction: "f" },
  beta: { letter: "β", rate: "λ", rows: "n", prediction: "ŷ" },
};

export function symbolsFor(notation: Notation, model: Model, terms: string[], count: number): Symbols {
  const { letter, rate, rows, prediction } = NOTATIONS[notation];
  const lead = count - terms.length;
  const named = (first: string, others: string[], vector: string): Symbols => {
    const parameters = lead ? [first, ...others] : others;
    return { model, terms, lead, parameters, vector, rate, rows, prediction };
  };
  if (model === "sine") return named("a", ["b"], "a, b");
  const indexed = terms.map((_, index) => letter + lowered(index + 1));
  if (notation !== "wb") return named(letter + lowered(0), indexed, letter);
  return named("b", terms.length === 1 ? ["w"] : indexed, lead ? "b, w" : "w");
}
