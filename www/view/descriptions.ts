/** What each plot shows at this moment, in words. */
import type { PaneView, Report } from "../generated/lab.js";
import type { View } from "./context.js";
import { equation, lossName, runNames } from "./labels.js";

const PARAMETERS_TOLD = 4;

/** Something about each run, under its name if there are several. */
function eachRun(view: View, fact: (report: Report) => string): string {
  const names = runNames(view);
  return [view.report, ...view.report.compare]
    .map((report, run) => `${names[run] ? `${names[run]}: ` : ""}${fact(report)}`)
    .join("; ");
}

export function contourDescription(
  { text, report, symbols, model }: View,
  pane: PaneView,
  caption: string,
): string {
  const own = [report, ...report.compare][pane.run] ?? report;
  const place = (theta: number[]) =>
    theta
      .slice(0, PARAMETERS_TOLD)
      .map((value, index) => `${symbols.parameters[index]} = ${text.n.steady(value)}`)
      .join(", ");
  return text.plots.tellContour(
    caption,
    own.step,
    place(own.theta),
    pane.run === 0 ? place(model.bestTheta) : null,
  );
}

export const fitDescription = (view: View, title: string): string =>
  view.text.plots.tellFit(
    title,
    view.report.rows,
    equation(view, view.report.coefficients),
    equation(view, view.report.best.coefficients),
  );

export function lossDescription(view: View): string {
  const { text, report, status } = view;
  const now = eachRun(view, ({ loss }) => `${lossName(view)} = ${text.n.steady(loss)}`);
  return text.plots.tellLoss(view.step, now, status.firstLoss, status.advice.finalLoss, report.best.loss);
}
