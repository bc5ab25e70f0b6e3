import type { Bound, Excerpt, Flaw, Format, Note } from "../../generated/reader.js";
import { counted, listed } from "./numbers.js";

const WANTED = "The lab reads CSV, TSV, plain text and .xlsx files.";

const formats: Record<Format, string> = {
  image: `This file is an image, not a table. ${WANTED}`,
  pdf: "This file is a PDF, not a table. Copy the table out of it, and paste it here.",
  oldWorkbook:
    "This is an old Office file (.xls), or a workbook with a password. Save it as .xlsx or CSV, with no password.",
  otherWorkbook: "This kind of workbook (.ods, .xlsb or .numbers) cannot be read. Save it as .xlsx or CSV.",
  document: "This file is a document, not a table. Copy the table out of it, and paste it here.",
  archive: "This file is a compressed archive. Unpack it, and open the table inside.",
  markup: "This is a web page or XML, not a table. If it came from a link, use the link to the raw file.",
  json: `This is JSON, not a table. ${WANTED}`,
  binary: `This file holds binary data, not text. ${WANTED} If it is one of those, save it again as UTF-8.`,
};

function bound(bound: Bound, most: number): string {
  const [count, size] = [most.toLocaleString("en"), `${most / 1e6} MB`];
  return {
    bytes: `The limit is ${size} a file, and this one is larger.`,
    unzipped: `The limit is ${size} once unzipped, and this workbook is larger. Save its sheet as CSV.`,
    rows: `The limit is ${count} rows, and this table has more.`,
    columns: `The limit is ${count} columns, and this table has more.`,
    cells: `The limit is ${count} cells (rows × columns), and this table has more.`,
    rowBytes: `The limit is ${size} a row, and this file has a longer one.`,
  }[bound];
}

function flaw(flaw: Flaw): string {
  switch (flaw.kind) {
    case "empty":
      return "There is no table here: it is empty.";
    case "notATable":
      return formats[flaw.format];
    case "pastBound":
      return bound(flaw.bound, flaw.most);
    case "damagedWorkbook":
      return "This workbook is damaged, and cannot be read. Download it again, or save it again from a spreadsheet.";
    case "unknownSheet":
      return `The workbook has no sheet “${flaw.name}”; it has ${listed(flaw.sheets.map((name) => `“${name}”`))}.`;
    case "openQuote":
      return `A quotation mark (") on line ${flaw.line} opens a cell and is not closed. Close it, or remove it.`;
    case "unevenRows":
      return `Line ${flaw.line} has ${counted(flaw.found, "cell")}, but the table has ${counted(flaw.expected, "column")}. ${
        flaw.found > flaw.expected
          ? "Name every column, and put quotation marks round a cell that holds the separator."
          : "Write NA where a value is missing."
      }`;
    case "oneColumn":
      return "This has only one column, and a fit needs two columns of numbers. Separate them with commas, semicolons, tabs or spaces.";
    case "noRows":
      return "There are no rows of data here, only one line of text.";
    case "tooFewNumbers":
      return `A fit needs two columns of numbers, and this table has ${flaw.numeric === null ? "none" : `only “${flaw.numeric}”`}.${flaw.example === null ? "" : ` A cell such as “${flaw.example}” is not a number.`}`;
  }
}

/** Such as “Line 3 (“Total”) and 2 others”. */
const lines = (count: number, { line, text }: Excerpt) =>
  `Line ${line} (“${text}”)${count > 1 ? ` and ${counted(count - 1, "other")}` : ""}`;

function note(note: Note): string {
  if (note.kind === "percent") return `“${note.column}” is in percent, and 12% is read as 12.`;
  const { count, first } = note;
  const these = (one: string, many: string) => `${lines(count, first)} ${count > 1 ? many : one}`;
  switch (note.kind) {
    case "titles":
      return `${these("is", "are")} above the data, and left out.`;
    case "comments":
      return `${these("is a comment", "are comments")}, and left out.`;
    case "footer":
      return `${these("is a total or a remark", "are totals or remarks")}, and left out.`;
    case "secondTable":
      return `Another table starts at line ${first.line} (“${first.text}”), and is left out.`;
    case "uneven":
      return `${these("has", "have")} the wrong number of cells, so every value there counts as missing.`;
    case "short":
      return `${these("ends", "end")} early, so the last values there count as missing.`;
    case "strays":
      return count > 1
        ? `In “${note.column}”, ${counted(count, "cell")} cannot be read as numbers, and count as missing. The first is “${first.text}” on line ${first.line}.`
        : `In “${note.column}”, “${first.text}” on line ${first.line} cannot be read as a number, and counts as missing.`;
  }
}

export const reading = {
  flaw,
  note,
  unreadable:
    "The file could not be opened. It may be a folder, or have moved or changed since it was chosen.",
};
