/** The values of a run that a lesson may quote or check, by name. All of them come from the engine. */
import type { View } from "../view/context.js";

const OF_REPORT =
  "step|rows|loss|rate|condition|rateLimit|verdict|convergedAt|best\\.loss|(theta|coefficients|best\\.coefficients)\\.\\d+";
const NAMES = new RegExp(
  `^(${[
    `((first|last)\\.)?(compare\\.\\d\\.)?(${OF_REPORT})`,
    "gap|needs|zigzag|cause|stretch|batch|stepsPerEpoch|powers",
    "uses\\.\\w+",
    "(gradient|start)\\.\\d+",
    "terms\\.(length|\\d+\\.(min|max|mean|deviation))",
    "runs\\.\\d\\.(steps|touched|loss)",
  ].join("|")})$`,
);

/** `keys` are the settings' own. */
export const isFact = (name: string, keys: string[]): boolean =>
  NAMES.test(name) || keys.some((key) => name === `settings.${key}`);

export function fact({ report, status, model, views, scenario, engine }: View, name: string): unknown {
  if (name.startsWith("uses."))
    return model.terms.filter(({ columns }) => columns.includes(name.slice("uses.".length))).length;
  const { gap, needs, zigzag, cause } = status.advice;
  const facts = {
    ...report,
    gap,
    needs,
    zigzag,
    cause: cause.kind,
    stretch: views.panes[0]?.wholeStretch,
    batch: status.batch,
    stepsPerEpoch: status.stepsPerEpoch,
    start: status.start,
    runs: status.runs,
    terms: model.terms.map((term) => term.summary),
    powers: model.terms.filter((term) => term.power).length,
    settings: scenario,
    get first() {
      return engine.report(0);
    },
    get last() {
      return engine.report(status.lastStep);
    },
    get gradient() {
      return engine.workings().gradient;
    },
  };
  return name.split(".").reduce<unknown>((within, key) => Object(within)[key], facts) ?? null;
}

const ORDERS: Record<string, (left: number, right: number) => boolean> = {
  "<": (left, right) => left < right,
  "<=": (left, right) => left <= right,
  ">": (left, right) => left > right,
  ">=": (left, right) => left >= right,
};

export const isOrder = (relation: string): boolean => relation in ORDERS;

/** A fact against a number, a word or, in braces, another fact: `convergedAt < 20`. */
export interface Comparison {
  name: string;
  relation: string;
  other: { name: string } | { value: string };
}

export function readComparison(text: string): Comparison | null {
  const [, name, relation, value] = /^([\w.]+) *([<>]=?|!?=) *([^\s<>=].*)$/.exec(text.trim()) ?? [];
  if (!name || !relation || !value) return null;
  if (/^\{.*\}$/.test(value)) return { name, relation, other: { name: value.slice(1, -1) } };
  return isOrder(relation) && !Number.isFinite(Number(value)) ? null : { name, relation, other: { value } };
}

/** A value that does not exist, such as the step at which a slow run converged, is neither under nor over any other. */
export function holds(view: View, { name, relation, other }: Comparison): boolean {
  const [left, right] = [fact(view, name), "name" in other ? fact(view, other.name) : other.value];
  const order = ORDERS[relation];
  if (order) return typeof left === "number" && right !== null && order(left, Number(right));
  return (typeof left === "number" ? left === Number(right ?? Number.NaN) : String(left) === String(right))
    ? relation === "="
    : relation === "!=";
}
