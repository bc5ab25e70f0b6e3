/** Tells a screen reader the verdict once it has held still, so that a moving slider makes no chatter. */
const QUIET_MS = 800;

export class Announcer {
  #timer: number | undefined;
  #told: string | null = null;

  constructor(private readonly root: ParentNode) {}

  changed(held: boolean): void {
    clearTimeout(this.#timer);
    if (!held) this.#timer = window.setTimeout(() => this.#tell(), this.#told === null ? 0 : QUIET_MS);
  }

  /** What was last said stays in the page, where it must not outlive its language. */
  clear(): void {
    this.root.querySelector(".announced")?.replaceChildren();
  }

  #tell(): void {
    const words = [...this.root.querySelectorAll(".moved, .sentence")]
      .map((part) => part.textContent)
      .join(" ")
      .replace(/\s+/g, " ")
      .trim();
    const region = this.root.querySelector(".announced");
    // The first verdict is part of the page, and no news.
    if (region && this.#told !== null && words !== this.#told) region.textContent = words;
    this.#told = words;
  }
}
