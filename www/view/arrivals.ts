/** Tables that are dropped or pasted on the lab, and the keys that undo them. */
import type { Controller } from "../controller.js";

const inField = (event: Event): boolean => (event.target as Element).matches("input[type=text], textarea");

export function arrivals(lab: Controller) {
  const welcome = (event: DragEvent) =>
    Boolean(lab.view?.offers("data") && event.dataTransfer?.types.includes("Files"));
  return {
    over(event: DragEvent): void {
      if (!welcome(event)) return;
      event.preventDefault();
      lab.toggle("drop", true);
    },
    leave(event: DragEvent): void {
      if (!(event.currentTarget as Element).contains(event.relatedTarget as Node | null))
        lab.toggle("drop", false);
    },
    drop(event: DragEvent): void {
      const file = welcome(event) && event.dataTransfer?.files[0];
      lab.toggle("drop", false);
      if (!file) return;
      event.preventDefault();
      lab.receive(file);
    },
    paste(event: ClipboardEvent): void {
      // A spreadsheet offers a picture of its cells too, so text comes first.
      const text = event.clipboardData?.getData("text/plain").trim()
        ? event.clipboardData.getData("text/plain")
        : "";
      const table = /[\r\n]/.test(text.trim()) ? new Blob([text]) : !text && event.clipboardData?.files[0];
      if (!table || inField(event) || !lab.view?.offers("data")) return;
      event.preventDefault();
      lab.receive(table);
    },
    key(event: KeyboardEvent): void {
      const way = event.shiftKey ? 1 : -1;
      if (
        !(event.ctrlKey || event.metaKey) ||
        event.key.toLowerCase() !== "z" ||
        inField(event) ||
        !lab.history.has(way)
      )
        return;
      event.preventDefault();
      lab.attempt(lab.history.go(way));
    },
  };
}
