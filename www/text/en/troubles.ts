import type { Back, Trouble } from "../../engine/refusal.js";
import type { Expected, Form, Limit } from "../../generated/lab.js";
import { counted, listed, n } from "./numbers.js";

const limits: Record<Limit, string> = {
  rows: "rows",
  columns: "columns",
  terms: "terms (x)",
  power: "for a term’s power (x)",
  steps: "steps",
  cells: "for rows × terms (x)",
  history: "for steps × parameters, over all runs",
  runs: "compared runs (compare)",
};

function form(form: Form): string[] {
  switch (form.kind) {
    case "word":
      return [];
    case "words":
      return ["all", "none"];
    case "whole":
      if (form.least > 0 && form.most > 4e9) return [`a whole number, ${form.least} or more`];
      return [`a whole number from ${form.least} to ${form.most.toLocaleString("en")}`];
    case "between":
      return [`a number from ${n.short(form.least)} to ${n.short(form.most)}`];
    case "positive":
      return ["a positive number"];
    case "fraction":
      return ["at least 0 and under 1"];
    case "numbers":
      return ["a list of numbers"];
    case "pair":
      return ["two different parameters’ numbers, such as 0,2"];
    case "name":
      return ["a column’s name"];
    case "runs":
      return ["runs such as rate=0.1; rate=0.3&batch=8"];
    case "names":
      return ["a list of terms"];
  }
}

function accepted(expected: Expected): string {
  const words =
    expected.form.kind === "words" ? [`a list from ${expected.words.join(", ")}`] : expected.words;
  return listed([...form(expected.form), ...words], "disjunction");
}

const cameBack: Record<Back, string> = {
  scenario: ", and has started again with your settings and data",
  firstScreen: ", and has gone back to its first screen. Any table of yours is still there, under Data",
  nothing: ", and could not start again. Reload the page",
};

const meant = (nearest: string | null) => (nearest ? ` Did you mean “${nearest}”?` : "");

export function describe(trouble: Trouble): string {
  switch (trouble.kind) {
    case "inRun":
      return `In run ${trouble.run} of compare: ${describe(trouble.fault)}`;
    case "sharedSetting":
      return `All runs share ${trouble.key}, so one cannot have its own.`;
    case "notATable":
      return "load() takes a File, a Blob or text.";
    case "unknownKey":
      if (trouble.key === "src")
        return "src works only as an attribute of the element, so that no link can make a browser fetch anything.";
      return `There is no setting “${trouble.key}”.${meant(trouble.nearest)}`;
    case "badValue":
      return `“${trouble.value}” will not do for ${trouble.key}: it must be ${accepted(trouble.expected)}.`;
    case "unknownColumn":
      return `The data has no column “${trouble.name}” for ${trouble.key}.${meant(trouble.nearest)}`;
    case "notNumeric":
      return `“${trouble.name}” does not hold numbers, so it will not do for ${trouble.key}.${trouble.example ? ` A term such as “${trouble.example}” will.` : ""}`;
    case "unknownLevel":
      return `“${trouble.column}” is never “${trouble.level}”; it is ${listed(trouble.levels, "disjunction")}.`;
    case "noTerms":
      return "The model needs at least one term (x).";
    case "sineTerms":
      return `The sine model takes one term (x), not ${trouble.found}.`;
    case "startLength":
      return `start needs ${counted(trouble.expected, "number")}, one for each parameter, not ${trouble.found}.`;
    case "startTooFar":
      return "start is so far from the data that its loss is too large for a number.";
    case "noUsableRows":
      return `No row can be used: “${trouble.name}” ${trouble.undefined ? "is undefined" : "has no value"} wherever the other terms have one.`;
    case "magnitude":
      return `“${trouble.name}” is ${trouble.large ? "over 10¹⁰⁰" : "all under 10⁻¹⁰⁰"} in size, which cannot be squared safely. Change its units.`;
    case "pastLimit":
      return `The limit is ${trouble.most.toLocaleString("en")} ${limits[trouble.limit]}, and this has ${trouble.found.toLocaleString("en")}.`;
    case "needsTable":
      return `The data set “${trouble.name}” has not loaded.`;
    case "noOwnTable":
      return "data is “own”, but no table came with it. A link leaves out one that is too large: load it again.";
    case "tooFewNumbers":
      return "The table needs at least two columns of numbers.";
    case "damagedTable":
      return "The table is damaged: its columns do not fit together.";
    case "worded":
      return trouble.message;
    case "newerLink":
      return `This link has format “${trouble.version}”, which this version of the lab does not know.`;
    case "missingValue":
      return `A prediction needs a value for “${trouble.name}”.`;
    case "unreachable":
      return `${trouble.url} could not be fetched. The network may be down, or its server may not allow this page to read it (CORS).`;
    case "httpStatus":
      return `${trouble.url} could not be fetched: its server answered ${trouble.status}.`;
    case "wrongContent":
      return `${trouble.url} is not the lab’s file: its server sent something else, such as a login page.`;
    case "damagedFile":
      return `This file is damaged or cut short (at ${trouble.name}). Get a new copy.`;
    case "noWasm":
      return "WebAssembly is turned off in this browser, and the lab needs it.";
    case "wasmForbidden":
      return "This page’s Content-Security-Policy forbids WebAssembly: its script-src needs 'wasm-unsafe-eval'.";
    case "noSimd":
      return "This browser has no WebAssembly SIMD, which the lab needs. Update it, or try another.";
    case "wasmRefused":
      return `The browser would not run the lab’s WebAssembly. (${trouble.reason})`;
    case "scriptMissing":
      return `This part of the lab could not be loaded; reload the page to try again. (${trouble.reason})`;
    case "notReady":
      return "The lab has no run yet: wait for its ready promise.";
    case "crashed":
      return `The lab met an error of its own${trouble.back ? cameBack[trouble.back] : ""}. (${trouble.reason})`;
  }
}
