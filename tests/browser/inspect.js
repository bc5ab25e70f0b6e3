/** What axe-core cannot see. Each function runs in the page. */

/** Text that is cut off or runs out of the lab, and a page that scrolls sideways. Text that scrolls in its own box is whole. */
export function clipped(lab) {
  const faults = [];
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth) faults.push("the page scrolls sideways");
  const texts = document.createTreeWalker(
    lab.shadowRoot.querySelector(":modal") ?? lab.shadowRoot,
    NodeFilter.SHOW_TEXT,
  );
  const range = new Range();
  while (texts.nextNode()) {
    const [text, parent] = [texts.currentNode.data.trim(), texts.currentNode.parentElement];
    if (
      !text ||
      !parent.checkVisibility({ visibilityProperty: true }) ||
      parent.closest("[role=status].announced, .spoken, select")
    )
      continue;
    range.selectNode(texts.currentNode);
    const { left, right, top, bottom, height } = range.getBoundingClientRect();
    for (let box = parent; box; box = box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box);
      if (overflowX === "visible" && overflowY === "visible") continue;
      if (overflowX === "auto" && box.matches("[tabindex], .contents *, .workings *")) break;
      const edges = box.getBoundingClientRect();
      const across = left < edges.left - 1 || right > edges.right + 1;
      const down =
        overflowY !== "auto" && (top < edges.top - height / 4 || bottom > edges.bottom + height / 4);
      if (across || down) faults.push(text);
      if (across || down || overflowY === "auto") break;
    }
  }
  return faults;
}

/** Whether the focused control has a ring, lies in the window and has nothing over it. */
export function focusFault(lab) {
  const root = lab.shadowRoot;
  const focused = root.activeElement;
  if (!focused) return "the focus is lost";
  const name = focused.ariaLabel ?? focused.textContent.trim().slice(0, 30);
  const seen =
    getComputedStyle(focused).opacity === "0"
      ? [focused.nextElementSibling, focused.parentElement]
      : [focused];
  if (!seen.some((part) => part && getComputedStyle(part).outlineStyle !== "none"))
    return `${name} has no ring`;
  const { x, y, width, height } = focused.getBoundingClientRect();
  const shows = (down) => focused.contains(root.elementFromPoint(x + width / 2, y + down * height));
  return [0.1, 0.5, 0.9].some(shows) ? null : `${name} is hidden`;
}

/** Marks each control that gets the focus, and gives a function that lists those which have not. */
export function watchFocus(lab) {
  const reached = new Set([lab.shadowRoot.activeElement]);
  lab.shadowRoot.addEventListener("focusin", ({ target }) => reached.add(target));
  return () =>
    [
      ...(lab.shadowRoot.querySelector(":modal") ?? lab.shadowRoot).querySelectorAll(
        "button, input, select, textarea, summary, a",
      ),
    ]
      // The arrow keys reach the rest of a group of radio buttons.
      .filter(
        (control) =>
          control.checkVisibility() &&
          !control.matches("[type=radio]:not(:checked), :disabled") &&
          !reached.has(control),
      )
      .map((control) => control.ariaLabel ?? control.textContent);
}

/** The colours that the plots are drawn in, by name. */
export function palette(lab) {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  const read = (swatch) => {
    pen.fillStyle = getComputedStyle(swatch).color;
    pen.fillRect(0, 0, 1, 1);
    return [swatch.className, [...pen.getImageData(0, 0, 1, 1).data]];
  };
  return Object.fromEntries([...lab.shadowRoot.querySelectorAll(".swatches i")].map(read));
}

/** On a canvas: the colours that fill 20 pixels in a row and as many down, which no mark does. */
export function flatColours(canvas) {
  const { width, height } = canvas;
  const copy = new OffscreenCanvas(width, height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  const pixels = new Uint32Array(copy.getImageData(0, 0, width, height).data.buffer);
  const run = Array.from({ length: 20 }, (_, by) => by);
  const flat = pixels.filter((colour, at) =>
    run.every((by) => pixels[at + by] === colour && pixels[at + by * width] === colour),
  );
  return [...new Set(flat)].map((colour) => [colour & 255, (colour >> 8) & 255, (colour >> 16) & 255]);
}
