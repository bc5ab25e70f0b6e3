/** The files that load on use. Each way that loading can fail has its own refusal. */
import { address, get } from "./files.js";
import { Refusal, type Trouble } from "./refusal.js";
import { unpack } from "./unpack.js";

export { address };

export async function answered(url: string, asking: Promise<Response>): Promise<Response> {
  const response = await asking.catch((thrown: unknown) => {
    throw thrown instanceof Refusal ? thrown : new Refusal({ kind: "unreachable", url });
  });
  if (!response.ok) throw new Refusal({ kind: "httpStatus", url, status: response.status });
  return response;
}

/** The files that the page holds itself. */
export const carried = new Set<string>();

/** One of the lab's own files. */
export const part = (name: string): Promise<Response> =>
  answered(address(name).href, carried.has(name) ? unpack(name) : get(name));

/** An `import()`, whose failure names its cause. */
export const script = <Module>(loading: Promise<Module>): Promise<Module> =>
  loading.catch((error: unknown) => {
    throw new Refusal({ kind: "scriptMissing", reason: String(error) });
  });

/** The smallest module, and a type section that mentions a SIMD vector. */
const EMPTY = [0, 97, 115, 109, 1, 0, 0, 0];
const VECTOR = [1, 5, 1, 96, 0, 1, 123];

/** Browsers word a failure to compile as they please, so its cause is found by trying smaller modules. */
async function diagnose(bytes: Uint8Array, url: string, error: unknown): Promise<Trouble> {
  if (EMPTY.some((byte, at) => bytes[at] !== byte)) return { kind: "wrongContent", url };
  if (!(await WebAssembly.compile(new Uint8Array(EMPTY)).catch(() => null))) return { kind: "wasmForbidden" };
  if (!WebAssembly.validate(new Uint8Array([...EMPTY, ...VECTOR]))) return { kind: "noSimd" };
  return { kind: "wasmRefused", reason: String(error) };
}

async function compile(name: string): Promise<WebAssembly.Module> {
  if (!globalThis.WebAssembly) throw new Refusal({ kind: "noWasm" });
  const response = await part(name);
  const copy = response.clone();
  // It compiles as it arrives, whatever type the host has given it.
  const typed = new Response(response.body, { headers: { "content-type": "application/wasm" } });
  return WebAssembly.compileStreaming(typed).catch(async (error: unknown) => {
    throw new Refusal(await diagnose(new Uint8Array(await copy.arrayBuffer()), address(name).href, error));
  });
}

const modules = new Map<string, Promise<WebAssembly.Module>>();

interface Glue {
  default(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
}

/** A new instance of a wasm module, whose memory goes when it does. A page compiles each module once. */
export async function instantiate<G extends Glue>(name: string, factory: () => G): Promise<G> {
  const module = modules.get(name) ?? compile(`${name}_bg.wasm`);
  modules.set(name, module);
  module.catch(() => modules.delete(name));
  const glue = factory();
  await glue.default({ module_or_path: await module }).catch((error: unknown) => {
    throw new Refusal({ kind: "wasmRefused", reason: String(error) });
  });
  return glue;
}
