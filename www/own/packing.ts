/**
 * A table as one word, for links and saved pages: lines of JSON, compressed with zlib, in base64url.
 * The first line describes the table. The rest hold each usable column's cells in turn, some thousands to a line.
 */
import { strFromU8, strToU8, Zlib } from "fflate";
import { rest } from "../engine/rest.js";
import type { ColumnData, TableData } from "../generated/lab.js";

interface Named {
  name: string;
  data: TableData;
}

interface Head {
  name: string;
  rows: number;
  columns: { name: string; levels?: string[]; text?: true }[];
}

const LINE = 8192;
/** The code of a label that is missing. */
export const MISSING = 255;
/** No table of more cells has been seen to fit in a link, so none is tried. */
const SMALL = 40_000;
/** As many as the largest file can hold. */
const MOST_CELLS = 50_000_000;

function* lines({ name, data: { rows, columns } }: Named): Generator<unknown> {
  const described = columns.map(({ name, numbers, levels }) => ({
    name,
    levels,
    text: numbers || levels ? undefined : true,
  }));
  yield { name, rows, columns: described };
  for (const { numbers, codes } of columns) {
    const cells = numbers ?? codes ?? [];
    // JSON writes NaN as null.
    for (let from = 0; from < cells.length; from += LINE) yield Array.from(cells.slice(from, from + LINE));
  }
}

/** Stops after each line, and returns the word. */
function* packing(table: Named): Generator<void, string> {
  let bytes = "";
  const zlib = new Zlib({ level: 6 }, (chunk) => {
    bytes += strFromU8(chunk, true);
  });
  for (const line of lines(table)) yield zlib.push(strToU8(`${JSON.stringify(line)}\n`));
  zlib.push(new Uint8Array(), true);
  return btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function packSmall(table: Named): string | null {
  if (table.data.rows * table.data.columns.length > SMALL) return null;
  for (const work = packing(table); ; ) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

export async function pack(table: Named): Promise<string> {
  for (const work = packing(table); ; await rest()) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** Ends only once the checksum has passed. */
async function* unpackedLines(word: string): AsyncGenerator<unknown> {
  const bytes = strToU8(
    atob(word.replaceAll("-", "+").replaceAll("_", "/")),
    true,
  ) as Uint8Array<ArrayBuffer>;
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let begun = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const whole = (begun + chunk.value).split("\n");
    begun = whole.pop() ?? "";
    check(begun.length < 10_000_000);
    for (const line of whole) yield JSON.parse(line);
  }
}

function check(sound: unknown): asserts sound {
  if (!sound) throw new SyntaxError("Not a packed table");
}

/** Throws if the word is damaged. */
export async function unpack(
  word: string,
  signal: AbortSignal,
  progress: (fraction: number) => void,
): Promise<Named> {
  const source = unpackedLines(word);
  const { name, rows, columns: described } = (await source.next()).value as Head;
  check(Number.isInteger(rows) && rows >= 0 && rows * described.length <= MOST_CELLS);
  // No columns would be taken for no new table.
  check(described.length > 0);
  const columns: ColumnData[] = [];
  for (const { name, levels, text } of described) {
    const cells = text ? null : levels ? new Uint8Array(rows) : new Float64Array(rows);
    for (let from = 0; cells && from < rows; ) {
      const line: unknown = (await source.next()).value;
      check(
        Array.isArray(line) &&
          line.length > 0 &&
          line.every((cell) => cell === null || Number.isFinite(cell)),
      );
      cells.set(
        line.map((cell) => cell ?? (levels ? MISSING : Number.NaN)),
        from,
      );
      from += line.length;
      progress((columns.length + from / rows) / described.length);
      await rest();
      signal.throwIfAborted();
    }
    const values =
      cells instanceof Uint8Array
        ? { levels: levels?.map(String), codes: cells }
        : { numbers: cells ?? undefined };
    columns.push({ name: String(name), ...values });
  }
  check((await source.next()).done);
  return { name: String(name), data: { rows, columns } };
}
