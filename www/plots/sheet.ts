/** One plot's canvas, in the box that gives it its size. */
import type { Labels, Look, Plot } from "../generated/lab.js";
import type { Theme } from "./palette.js";

const alike = (first: unknown, second: unknown): boolean =>
  first === second ||
  (Array.isArray(first) && Array.isArray(second) && first.join("\0") === second.join("\0"));

export class Sheet {
  readonly canvas: HTMLCanvasElement;
  readonly plot: Plot;
  readonly pane: number;
  size = { width: 0, height: 0 };
  #last: { inputs: unknown[]; look: Look } | null = null;

  constructor(box: Element) {
    this.canvas = box.firstElementChild as HTMLCanvasElement;
    this.plot = this.canvas.dataset.plot as Plot;
    this.pane = Number(this.canvas.dataset.pane ?? 0);
  }

  get title(): string {
    return this.canvas.dataset.title ?? "";
  }

  get hasRoom(): boolean {
    return this.size.width >= 1 && this.size.height >= 1;
  }

  look(theme: Theme, labels: Labels): Look {
    // A whole number of the screen's pixels.
    const snapped = (length: number) => Math.floor(length * devicePixelRatio) / devicePixelRatio;
    const { width, height } = this.size;
    return { ...theme, width: snapped(width), height: snapped(height), pane: this.pane, labels };
  }

  /** Sizes the canvas, and gives its look. That is the same object while nothing changes, so the engine reads it once. */
  prepare(theme: Theme, labels: Labels): Look {
    const [{ canvas }, ratio] = [this, devicePixelRatio];
    const inputs = [theme, this.size, ratio, ...Object.values(labels)];
    if (this.#last?.inputs.every((known, index) => alike(known, inputs[index]))) return this.#last.look;
    const look = this.look(theme, labels);
    this.#last = { inputs, look };
    const [width, height] = [Math.round(look.width * ratio), Math.round(look.height * ratio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    Object.assign(canvas.style, { width: `${look.width}px`, height: `${look.height}px` });
    return look;
  }
}
