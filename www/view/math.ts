/** Small pieces of MathML. */
import { html, mathml, type TemplateResult } from "lit";

export type Expression = TemplateResult | TemplateResult[];

export const name = (symbol: string) => mathml`<mi mathvariant="normal">${symbol}</mi>`;
export const number = (digits: string) => mathml`<mn>${digits}</mn>`;
export const op = (operator: string) => mathml`<mo>${operator}</mo>`;
export const group = (...parts: Expression[]) => mathml`<mrow>${parts}</mrow>`;
export const over = (top: Expression, bottom: Expression) =>
  mathml`<mfrac>${group(top)}${group(bottom)}</mfrac>`;
export const power = (base: Expression, exponent: Expression) =>
  mathml`<msup>${group(base)}${group(exponent)}</msup>`;
export const transposed = (symbol: string) => power(name(symbol), name("T"));
export const brackets = (...parts: Expression[]) =>
  group(mathml`<mo stretchy="false">(</mo>`, ...parts, mathml`<mo stretchy="false">)</mo>`);
export const equals = op("=");

/** Drawn with borders, since stretching a sign takes a maths font that many devices lack. */
export const root = (part: Expression) =>
  group(mathml`<mtext>√</mtext>`, mathml`<mrow class="radicand">${part}</mrow>`);
export const column = (entries: Expression[]) =>
  mathml`<mtable class="vector">${entries.map((entry) => mathml`<mtr><mtd>${entry}</mtd></mtr>`)}</mtable>`;

export const formula = (...parts: Expression[]) => html`<math displaystyle="true">${parts}</math>`;
