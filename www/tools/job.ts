/** Work for the tools, one job at a time: done in slices, with progress, and open to cancelling. */
import { html, nothing } from "lit";
import type { Controller } from "../controller.js";
import { isAbort, type Trouble, troubleOf } from "../engine/refusal.js";
import { rest } from "../engine/rest.js";
import type { View } from "../view/context.js";
import type { Piece } from "../view/widgets.js";

const SLICE_MS = 12;
const SHOW_PROGRESS_MS = 200;

/** Calls `work` until it gives no share of the work done, and rests in between. */
export type Repeat = (label: string, work: () => number | undefined) => Promise<void>;

export class Job {
  #control: AbortController | null = null;
  #progress: { label: string; share: number } | null = null;
  #trouble: Trouble | null = null;

  constructor(private readonly lab: Controller) {}

  /** Cancels any job under way. `finish` hears the result only if this one is not cancelled in its turn. */
  async run<Result>(
    job: (repeat: Repeat) => Promise<Result>,
    finish: (result: Result) => void,
  ): Promise<void> {
    this.cancel();
    const control = new AbortController();
    const began = performance.now();
    this.#control = control;
    const repeat: Repeat = async (label, work) => {
      for (;;) {
        await rest();
        control.signal.throwIfAborted();
        const until = performance.now() + SLICE_MS;
        let share = work();
        while (share !== undefined && performance.now() < until) share = work();
        if (share === undefined) return;
        if (until - began < SHOW_PROGRESS_MS) continue;
        this.#progress = { label, share };
        this.lab.refresh();
      }
    };
    try {
      const result = await job(repeat);
      control.signal.throwIfAborted();
      finish(result);
    } catch (thrown) {
      if (!isAbort(thrown) && !control.signal.aborted) this.#trouble = troubleOf(thrown);
    }
    if (this.#control === control) this.#progress = null;
    this.lab.refresh();
  }

  cancel(): void {
    this.#control?.abort();
    this.#progress = null;
    this.#trouble = null;
    this.lab.refresh();
  }

  /** How far the job is, or why it failed. */
  status({ text }: View): Piece {
    if (this.#trouble) return html`<p class="warning" role="alert">${text.trouble(this.#trouble)}</p>`;
    if (!this.#progress) return nothing;
    return html`<div class="row">
      <label class="stack hint">${this.#progress.label}<progress value=${this.#progress.share}></progress></label>
      <button @click=${() => this.cancel()}>${text.controls.cancel}</button>
    </div>`;
  }
}
