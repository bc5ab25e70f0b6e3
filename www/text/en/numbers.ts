import { Numbers } from "../numbers.js";

export const n = new Numbers("en");

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${n.count(count)} ${count === 1 ? one : many}`;

export const listed = (items: string[], type: Intl.ListFormatType = "conjunction"): string =>
  new Intl.ListFormat("en-GB", { type }).format(items);
