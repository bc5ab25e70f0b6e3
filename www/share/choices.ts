/** What the author ticks: panels, and controls in the groups that a teacher thinks in. */
import type { Scenario } from "../generated/lab.js";
import type { Control } from "../view/context.js";

const NAMED = {
  data: ["data", "rows", "noise", "dataseed", "correlation", "ratio"],
  scaling: ["scaling"],
  rate: ["rate"],
  batch: ["batch"],
  start: ["start"],
  transport: ["transport", "playhead"],
  model: ["y", "x", "intercept", "model", "exact"],
  method: ["loss", "optimizer", "momentum", "decay", "order", "seed", "toggle", "notation"],
  compare: ["compare"],
  plots: ["plane", "axes", "surface", "along", "curve", "against"],
  share: ["share"],
} satisfies Record<string, Control[]>;

export type Group = keyof typeof NAMED | "others";

/** The controls that are not settings. The type keeps this whole. */
const BUTTONS: Record<Exclude<Control, keyof Scenario>, true> = {
  transport: true,
  share: true,
  present: true,
};

/** Every control is in one group, so a new setting needs no word here. */
export function groupsOf(scenario: Scenario): Record<Group, string[]> {
  const named: string[] = Object.values(NAMED).flat();
  return { ...NAMED, others: Object.keys({ ...scenario, ...BUTTONS }).filter((key) => !named.includes(key)) };
}

/** Some of a list of names, as the settings `panels` and `controls` hold them. */
export class Choice {
  readonly #chosen: Set<string>;

  constructor(
    readonly names: string[],
    setting: string | string[],
  ) {
    this.#chosen = new Set(Array.isArray(setting) ? setting : setting === "all" ? names : []);
  }

  /** How many of these are chosen. */
  count(names: string[]): number {
    return names.filter((name) => this.#chosen.has(name)).length;
  }

  set(names: string[], on: boolean): void {
    for (const name of names) this.#chosen[on ? "add" : "delete"](name);
  }

  get setting(): string {
    const chosen = this.names.filter((name) => this.#chosen.has(name));
    return chosen.length === this.names.length ? "all" : chosen.join() || "none";
  }
}
