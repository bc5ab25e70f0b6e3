/** A user's table, as it passes from the reader to the engine. */

export interface ColumnData {
  name: string;
  /** For a column of numbers; a missing one is NaN. */
  numbers?: Float64Array;
  /** For text with few distinct values: each row's code indexes `levels`, and 255 is missing. */
  levels?: string[];
  codes?: Uint8Array;
}

/** A column with neither numbers nor levels holds free text or dates. */
export interface TableData {
  rows: number;
  columns: ColumnData[];
}
