/** The lessons' machinery. It loads as one file, on first use. */
import type { Controller } from "../controller.js";
import type { FullView } from "../view/lazy.js";
import { card } from "./card.js";
import { Guide } from "./guide.js";
import styles from "./lessons.css";
import { menu } from "./menu.js";

export { styles };

export function guideOf(lab: Controller): Guide {
  lab.guide ??= new Guide(lab);
  return lab.guide;
}

export function lessons(view: FullView): unknown[] {
  const guide = guideOf(view.lab);
  return [card(view, guide), view.lab.open.has("lessons") ? menu(view, guide) : null];
}
