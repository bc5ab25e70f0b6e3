/** The fit plot's points as something to edit. Each edit makes a new table of the user's own. */
import type { Controller } from "../controller.js";
import type { ColumnData, Point, TableData } from "../generated/lab.js";
import type { View } from "../view/context.js";
import { MISSING } from "./packing.js";
import { OwnTable } from "./table.js";

/** As many as the fit plot draws. */
export const MOST_EDITED = 3000;

export const isEditable = ({ views, model, scenario }: View): boolean =>
  views.along !== null &&
  !views.held &&
  model.tableRows <= MOST_EDITED &&
  model.columns.some(({ name }) => name === scenario.y);

/** A copy of a column with `cells` in the place of `row`. */
function spliced(column: ColumnData, row: number, cells: number[]): ColumnData {
  const { numbers, codes } = column;
  return {
    ...column,
    numbers: numbers && Float64Array.from([...numbers].toSpliced(row, 1, ...cells)),
    codes: codes && Uint8Array.from([...codes].toSpliced(row, 1, ...cells.map(() => MISSING))),
  };
}

export class Points {
  readonly #data: TableData;
  readonly #names: Record<keyof Point, string>;

  constructor(private readonly view: View) {
    const { engine, model, views, scenario, table } = view;
    const builtIn = () => ({
      rows: model.tableRows,
      columns: model.columns.flatMap((_, index) => engine.column(index) ?? []),
    });
    this.#data = scenario.data === "own" && table ? table.data : builtIn();
    this.#names = { x: views.along ?? "", y: scenario.y };
  }

  get count(): number {
    return this.#data.rows;
  }

  /** `null` where either cell is missing. */
  at(row: number): Point | null {
    const cell = (name: string) =>
      this.#data.columns.find((column) => column.name === name)?.numbers?.[row] ?? Number.NaN;
    const point = { x: cell(this.#names.x), y: cell(this.#names.y) };
    return Number.isNaN(point.x + point.y) ? null : point;
  }

  /** Moves a row's point. Past the last row it adds one, whose other cells are missing. */
  put(row: number, { x, y }: Point, gesture?: object): Promise<boolean> {
    const columns = this.#data.columns.map((column) => {
      const cell = column.name === this.#names.x ? x : column.name === this.#names.y ? y : null;
      return cell === null && row < this.count ? column : spliced(column, row, [cell ?? Number.NaN]);
    });
    return this.#replace({ rows: Math.max(this.count, row + 1), columns }, gesture);
  }

  remove(row: number): Promise<boolean> {
    return this.#replace({
      rows: this.count - 1,
      columns: this.#data.columns.map((column) => spliced(column, row, [])),
    });
  }

  #replace(data: TableData, gesture?: object): Promise<boolean> {
    const { lab, engine, table } = this.view;
    // New data would reset these.
    const { data: source, x, y, model, start, playhead, plane, along, compare } = engine.scenario();
    const edited = new OwnTable(data, source === "own" ? (table?.name ?? "") : "", null, gesture);
    return lab.attempt(
      lab.session.configure({ x, y, model, start, playhead, plane, along, compare }, async () => edited),
    );
  }
}

/** Three points to draw on from. */
export function startAfresh(lab: Controller): Promise<boolean> {
  const column = (name: string, ...cells: number[]) => ({ name, numbers: Float64Array.from(cells) });
  const table = new OwnTable({ rows: 3, columns: [column("x", 1, 4, 9), column("y", 2, 6, 8)] }, "");
  return lab.attempt(lab.session.configure({ x: "x", y: "y", rate: "auto" }, async () => table));
}
