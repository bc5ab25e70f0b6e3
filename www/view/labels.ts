/** The names of things: parameters, columns, the model's equation, and the words inside each plot. */
import type { DataSet, Labels, PaneView, Plot, Scenario } from "../generated/lab.js";
import { inPane, type View } from "./context.js";

/** About what two lines over the fit plot hold. */
const EQUATION_LENGTH = 84;

const clipped = (name = ""): string => (name.length > 26 ? `${name.slice(0, 24).trimEnd()}…` : name);

/** A column, with its unit where the data set has one. */
export function columnTitle({ text, scenario }: View, name: string): string {
  const units: Partial<Record<DataSet, Record<string, string>>> = text.data.units;
  return units[scenario.data]?.[name] ?? name;
}

/** What a parameter means: "intercept", "slope of size". */
export function meaning({ text: { plots }, symbols }: View, index: number): string {
  if (symbols.model === "sine") return index === 0 ? plots.amplitude : plots.frequency;
  const term = symbols.terms[index - symbols.lead];
  return term ? plots.slopeOf(term) : plots.intercept;
}

export function equation({ text: { n }, scenario, symbols }: View, coefficients: (number | null)[]): string {
  const [first = null, second = null] = coefficients;
  let text = `${clipped(scenario.y)} = `;
  if (symbols.model === "sine")
    return `${text}${n.steady(first)} · sin(${n.steady(second)} · ${clipped(symbols.terms[0])})`;
  // The terms shown depend on their names alone, so that none comes and goes as the numbers change.
  let length = text.length;
  for (const [index, value] of coefficients.entries()) {
    const term = clipped(symbols.terms[index - symbols.lead]);
    length += term.length + 12;
    if (length > EQUATION_LENGTH && index > 1) return `${text} + …`;
    const sign = index === 0 ? "" : (value ?? 0) < 0 ? " − " : " + ";
    text += `${sign}${n.steady(index && value ? Math.abs(value) : value)}${term && ` · ${term}`}`;
  }
  return text;
}

/** Each run's name, made of the settings in which it differs from the others. */
export function runNames({ text: { runs }, status, symbols }: View): string[] {
  const order = Object.keys(runs.differs) as (keyof typeof runs.differs)[];
  return status.runs.map(({ differs }, index) => {
    const named = (key: (typeof order)[number]) =>
      (runs.differs[key] as (run: Partial<Scenario>, rate: string) => string)(differs, symbols.rate);
    return (
      order
        .filter((key) => key in differs)
        .map(named)
        .join(", ") || (index === 0 ? runs.current : runs.kept)
    );
  });
}

export const lossName = ({ symbols }: View): string => `J(${symbols.vector})`;

function contourAxes(whole: View, pane: PaneView): { x: string; y: string; best: string } {
  const view = inPane(whole, pane);
  const { plots } = view.text;
  const best = pane.model === "sine" ? plots.lowestFound : plots.best;
  const parameter = (index: number) => {
    const name = `${view.symbols.parameters[index]}  ${meaning(view, index)}`;
    return pane.scaling === "none" || (pane.model === "sine" && index === 0) ? name : plots.scaled(name);
  };
  if (pane.parameters === 1) return { x: parameter(0), y: lossName(view), best };
  const [x = plots.steepest, y = plots.flattest] = pane.pair?.map(parameter) ?? [];
  return { x, y, best: pane.shadow ? plots.shadow : best };
}

function axes(view: View, plot: Exclude<Plot, "contour">): { x: string; y: string; best: string } {
  const { text, scenario, views } = view;
  const { plots } = text;
  const best = scenario.model === "sine" ? plots.lowestFound : plots.best;
  const target = columnTitle(view, scenario.y);
  switch (plot) {
    case "fit":
      if (views.along === null) return { x: plots.actual(target), y: plots.predicted, best: plots.perfect };
      return { x: columnTitle(view, views.along), y: target, best };
    case "loss": {
      const y = scenario.curve === "log" ? plots.aboveLowest : lossName(view);
      const lowest = scenario.model === "sine" ? best : plots.lowest;
      return {
        x: plots.against[scenario.against],
        y,
        best: `${lowest} ${text.n.steady(view.report.best.loss)}`,
      };
    }
  }
}

export function plotLabels(view: View, plot: Plot, index: number): Labels | null {
  const [{ plots }, pane] = [view.text, view.views.panes[index]];
  const own = plot === "contour" ? pane && contourAxes(view, pane) : axes(view, plot);
  if (!own) return null;
  return {
    ...own,
    start:
      view.offers("start") && !view.scenario.surface && view.status.runs.length === 0
        ? plots.dragStart
        : plots.start,
    runs: runNames(view),
    height: lossName(view),
    downhill: plots.downhill,
    taken: plots.taken,
    yours: plots.yours,
    far: plots.far(own.best),
    outside: plots.offChart,
    batch: plots.batchMinimum,
    full: plots.fullBatch,
    converged: plots.converged,
  };
}
