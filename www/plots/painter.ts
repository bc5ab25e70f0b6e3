/** Keeps the canvases sharp and up to date. It asks for a frame only when something has changed. */
import type { Session } from "../engine/session.js";
import type { Drawn, Labels, Look, Plot } from "../generated/lab.js";
import { readTheme, type Theme } from "./palette.js";
import { Sheet } from "./sheet.js";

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
}

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Painter {
  #stale = new Set<Plot>();
  /** When the last drawing began, and the plots that it had no time for. */
  #began = -Infinity;
  #late = new Set<Plot>();
  #frame = 0;
  #visible = true;
  #boxes: HTMLCollection | undefined;
  #sheets = new Map<Element, Sheet>();
  #theme: Theme | null = null;
  #morphBegan: number | null = null;
  #listeners = new AbortController();
  #resizes = new ResizeObserver((entries) => {
    let resized = false;
    for (const { target, contentRect: size } of entries) {
      const sheet = this.#sheets.get(target);
      if (
        !sheet ||
        Math.abs(sheet.size.width - size.width) + Math.abs(sheet.size.height - size.height) <= 0.02
      )
        continue;
      [sheet.size, resized] = [size, true];
    }
    if (!resized) return;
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
    this.#sheets.clear();
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  /** Follows the plots that the element now holds. */
  adopt(): void {
    this.#boxes ??= this.host.root.querySelector(".lab")?.getElementsByClassName("canvas");
    const boxes = [...(this.#boxes ?? [])];
    for (const box of this.#sheets.keys()) {
      if (boxes.includes(box)) continue;
      this.#resizes.unobserve(box);
      this.#sheets.delete(box);
    }
    for (const box of boxes) {
      if (this.#sheets.has(box)) continue;
      this.#sheets.set(box, new Sheet(box));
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
    for (const [box, sheet] of this.#sheets) {
      const { width, height } = getComputedStyle(box);
      sheet.size = { width: Number.parseFloat(width) || 0, height: Number.parseFloat(height) || 0 };
    }
    this.invalidate();
    this.#draw(Infinity);
  }

  pictures(): Picture[] {
    return [...this.#sheets.values()].flatMap((sheet) => {
      const [{ plot, title }, labels] = [sheet, this.#labels(sheet)];
      return labels ? { plot, title, look: sheet.look(this.#themed(), labels) } : [];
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

  /** `null` if the sheet has nothing to show. */
  #labels({ plot, pane, hasRoom }: Sheet): Labels | null {
    return hasRoom ? this.host.labels(plot, pane) : null;
  }

  #themed(): Theme {
    this.#theme ??= readTheme(this.host.root);
    return this.#theme;
  }

  /** Draws what is stale. After the time `until`, it starts on no plot but those that are `due`. */
  #draw(until: number, due = new Set<Plot>()): void {
    const late = new Set<Plot>();
    let drawn: Plot | undefined;
    for (const sheet of this.#sheets.values()) {
      const { plot, pane, canvas } = sheet;
      const labels = this.#stale.has(plot) && this.#labels(sheet);
      if (!labels) continue;
      if (plot !== drawn && !due.has(plot) && performance.now() > until) late.add(plot);
      else {
        this.session.engine?.draw(plot, pane, canvas, sheet.prepare(this.#themed(), labels));
        drawn = plot;
      }
    }
    [this.#late, this.#stale] = [late, new Set(late)];
    if (late.size > 0) queueMicrotask(() => this.request());
    if (drawn && this.session.engine) this.host.drew(this.session.engine.drawn());
  }
}
