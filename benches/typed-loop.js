// @ts-nocheck: every index here is in range, and a check on each would slow the rival unfairly.
/** The rival for mini-batches: descent as a careful JavaScript programmer would write it. */

/**
 * Runs in the page. Lays the rows out once, and gives a function that times a run on them.
 * @param {{ terms: number, json: string }} table the cells of a sample
 */
export function typedLoop({ terms, json }) {
  const table = Float64Array.from(JSON.parse(json));
  const width = terms + 1;
  const rows = table.length / width;

  /** @param {{ batch: number, steps: number, rate: number, seed: number }} settings */
  function descend({ batch, steps, rate, seed }) {
    const cells = table;
    const order = new Uint32Array(rows).map((_, row) => row);
    const theta = new Float64Array(width);
    const gradient = new Float64Array(width);
    const history = new Float64Array((steps + 1) * width);
    let random = Math.imul(seed, 0x9e3779b9) | 1;
    let position = 0;
    for (let step = 1; step <= steps; step++) {
      const end = Math.min(rows, position + batch);
      let sum = 0;
      for (let at = position; at < end; at++) {
        random ^= random << 13;
        random ^= random >>> 17;
        random ^= random << 5;
        const other = at + (((random >>> 1) * 2 ** -31 * (rows - at)) | 0);
        const row = order[other];
        order[other] = order[at];
        order[at] = row;
        const first = row * width;
        let residual = theta[terms] - cells[first + terms];
        for (let j = 0; j < terms; j++) residual += theta[j] * cells[first + j];
        for (let j = 0; j < terms; j++) gradient[j] += residual * cells[first + j];
        sum += residual;
      }
      gradient[terms] = sum;
      const gain = rate / (end - position);
      for (let j = 0, kept = step * width; j < width; j++) {
        history[kept + j] = theta[j] = theta[j] - gain * gradient[j];
        gradient[j] = 0;
      }
      position = end === rows ? 0 : end;
    }
    return history;
  }

  return (/** @type {Parameters<typeof descend>[0]} */ settings) => {
    const began = performance.now();
    const history = descend(settings);
    const took = performance.now() - began;
    // The loop keeps the intercept last.
    return { took, theta: [...history.slice(-1), ...history.slice(-width, -1)] };
  };
}
