/** Keeps the canvases sharp and up to date. It asks for a frame only when something has changed. */
import type { Session } from "../engine/session.js";
import type { Drawn, Labels, Look, Plot } from "../generated/lab.js";
import { readTheme, type Theme } from "./palette.js";

const PLOTS: readonly Plot[] = ["contour", "fit", "loss"];
const MORPH_MS = 750;
/** Once a frame has drawn for this long, its other plots wait for the next. */
const LONGEST_DRAW_MS = 12;

interface Host {
  root: ParentNode;
  labels(plot: Plot, pane: number): Labels | null;
  /** Runs before each frame's drawing, and says whether it wants another. */
  tick(time: number): boolean;
  drew(drawn: Drawn): void;
}

/** A plot that is on show. */
export interface Picture {
  plot: Plot;
  title: string;
  look: Look;
  canvas: HTMLCanvasElement;
}

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Painter {
  #stale = new Set<Plot>();
  /** When the last drawing began, and the plots that it had no time for. */
  #began = -Infinity;
  #late = new Set<Plot>();
  #frame = 0;
  #visible = true;
  #sizes = new Map<Element, DOMRectReadOnly>();
  /** What each canvas was last drawn with. The engine does not read the same object twice. */
  #looks = new WeakMap<Element, { key: string; look: Look }>();
  #theme: Theme | null = null;
  #morphBegan: number | null = null;
  #listeners = new AbortController();
  #resizes = new ResizeObserver((entries) => {
    const resized = entries.filter(({ target, contentRect: { width, height } }) => {
      const known = this.#sizes.get(target);
      return known && Math.abs(known.width - width) + Math.abs(known.height - height) > 0.02;
    });
    if (resized.length === 0) return;
    for (const { target, contentRect } of resized) this.#sizes.set(target, contentRect);
    this.restyle();
    // This is after the frame's callbacks, and waiting for the next would show a stretched picture.
    const now = performance.now();
    if (this.#visible)
      this.#draw((now - this.#began < 4 * LONGEST_DRAW_MS ? this.#began : now) + LONGEST_DRAW_MS);
  });
  #sightings = new IntersectionObserver((entries) => {
    this.#visible = entries.at(-1)?.isIntersecting ?? true;
    this.request();
  });

  constructor(
    private readonly session: Session,
    private readonly host: Host,
  ) {}

  connect(element: Element): void {
    this.#listeners = new AbortController();
    this.#sightings.observe(element);
    this.#watchPixelRatio();
  }

  disconnect(): void {
    this.#listeners.abort();
    this.#sightings.disconnect();
    this.#resizes.disconnect();
    this.#sizes.clear();
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  /** Follows the plots that the element now holds. */
  adopt(): void {
    const boxes = [...this.host.root.querySelectorAll(".canvas")];
    for (const box of this.#sizes.keys()) {
      if (boxes.includes(box)) continue;
      this.#resizes.unobserve(box);
      this.#sizes.delete(box);
    }
    for (const box of boxes.filter((box) => !this.#sizes.has(box))) {
      this.#sizes.set(box, new DOMRectReadOnly());
      this.#resizes.observe(box);
    }
  }

  invalidate(plots = PLOTS): void {
    for (const plot of plots) this.#stale.add(plot);
    this.request();
  }

  restyle(): void {
    this.#theme = null;
    this.invalidate();
  }

  morph(): void {
    this.#morphBegan = prefersStillness() ? -Infinity : performance.now();
  }

  /** Draws now, on screen or not. */
  flush(): void {
    for (const box of this.#sizes.keys()) {
      const { width, height } = getComputedStyle(box);
      this.#sizes.set(
        box,
        new DOMRectReadOnly(0, 0, Number.parseFloat(width) || 0, Number.parseFloat(height) || 0),
      );
    }
    this.invalidate();
    this.#draw(Infinity);
  }

  pictures(plots = PLOTS): Picture[] {
    const ratio = devicePixelRatio;
    // A whole number of the screen's pixels.
    const snapped = (length: number) => Math.floor(length * ratio) / ratio;
    return [...this.#sizes].flatMap(([box, { width, height }]) => {
      const canvas = box.firstElementChild as HTMLCanvasElement;
      const { plot: name, pane: index = 0, title = "" } = canvas.dataset;
      const [plot, pane] = [plots.find((plot) => plot === name), Number(index)];
      const labels = plot && this.host.labels(plot, pane);
      if (!plot || !labels || width < 1 || height < 1) return [];
      this.#theme ??= readTheme(this.host.root);
      const { palette, em, font } = this.#theme;
      const look = { width: snapped(width), height: snapped(height), palette, em, font, pane, labels };
      return { plot, title, look, canvas };
    });
  }

  request(): void {
    if (this.#frame || !this.#visible || this.#listeners.signal.aborted) return;
    this.#frame = requestAnimationFrame((time) => {
      let again = false;
      try {
        again = [this.host.tick(time), this.#advanceMorph(time)].includes(true);
        this.#began = performance.now();
        this.#draw(this.#began + LONGEST_DRAW_MS, this.#late);
      } finally {
        this.#frame = 0;
      }
      if (again) this.request();
    });
  }

  #advanceMorph(time: number): boolean {
    if (this.#morphBegan === null) return false;
    const elapsed = Math.min(1, Math.max(0, (time - this.#morphBegan) / MORPH_MS));
    this.session.engine?.morph(elapsed * elapsed * (3 - 2 * elapsed));
    this.#stale.add("contour");
    if (elapsed === 1) this.#morphBegan = null;
    return elapsed < 1;
  }

  #watchPixelRatio(): void {
    const changed = () => {
      this.invalidate();
      this.#watchPixelRatio();
    };
    const options = { once: true, signal: this.#listeners.signal };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, options);
  }

  #paint(plot: Plot, canvas: HTMLCanvasElement, look: Look): void {
    const key = [look.width, look.height, devicePixelRatio, ...Object.values(look.labels)].flat().join("\0");
    let last = this.#looks.get(canvas);
    if (last?.key !== key || last.look.palette !== look.palette) {
      last = { key, look };
      this.#looks.set(canvas, last);
      const [width, height] = [
        Math.round(look.width * devicePixelRatio),
        Math.round(look.height * devicePixelRatio),
      ];
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      Object.assign(canvas.style, { width: `${look.width}px`, height: `${look.height}px` });
    }
    this.session.engine?.draw(plot, look.pane, canvas, last.look);
  }

  /** Draws what is stale. After the time `until`, it starts on no plot but those that are `due`. */
  #draw(until: number, due = new Set<Plot>()): void {
    const pictures = this.pictures([...this.#stale]);
    const late = new Set<Plot>();
    for (const [index, { plot, canvas, look }] of pictures.entries()) {
      if (
        performance.now() > until &&
        (plot !== pictures[index - 1]?.plot || late.has(plot)) &&
        !due.has(plot)
      ) {
        late.add(plot);
        continue;
      }
      this.#paint(plot, canvas, look);
    }
    [this.#late, this.#stale] = [late, new Set(late)];
    if (late.size > 0) queueMicrotask(() => this.request());
    if (pictures.length > 0 && this.session.engine) this.host.drew(this.session.engine.drawn());
  }
}
