/** When the control with the focus goes, the browser drops the focus, and the next Tab may start anywhere. */
import type { ReactiveController } from "lit";

/** What the user opens and closes. */
const PART = "section, dialog, .editor, .editing, .notice";

/** From a part that has closed, the focus goes back to where it was before; from any other control, to what held it. */
export function keepFocus(root: ShadowRoot): ReactiveController {
  let trail: HTMLElement[] = [];
  let holders: HTMLElement[] = [];
  const remains = (element: Element) => element.isConnected;
  root.addEventListener("focusin", ({ target }) => {
    trail = [target as HTMLElement, ...trail.filter((earlier) => remains(earlier) && earlier !== target)];
  });
  return {
    hostUpdate() {
      holders = [];
      for (let at = root.activeElement as HTMLElement | null; at; at = at.parentElement) holders.push(at);
    },
    hostUpdated() {
      const [focused] = holders;
      if (!focused || remains(focused)) return;
      const closed = holders.some((holder) => !remains(holder) && holder.matches(PART));
      const next = (closed && trail.find(remains)) || holders.find(remains);
      if (next && next.tabIndex < 0) next.tabIndex = -1;
      next?.focus({ preventScroll: true });
    },
  };
}
