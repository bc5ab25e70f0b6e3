/** One engine: passes changes in, does their work in slices, and keeps what it last reported. */
import type { Engine, ModelStatus, Report, Scenario, Stage, Status, Views } from "../generated/lab.js";
import type { OwnTable } from "../own/table.js";
import { startEngine } from "./guard.js";
import { part } from "./parts.js";
import { type Back, Refusal, type Trouble, troubleOf } from "./refusal.js";
import { rest } from "./rest.js";

/** Any setting may also be given as it would be typed, or as `null` for its default. */
export type Settings = { [Key in Exclude<keyof Scenario, "compare">]?: Scenario[Key] | string | null } & {
  compare?: Settings[] | string | null;
};

/** The last completed run, at the playhead. */
export interface State {
  scenario: Scenario;
  status: Status;
  model: ModelStatus;
  views: Views;
  report: Report;
  /** The playhead, which a shorter run may not reach. */
  step: number;
  /** The user's table, which stays at hand while a built-in set is shown. */
  table: OwnTable | null;
  /** The rate that `auto` had before it last moved, if the latest change or drag moved it. */
  movedFrom: number | null;
}

export type News = "scenario" | "playhead" | "progress";

/** Gets the table that a change brings. */
export type Fetcher = (signal: AbortSignal, progress: (fraction: number) => void) => Promise<OwnTable | null>;

/** A change gets this long to finish in its own frame; what is left runs in shorter slices. */
const FIRST_SLICE_MS = 16;
const SLICE_MS = 8;
const SHOW_PROGRESS_MS = 200;
/** A trap this soon after the lab has come back from one counts as the same. */
const RECURS_MS = 5000;

interface Work {
  began: number;
  table: OwnTable | null;
  waiting: { resolve: () => void; reject: (reason: unknown) => void }[];
}

export class Session {
  engine: Engine | null = null;
  state: State | null = null;
  /** Set only once work has gone on long enough to be worth showing. */
  progress: { stage: Stage | "reading" | "waiting"; fraction: number } | null = null;
  /** During a drag, the rate at which it began. */
  rateBeforeDrag: number | null = null;
  #work: Work | null = null;
  /** While something loads, changes wait here in the order they came. */
  #queue: Promise<unknown> = Promise.resolve();
  #queued = 0;
  #loading = new AbortController();
  #scheduled = false;
  /** What a trap took, until it is back; how many have come in a row; and when the lab last came back. */
  #lost: State | null = null;
  #traps = 0;
  #restored = -Infinity;

  constructor(
    private readonly tell: (news: News) => void,
    private readonly complain: (trouble: Trouble) => void,
  ) {}

  get busy(): boolean {
    return this.#work !== null || this.#queued > 0;
  }

  configure(settings: Settings, table?: Fetcher): Promise<void> {
    return this.change((engine) => engine.begin(settings), table);
  }

  /** Resolves when the run is complete. Where nothing has to load, a small run is complete on return. */
  async change(begin: (engine: Engine) => void, fetcher?: Fetcher): Promise<void> {
    if (this.engine && this.#queued === 0 && !fetcher) {
      try {
        begin(this.engine);
        return this.#run(null);
      } catch (thrown) {
        if (troubleOf(thrown).kind !== "needsTable") throw thrown;
      }
    }
    const { signal } = this.#loading;
    this.#queued++;
    const begun = this.#queue
      .then(async () => ({ done: this.#run(await this.#loadAndBegin(begin, signal, fetcher)) }))
      .finally(() => {
        this.#queued--;
        this.progress = null;
        this.tell("progress");
      });
    this.#queue = begun.catch(() => {});
    return (await begun).done;
  }

  cancel(reason?: Refusal): void {
    const { signal } = this.#loading;
    this.#loading.abort();
    this.#loading = new AbortController();
    this.engine?.cancel();
    for (const { reject } of this.#end()) reject(reason ?? signal.reason);
  }

  /** Reads the playhead again, after the engine has moved it. */
  moved(): void {
    const { engine, state } = this;
    if (!engine || !state || engine.step() === state.step) return;
    this.state = { ...state, report: engine.report(), step: engine.step() };
    this.tell("playhead");
  }

  async #loadAndBegin(
    begin: (engine: Engine) => void,
    signal: AbortSignal,
    fetcher?: Fetcher,
  ): Promise<OwnTable | null> {
    const began = performance.now();
    const progress = (fraction: number) => {
      if (signal.aborted || performance.now() - began < SHOW_PROGRESS_MS) return;
      this.progress = { stage: "reading", fraction };
      this.tell("progress");
    };
    this.engine ??= await startEngine((reason) => this.#recover(reason));
    const { engine } = this;
    const table = fetcher ? await this.#await(() => fetcher(signal, progress), signal) : null;
    for (;;) {
      let until = performance.now() + SLICE_MS;
      for (const column of table?.data.columns ?? []) {
        engine.stage(column);
        if (performance.now() < until) continue;
        await rest();
        until = performance.now() + SLICE_MS;
      }
      try {
        signal.throwIfAborted();
        begin(engine);
        return table;
      } catch (thrown) {
        engine.discard();
        const trouble = troubleOf(thrown);
        if (trouble.kind !== "needsTable") throw thrown;
        const text = async () => (await part(`data/${trouble.name}.csv`)).text();
        engine.provide(trouble.name, await this.#await(text, signal));
      }
    }
  }

  /** Every later change waits for what is loading, so a server that stalls must show, and be given up on. */
  #await<T>(load: () => Promise<T>, signal: AbortSignal): Promise<T> {
    signal.throwIfAborted();
    const over = new AbortController();
    const timer = setInterval(() => {
      this.progress ??= { stage: "waiting", fraction: 0 };
      this.tell("progress");
    }, SHOW_PROGRESS_MS);
    return new Promise<T>((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason), { signal: over.signal });
      load().then(resolve, reject);
    }).finally(() => {
      clearInterval(timer);
      over.abort();
    });
  }

  /** After a trap, a new engine takes up the last scenario; if traps recur, the first screen; and then nothing. */
  #recover(reason: string): Refusal {
    this.#lost = this.state ?? this.#lost;
    this.#traps = performance.now() - this.#restored < RECURS_MS ? this.#traps + 1 : 1;
    const back = this.#traps > 3 ? "nothing" : this.#traps > 2 || !this.#lost ? "firstScreen" : "scenario";
    const refusal = new Refusal({ kind: "crashed", reason, back });
    [this.engine, this.state] = [null, null];
    this.cancel(refusal);
    // The trap may have come in the middle of a render, which would not see the news.
    queueMicrotask(() => this.#restore(reason, back));
    return refusal;
  }

  async #restore(reason: string, back: Back): Promise<void> {
    this.complain({ kind: "crashed", reason, back });
    if (back === "nothing") return;
    const [lost, traps] = [this.#lost, this.#traps];
    const { panels, controls, lang, theme, playhead } = lost?.scenario ?? {};
    const atEnd = playhead === "end" && lost?.step === lost?.status.lastStep;
    const settings: Settings =
      back === "scenario"
        ? { ...lost?.scenario, playhead: atEnd ? playhead : lost?.step }
        : { data: "houses", panels, controls, lang, theme };
    this.#restored = Infinity;
    await this.configure(settings, async () => lost?.table ?? null).catch(() => {});
    if (traps !== this.#traps) return;
    this.#restored = performance.now();
    if (this.state) this.#lost = null;
    // It was cancelled, or its data set could not be fetched again.
    else await this.#restore(reason, back === "scenario" ? "firstScreen" : "nothing");
  }

  #run(table: OwnTable | null): Promise<void> {
    this.#work ??= { began: performance.now(), table: this.state?.table ?? null, waiting: [] };
    const work = this.#work;
    work.table = table ?? work.table;
    const done = new Promise<void>((resolve, reject) => work.waiting.push({ resolve, reject }));
    this.#pump(FIRST_SLICE_MS);
    return done;
  }

  #pump(milliseconds: number): void {
    const [engine, work] = [this.engine, this.#work];
    if (!engine || !work) return;
    const until = performance.now() + milliseconds;
    let complete = false;
    try {
      while (!complete && performance.now() < until) complete = engine.work();
      if (complete) this.#read(engine, work.table);
    } catch (thrown) {
      for (const { reject } of this.#end()) reject(thrown);
      return;
    }
    if (complete) return;
    if (until - work.began > SHOW_PROGRESS_MS) {
      this.progress = engine.progress();
      this.tell("progress");
    }
    this.#schedule();
  }

  async #schedule(): Promise<void> {
    if (this.#scheduled) return;
    this.#scheduled = true;
    await rest();
    this.#scheduled = false;
    this.#pump(SLICE_MS);
  }

  #end(): Work["waiting"] {
    const waiting = this.#work?.waiting ?? [];
    this.#work = null;
    this.progress = null;
    this.tell("progress");
    return waiting;
  }

  #read(engine: Engine, table: OwnTable | null): void {
    const before = this.state;
    const [scenario, status, report, step] = [
      engine.scenario(),
      engine.status(),
      engine.report(),
      engine.step(),
    ];
    const model = status.model ?? before?.model;
    const stayedAuto =
      before?.scenario.rate === "auto" &&
      scenario.rate === "auto" &&
      before.scenario.data === scenario.data &&
      before.table === table;
    const from = stayedAuto ? (this.rateBeforeDrag ?? before.report.rate) : null;
    const movedFrom = from === report.rate ? null : from;
    if (model)
      this.state = { scenario, status, model, views: engine.views(), report, step, table, movedFrom };
    for (const { resolve } of this.#end()) resolve();
    this.tell("scenario");
    if (before && before.step !== step) this.tell("playhead");
  }
}
