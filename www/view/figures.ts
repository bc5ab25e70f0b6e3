/** The fit and loss plots, and the frame that all plots share. */
import { html, nothing, type TemplateResult } from "lit";
import type { Plot } from "../generated/lab.js";
import type { View } from "./context.js";
import { fitDescription, lossDescription } from "./descriptions.js";
import { equation, lossName } from "./labels.js";
import { menu, still, tick } from "./widgets.js";

/** A batch is drawn only for a run on its own. */
export const showsBatch = ({ status, report }: View): boolean =>
  status.batch < report.rows && status.runs.length === 0;
export const key = (kind: string, name: string): TemplateResult =>
  html`<span class="key ${kind}">${name}</span>`;

interface Caption {
  title: string;
  readout: unknown;
  /** `null` for a caption of one line. */
  note: unknown;
  tools?: unknown;
}

export function figure(
  plot: Plot,
  { title, readout, note, tools }: Caption,
  body: TemplateResult,
): TemplateResult {
  return html`<figure class=${plot}>
    <figcaption>
      <div class="line"><b>${title}</b><span class="readout">${readout}</span>${note === null ? tools : nothing}</div>
      ${note === null ? nothing : html`<div class="line"><div class="note">${note}</div>${tools}</div>`}
    </figcaption>
    ${body}
  </figure>`;
}

const canvas = (plot: Plot, title: string, description: unknown, over: unknown = nothing): TemplateResult =>
  html`<div class="canvas"><canvas data-plot=${plot} data-title=${title} role="img" aria-label=${description}></canvas>${over}</div>`;

/** `editor` is what lies over the plot and under it while its points are edited. */
export function fit(view: View, editor?: { over: unknown; under: unknown }): TemplateResult {
  const { text, scenario, views, model, report } = view;
  const { plots } = text;
  const straight = scenario.model === "linear" && model.terms.every((term) => term.power?.[1] === 1);
  const title = views.along === null ? plots.predictedAgainstActual : straight ? plots.line : plots.curve;
  const used = model.columns.filter((column) => column.used);
  const choices = used
    .filter((column) => column.numeric)
    .map(({ name }): [string, string] => [name, plots.along(name)]);
  const chooser =
    used.length > 1 && view.offers("along")
      ? menu(view, plots.fitView, [["auto", plots.alongAuto], ...choices], scenario.along, (along) => ({
          along,
        }))
      : nothing;
  const notes = [
    views.held && plots.held,
    views.along === null && scenario.exact && plots.exactKey,
    views.points < report.rows && plots.sampled(views.points, report.rows),
  ].filter(Boolean);
  const formula = equation(view, report.coefficients);
  const long = model.terms.length > 2 || [scenario.y, ...scenario.x].join().length > 26;
  const line = html`<span class="equation ${long ? "long" : ""}" title=${still(view, () => formula)}>${formula}</span>`;
  const lit = showsBatch(view) ? key("batch dot", plots.lit) : nothing;
  const under = html`<p class="note">${chooser === nothing ? nothing : lit} ${notes.join(" ")}</p>`;
  const description = still(view, () => fitDescription(view, title));
  const body = html`${canvas("fit", title, description, editor?.over)}${editor?.under ?? (notes.length > 0 || chooser !== nothing ? under : nothing)}`;
  if (views.panes.length > 1 && chooser === nothing && !long)
    return figure("fit", { title, readout: line, note: null }, body);
  return figure("fit", { title, readout: chooser === nothing ? lit : chooser, note: line }, body);
}

export function loss(view: View): TemplateResult {
  const { text, scenario, report, status } = view;
  const { plots } = text;
  const { verdict, cause } = status.advice;
  const rules = html`<span class=${verdict === "diverged" ? "applies" : ""}>${plots.ifRises}</span>
    <span class=${cause.kind === "rateTooLow" ? "applies" : ""}>${plots.ifCrawls}</span>`;
  // Where the rate is as high as it can be, or is not the trouble, that rule would mislead.
  const rule =
    verdict === "stuck"
      ? plots.flatButHigh
      : verdict === "slow" && cause.kind === "stretched"
        ? plots.crawlsAnyway(scenario.curve === "log")
        : rules;
  const keys = html`${key("accent", plots.allRows)}${scenario.curve === "log" ? nothing : key("batch", plots.batchLoss)}<span class="cost">${plots.cost(status.batch, report.rows)}</span>`;
  const against =
    view.offers("against") &&
    (status.batch < report.rows || status.runs.length > 0 || scenario.against !== "steps")
      ? menu(view, plots.againstName, Object.entries(plots.against), scenario.against, (against) => ({
          against,
        }))
      : nothing;
  const log = view.offers("curve")
    ? tick(
        view,
        plots.log,
        scenario.curve === "log",
        (on) => ({ curve: on ? "log" : "linear" }),
        "chip",
        `${plots.log}: ${plots.logHelp}`,
      )
    : nothing;
  const mixed =
    status.runs.some(({ differs }) => differs.loss) && plots.sameLoss(text.controls.losses[scenario.loss]);
  const plain = status.batch === report.rows && scenario.optimizer === "gd" && status.runs.length === 0;
  const note = mixed || (showsBatch(view) ? keys : plain ? rule : status.runs.length > 0 ? null : nothing);
  const value = `${lossName(view)} = ${text.n.steady(report.loss)}`;
  const readout = html`<span><span class="equation steady">${value}</span></span>${still(view, () => [against, log], against === nothing)}`;
  const description = still(view, () => lossDescription(view));
  return figure("loss", { title: plots.loss, readout, note }, canvas("loss", plots.loss, description));
}
