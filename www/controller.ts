/** What the controls can do, and the little state that belongs to the page and not to the scenario. */
import { Announcer } from "./announcer.js";
import { History } from "./engine/history.js";
import { script } from "./engine/parts.js";
import { isAbort, Refusal, type Trouble, troubleOf } from "./engine/refusal.js";
import { type Fetcher, type News, Session, type Settings } from "./engine/session.js";
import type { Drawn, Engine, Probe } from "./generated/lab.js";
import { Language } from "./language.js";
import type { Guide } from "./lessons/guide.js";
import type { LessonSource } from "./lessons/own.js";
import type { Source } from "./own/sources.js";
import { Gestures } from "./plots/gestures.js";
import { Painter, prefersStillness } from "./plots/painter.js";
import type { Text } from "./text/languages.js";
import { arrivals } from "./view/arrivals.js";
import { type View, viewOf } from "./view/context.js";
import { plotLabels } from "./view/labels.js";

/** After a stall, playing carries on from where it was and does not leap. */
const LONGEST_FRAME_MS = 100;
/** Longer addresses are cut off by some servers and mail programs. This leaves room for the page's own. */
const LONGEST_FRAGMENT = 7800;

export class Controller {
  readonly session = new Session(
    (news) => this.#hear(news),
    (trouble) => this.complain(trouble),
  );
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

  constructor(
    readonly element: HTMLElement,
    private readonly root: ShadowRoot,
    readonly refresh: () => void,
  ) {
    this.#announcer = new Announcer(root);
    this.language = new Language(
      element,
      () => this.restyle(),
      (trouble) => this.complain(trouble),
    );
    this.painter = new Painter(this.session, {
      root,
      labels: (plot, pane) => {
        const view = this.view;
        return view && plotLabels(view, plot, pane);
      },
      tick: (time) => this.#tick(time),
      drew: (drawn) => {
        if (JSON.stringify(drawn) !== JSON.stringify(this.drawn)) refresh();
        this.drawn = drawn;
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
    const view = state && engine && viewOf(this, state, engine);
    return view && (this.guide?.narrow(view) ?? view);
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

  apply(settings: Settings, source?: Source, own?: LessonSource): Promise<void> {
    const fetcher = source && this.#fetcher(source);
    return settings.lesson
      ? this.#guided(
          (engine) => engine.begin(settings),
          () => [settings.lesson, own],
          fetcher,
        )
      : this.session.configure(settings, fetcher);
  }

  /** Applies what the author wrote, once the parser has got to the end of it. */
  applyAuthored(read: () => { settings: Settings; source?: Source; own?: LessonSource }): Promise<void> {
    let authored: ReturnType<typeof read> = { settings: {} };
    return this.#guided(
      (engine) => engine.begin(authored.settings),
      () => [authored.settings.lesson, authored.own],
      async (...options) => {
        const page = this.element.ownerDocument;
        if (page.readyState === "loading")
          await new Promise((parsed) => page.addEventListener("readystatechange", parsed, { once: true }));
        authored = read();
        return authored.source ? this.#fetcher(authored.source)(...options) : null;
      },
    );
  }

  openLink(link: string): Promise<void> {
    const pairs = link.slice(link.indexOf("#") + 1).split("&");
    const isTable = (pair: string) => pair.startsWith("table=");
    const packed = pairs.find(isTable)?.slice("table=".length);
    const fragment = pairs.filter((pair) => !isTable(pair)).join("&");
    const settings = new URLSearchParams(fragment);
    // Its language need not wait for the engine.
    if (!this.session.state) this.language.choose(settings.get("lang"));
    const table: Fetcher = (...options) => {
      // Another version may carry its table in another way, which is no damage.
      this.session.engine?.checkVersion(fragment);
      // Without its table, such a link would show whichever one is at hand.
      if (packed === undefined) throw new Refusal({ kind: "noOwnTable" });
      return this.#fetcher({ packed })(...options);
    };
    const own = packed !== undefined || settings.get("data")?.trim() === "own";
    const [open, fetcher] = [(engine: Engine) => engine.open(fragment), own ? table : undefined];
    return settings.has("lesson")
      ? this.#guided(open, () => [settings.get("lesson")], fetcher).then(() => this.guide?.restore(settings))
      : this.session.change(open, fetcher);
  }

  /** The scenario as a link's fragment; `null` when its table is too large for one. */
  linkFragment(): string | null {
    const { engine, state } = this.session;
    // A page's own lesson does not travel with a link.
    const settings = engine?.link().replace(/&lesson=own[^&]*/, "") ?? "";
    if (state?.scenario.data !== "own") return settings;
    const packed = state.table?.packed;
    return packed && settings.length + packed.length < LONGEST_FRAGMENT
      ? `${settings}&table=${packed}`
      : null;
  }

  /** The same, however large the table is. */
  async fragment(): Promise<string> {
    const { engine, state } = this.session;
    const settings = engine?.link() ?? "";
    return state?.scenario.data === "own" ? `${settings}&table=${await state.table?.pack()}` : settings;
  }

  /** A change made in the page, whose refusal is shown there. Says whether it was made. */
  change(settings: Settings, source?: Source): Promise<boolean> {
    return this.attempt(this.apply(settings, source));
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
    this.session.engine?.hold(held);
    this.#announcer.changed(held);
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

  /** A change that may name a lesson, and then waits for it and takes on the settings of its step. */
  #guided(
    begin: (engine: Engine) => void,
    read: () => [lesson: unknown, own?: LessonSource],
    fetcher?: Fetcher,
  ): Promise<void> {
    let enter = begin;
    return this.session.change(
      (engine) => enter(engine),
      async (signal, progress) => {
        const table = (await fetcher?.(signal, progress)) ?? null;
        const [lesson, own] = read();
        if (own || (lesson && lesson !== "none")) {
          const { guideOf } = await script(import("./lessons/views.js"));
          enter = await guideOf(this).prepare(String(lesson).trim(), begin, signal, own);
        }
        return table;
      },
    );
  }

  #fetcher(source: Source): Fetcher {
    return async (signal, progress) => {
      const [{ tableFrom }, more] = await Promise.all([
        script(import("./own/sources.js")),
        script(this.language.loaded.then(() => this.text.more())),
      ]);
      const table = await tableFrom(source, { signal, progress, more });
      // However it came, a table that may have been misread says so.
      if (table.doubtful) this.open.add("preview");
      return table;
    };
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
      this.language.choose(state.scenario.lang);
      this.history.note(state);
      this.#announcer.changed();
      this.probe = null;
      // After a trap, this is a new engine.
      this.session.engine?.edit(this.open.has("editor"));
      if (state.views.morphing) this.painter.morph();
    }
    this.painter.invalidate();
    this.element.dispatchEvent(new Event(`${news}change`));
  }
}
