/** A second lab, laid out as in a wide page and shrunk to fit its box. */
import type { DescentLab } from "../element.js";
import type { Settings } from "../engine/session.js";
import type { OwnTable } from "../own/table.js";

/** The width of a course page's column, where the lab is at its tallest short of a phone. */
const COLUMN = "700px";

export class Preview {
  readonly box = document.createElement("div");
  readonly #lab = document.createElement("descent-lab");
  readonly #resizes = new ResizeObserver(() => this.#fit());
  /** How tall an iframe must be to show it all. */
  height = 600;

  constructor(
    fragment: string,
    table: OwnTable | null,
    private readonly measured: () => void,
  ) {
    this.#lab.inert = true;
    this.box.append(this.#lab);
    this.#resizes.observe(this.box);
    this.#resizes.observe(this.#lab);
    // Importing the class would split it from the first script, and cost each embed a round trip.
    const lab = (this.#lab.constructor as typeof DescentLab).controllerOf(this.#lab);
    lab.attempt(
      lab.session.change(
        (engine) => engine.open(fragment),
        async () => table,
      ),
    );
  }

  async show(settings: Settings): Promise<void> {
    await this.#lab.configure(settings).catch(() => {});
    await this.#lab.updateComplete;
    this.#fit();
  }

  close(): void {
    this.#resizes.disconnect();
  }

  #fit(): void {
    const [lab, box] = [this.#lab, this.box];
    const { offsetWidth, offsetHeight } = lab;
    lab.style.scale = String(Math.min(1, box.clientWidth / offsetWidth, box.clientHeight / offsetHeight));
    lab.style.width = COLUMN;
    this.height = Math.ceil(Math.max(offsetHeight, lab.offsetHeight) / 10) * 10;
    lab.style.width = "";
    this.measured();
  }
}
