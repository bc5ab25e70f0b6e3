/**
 * A particle's form depends on the sound before it, which a name or a number does not give away. So these
 * files put a noun or a counter after each (“size” 열이, 12스텝을), or put it in brackets: 학습률(0.3)이.
 */
import { Numbers } from "../numbers.js";

export const n = new Numbers("ko");

export const counted = (count: number, counter: string): string => `${n.count(count)}${counter}`;

export const either = (items: string[]): string =>
  new Intl.ListFormat("ko", { type: "disjunction" }).format(items);
