/** The names of things: parameters, columns, the model's equation, and the words inside each plot. */
import type { Labels, Plot } from "../generated/lab.js";
import type { View } from "./context.js";

const TERMS_IN_EQUATION = 6;

/** A column, with its unit where the data set has one. */
export const columnTitle = ({ text, scenario }: View, name: string): string =>
  text.data.units[scenario.data]?.[name] ?? name;

/** What a parameter means: "intercept", "slope of size". */
export function meaning({ text: { plots }, scenario, model, symbols }: View, index: number): string {
  if (scenario.model === "sine") return index === 0 ? plots.amplitude : plots.frequency;
  const term = model.terms[index - symbols.lead];
  return term ? plots.slopeOf(term.label) : plots.intercept;
}

export function equation(
  { text: { n }, scenario, model, symbols }: View,
  coefficients: (number | null)[],
): string {
  const [first = null, second = null] = coefficients;
  if (scenario.model === "sine") {
    return `${scenario.y} = ${n.steady(first)} · sin(${n.steady(second)} · ${model.terms[0]?.label})`;
  }
  const parts = coefficients.slice(0, TERMS_IN_EQUATION).map((value, index) => {
    const term = model.terms[index - symbols.lead];
    const sign = index === 0 ? "" : (value ?? 0) < 0 ? " − " : " + ";
    return `${sign}${n.steady(index && value ? Math.abs(value) : value)}${term ? ` · ${term.label}` : ""}`;
  });
  return `${scenario.y} = ${parts.join("")}${coefficients.length > TERMS_IN_EQUATION ? " + …" : ""}`;
}

export const lossName = ({ symbols }: View): string => `J(${symbols.vector})`;

function axes(view: View, plot: Plot): { x: string; y: string; best: string } {
  const { text, scenario, views, symbols } = view;
  const { plots } = text;
  const best = scenario.model === "sine" ? plots.lowestFound : plots.best;
  const parameter = (index: number) => {
    const name = `${symbols.parameters[index]}  ${meaning(view, index)}`;
    return scenario.scaling === "none" || (scenario.model === "sine" && index === 0)
      ? name
      : plots.scaled(name);
  };
  const target = columnTitle(view, scenario.y);
  switch (plot) {
    case "contour": {
      const count = symbols.parameters.length;
      if (count === 1) return { x: parameter(0), y: lossName(view), best };
      const [x = plots.steepest, y = plots.flattest] = views.pair?.map(parameter) ?? [];
      return { x, y, best: count > 2 ? plots.shadow : best };
    }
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

export function plotLabels(view: View, plot: Plot): Labels {
  const { plots } = view.text;
  const own = axes(view, plot);
  return {
    ...own,
    start: view.offers("start") ? plots.dragStart : plots.start,
    far: plots.far(own.best),
    offChart: plots.offChart,
    batch: plots.batchMinimum,
    fullBatch: plots.fullBatch,
    converged: plots.converged,
  };
}
