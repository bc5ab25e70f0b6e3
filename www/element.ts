/** `<descent-lab>`: the public interface. */
import { LitElement, type TemplateResult, unsafeCSS } from "lit";
import { authored, ownLesson, written } from "./attributes.js";
import { Controller } from "./controller.js";
import { linkFragment } from "./engine/fragment.js";
import { address, carried } from "./engine/parts.js";
import { isAbort, Refusal, troubleOf } from "./engine/refusal.js";
import type { Settings } from "./engine/session.js";
import { keepFocus } from "./focus.js";
import type { Engine, Report, Scenario } from "./generated/lab.js";
import type { LessonSource } from "./lessons/own.js";
import type { Source } from "./own/sources.js";
import controls from "./styles/controls.css";
import layout from "./styles/layout.css";

import plots from "./styles/plots.css";
import theme from "./styles/theme.css";
import { page } from "./view/page.js";

export class DescentLab extends LitElement {
  static override styles = [theme, layout, controls, plots].map((sheet) => unsafeCSS(sheet));

  #lab = new Controller(this, this.#root(), () => this.requestUpdate());
  #watcher = new MutationObserver((records) => this.#follow(records));
  #began: Promise<void> | null = null;
  #autoplay = false;
  #pictured = false;
  #becomeReady: (first: Promise<void>) => void = () => {};

  /** Resolves when the first picture is drawn. */
  readonly ready = new Promise<void>((resolve) => {
    this.#becomeReady = resolve;
  });

  constructor() {
    super();
    this.addController(keepFocus(this.#root()));
  }

  /** For the full page. @internal */
  static readonly carried = carried;

  /** For the full page and the Share dialog. @internal */
  static controllerOf(element: DescentLab): Controller {
    return element.#lab;
  }

  /** Merges settings, and resolves when the run is complete. On a bad one it rejects, and nothing changes. */
  configure(settings: Settings): Promise<void> {
    return this.#change(settings ?? {});
  }

  /** Replaces the scenario with the one in a link, or in a link's fragment. */
  open(link: string): Promise<void> {
    const opening = this.#lab.intake.openLink(link);
    this.#begin(this.#lab.attempt(opening));
    return this.#worded(opening);
  }

  /** Reads a table, and makes it the data. */
  async load(table: Blob | string): Promise<{ columns: string[]; rows: number }> {
    if (!(table instanceof Blob) && typeof table !== "string") this.#fail(new Refusal({ kind: "notATable" }));
    await this.#change({}, { file: table instanceof Blob ? table : new Blob([table]) });
    const model = this.#lab.session.state?.model;
    return { columns: model?.columns.map(({ name }) => name) ?? [], rows: model?.tableRows ?? 0 };
  }

  /** Starts a lesson of the page's own, given as an object or as JSON. On a bad one it rejects, and nothing changes. */
  teach(lesson: object | string): Promise<void> {
    return this.#change({ lesson: "own" }, undefined, { json: lesson });
  }

  get scenario(): Scenario {
    return this.#ask((engine) => engine.scenario());
  }

  /** An address of the full page that restores the scenario; `null` when the table is too large for one. */
  get link(): string | null {
    const fragment = this.#ask(() => linkFragment(this.#lab.session));
    return fragment && `${address("index.html")}#${fragment}`;
  }

  play(): void {
    this.#lab.play();
  }

  pause(): void {
    this.#lab.pause();
  }

  seek(step: number): void {
    this.#ask(() => this.#lab.seek(step));
  }

  /** The numbers of the last completed run, at the playhead or at `step`. */
  report(step?: number): Report {
    return this.#ask((engine) => engine.report(step));
  }

  /** The prediction for a value of each feature, in the data's own units; `null` where a term is undefined. */
  predict(values: Record<string, number | string>, step?: number): number | null {
    return this.#ask((engine) => engine.predict(values ?? {}, step) ?? null);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#lab.language.connect();
    this.#lab.painter.connect(this);
    this.#begin();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#lab.language.disconnect();
    this.#lab.painter.disconnect();
    // An element that is only being moved is back by then. One that is not stops, so that it can be collected.
    setTimeout(() => {
      if (this.isConnected) return;
      this.#lab.pause();
      if (this.#lab.session.state) this.#lab.session.cancel();
    });
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = this.#root();
    root.adoptedStyleSheets = DescentLab.styles.flatMap((style) => style.styleSheet ?? []);
    return root;
  }

  /** The first picture waits for its words. */
  protected override shouldUpdate(): boolean {
    return this.#pictured || !this.#lab.language.loading;
  }

  protected override render(): TemplateResult {
    return page(this.#lab);
  }

  protected override updated(): void {
    this.#pictured = this.#lab.session.state !== null;
    if (this.isConnected) this.#lab.painter.adopt();
    const autoplay = this.#lab.session.state?.scenario.autoplay ?? false;
    if (autoplay && !this.#autoplay) {
      this.#lab.seek(0);
      this.play();
    }
    this.#autoplay = autoplay;
  }

  #root(): ShadowRoot {
    return this.shadowRoot ?? this.attachShadow({ mode: "open" });
  }

  /** Runs the `first` change or the attributes' scenario, or else what it can beside a message. */
  #begin(first?: Promise<unknown>): void {
    if (this.#began) return;
    const { session, painter } = this.#lab;
    this.#watcher.observe(this, { attributes: true });
    this.#began = (first ?? this.#lab.attempt(this.#lab.intake.applyAuthored(() => this.#authored()))).then(
      async () => {
        if (!session.state && !first) await this.#lab.intake.salvage(this.#authored());
        if (!session.state) await session.configure({});
        await this.#lab.language.loaded;
        await this.updateComplete;
        painter.flush();
      },
    );
    this.#becomeReady(this.#worded(this.#began));
    // The element shows why it could not start, so a page need not listen.
    this.ready.catch(() => {});
  }

  #authored(): { settings: Settings; source?: Source; own?: LessonSource } {
    const [{ settings, source }, own] = [authored(this, this.getAttributeNames()), ownLesson(this)];
    return {
      settings: own ? { lesson: "own", ...settings } : settings,
      source: source ?? written(this),
      own,
    };
  }

  #follow(records: MutationRecord[]): void {
    const { settings, source } = authored(
      this,
      records.flatMap((record) => record.attributeName ?? []),
    );
    const own = records.some((record) => record.attributeName === "lesson-src") && ownLesson(this);
    if (own) this.#lab.attempt(this.#lab.intake.apply({ lesson: "own", ...settings }, source, own));
    else if (source || Object.keys(settings).length > 0) this.#lab.change(settings, source);
    else if (records.length > 0) this.#lab.restyle();
  }

  #change(settings: Settings, source?: Source, own?: LessonSource): Promise<void> {
    this.#begin();
    this.#follow(this.#watcher.takeRecords());
    return this.#worded(this.#lab.intake.apply(settings, source, own));
  }

  /** Settles once the lab has the words for what came of the work. */
  #worded(work: Promise<void>): Promise<void> {
    const { language } = this.#lab;
    language.choose();
    return work.finally(() => language.loaded).catch(this.#fail);
  }

  #ask<T>(question: (engine: Engine) => T): T {
    const { engine, state } = this.#lab.session;
    try {
      if (!engine || !state) throw new Refusal({ kind: "notReady" });
      return question(engine);
    } catch (thrown) {
      return this.#fail(thrown);
    }
  }

  #fail = (thrown: unknown): never => {
    if (isAbort(thrown)) throw thrown;
    const trouble = troubleOf(thrown);
    throw new Error(this.#lab.text.trouble(trouble), { cause: trouble });
  };
}
