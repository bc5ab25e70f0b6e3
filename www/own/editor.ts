/** Adding, dragging and removing points in the fit plot, by pointer, by keys or by typing. */
import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";

import type { Point, Rect } from "../generated/lab.js";
import { ARROWS, CLICK_SLOP, distance, placeOf } from "../plots/gestures.js";
import type { FullView } from "../view/lazy.js";
import { memory } from "../view/memory.js";
import { field, takeFocus } from "../view/widgets.js";
import { isEditable, MOST_EDITED, Points, startAfresh } from "./points.js";

interface Hand {
  /** The chosen row. */
  row: number;
  /** Where the pointer went down, from there to the point's centre, and whether it has moved since. */
  drag: { from: Point; grip: Point; moved: boolean } | null;
  /** When a click last added a point, so that a double click there does not take it away again. */
  added: number;
}

const handOf = memory<Hand>(() => ({ row: -1, drag: null, added: -Infinity }));

/** From one rectangle to another, whose y runs the other way. */
const carried = (point: Point, from: Rect, to: Rect): Point => ({
  x: to.min.x + ((point.x - from.min.x) / (from.max.x - from.min.x)) * (to.max.x - to.min.x),
  y: to.max.y - ((point.y - from.min.y) / (from.max.y - from.min.y)) * (to.max.y - to.min.y),
});

/** The values at a place in the plot, with no more digits than a pixel is worth. */
function valuesAt(place: Point, [area, range]: [Rect, Rect]): Point {
  const exact = carried(place, area, range);
  const rounded = (axis: keyof Point) => {
    const [least, most] = [range.min[axis], range.max[axis]];
    const power = Math.floor(Math.log10((most - least) / 200));
    const [unit, value] = [10 ** power, Math.min(most, Math.max(least, exact[axis]))];
    const units = Math.min(
      Math.floor(most / unit),
      Math.max(Math.ceil(least / unit), Math.round(value / unit)),
    );
    return Number(`${units}e${power}`);
  };
  return { x: rounded("x"), y: rounded("y") };
}

function remove(view: FullView, points: Points, row: number): void {
  const { lab, more } = view;
  if (points.count === 1) lab.complain({ kind: "worded", message: more.own.lastPoint });
  else if (row >= 0 && row < points.count) points.remove(row);
  handOf(view).row = -1;
}

export function editorSurface(view: FullView): unknown {
  const { lab } = view;
  const [hand, frame] = [handOf(view), lab.drawn.fit];
  if (!frame || !isEditable(view)) return nothing;
  const points = new Points(view);
  const placed = (row: number) => {
    const point = points.at(row);
    return point && carried(point, frame[1], frame[0]);
  };
  const choose = (row: number) => {
    hand.row = row;
    lab.refresh();
  };
  const down = (event: PointerEvent) => {
    if (event.button !== 0) return;
    const [from, reach] = [placeOf(event), event.pointerType === "touch" ? 20 : 10];
    const gaps = Array.from({ length: points.count }, (_, row) =>
      distance(from, placed(row) ?? { x: Infinity, y: 0 }),
    );
    const nearest = Math.min(...gaps);
    choose(nearest <= reach ? gaps.indexOf(nearest) : points.count);
    const centre = placed(hand.row) ?? from;
    hand.drag = { from, grip: { x: centre.x - from.x, y: centre.y - from.y }, moved: false };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    lab.hold(true);
    if (hand.row < points.count) return;
    hand.added = event.timeStamp;
    points.put(hand.row, valuesAt(from, frame), hand.drag);
  };
  const move = (event: PointerEvent) => {
    const [{ drag }, place] = [hand, placeOf(event)];
    if (!drag || (!drag.moved && distance(place, drag.from) < CLICK_SLOP)) return;
    drag.moved = true;
    points.put(hand.row, valuesAt({ x: place.x + drag.grip.x, y: place.y + drag.grip.y }, frame), drag);
  };
  const up = () => {
    hand.drag = null;
    lab.hold(false);
  };
  const key = (event: KeyboardEvent) => {
    const [arrow, place, stride] = [ARROWS[event.key], placed(hand.row), event.shiftKey ? 20 : 4];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // By its place too, since the keyboard may be set to another script.
    const letter = (name: string) => event.key === name || event.code === `Key${name.toUpperCase()}`;
    if (arrow && place) {
      const [now, next] = [
        points.at(hand.row),
        valuesAt({ x: place.x + arrow.x * stride, y: place.y + arrow.y * stride }, frame),
      ];
      points.put(hand.row, arrow.x ? { x: next.x, y: now?.y ?? next.y } : { x: now?.x ?? next.x, y: next.y });
    } else if (arrow || letter("n")) choose((hand.row + 1) % points.count);
    else if (letter("p")) choose((Math.max(0, hand.row) + points.count - 1) % points.count);
    else if (event.key === "Delete" || event.key === "Backspace") remove(view, points, hand.row);
    else return;
    event.preventDefault();
  };
  const twice = (event: MouseEvent) => event.timeStamp - hand.added > 700 && remove(view, points, hand.row);
  const chosen = placed(hand.row);
  return html`<div class="editor" tabindex="0" role="application" ${ref(takeFocus)} aria-label=${view.more.own.surface}
    @pointerdown=${down} @pointermove=${move} @pointerup=${up} @pointercancel=${up} @dblclick=${twice} @keydown=${key}>
    ${chosen ? html`<i .style=${`translate:${chosen.x}px ${chosen.y}px`}></i>` : nothing}
  </div>`;
}

function fields(view: FullView): TemplateResult {
  const { lab, views, scenario, more } = view;
  const [hand, points, words] = [handOf(view), new Points(view), more.own];
  const point = points.at(hand.row);
  const typedNumber = (use: (value: number) => Promise<boolean> | undefined) => (text: string) => {
    const value = text ? Number(text.replace("−", "-")) : Number.NaN;
    if (Number.isFinite(value)) return use(value);
    lab.complain({ kind: "worded", message: words.notANumber(text) });
  };
  const choose = (row: number) => {
    hand.row = Math.min(points.count, Math.max(1, Math.round(row))) - 1;
    lab.refresh();
    return undefined;
  };
  const value = (axis: keyof Point, name: string) =>
    point
      ? html`<label><span>${name}</span>${field(
          name,
          String(point[axis]),
          typedNumber((value) => points.put(hand.row, { ...point, [axis]: value })),
          "value",
        )}</label>`
      : nothing;
  const add = () => {
    const frame = lab.drawn.fit;
    if (!frame) return;
    const [{ min, max }] = frame;
    hand.row = points.count;
    points.put(hand.row, valuesAt({ x: (min.x + max.x) / 2, y: (min.y + max.y) / 2 }, frame));
  };
  const chosen = hand.row >= 0 && hand.row < points.count;
  return html`<p class="hint">${words.editHelp}</p>
    <div class="fields">
      <label><span>${words.row}</span>${field(words.rowOf(points.count), chosen ? String(hand.row + 1) : "", typedNumber(choose), "value")}</label>
      ${value("x", views.along ?? "")}${value("y", scenario.y)}
    </div>
    <button @click=${add}>${words.add}</button>
    <button aria-disabled=${!chosen} @click=${() => chosen && remove(view, points, hand.row)}>${words.remove}</button>`;
}

export function editorTools(view: FullView): TemplateResult {
  const { lab, text } = view;
  const words = view.more.own;
  const afresh = () => {
    handOf(view).row = -1;
    startAfresh(lab);
  };
  return html`<div class="editing" role="group" aria-label=${words.editor}>
    ${isEditable(view) ? fields(view) : html`<p class="hint">${words.cannotEdit(MOST_EDITED)}</p>`}
    <button class="undo" aria-disabled=${!lab.history.has(-1)} @click=${() => lab.history.has(-1) && lab.attempt(lab.history.go(-1))}>${text.controls.undo}</button>
    <button @click=${afresh}>${words.blank}</button>
    <button class="primary" @click=${() => lab.toggle("editor", false)}>${words.close}</button>
  </div>`;
}
