/** The conventions and the method: course, loss, scaling, order of rows and decay. */
import { html, nothing, type TemplateResult } from "lit";
import type { Scenario } from "../generated/lab.js";
import type { FullView } from "./lazy.js";
import { formula } from "./main-controls.js";
import { menu, type Piece, settingField, settingMenu } from "./widgets.js";

const COURSES: Record<string, Pick<Scenario, "loss" | "toggle" | "notation">> = {
  octave: { loss: "half-mse", toggle: "standard-sample", notation: "theta" },
  python: { loss: "half-mse", toggle: "standard", notation: "wb" },
  matrix: { loss: "half-sse", toggle: "standard", notation: "beta" },
};

function course(view: FullView): Piece {
  const { scenario } = view;
  const words = view.more.panels;
  if (!(["loss", "scaling", "notation", "start"] as const).every(view.offers)) return nothing;
  const matches = ([, { loss, toggle, notation }]: [string, (typeof COURSES)[string]]) =>
    loss === scenario.loss && toggle === scenario.toggle && notation === scenario.notation;
  const chosen = Object.entries(COURSES).find(matches)?.[0] ?? "none";
  const select = menu(view, words.course, Object.entries(words.courses), chosen, (name) => {
    const settings = COURSES[name] ?? { loss: null, toggle: "standard", notation: null };
    return {
      ...settings,
      scaling: scenario.scaling === "none" ? "none" : settings.toggle,
      start: COURSES[name] ? "zero" : null,
    };
  });
  return html`<label class="stack"><span>${words.course}</span>${select}</label>`;
}

function scaling(view: FullView): Piece {
  const { scenario, model } = view;
  const words = view.more.panels;
  if (!view.offers("scaling")) return nothing;
  const select = menu(view, words.scalingKind, Object.entries(words.scalings), scenario.scaling, (scaling) =>
    scaling === "none" ? { scaling } : { scaling, toggle: scaling },
  );
  const formulas = (scenario.scaling === "none" ? [] : model.terms).map(
    (term, index) =>
      html`<li>${formula(view, term, 5)}${scenario.scaling === "whiten" && index > 0 ? `, ${words.afterScaling}` : ""}</li>`,
  );
  return html`<label class="stack"><span>${words.scalingKind}</span>${select}</label>
    ${formulas.length > 0 ? html`<ul class="hint">${formulas}</ul>` : nothing}`;
}

export function methodPanel(view: FullView): TemplateResult {
  const { text, scenario, symbols, lab } = view;
  const words = view.more.panels;
  const { controls } = text;
  const reshuffle = html`<button @click=${() => lab.change({ seed: (scenario.seed + 1) % 2 ** 32 })}>${words.reshuffle}</button>`;
  const momentous = scenario.optimizer === "momentum" || scenario.optimizer === "nesterov";
  return html`${settingMenu(view, "optimizer", words.optimizer, text.runs.optimizers)}
    ${momentous ? settingField(view, "momentum", words.momentum) : nothing}
    ${course(view)}
    ${settingMenu(view, "loss", words.loss, controls.losses)}
    ${scaling(view)}
    ${settingMenu(view, "order", words.order, words.orders)}
    ${view.offers("seed") && scenario.order !== "fixed" ? html`<div class="row">${settingField(view, "seed", words.seed)}${reshuffle}</div>` : nothing}
    ${settingField(view, "decay", words.decay)}
    ${view.offers("decay") ? html`<p class="hint">${words.decayHelp(symbols.rate)}</p>` : nothing}
    ${settingMenu(view, "notation", words.notation, words.notations)}`;
}
