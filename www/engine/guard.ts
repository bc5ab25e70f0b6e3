/** An engine that reports a trap, wherever it was called from. Its memory cannot be trusted then, so it does no more. */
import type { Engine } from "../generated/lab.js";
import factory from "../generated/lab-factory.js";
import { instantiate } from "./parts.js";
import type { Refusal } from "./refusal.js";

/** `trapped` gives what that call and each later one throws. */
export async function startEngine(trapped: (reason: string) => Refusal): Promise<Engine> {
  const { Engine } = await instantiate("lab", factory);
  let broken: Refusal | undefined;
  const guarded =
    (method: (...values: unknown[]) => unknown, engine: Engine) =>
    (...values: unknown[]) => {
      if (broken) throw broken;
      try {
        return method.apply(engine, values);
      } catch (thrown) {
        // A fault is a plain object. An error of any kind has cut a call short, and left the engine borrowed.
        if (thrown instanceof Error) broken = trapped(thrown.message);
        throw broken ?? thrown;
      }
    };
  return new Proxy(new Engine(), {
    get(engine, name) {
      const member = Reflect.get(engine, name);
      return typeof member === "function" ? guarded(member, engine) : member;
    },
  });
}
