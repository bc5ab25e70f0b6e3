/** Which language one lab speaks: the scenario's, or else the page's. Its words load on use. */
import { script } from "./engine/parts.js";
import { type Trouble, troubleOf } from "./engine/refusal.js";
import { en } from "./text/en/index.js";
import { LANGUAGES, type Text } from "./text/languages.js";

export class Language {
  text: Text = en;
  /** Resolves once the words last asked for are in use, or have failed to load. */
  loaded: Promise<unknown> = Promise.resolve();
  loading = false;
  #chosen: string | null = null;
  #wanted = LANGUAGES.en;
  #watcher = new MutationObserver(() => this.choose());

  constructor(
    private readonly element: Element,
    private readonly changed: () => void,
    private readonly complain: (trouble: Trouble) => void,
  ) {}

  connect(): void {
    for (const root of [this.element.ownerDocument, this.element.getRootNode()])
      this.#watcher.observe(root, { subtree: true, attributeFilter: ["lang"] });
    this.choose();
  }

  disconnect(): void {
    this.#watcher.disconnect();
  }

  /** Anything but a language's code leaves the choice to the page. */
  prefer(chosen: string | null): void {
    if (chosen === this.#chosen) return;
    this.#chosen = chosen;
    this.choose();
  }

  choose(): void {
    const all = Object.entries(LANGUAGES);
    const [, wanted = LANGUAGES.en] =
      all.find(([code]) => code === this.#chosen) ??
      all.find(([code]) => this.element.matches(`:lang(${code})`)) ??
      [];
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.loading = true;
    const use = (text: Text) => {
      if (wanted !== this.#wanted) return;
      this.text = text;
      this.loading = false;
      this.changed();
    };
    if (!wanted.load) use(en);
    else
      this.loaded = script(wanted.load()).then(
        ({ text }) => use(text),
        (thrown) => {
          use(this.text);
          this.complain(troubleOf(thrown));
        },
      );
  }
}
