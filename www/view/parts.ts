/** The parts of the page that load on use. */
import { lazy } from "./lazy.js";

export const panels = lazy(() => import("./panels.js"));
export const presenter = lazy(() => import("./presenter.js"));
export const own = lazy(() => import("../own/views.js"));
export const lessons = lazy(() => import("../lessons/views.js"));
export const share = lazy(() => import("../share/dialog.js"));
export const audit = lazy(() => import("./audit-panel.js"));
