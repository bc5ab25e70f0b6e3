/** The page's address follows the scenario, and the scenario follows the address. */

import type { Controller } from "../controller.js";
import type { DescentLab } from "../element.js";
import { linkFragment, settingsFragment } from "../engine/fragment.js";
import type { OwnTable } from "../own/table.js";

/** Changes wait this long, since the history is slow and a drag makes many. */
const SETTLE_MS = 300;
/** The name of a saved file's own table, which a reload finds again. */
const SAVED = "saved";

/** A table too large for a link stays in memory, and its history entries hold a name for it. */
interface Entry {
  table?: string;
}

export class AddressBar {
  readonly #saved = document.getElementById("scenario")?.textContent ?? "";
  readonly #tables = new Map<string, WeakRef<OwnTable>>();
  readonly #names = new WeakMap<OwnTable, string>();
  /** The current entry's scenario, its playhead aside; `null` while the entry is a damaged link. */
  #recorded: string | null = null;
  #following = 0;
  #timer: number | undefined;
  #changed = false;
  #held = false;

  constructor(
    private readonly element: DescentLab,
    private readonly lab: Controller,
  ) {
    addEventListener("popstate", () => this.follow());
    element.addEventListener("scenariochange", () => this.#wait(true));
    // Playing must not put off a change of scenario for ever.
    element.addEventListener("playheadchange", () => this.#changed || this.#wait(false));
    for (const type of ["pointerdown", "pointerup", "pointercancel", "pointermove"] as const) {
      const note = ({ buttons }: PointerEvent) => {
        this.#held = buttons !== 0;
      };
      addEventListener(type, note, true);
    }
    addEventListener("beforeunload", (event) => {
      const table = this.#leftOut();
      if (table && this.#names.get(table) !== SAVED) event.preventDefault();
    });
  }

  /** Opens the address's scenario; with none, a saved file opens its own. */
  async follow(): Promise<void> {
    const { element, lab } = this;
    clearTimeout(this.#timer);
    this.#changed = false;
    this.#following++;
    const { hash } = location;
    const name = hash ? (history.state as Entry | null)?.table : SAVED;
    const table = name && hash ? this.#tables.get(name)?.deref() : null;
    const packed = name === SAVED ? (/&table=[^&]*/.exec(this.#saved)?.[0] ?? "") : "";
    const link = hash ? hash + packed : this.#saved;
    const opened = await (table
      ? lab.attempt(
          lab.session.change(
            (engine) => engine.open(hash),
            async () => table,
          ),
        )
      : element.open(link).then(
          () => true,
          () => false,
        ));
    // After a damaged link the lab falls back to its first screen, which is no change of the user's.
    await element.ready.catch(() => {});
    const own = opened && name === SAVED ? this.#leftOut() : null;
    if (own) this.#names.set(own, SAVED);
    this.#recorded = opened ? this.#current() : null;
    this.#following--;
  }

  #wait(changed: boolean): void {
    if (this.#following) return;
    this.#changed = changed;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => (this.#held ? this.#wait(changed) : this.#record()), SETTLE_MS);
  }

  #record(): void {
    // After a trap there is nothing to record, and the address is what a reload restores.
    if (!this.lab.session.state) return;
    const [table, current] = [this.#leftOut(), this.#current()];
    // A frame shares its history with the page round it, whose Back button is not the lab's to take.
    const method = current === this.#recorded || parent !== window ? "replaceState" : "pushState";
    const entry: Entry = table ? { table: this.#nameOf(table) } : {};
    [this.#recorded, this.#changed] = [current, false];
    try {
      history[method](entry, "", `${location.href.split("#")[0]}#${this.#fragment()}`);
    } catch {
      // Some frames have no address that they may write, and browsers limit how often.
    }
  }

  /** Without its table, a fragment with `data=own` is refused, and never opens as other data. */
  #fragment(): string {
    return linkFragment(this.lab.session) ?? settingsFragment(this.lab.session);
  }

  #current(): string {
    const table = this.#leftOut();
    return this.#fragment().replace(/&playhead=[^&]*/, "") + (table ? this.#nameOf(table) : "");
  }

  #leftOut(): OwnTable | null {
    const { state } = this.lab.session;
    return state && linkFragment(this.lab.session) === null ? state.table : null;
  }

  /** Entries outlive a reload, so a name must be new to every visit. */
  #nameOf(table: OwnTable): string {
    const name = this.#names.get(table) ?? String(Math.random());
    this.#names.set(table, name);
    this.#tables.set(name, new WeakRef(table));
    return name;
  }
}
