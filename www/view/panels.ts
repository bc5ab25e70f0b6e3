/** What the disclosures hold. It loads as one file, on first use. */
import styles from "../styles/numbers.css";

export { comparePanel } from "./compare-panel.js";
export { methodPanel } from "./method-panel.js";
export { modelPanel } from "./model-panel.js";
export { predictPanel } from "./predict-panel.js";
export { runPanel } from "./run-panel.js";
export { comparison, standings } from "./standings.js";
export { workings } from "./workings.js";
export { styles };
