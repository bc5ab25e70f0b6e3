import type { Text } from "../languages.js";
import { controls } from "./controls.js";
import { data } from "./data.js";
import { n } from "./numbers.js";
import { plots } from "./plots.js";
import { runs } from "./runs.js";
import { describe as trouble } from "./troubles.js";
import { verdict } from "./verdict.js";

export const text: Text = {
  code: "ko",
  n,
  controls,
  data,
  plots,
  runs,
  trouble,
  verdict,
  more: () => import("./more.js"),
};
