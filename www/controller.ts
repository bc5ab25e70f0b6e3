/** What the controls can do, and the little state that belongs to the page and not to the scenario. */
import { Announcer } from "./announcer.js";
import { History } from "./engine/history.js";
import { isAbort, type Trouble, troubleOf } from "./engine/refusal.js";
import { type News, Session, type Settings, type State } from "./engine/session.js";
import type { Drawn, Probe } from "./generated/lab.js";
import { Hold } from "./hold.js";
import { Intake } from "./intake.js";
import { Language } from "./language.js";
import type { Guide } from "./lessons/guide.js";

import type { Source } from "./own/sources.js";
import { Gestures } from "./plots/gestures.js";
import { Painter, prefersStillness } from "./plots/painter.js";
import type { Text } from "./text/languages.js";
import { arrivals } from "./view/arrivals.js";
import { type View, viewOf } from "./view/context.js";
import { plotLabels } from "./view/labels.js";

/** After a stall, playing carries on from where it was and does not leap. */
const LONGEST_FRAME_MS = 100;

export class Controller {
  readonly session = new Session(
    (news) => this.#hear(news),
    (trouble) => this.complain(trouble),
  );
  readonly intake = new Intake(this);
  readonly history = new History(this.session);
  readonly arrivals = arrivals(this);
  readonly language: Language;
  readonly painter: Painter;
  readonly gestures: Gestures;
  playing = false;
  speed = 1;
  probe: Probe | null = null;
  drawn: Drawn = { panes: [], fit: null };
  /** Why the last thing asked for was refused. */
  trouble: Trouble | null = null;
  /** The disclosures, dialogs and modes that are open. */
  readonly open = new Set<string>();
  /** What has been typed under "Predict". */
  readonly guesses = new Map<string, string>();
  /** Set once a lesson has been asked for. */
  guide: Guide | null = null;
  #lastFrame: number | null = null;
  #announcer: Announcer;
  #hold: Hold;
  #view: { state: State; view: View } | null = null;

  constructor(
    readonly element: HTMLElement,
    private readonly root: ShadowRoot,
    readonly refresh: () => void,
  ) {
    this.#announcer = new Announcer(root);
    this.#hold = new Hold(root, (held) => {
      this.session.engine?.hold(held);
      this.session.rateBeforeDrag = (held && this.session.state?.report.rate) || null;
      this.#announcer.changed(held);
      if (held) return;
      this.painter.invalidate(["loss"]);
      refresh();
    });
    this.language = new Language(
      element,
      () => {
        this.#announcer.clear();
        this.restyle();
      },
      (trouble) => this.complain(trouble),
    );
    this.painter = new Painter(this.session, {
      root,
      labels: (plot, pane) => {
        const view = this.view;
        return view && plotLabels(view, plot, pane);
      },
      tick: (time) => {
        this.#hold.grow();
        return this.#tick(time);
      },
      drew: (drawn) => {
        if (JSON.stringify(drawn) === JSON.stringify(this.drawn)) return;
        this.drawn = drawn;
        refresh();
      },
    });
    this.gestures = new Gestures({
      engine: () => this.session.engine,
      setStart: (pane, x, y) => {
        const start = this.view?.offers("start") && this.session.engine?.startAt(pane, x, y);
        if (start) this.change({ start });
      },
      hold: (held) => this.hold(held),
      probed: (probe) => {
        if (!probe && !this.probe) return;
        this.probe = probe;
        this.painter.invalidate(["contour", "fit"]);
        refresh();
      },
      viewChanged: () => this.painter.invalidate(["contour"]),
    });
  }

  get text(): Text {
    return this.language.text;
  }

  get view(): View | null {
    const { state, engine } = this.session;
    if (!state || !engine) return null;
    if (this.#view?.state !== state || this.#view.view.text !== this.text)
      this.#view = { state, view: viewOf(this, state, engine) };
    return this.guide?.narrow(this.#view.view) ?? this.#view.view;
  }

  /** Whether something is being dragged. */
  get held(): boolean {
    return this.#hold.held;
  }

  adopt(sheet: CSSStyleSheet): void {
    const sheets = this.root.adoptedStyleSheets;
    if (!sheets.includes(sheet)) this.root.adoptedStyleSheets = [...sheets, sheet];
  }

  toggle(name: string, on = !this.open.has(name)): void {
    if (on) this.open.add(name);
    else this.open.delete(name);
    this.session.engine?.edit(this.open.has("editor"));
    this.refresh();
  }

  /** The language or the colours may have changed. */
  restyle(): void {
    this.painter.restyle();
    this.refresh();
  }

  /** A change made in the page, whose refusal is shown there. Says whether it was made. */
  change(settings: Settings, source?: Source): Promise<boolean> {
    return this.attempt(this.intake.apply(settings, source));
  }

  /** Reads a table that the user has opened, dropped or pasted, and shows what was read. */
  async receive(file: Blob): Promise<boolean> {
    // The rate that suited other data is most unlikely to suit this.
    const loaded = await this.change({ rate: "auto" }, { file });
    if (loaded) {
      for (const name of ["editor", "paste"]) this.toggle(name, false);
      this.toggle("preview", true);
    }
    return loaded;
  }

  /** Shows a student's own result on the contour. */
  mark(coefficients: number[] | null): void {
    this.session.engine?.mark(coefficients && Float64Array.from(coefficients));
    this.painter.invalidate(["contour"]);
  }

  async attempt(work: Promise<unknown>): Promise<boolean> {
    this.complain(null);
    try {
      await work;
      return true;
    } catch (thrown) {
      if (!isAbort(thrown)) this.complain(troubleOf(thrown));
      return false;
    }
  }

  complain(trouble: Trouble | null): void {
    this.trouble = trouble;
    this.refresh();
  }

  /** While a control is dragged, the plots' axes hold still. */
  hold(held: boolean): void {
    this.#hold.set(held);
  }

  play(): void {
    this.playing = true;
    this.#lastFrame = null;
    this.painter.request();
    this.refresh();
  }

  pause(): void {
    this.playing = false;
    this.session.engine?.pause();
    this.painter.invalidate();
    this.refresh();
  }

  seek(step: number): void {
    this.pause();
    this.session.engine?.seek(step);
    this.session.moved();
  }

  #tick(time: number): boolean {
    const { engine, state } = this.session;
    if (!this.playing || !engine || !state) return false;
    const elapsed = Math.min(LONGEST_FRAME_MS, time - (this.#lastFrame ?? time));
    this.#lastFrame = time;
    if (!engine.play((elapsed / 1000) * this.speed, !prefersStillness())) this.pause();
    this.session.moved();
    this.painter.invalidate();
    return this.playing;
  }

  #hear(news: News): void {
    this.refresh();
    if (news === "progress") return;
    const { state } = this.session;
    if (news === "scenario" && state) {
      this.language.prefer(state.scenario.lang);
      this.history.note(state);
      this.#announcer.changed(this.held);
      this.probe = null;
      // After a trap, this is a new engine.
      this.session.engine?.edit(this.open.has("editor"));
      if (state.views.morphing) this.painter.morph();
    }
    this.painter.invalidate();
    this.element.dispatchEvent(new Event(`${news}change`));
  }
}
