/** Reads a user's file in slices, in a wasm instance that is dropped with its memory afterwards. */
import { instantiate } from "../engine/parts.js";
import { Refusal } from "../engine/refusal.js";
import { rest } from "../engine/rest.js";
import type { ColumnData, Flaw, Preview, TableData } from "../generated/reader.js";
import factory from "../generated/reader-factory.js";
import type { More } from "../text/languages.js";

export type { Ambiguity, ColumnPreview, Kind, Note } from "../generated/reader.js";
export type { ColumnData, Preview, TableData };

export interface Choices {
  /** By default, the first sheet that holds a table. */
  sheet?: string;
  /** Whether the first row names the columns. By default, its cells decide. */
  header?: boolean;
  /** The ambiguous columns that take their other reading. */
  otherReading?: string[];
}

interface Options {
  signal: AbortSignal;
  progress(fraction: number): void;
  words: More["reading"];
}

const SLICE_MS = 12;
const BLOCK_BYTES = 4_000_000;
/** The part of the progress bar for fetching the bytes. */
const FETCHING = 0.05;

export async function readTable(
  source: Blob,
  choices: Choices,
  { signal, progress, words }: Options,
): Promise<{ table: TableData; preview: Preview }> {
  const refusal = (message: string) => new Refusal({ kind: "worded", message });
  const bytes = async (from: number, count: number) => {
    const buffer = await source
      .slice(from, from + count)
      .arrayBuffer()
      .catch(() => Promise.reject(refusal(words.unreadable)));
    signal.throwIfAborted();
    return new Uint8Array(buffer);
  };
  let until = 0;
  const pause = async (fraction: number) => {
    progress(fraction);
    await rest();
    signal.throwIfAborted();
    until = performance.now() + SLICE_MS;
  };

  const { Reader } = await instantiate("reader", factory);
  signal.throwIfAborted();
  try {
    const reader = new Reader(source.size);
    for (let from = 0; from < source.size; from += BLOCK_BYTES) {
      reader.feed(await bytes(from, BLOCK_BYTES));
      progress((FETCHING * from) / source.size);
    }
    reader.begin(choices.sheet, choices.header, choices.otherReading ?? []);
    do {
      if (performance.now() > until) await pause(FETCHING + (1 - FETCHING) * reader.progress());
    } while (!reader.work());

    const preview = reader.preview();
    const columns: ColumnData[] = [];
    for (const index of preview.columns.keys()) {
      if (performance.now() > until) await pause(1);
      columns.push(reader.column(index));
    }
    return { table: { rows: reader.rows(), columns }, preview };
  } catch (thrown) {
    signal.throwIfAborted();
    // The workbook library panics on some broken files, and a panic is a trap.
    const trapped = thrown instanceof WebAssembly.RuntimeError;
    if (trapped && String.fromCharCode(...(await bytes(0, 2))) === "PK") {
      throw refusal(words.flaw({ kind: "damagedWorkbook" }));
    }
    throw thrown instanceof Error ? thrown : refusal(words.flaw(thrown as Flaw));
  }
}
