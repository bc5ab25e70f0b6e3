/** The settings that choose a column as the target or as a feature. */
import type { Settings } from "../engine/session.js";
import type { ColumnStatus } from "../generated/lab.js";
import type { View } from "./context.js";

/** The terms in use, without those made from `column`. */
const without = ({ model }: View, column: string): string[] =>
  model.terms.filter((term) => !term.columns.includes(column)).map((term) => term.name);

/** A target cannot also be a feature; if it was the only one, the two change places. */
export function withTarget(view: View, y: string): Settings {
  const x = without(view, y);
  return x.length === view.scenario.x.length ? { y } : { y, x: x.length > 0 ? x : [view.scenario.y] };
}

export function withFeature(view: View, { name, numeric, levels }: ColumnStatus, on: boolean): Settings {
  const { scenario, model } = view;
  if (!on) return { x: without(view, name) };
  // With an intercept, the first level is the one that the others are measured from.
  const own = numeric ? [name] : levels.slice(Number(scenario.intercept)).map((level) => `${name}=${level}`);
  const added = scenario.model === "sine" ? own : [...scenario.x, ...own];
  if (name !== scenario.y) return { x: added };
  const y = model.columns.find((column) => column.used && column.numeric)?.name ?? name;
  return { y, x: [...without(view, y), ...own] };
}
