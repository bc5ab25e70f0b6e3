/** The ways in which a table arrives. */
import { answered } from "../engine/parts.js";
import { isAbort, Refusal } from "../engine/refusal.js";
import type { More } from "../text/languages.js";
import { unpack } from "./packing.js";
import { type Choices, readTable } from "./read.js";
import { OwnTable } from "./table.js";

export type Source = { file: Blob; choices?: Choices } | { address: string } | { packed: string };

interface Options {
  signal: AbortSignal;
  progress(fraction: number): void;
  more: More;
}

/** A little over the limit on a file, so that the reader can name it. */
const MOST_FETCHED = 110_000_000;

async function download(address: string, { signal, progress }: Options): Promise<File> {
  const unreachable = (thrown: unknown): never => {
    throw isAbort(thrown) ? thrown : new Refusal({ kind: "unreachable", url: address });
  };
  const response = await answered(address, fetch(address, { signal }));
  const [chunks, total] = [[] as BlobPart[], Number(response.headers.get("content-length")) || MOST_FETCHED];
  const reader = response.body?.getReader();
  for (let size = 0; reader && size < MOST_FETCHED; ) {
    const { done, value } = await reader.read().catch(unreachable);
    if (done) break;
    chunks.push(value);
    size += value.length;
    progress(Math.min(1, size / total));
  }
  await reader?.cancel();
  return new File(
    chunks,
    /([^/?#]*)(?:[?#].*)?$/.exec(response.url.startsWith("http") ? response.url : "")?.[1] ?? "",
  );
}

export async function tableFrom(source: Source, options: Options): Promise<OwnTable> {
  const { signal, progress, more } = options;
  if ("packed" in source) {
    const { name, data } = await unpack(source.packed, signal, progress).catch((thrown) => {
      throw isAbort(thrown) ? thrown : new Refusal({ kind: "worded", message: more.own.damaged });
    });
    return new OwnTable(data, name);
  }
  const { file, choices = {} } =
    "file" in source ? source : { file: await download(source.address, options) };
  const { table, preview } = await readTable(file, choices, { signal, progress, words: more.reading });
  return new OwnTable(table, file instanceof File ? file.name : "", { source: file, choices, preview });
}
