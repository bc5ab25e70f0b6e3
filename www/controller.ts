/** What the controls can do, and the little state that belongs to the page and not to the scenario. */
import { isAbort, type Trouble, troubleOf } from "./engine/refusal.js";
import { type News, Session, type Settings } from "./engine/session.js";
import type { Drawn, Probe } from "./generated/lab.js";
import { Gestures } from "./plots/gestures.js";
import { Painter, prefersStillness } from "./plots/painter.js";
import { type Text, textFor } from "./text/languages.js";
import { type View, viewOf } from "./view/context.js";
import { plotLabels } from "./view/labels.js";

/** After a stall, playing carries on from where it was and does not leap. */
const LONGEST_FRAME_MS = 100;

export class Controller {
  readonly session = new Session((news) => this.#hear(news));
  readonly painter: Painter;
  readonly gestures: Gestures;
  playing = false;
  speed = 1;
  probe: Probe | null = null;
  drawn: Drawn = { start: null, moved: false };
  /** Why the last thing asked for was refused. */
  trouble: Trouble | null = null;
  /** The disclosures that are open. */
  readonly open = new Set<string>();
  /** What has been typed under "Predict". */
  readonly guesses = new Map<string, string>();
  #lastFrame: number | null = null;

  constructor(
    private readonly element: HTMLElement,
    private readonly root: ShadowRoot,
    readonly refresh: () => void,
  ) {
    this.painter = new Painter(this.session, {
      root,
      labels: (plot) => {
        const view = this.view;
        return view && plotLabels(view, plot);
      },
      tick: (time) => this.#tick(time),
      drew: (drawn) => {
        if (JSON.stringify(drawn) !== JSON.stringify(this.drawn)) refresh();
        this.drawn = drawn;
      },
    });
    this.gestures = new Gestures({
      engine: () => this.session.engine,
      setStart: (x, y) => {
        const start = this.view?.offers("start") && this.session.engine?.startAt(x, y);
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
    const chosen = this.session.state?.scenario.lang ?? "auto";
    return textFor(chosen === "auto" ? (this.element.closest("[lang]")?.getAttribute("lang") ?? "") : chosen);
  }

  get view(): View | null {
    const { state, engine } = this.session;
    return state && engine && viewOf(this, state, engine);
  }

  adopt(sheet: CSSStyleSheet): void {
    const sheets = this.root.adoptedStyleSheets;
    if (!sheets.includes(sheet)) this.root.adoptedStyleSheets = [...sheets, sheet];
  }

  /** A change made in the page, whose refusal is shown there. Says whether it was made. */
  change(settings: Settings): Promise<boolean> {
    return this.attempt(this.session.configure(settings));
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
    this.session.engine?.hold(held);
    if (!held) this.painter.invalidate(["loss"]);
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
    if (news === "scenario" && this.session.state?.views.morphing) this.painter.morph();
    this.painter.invalidate();
    this.element.dispatchEvent(new Event(`${news}change`));
  }
}
