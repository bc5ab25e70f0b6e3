/** Makes the first load's wasm as small as it will go. */
import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";

/** These never return. No hook prints their message, so all that they do is build it and trap. */
const PANICS =
  /^(core|alloc|std)(\[\w+\])?::(panicking::|cell::panic_|(\w+::)*(slice_index_fail|slice_error_fail|unwrap_failed|expect_failed|len_mismatch_fail))/;

/** Nor does the lab print anything with `{:?}` or to a set precision, which every `{}` of a number links in. */
const UNUSED = /core(\[\w+\])?::fmt::(Debug>::fmt|float::float_to_\w+_exact)/;

const { Features } = binaryen;
/** What Rust emits, and Safari 16.4 runs. */
const FEATURES = [
  Features.SIMD128,
  Features.BulkMemory,
  Features.BulkMemoryOpt,
  Features.NontrappingFPToInt,
  Features.SignExt,
  Features.ReferenceTypes,
  Features.Multivalue,
  Features.MutableGlobals,
  Features.CallIndirectOverlong,
];

/** @param {string} path a module that still has its functions' names */
export function shrink(path) {
  const module = binaryen.readBinary(readFileSync(path));
  module.setFeatures(FEATURES.reduce((all, feature) => all | feature));
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const own = module.getFunctionByIndex(index);
    const { name, body } = binaryen.getFunctionInfo(own);
    if (!body || !(PANICS.test(name) || UNUSED.test(name))) continue;
    // Trapping at once lets the optimiser drop the code that gathers each message's parts.
    // @ts-expect-error: the package's types leave out `Function`.
    binaryen.Function.setBody(own, module.unreachable());
  }
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  // Inlining larger functions slows the first compile and compresses worse.
  binaryen.setOneCallerInlineMaxSize(60);
  module.optimize();
  module.runPasses(["gufa"]);
  module.optimize();
  module.runPasses(["reorder-functions-by-name", "strip-producers", "strip-target-features"]);
  writeFileSync(path, module.emitBinary());
}
