import { counted, n } from "./numbers.js";

export const own = {
  damaged:
    "The table in this link is damaged: part of it is missing or changed. Ask for the link again, or for the lab as a file.",

  preview: "What was read",
  size: (rows: number, columns: number) => `${counted(rows, "row")}, ${counted(columns, "column")}`,
  choose: "Choose what to predict (y), and from what (x).",
  sheet: "Sheet",
  header: "first row holds names",
  predict: (column: string) => `Predict ${column}`,
  use: (column: string) => `Use ${column} as a feature`,
  kinds: { numbers: "numbers", labels: "labels", text: "text", dates: "dates", empty: "empty" },
  ambiguous: (column: string, cell: string, taken: number) => `In ${column}, “${cell}” was read as ${taken}.`,
  otherReading: (other: number) => `Read it as ${other}`,
  close: "Done",

  pasteTitle: "Paste a table",
  pasteHelp: "Copy the cells from a spreadsheet, or type one row to a line.",
  pasteExample: "size, price\n1.2, 150\n2.0, 245\n2.6, 280",
  usePasted: "Use this table",
  cancel: "Cancel",

  editor: "Edit the points",
  editHelp: "Click to add a point, drag to move it, double-click to remove it.",
  surface: "Points: arrow keys move the chosen one, N and P choose another, Delete removes it",
  row: "row",
  rowOf: (rows: number) => `Row, from 1 to ${n.count(rows)}`,
  add: "Add",
  remove: "Remove",
  blank: "Start afresh",
  lastPoint: "The last point cannot be removed.",
  notANumber: (text: string) => `“${text}” is not a number.`,
  cannotEdit: (most: number) => `Points can be edited with one feature and up to ${counted(most, "row")}.`,
};
