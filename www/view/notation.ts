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
  const { letter, ...rest } = { ...NOTATIONS[notation], model, terms };
  const lead = count - terms.length;
  if (model === "sine") return { ...rest, lead, parameters: ["a", "b"], vector: "a, b" };
  const indexed = Array.from({ length: count }, (_, index) => letter + lowered(index + 1 - lead));
  if (notation !== "wb") return { ...rest, lead, parameters: indexed, vector: letter };
  const weights = terms.length === 1 ? ["w"] : indexed.slice(lead);
  return { ...rest, lead, parameters: lead ? ["b", ...weights] : weights, vector: lead ? "b, w" : "w" };
}
