/** The files that load on use, found relative to the script. */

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

/** An `import()`, whose failure names its cause. */
export const script = <Module>(loading: Promise<Module>): Promise<Module> =>
  loading.catch((error: unknown) => {
    throw new Refusal({ kind: "scriptMissing", reason: String(error) });
  });

const modules = new Map<string, Promise<WebAssembly.Module>>();

function refused(error: unknown): never {
  throw new Refusal({ kind: "wasmRefused", reason: String(error) });
}

interface Glue {
  default(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
}

/** A new instance of a wasm module, whose memory goes when it does. A page compiles each module once. */
export async function instantiate<G extends Glue>(name: string, factory: () => G): Promise<G> {
  const module =
    modules.get(name) ??
    part(`${name}_bg.wasm`).then(async (response) =>
      WebAssembly.compile(await response.arrayBuffer()).catch(refused),
    );
  modules.set(name, module);
  module.catch(() => modules.delete(name));
  const glue = factory();
  await glue.default({ module_or_path: await module }).catch(refused);
  return glue;
}
