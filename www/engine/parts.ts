/** The files that load on use, found relative to the script. */
import init from "../generated/lab.js";
import { Refusal } from "./refusal.js";

export const address = (name: string): URL => new URL(name, import.meta.url);

export async function part(name: string): Promise<Response> {
  const url = address(name).href;
  const response = await fetch(url).catch(() => {
    throw new Refusal({ kind: "unreachable", url });
  });
  if (!response.ok) throw new Refusal({ kind: "httpStatus", url, status: response.status });
  return response;
}

let loading: Promise<unknown> | undefined;

/** Loads the one wasm module that all labs on a page share. */
export function loadEngine(): Promise<unknown> {
  loading ??= part("lab_bg.wasm").then((response) =>
    init({ module_or_path: response }).catch((error: unknown) => {
      throw new Refusal({ kind: "wasmRefused", reason: String(error) });
    }),
  );
  return loading;
}
