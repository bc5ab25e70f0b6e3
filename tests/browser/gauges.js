/** What a page holds in memory. */

/** Runs in the page, before its scripts. Notes each wasm memory, and lets it be collected unless told to `keep` it. */
export function watchMemories({ keep } = {}) {
  const instantiate = WebAssembly.instantiate;
  window.memories = [];
  WebAssembly.instantiate = async (...values) => {
    const instance = await instantiate(...values);
    const { memory } = instance.exports;
    memories.push(keep ? { deref: () => memory } : new WeakRef(memory));
    return instance;
  };
}

/** After collecting garbage: the wasm instances alive, their megabytes, those of the heap, and the DOM's counts. */
export async function held(page) {
  // A finalizer keeps its instance for one more round.
  for (let round = 0; round < 3; round++) {
    await page.waitForTimeout(50);
    await page.requestGC();
  }
  const devtools = await page.context().newCDPSession(page);
  const { usedSize, backingStorageSize = 0 } = await devtools.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners: listeners } = await devtools.send("Memory.getDOMCounters");
  await devtools.detach();
  const sizes = await page.evaluate(() =>
    memories.flatMap((memory) => memory.deref()?.buffer.byteLength ?? []),
  );
  const wasm = sizes.reduce((total, size) => total + size, 0) / 1e6;
  return {
    instances: sizes.length,
    wasm,
    heap: usedSize / 1e6,
    buffers: backingStorageSize / 1e6,
    nodes,
    listeners,
  };
}
