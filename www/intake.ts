/** Changes on their way to the engine: from the page, the author or a link, with any table or lesson that must load first. */
import type { Controller } from "./controller.js";
import { script } from "./engine/parts.js";
import { Refusal, troubleOf } from "./engine/refusal.js";
import type { Fetcher, Settings } from "./engine/session.js";
import type { Engine } from "./generated/lab.js";
import type { LessonSource } from "./lessons/own.js";
import type { Source } from "./own/sources.js";

export class Intake {
  constructor(private readonly lab: Controller) {}

  apply(settings: Settings, source?: Source, own?: LessonSource): Promise<void> {
    const fetcher = source && this.#fetcher(source);
    return settings.lesson
      ? this.#guided(
          (engine) => engine.begin(settings),
          () => [settings.lesson, own],
          fetcher,
        )
      : this.lab.session.configure(settings, fetcher);
  }

  /** Applies what the author wrote, once the parser has got to the end of it. */
  applyAuthored(read: () => { settings: Settings; source?: Source; own?: LessonSource }): Promise<void> {
    let authored: ReturnType<typeof read> = { settings: {} };
    return this.#guided(
      (engine) => engine.begin(authored.settings),
      () => [authored.settings.lesson, authored.own],
      async (...options) => {
        const page = this.lab.element.ownerDocument;
        if (page.readyState === "loading")
          await new Promise((parsed) => page.addEventListener("readystatechange", parsed, { once: true }));
        authored = read();
        return authored.source ? this.#fetcher(authored.source)(...options) : null;
      },
    );
  }

  /** After a refusal of what the author wrote: applies all but the settings at fault, or else at least its looks. */
  async salvage({ settings, source }: { settings: Settings; source?: Source }): Promise<void> {
    const { panels, controls, notation, theme } = settings;
    const kept: Record<string, unknown> = { ...settings };
    let { trouble } = this.lab;
    while (trouble && "key" in trouble && trouble.key in kept) {
      delete kept[trouble.key];
      trouble = await this.apply(kept, source).then(() => null, troubleOf);
    }
    if (!this.lab.session.state) await this.apply({ panels, controls, notation, theme }).catch(() => {});
  }

  openLink(link: string): Promise<void> {
    const pairs = link.slice(link.indexOf("#") + 1).split("&");
    const isTable = (pair: string) => pair.startsWith("table=");
    const packed = pairs.find(isTable)?.slice("table=".length);
    const fragment = pairs.filter((pair) => !isTable(pair)).join("&");
    const settings = new URLSearchParams(fragment);
    // Its language need not wait for the engine.
    if (!this.lab.session.state) this.lab.language.prefer(settings.get("lang"));
    const table: Fetcher = (...options) => {
      // Another version may carry its table in another way, which is no damage.
      this.lab.session.engine?.checkVersion(fragment);
      // Without its table, such a link would show whichever one is at hand.
      if (packed === undefined) throw new Refusal({ kind: "noOwnTable" });
      return this.#fetcher({ packed })(...options);
    };
    const own = packed !== undefined || settings.get("data")?.trim() === "own";
    const [open, fetcher] = [(engine: Engine) => engine.open(fragment), own ? table : undefined];
    return settings.has("lesson")
      ? this.#guided(open, () => [settings.get("lesson")], fetcher).then(() =>
          this.lab.guide?.restore(settings),
        )
      : this.lab.session.change(open, fetcher);
  }

  /** A change that may name a lesson, and then waits for it and takes on the settings of its step. */
  #guided(
    begin: (engine: Engine) => void,
    read: () => [lesson: unknown, own?: LessonSource],
    fetcher?: Fetcher,
  ): Promise<void> {
    let enter = begin;
    return this.lab.session.change(
      (engine) => enter(engine),
      async (signal, progress) => {
        const table = (await fetcher?.(signal, progress)) ?? null;
        const [lesson, own] = read();
        if (own || (lesson && lesson !== "none")) {
          const { guideOf } = await script(import("./lessons/views.js"));
          enter = await guideOf(this.lab).prepare(String(lesson).trim(), begin, signal, own);
        }
        return table;
      },
    );
  }

  #fetcher(source: Source): Fetcher {
    return async (signal, progress) => {
      const [{ tableFrom }, more] = await Promise.all([
        script(import("./own/sources.js")),
        script(this.lab.language.loaded.then(() => this.lab.text.more())),
      ]);
      const table = await tableFrom(source, { signal, progress, more });
      // However it came, a table that may have been misread says so.
      if (table.doubtful) this.lab.open.add("preview");
      return table;
    };
  }
}
