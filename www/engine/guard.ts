/** An engine that reports a trap, wherever it was called from. After one, its memory cannot be trusted. */
import type { Engine } from "../generated/lab.js";
import factory from "../generated/lab-factory.js";
import { instantiate } from "./parts.js";

export async function startEngine(trapped: (reason: string) => void): Promise<Engine> {
  const { Engine } = await instantiate("lab", factory);
  let sound = true;
  const guarded =
    (method: (...values: unknown[]) => unknown, engine: Engine) =>
    (...values: unknown[]) => {
      try {
        return method.apply(engine, values);
      } catch (thrown) {
        if (sound && thrown instanceof WebAssembly.RuntimeError) {
          sound = false;
          trapped(thrown.message);
        }
        throw thrown;
      }
    };
  return new Proxy(new Engine(), {
    get(engine, name) {
      const member = Reflect.get(engine, name);
      return typeof member === "function" ? guarded(member, engine) : member;
    },
  });
}
