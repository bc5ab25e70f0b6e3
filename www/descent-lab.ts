import { DescentLab } from "./element.js";

export type { Settings } from "./engine/session.js";
export type { Report, Scenario } from "./generated/lab.js";
export { DescentLab };

if (!customElements.get("descent-lab")) customElements.define("descent-lab", DescentLab);

declare global {
  interface HTMLElementTagNameMap {
    "descent-lab": DescentLab;
  }
}
