/** One table for the lab and its rivals alike. */

/** @typedef {{ rows: number, terms: number, cells: number[] }} Sample Each row is its terms, then y. */

/** Terms from −1 to 1, and y = 1 + their sum + noise. @param {number} rows @param {number} terms @returns {Sample} */
export function sample(rows, terms) {
  let state = 1;
  const draw = () => {
    state = (state * 48271) % 2147483647;
    return Math.round(2e4 * (state / 2147483647) - 1e4) / 1e4;
  };
  const cells = Array.from({ length: rows }, () => {
    const x = Array.from({ length: terms }, draw);
    return [...x, x.reduce((sum, value) => sum + value, 1 + draw() / 10)];
  });
  return { rows, terms, cells: cells.flat() };
}

/** @param {import("./site.js").Lab} lab @param {Sample} sample */
export function loadSample(lab, { rows, terms, cells }) {
  const x = Array.from({ length: terms }, (_, term) => `x${term + 1}`);
  const lines = Array.from({ length: rows }, (_, row) =>
    cells.slice(row * (terms + 1), (row + 1) * (terms + 1)),
  );
  return lab.evaluate(
    async (lab, { csv, x }) => {
      await lab.configure({ steps: 1 });
      await lab.load(csv);
      await lab.configure({ y: "y", x });
    },
    { csv: [[...x, "y"], ...lines].join("\n"), x },
  );
}

/** A race counts only if both sides reach the same place. @param {number[]} ours @param {number[]} theirs @param {number} within */
export function checkAgreement(ours, theirs, within) {
  if (!ours.every((value, at) => Math.abs(value - (theirs[at] ?? Number.NaN)) <= within))
    throw new Error(`The lab reached ${ours}, but its rival reached ${theirs}`);
}
