/** The data sets and tables that have been in use, so that a slip loses none of them. */
import type { Session, State } from "./session.js";

const MOST_ENTRIES = 200;
const MOST_CELLS = 30_000_000;

type Entry = Pick<State, "scenario" | "table">;

/** The moves of one drag count as the same data. */
const dataOf = ({ scenario, table }: Entry) => (scenario.data === "own" ? table?.gesture : scenario.data);
const cells = ({ table }: Entry) => (table ? table.data.rows * table.data.columns.length : 0);

export class History {
  #entries: Entry[] = [];
  #at = -1;

  constructor(private readonly session: Session) {}

  /** Notes the state after each change. */
  note({ scenario, table }: State): void {
    const entry = { scenario, table: scenario.data === "own" ? table : null };
    const known = [this.#at, this.#at - 1, this.#at + 1].find((at) => {
      const other = this.#entries[at];
      return other && dataOf(other) === dataOf(entry);
    });
    if (known === undefined) this.#entries.length = this.#at + 1;
    this.#at = known ?? this.#at + 1;
    this.#entries[this.#at] = entry;
    const total = () => this.#entries.reduce((sum, entry) => sum + cells(entry), 0);
    while (known === undefined && this.#at > 1 && (this.#at > MOST_ENTRIES || total() > MOST_CELLS)) {
      this.#entries.shift();
      this.#at--;
    }
  }

  /** Whether there is somewhere to go: −1 is back, and 1 forward. Among built-in sets alone there is nothing to lose. */
  has(way: number): boolean {
    return this.#at + way in this.#entries && this.#entries.some(({ table }) => table);
  }

  async go(way: number): Promise<void> {
    const entry = this.#entries[this.#at + way];
    if (!entry) return;
    // How the lab is presented is no part of what is undone.
    const { panels, controls, lesson, lang, theme, autoplay, ...settings } = entry.scenario;
    await this.session.configure(settings, async () => entry.table);
  }
}
