import type { Fault } from "../generated/lab.js";

/** Every cause of a refusal: the engine's, and those that only a browser can have. */
export type Trouble =
  | Fault
  | { kind: "unreachable"; url: string }
  | { kind: "httpStatus"; url: string; status: number }
  | { kind: "wrongContent"; url: string }
  | { kind: "damagedFile"; name: string }
  | { kind: "noWasm" }
  | { kind: "wasmForbidden" }
  | { kind: "noSimd" }
  | { kind: "wasmRefused"; reason: string }
  | { kind: "scriptMissing"; reason: string }
  | { kind: "notReady" }
  | { kind: "notATable" }
  /** From a part that loads on use, and brings its own words. */
  | { kind: "worded"; message: string }
  | { kind: "crashed"; reason: string; back?: Back };

/** What the lab comes back with after a trap. */
export type Back = "scenario" | "firstScreen" | "nothing";

/** A cause that has not been put into words yet. */
export class Refusal extends Error {
  constructor(readonly trouble: Trouble) {
    super(trouble.kind);
  }
}

/** The engine throws a fault as a plain object; anything else that it throws is a crash. */
export function troubleOf(thrown: unknown): Trouble {
  if (thrown instanceof Refusal) return thrown.trouble;
  return thrown instanceof Error ? { kind: "crashed", reason: thrown.message } : (thrown as Fault);
}

export const isAbort = (thrown: unknown): boolean =>
  thrown instanceof DOMException && thrown.name === "AbortError";
