/** This step, in numbers: each formula, with the values that a student would get by hand. */
import { html, nothing, type TemplateResult } from "lit";
import type { Workings } from "../generated/lab.js";
import { lowered } from "../text/numbers.js";
import { togglePanel, type View } from "./context.js";
import { equation } from "./labels.js";
import type { FullView } from "./lazy.js";
import {
  brackets,
  column,
  type Expression,
  equals,
  formula,
  group,
  name,
  number,
  op,
  over,
  power,
  root,
  transposed,
} from "./math.js";
import { gradient, RULES } from "./update-rules.js";
import { iconButton } from "./widgets.js";

const DIGITS = 6;
/** Longer vectors and wider rows are cut short. */
const MOST = 5;

const value = ({ text }: View, amount: number | null) => number(text.n.short(amount, DIGITS));

function vector(view: View, amounts: (number | null)[]): Expression {
  const entries = amounts.slice(0, MOST).map((amount) => value(view, amount));
  return column(amounts.length > MOST ? [...entries, name("⋮")] : entries);
}

const parameters = ({ symbols }: View): Expression =>
  symbols.vector.includes(",") ? column(symbols.vector.split(", ").map(name)) : name(symbols.vector);

function hypothesis({ scenario, symbols }: View): Expression {
  if (scenario.model === "sine")
    return [name("a"), op("·"), name("sin"), brackets(name("b"), op("·"), name("x"))];
  if (scenario.notation !== "wb") return [transposed(symbols.vector), name("x")];
  return [name("w"), op("·"), name("x"), ...(symbols.lead ? [op("+"), name("b")] : [])];
}

function predictions(view: FullView, { rows, count }: Workings): TemplateResult {
  const { text, symbols, scenario } = view;
  // The sine model has no column of ones.
  const from = scenario.model === "sine" ? 1 : 0;
  const shown = (rows[0]?.x ?? []).slice(from, MOST).map((_, index) => index + from);
  const cut = (rows[0]?.x.length ?? 0) > MOST;
  const cell = (amount: number | null = null) => html`<td>${text.n.short(amount, DIGITS)}</td>`;
  const heads = [
    ...shown.map((index) => `x${lowered(index + 1 - symbols.lead)}`),
    ...(cut ? ["…"] : []),
    symbols.prediction,
    "y",
    "r",
  ];
  return html`<p>${formula(name(symbols.prediction), equals, hypothesis(view))}
      ${formula(name("r"), equals, name(symbols.prediction), op("−"), name("y"))}</p>
    <table>
      <thead><tr><th scope="col">${view.more.workings.row}</th>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
      <tbody>${rows.map(
        (
          row,
        ) => html`<tr><th scope="row">${row.number}</th>${shown.map((index) => cell(row.x[index]))}${cut ? html`<td>…</td>` : nothing}
          ${cell(row.prediction)}${cell(row.y)}${cell(row.residual)}</tr>`,
      )}</tbody>
    </table>
    ${count > rows.length ? html`<p class="hint">${view.more.workings.moreRows(count - rows.length)}</p>` : nothing}`;
}

/** The loss, and the factor before Xᵀr in its gradient, from symbols or from numbers alike. */
function convention(
  { scenario }: View,
  squares: Expression,
  rows: Expression,
  loss: Expression,
): { loss: Expression; factor: Expression } {
  const [one, two] = [number("1"), number("2")];
  switch (scenario.loss) {
    case "half-mse":
      return { loss: over(squares, group(two, op("·"), rows)), factor: over(one, rows) };
    case "mse":
      return { loss: over(squares, rows), factor: over(two, rows) };
    case "rmse":
      return { loss: root(over(squares, rows)), factor: over(one, group(rows, op("·"), loss)) };
    case "half-sse":
      return { loss: over(squares, two), factor: [] };
  }
}

/** The optimizer's running sums, each as its rule and then with this step's numbers. */
function memory(view: View, step: Workings): Expression[][] {
  return RULES[view.scenario.optimizer](view).sums.map(({ sum, keep, take }) => {
    const at = (when: 0 | 1) =>
      vector(
        view,
        step.gradient.map((_, index) => step.memory[index]?.[sum][when] ?? null),
      );
    const times = (factor: number) => (factor === 1 ? [] : value(view, factor));
    const taken = sum === "s" ? power(brackets(gradient), number("2")) : gradient;
    return [
      name(sum),
      op("←"),
      times(keep),
      name(sum),
      op("+"),
      times(take),
      taken,
      equals,
      times(keep),
      at(0),
      op("+"),
      times(take),
      taken,
      equals,
      at(1),
    ];
  });
}

export function workings(view: FullView): TemplateResult {
  const { text, engine, scenario, report, symbols } = view;
  const words = view.more.workings;
  const step = engine.workings();
  const symbolic = convention(
    view,
    [name("Σ"), power(name("r"), number("2"))],
    name(symbols.rows),
    name("J"),
  );
  const filled = convention(view, value(view, step.squares), value(view, step.count), value(view, step.loss));
  const sine = scenario.model === "sine";
  const direction = step.gradient.map((part, index) => (step.memory[index] ? step.memory[index].d : part));
  const part = (title: string, ...contents: unknown[]) =>
    html`<div class="part" tabindex="0" role="group" aria-label=${title}><h2>${title}</h2>${contents}</div>`;
  const line = (...parts: Expression[]) => html`<p>${formula(...parts)}</p>`;
  const hint = (wanted: boolean, ...contents: unknown[]) =>
    wanted ? html`<p class="hint">${contents}</p>` : nothing;
  const close = () => view.lab.change({ panels: togglePanel(view, false) });
  return html`<section class="workings" aria-label=${text.controls.workings}>
    <div class="line"><b>${text.controls.workings}</b><span class="hint">${text.controls.atStep(report.step)}</span>
      ${view.offers("panels") ? iconButton("close", words.close, close) : nothing}</div>
    <div class="parts">
      ${part(words.predict, predictions(view, step))}
      ${part(
        words.measure,
        line(name("J"), equals, symbolic.loss),
        line(equals, filled.loss),
        line(equals, value(view, step.loss)),
        hint(step.fullGradient !== null, words.overBatch(step.count)),
      )}
      ${part(
        words.gradient,
        line(gradient, equals, symbolic.factor, transposed(sine ? "G" : "X"), name("r")),
        line(equals, filled.factor, vector(view, step.sums), equals, vector(view, step.gradient)),
        hint(scenario.loss === "rmse", words.chainRule),
        hint(sine, words.sineColumns),
        hint(
          step.fullGradient !== null,
          words.fullGradient,
          " ",
          formula(vector(view, step.fullGradient ?? [])),
        ),
      )}
      ${part(
        words.update,
        memory(view, step).map((parts) => line(...parts)),
        line(
          parameters(view),
          op("←"),
          parameters(view),
          op("−"),
          name(symbols.rate),
          op("·"),
          RULES[scenario.optimizer](view).direction,
        ),
        step.next
          ? line(
              vector(view, report.theta),
              op("−"),
              value(view, step.rate),
              vector(view, direction),
              equals,
              vector(view, step.next),
            )
          : [line(parameters(view), equals, vector(view, report.theta)), hint(true, words.lastStep)],
        hint(scenario.optimizer === "adam", words.adamCount(report.step + 1)),
        hint(
          scenario.scaling !== "none",
          words.scaled,
          " ",
          html`<span class="equation">${equation(view, report.coefficients)}</span>`,
        ),
      )}
    </div>
  </section>`;
}
