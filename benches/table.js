/** The results, each beside its budget. */

/** @typedef {{ what: string, measured: string, budget?: string, met?: boolean }} Row */

/** @param {number} value */
export const print = (value) =>
  value.toLocaleString("en", { maximumSignificantDigits: value >= 100 && value < 1000 ? 4 : 3 });

/** @param {string} what @param {number} value @param {string} unit @returns {Row} */
export const reported = (what, value, unit) => ({ what, measured: print(value) + unit });

/** @param {string} what @param {number} value @param {string} unit @param {number} most @returns {Row} */
export const atMost = (what, value, unit, most) => ({
  ...reported(what, value, unit),
  budget: `≤ ${most}${unit}`,
  met: value <= most,
});

/** @param {string} what @param {number} value @param {string} unit @param {number} least @returns {Row} */
export const atLeast = (what, value, unit, least) => ({
  ...reported(what, value, unit),
  budget: `≥ ${least}${unit}`,
  met: value >= least,
});

/** As Markdown, with its columns lined up. @param {Row[]} rows */
export function table(rows) {
  const head = ["what", "measured", "budget", "result"];
  const body = rows.map(({ what, measured, budget, met }) => [
    what,
    measured,
    budget ?? "",
    budget ? (met ? "met" : "MISSED") : "",
  ]);
  const widths = head.map((_, at) => Math.max(...[head, ...body].map((cells) => cells[at]?.length ?? 0)));
  return [head, widths.map((width) => "-".repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(" | ")} |`)
    .join("\n");
}
