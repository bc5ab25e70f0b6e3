/** A table of the user's own. It never changes: an edit makes a new one. */
import type { TableData } from "../generated/lab.js";
import { pack, packSmall } from "./packing.js";
import type { Choices, Preview } from "./read.js";

/** The file that a table was read from, which can be read again in another way. */
export interface Origin {
  source: Blob;
  choices: Choices;
  preview: Preview;
}

export class OwnTable {
  #packed?: string | null;

  constructor(
    readonly data: TableData,
    /** The file's name; empty for a table that was pasted or drawn. */
    readonly name: string,
    readonly origin: Origin | null = null,
    /** Shared by the tables that one drag makes. */
    readonly gesture: object = {},
  ) {}

  /** A column could be read in two ways, or has cells that could not be read. */
  get doubtful(): boolean {
    const { columns = [], notes = [] } = this.origin?.preview ?? {};
    return (
      columns.some(({ ambiguous }) => ambiguous) ||
      notes.some(({ kind }) => kind === "strays" || kind === "uneven")
    );
  }

  /** The same rows, with only the columns at these places. */
  only(places: number[]): OwnTable {
    return new OwnTable(
      { ...this.data, columns: this.data.columns.filter((_, place) => places.includes(place)) },
      this.name,
    );
  }

  /** As it stands in a link; `null` if it is far too large for one. */
  get packed(): string | null {
    this.#packed ??= packSmall(this);
    return this.#packed;
  }

  /** The same, however large it is. */
  async pack(): Promise<string> {
    return this.packed ?? pack(this);
  }
}
