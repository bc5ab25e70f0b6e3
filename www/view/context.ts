/** All that a piece of the page is drawn from. */
import type { Controller } from "../controller.js";
import type { State } from "../engine/session.js";
import type { Engine, Panel, PaneView, Scenario } from "../generated/lab.js";
import type { Text } from "../text/languages.js";
import { type Symbols, symbolsFor } from "./notation.js";

export type Control = keyof Scenario | "transport" | "share" | "present";

export interface View extends State {
  lab: Controller;
  engine: Engine;
  text: Text;
  symbols: Symbols;
  offers(control: Control): boolean;
  shows(panel: Panel): boolean;
}

const among = (chosen: string | string[], name: string): boolean =>
  Array.isArray(chosen) ? chosen.includes(name) : chosen === "all";

export function viewOf(lab: Controller, state: State, engine: Engine): View {
  const { scenario, report } = state;
  return {
    ...state,
    lab,
    engine,
    text: lab.text,
    symbols: symbolsFor(
      scenario.notation,
      scenario.model,
      state.model.terms.map((term) => term.label),
      report.theta.length,
    ),
    offers: (control) => among(scenario.controls, control),
    shows: (panel) => among(scenario.panels, panel),
  };
}

/** The view with the symbols of one contour, whose run may have other terms than the main one. */
export const inPane = (view: View, { run, model, terms, parameters }: PaneView): View =>
  run === 0 ? view : { ...view, symbols: symbolsFor(view.scenario.notation, model, terms, parameters) };

/** The panels, with the numbers shown or not. */
export function togglePanel(view: View, on: boolean): string {
  const others = (["contour", "fit", "loss", "verdict"] as const).filter(view.shows);
  return [...others, ...(on ? ["numbers"] : [])].join() || "none";
}
