/** What an open Share dialog holds: what is ticked, and what came of the last copy or download. */
import type { Controller } from "../controller.js";
import { linkFragment, settingsFragment, wholeFragment } from "../engine/fragment.js";
import { type Trouble, troubleOf } from "../engine/refusal.js";
import type { Scenario } from "../generated/lab.js";
import type { OwnTable } from "../own/table.js";
import type { FullView } from "../view/lazy.js";
import { Choice, groupsOf } from "./choices.js";
import type { Receipt } from "./deliver.js";
import { Preview } from "./preview.js";
import { withSettings } from "./snippets.js";

export class Draft {
  readonly scenario: Scenario;
  readonly panels: Choice;
  readonly controls: Choice;
  readonly preview: Preview;
  /** The columns of the user's table that no run reads. They may be names or ids. */
  readonly unread: string[];
  #withUnread: boolean | null = null;
  receipt: Receipt | null = null;
  readonly #trimmed: OwnTable | undefined;
  trouble: Trouble | null = null;
  readonly #lab: Controller;
  #ticked: Record<string, string> = {};

  constructor({ lab, scenario, table, status, model, more }: FullView) {
    this.#lab = lab;
    this.scenario = scenario;
    const own = scenario.data === "own" ? table : null;
    this.unread = own
      ? model.columns.filter((_, place) => !status.columnsRead.includes(place)).map(({ name }) => name)
      : [];
    this.#trimmed = this.unread.length > 0 ? own?.only(status.columnsRead) : undefined;
    this.panels = new Choice(Object.keys(more.share.panels), scenario.panels);
    this.controls = new Choice(Object.values(groupsOf(scenario)).flat(), scenario.controls);
    this.preview = new Preview(settingsFragment(lab.session), own, lab.refresh);
  }

  /** The scenario with what is ticked; `null` when its table is too large for a link. */
  get linkFragment(): string | null {
    const fragment = linkFragment(this.#lab.session, this.#table);
    return fragment && withSettings(fragment, this.#ticked);
  }

  /** The same, however large the table is. */
  async fragment(): Promise<string> {
    return withSettings(await wholeFragment(this.#lab.session, this.#table), this.#ticked);
  }

  /** Unless the author says otherwise, they go along only if a control would show them. */
  get withUnread(): boolean {
    return this.#withUnread ?? this.controls.count(["data", "x", "y"]) > 0;
  }

  includeUnread(on: boolean): void {
    [this.#withUnread, this.receipt] = [on, null];
    this.#lab.refresh();
  }

  get #table(): OwnTable | undefined {
    return this.withUnread ? undefined : this.#trimmed;
  }

  tick(choice: Choice, names: string[], on: boolean): void {
    choice.set(names, on);
    this.#ticked = { panels: this.panels.setting, controls: this.controls.setting };
    this.preview.show(this.#ticked);
    this.receipt = null;
    this.#lab.refresh();
  }

  /** Shows what comes of a copy or a download. One at a time, since packing a large table takes a while. */
  async follow(hand: () => Promise<Receipt>): Promise<void> {
    if (this.receipt?.kind === "waiting") return;
    [this.receipt, this.trouble] = [{ kind: "waiting" }, null];
    this.#lab.refresh();
    try {
      this.receipt = await hand();
    } catch (thrown) {
      [this.receipt, this.trouble] = [null, troubleOf(thrown)];
    }
    this.#lab.refresh();
  }
}
