import type { Controller } from "../controller.js";
import type { View } from "./context.js";

/** What a part of the page remembers, kept for each lab for as long as the lab lives. */
export function memory<State>(fresh: (lab: Controller) => State): (view: View) => State {
  const states = new WeakMap<Controller, State>();
  return ({ lab }) => {
    const state = states.get(lab) ?? fresh(lab);
    states.set(lab, state);
    return state;
  };
}
