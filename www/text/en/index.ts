import { controls } from "./controls.js";
import { data } from "./data.js";
import { n } from "./numbers.js";
import { plots } from "./plots.js";
import { trouble } from "./troubles.js";
import { verdict } from "./verdict.js";

export const en = { code: "en", n, controls, data, plots, trouble, verdict, more: () => import("./more.js") };
