/** Small pieces of MathML. */
import { html, mathml, type TemplateResult } from "lit";

export type Math = TemplateResult | TemplateResult[];

export const name = (symbol: string) => mathml`<mi mathvariant="normal">${symbol}</mi>`;
export const number = (digits: string) => mathml`<mn>${digits}</mn>`;
export const op = (operator: string) => mathml`<mo>${operator}</mo>`;
export const group = (...parts: Math[]) => mathml`<mrow>${parts}</mrow>`;
export const over = (top: Math, bottom: Math) => mathml`<mfrac>${group(top)}${group(bottom)}</mfrac>`;
export const power = (base: Math, exponent: Math) => mathml`<msup>${group(base)}${group(exponent)}</msup>`;
export const transposed = (symbol: string) => power(name(symbol), name("T"));
export const brackets = (...parts: Math[]) =>
  group(mathml`<mo stretchy="false">(</mo>`, ...parts, mathml`<mo stretchy="false">)</mo>`);
export const equals = op("=");

/** Drawn with borders, since stretching a sign takes a maths font that many devices lack. */
export const root = (part: Math) =>
  group(mathml`<mtext>√</mtext>`, mathml`<mrow class="radicand">${part}</mrow>`);
export const column = (entries: Math[]) =>
  mathml`<mtable class="vector">${entries.map((entry) => mathml`<mtr><mtd>${entry}</mtd></mtr>`)}</mtable>`;

export const formula = (...parts: Math[]) => html`<math displaystyle="true">${parts}</math>`;
