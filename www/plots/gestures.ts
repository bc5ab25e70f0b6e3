/** Pointers and keys on the contour. A plain wheel and an upright swipe are left to the page. */
import type { Engine, Point, Probe } from "../generated/lab.js";

interface Host {
  engine(): Engine | null;
  /** Moves the start to a place on the contour, where that is allowed. */
  setStart(pane: number, x: number, y: number): void;
  hold(held: boolean): void;
  probed(probe: Probe | null): void;
  viewChanged(): void;
}

export const CLICK_SLOP = 5;
export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function placeOf(event: MouseEvent): Point {
  const box = event.currentTarget as HTMLElement;
  const { left, top, width } = box.getBoundingClientRect();
  // A slide deck scales its slides with a transform.
  const scale = box.offsetWidth / Math.round(width);
  return { x: (event.clientX - left) * scale, y: (event.clientY - top) * scale };
}

const paneOf = (event: Event): number =>
  Number((event.currentTarget as Element).querySelector("canvas")?.dataset.pane);
const onHandle = (event: Event): boolean => (event.target as Element).matches(".handle");
export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export class Gestures {
  #pointers = new Map<number, Point>();
  #mode: "click" | "pan" | "start" = "click";
  /** From the pointer to the start's centre, so that picking it up does not move it. */
  #grip: Point = { x: 0, y: 0 };

  /** The contour in hand. */
  #pane = 0;

  constructor(private readonly host: Host) {}

  down = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    const place = placeOf(event);
    this.#pane = paneOf(event);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, place);
    this.#mode = this.#pointers.size > 1 ? "pan" : onHandle(event) ? "start" : "click";
    const { x, y } = this.#start() ?? place;
    this.#grip = { x: x - place.x, y: y - place.y };
    this.host.hold(true);
    this.#probe();
  };

  move = (event: PointerEvent): void => {
    const [place, before] = [placeOf(event), this.#pointers.get(event.pointerId)];
    this.#pane = paneOf(event);
    if (!before) {
      this.#probe(event.pointerType === "touch" || onHandle(event) ? undefined : place);
      return;
    }
    if (this.#mode === "click" && distance(place, before) < CLICK_SLOP) return;
    this.#pointers.set(event.pointerId, place);
    if (this.#mode === "start") {
      this.host.setStart(this.#pane, place.x + this.#grip.x, place.y + this.#grip.y);
      return;
    }
    this.#mode = "pan";
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other)
      this.zoom(
        this.#pane,
        Math.max(1, distance(place, other)) / Math.max(1, distance(before, other)),
        other,
      );
    else this.drag(this.#pane, place.x - before.x, place.y - before.y);
  };

  up = (event: PointerEvent): void => {
    const place = this.#pointers.get(event.pointerId);
    if (!place) return;
    this.#pointers.delete(event.pointerId);
    if (
      this.#mode === "click" &&
      event.type === "pointerup" &&
      this.host.engine()?.hover(this.#pane, place.x, place.y)
    ) {
      this.host.setStart(this.#pane, place.x, place.y);
    }
    this.#probe();
    if (this.#pointers.size === 0) this.host.hold(false);
  };

  leave = (): void => this.#probe();

  /** A trackpad's pinch arrives as a wheel with Ctrl held. */
  wheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.zoom(paneOf(event), Math.exp(-Math.max(-25, Math.min(25, event.deltaY)) / 100), placeOf(event));
  };

  key = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    this.#pane = paneOf(event);
    const [arrow, start] = [ARROWS[event.key], this.#start()];
    const stride = event.shiftKey ? 40 : 10;
    if (arrow && start && onHandle(event))
      this.host.setStart(this.#pane, start.x + arrow.x * stride, start.y + arrow.y * stride);
    else if (arrow) this.drag(this.#pane, -3 * arrow.x * stride, -3 * arrow.y * stride);
    else if (event.key === "+" || event.key === "=") this.zoom(this.#pane, 1.5);
    else if (event.key === "-") this.zoom(this.#pane, 1 / 1.5);
    else if (event.key === "0") this.reset(this.#pane);
    else return;
    event.preventDefault();
  };

  zoom(pane: number, factor: number, about?: Point): void {
    this.host.engine()?.zoom(pane, factor, about?.x, about?.y);
    this.host.viewChanged();
  }

  reset(pane: number): void {
    this.host.engine()?.resetView(pane);
    this.host.viewChanged();
  }

  #start(): Point | null {
    return this.host.engine()?.drawn().panes[this.#pane]?.[0] ?? null;
  }

  drag(pane: number, x: number, y: number): void {
    this.host.engine()?.drag(pane, x, y);
    this.host.viewChanged();
  }

  #probe(place?: Point): void {
    this.host.probed(this.host.engine()?.hover(this.#pane, place?.x, place?.y) ?? null);
  }
}
