/** One engine: passes changes in, does their work in slices, and keeps what it last reported. */
import type { Engine, ModelStatus, Progress, Report, Scenario, Status, Views } from "../generated/lab.js";
import factory from "../generated/lab-factory.js";
import { instantiate, part } from "./parts.js";
import { troubleOf } from "./refusal.js";
import { rest } from "./rest.js";

/** Any setting may also be given as it would be typed, or as `null` for its default. */
export type Settings = { [Key in keyof Scenario]?: Scenario[Key] | string | null };

/** The last completed run, at the playhead. */
export interface State {
  scenario: Scenario;
  status: Status;
  model: ModelStatus;
  views: Views;
  report: Report;
  /** The rate that `auto` had before it last moved, if the latest change moved it. */
  movedFrom: number | null;
}

export type News = "scenario" | "playhead" | "progress";

/** A change gets this long to finish in its own frame; what is left runs in shorter slices. */
const FIRST_SLICE_MS = 24;
const SLICE_MS = 12;
const SHOW_PROGRESS_MS = 200;

interface Work {
  began: number;
  waiting: { resolve: () => void; reject: (reason: unknown) => void }[];
}

export class Session {
  engine: Engine | null = null;
  state: State | null = null;
  /** Set only once work has gone on long enough to be worth showing. */
  progress: Progress | null = null;
  #work: Work | null = null;
  /** While something loads, changes wait here in the order they came. */
  #gate: Promise<unknown> | null = null;
  #scheduled = false;

  constructor(private readonly tell: (news: News) => void) {}

  get busy(): boolean {
    return this.#work !== null || this.#gate !== null;
  }

  configure(settings: Settings): Promise<void> {
    return this.change((engine) => engine.begin(settings));
  }

  /** Resolves when the run is complete. Where nothing has to load, a small run is complete on return. */
  async change(begin: (engine: Engine) => void): Promise<void> {
    while (this.#gate) await this.#gate.catch(() => {});
    const engine = this.engine ?? (await this.#behindGate(this.#start()));
    try {
      begin(engine);
    } catch (thrown) {
      const trouble = troubleOf(thrown);
      if (trouble.kind !== "needsTable") throw thrown;
      const text = part(`data/${trouble.name}.csv`).then((response) => response.text());
      engine.provide(trouble.name, await this.#behindGate(text));
      begin(engine);
    }
    this.#work ??= { began: performance.now(), waiting: [] };
    const { waiting } = this.#work;
    const done = new Promise<void>((resolve, reject) => waiting.push({ resolve, reject }));
    this.#pump(FIRST_SLICE_MS);
    return done;
  }

  cancel(): void {
    this.engine?.cancel();
    for (const { reject } of this.#end()) reject(new DOMException("Cancelled", "AbortError"));
  }

  /** Reads the playhead again, after the engine has moved it. */
  moved(): void {
    const { engine, state } = this;
    if (!engine || !state) return;
    const report = engine.report();
    if (report.step === state.report.step) return;
    this.state = { ...state, report };
    this.tell("playhead");
  }

  async #start(): Promise<Engine> {
    this.engine = new (await instantiate("lab", factory)).Engine();
    return this.engine;
  }

  async #behindGate<T>(loading: Promise<T>): Promise<T> {
    this.#gate = loading;
    try {
      return await loading;
    } finally {
      this.#gate = null;
    }
  }

  #pump(milliseconds: number): void {
    const { engine } = this;
    if (!engine || !this.#work) return;
    const until = performance.now() + milliseconds;
    let complete = false;
    try {
      while (!complete && performance.now() < until) complete = engine.work();
    } catch (thrown) {
      for (const { reject } of this.#end()) reject(thrown);
      return;
    }
    if (complete) {
      const waiting = this.#end();
      this.#read(engine);
      for (const { resolve } of waiting) resolve();
      return;
    }
    if (until - this.#work.began > SHOW_PROGRESS_MS) {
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

  #read(engine: Engine): void {
    const before = this.state;
    const [scenario, status, report] = [engine.scenario(), engine.status(), engine.report()];
    const model = status.model ?? before?.model;
    if (!model) return;
    const stayedAuto = before?.scenario.rate === "auto" && scenario.rate === "auto";
    const movedFrom = stayedAuto && before.report.rate !== report.rate ? before.report.rate : null;
    this.state = { scenario, status, model, views: engine.views(), report, movedFrom };
    this.tell("scenario");
    if (before && before.report.step !== report.step) this.tell("playhead");
  }
}
