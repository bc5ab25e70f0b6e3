/** The parts of the page that deal with a table of the user's own. They load as one file, on first use. */
import styles from "../styles/own.css";

export { editorSurface, editorTools } from "./editor.js";
export { pasteDialog } from "./paste-dialog.js";
export { preview } from "./preview.js";
export { styles };
