/**
 * While something is dragged, each box of changing words keeps its size, unless they outgrow it.
 * The plots then do not jump, and the browser lays out those boxes and nothing round them.
 */

/** Each is a plain block in its parent, as Chromium requires of a box that it lays out alone. */
const BOXES = ".sentence, figcaption .line, .steady";

/** The words in a span do not wrap, so it is the width that they outgrow. */
const isSpan = (box: Element): boolean => box instanceof HTMLSpanElement;
const extent = (box: Element): number => (isSpan(box) ? box.scrollWidth : box.scrollHeight);

export class Hold {
  held = false;
  #extents = new Map<HTMLElement, number>();

  constructor(
    private readonly root: ParentNode,
    private readonly changed: (held: boolean) => void,
  ) {}

  set(held: boolean): void {
    if (held === this.held) return;
    this.held = held;
    if (held) {
      this.#fix([...this.root.querySelectorAll<HTMLElement>(BOXES)]);
      // The control may be gone before the pointer lifts.
      addEventListener("pointerup", () => this.set(false), { once: true });
    } else {
      for (const box of this.#extents.keys()) box.style.cssText = "";
      this.#extents.clear();
    }
    this.changed(held);
  }

  /** Makes room for words that have overflowed. */
  grow(): void {
    // All are measured again, since a box that grows may push its neighbours to a new line.
    if ([...this.#extents].some(([box, known]) => extent(box) > known)) this.#fix([...this.#extents.keys()]);
  }

  #fix(boxes: HTMLElement[]): void {
    for (const { style } of boxes) style.cssText = `min-width:${style.width};min-height:${style.height}`;
    const sizes = boxes.map((box) => {
      const { width, height } = getComputedStyle(box);
      return `contain:size layout;height:${height};width:${isSpan(box) ? width : ""}`;
    });
    for (const [index, { style }] of boxes.entries()) style.cssText = sizes[index] ?? "";
    for (const box of boxes) this.#extents.set(box, extent(box));
  }
}
