/** Numbers as a language prints them: sensible digits, real minus signs, powers of ten. */

export const raised = (digits: string): string =>
  digits.replace(/[-−\d]/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)] ?? "⁻");
export const lowered = (index: number): string =>
  String(index).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)] ?? "");

export class Numbers {
  #formats = new Map<string, Intl.NumberFormat>();

  constructor(private readonly locale: string) {}

  /** Up to `digits` significant digits. */
  short(value: number | null, digits = 3): string {
    return this.#print(value, 1, digits);
  }

  /** Exactly `digits` significant digits, so that a changing number keeps its width. */
  steady(value: number | null, digits = 4): string {
    return this.#print(value, digits, digits);
  }

  /** A count: whole while that is readable. */
  count(value: number): string {
    return value < 1e7 ? this.#print(value, 1, 7) : this.short(value, 2);
  }

  /** A bound, with digits enough to show on which side of it `other` lies. */
  beside(bound: number, other: number): string {
    let digits = 2;
    const side = (value: number) => Math.sign(value - other);
    while (digits < 9 && side(Number(bound.toPrecision(digits))) !== side(bound)) digits++;
    return this.short(bound, digits);
  }

  /** With digits enough to tell it from ±1. */
  correlation(value: number): string {
    return this.short(value, Math.min(8, Math.max(2, Math.ceil(-Math.log10(1 - Math.abs(value))) + 1)));
  }

  /** A point's first three coordinates. */
  point(parts: number[]): string {
    const first = parts.slice(0, 3).map((part) => this.short(part));
    return `(${first.join(", ")}${parts.length > 3 ? ", …" : ""})`;
  }

  #print(value: number | null, least: number, most: number): string {
    if (value === null || !Number.isFinite(value)) return "—";
    const size = Math.abs(value);
    const scientific = size > 0 && (size < 1e-4 || size >= 10 ** Math.max(7, most));
    // A large number keeps its whole digits: 340,413 and not 340,400.
    const whole = !scientific && least > 1 && size >= 10 ** most;
    const key = `${whole || `${least},${most}`},${scientific}`;
    const format =
      this.#formats.get(key) ??
      new Intl.NumberFormat(this.locale, {
        notation: scientific ? "scientific" : "standard",
        ...(whole
          ? { maximumFractionDigits: 0 }
          : { minimumSignificantDigits: least, maximumSignificantDigits: most }),
      });
    this.#formats.set(key, format);
    const text = value === 0 ? "0" : format.format(value);
    const [digits = "", power] = text.split("E");
    return digits.replace("-", "−") + (power ? `×10${raised(power)}` : "");
  }
}
