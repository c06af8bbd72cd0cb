import { groupBy } from '../../common/lists';
import { type Cell, isSame, textOf } from './cells';
import { nameOf } from './headers';
import { isOpenStatus } from './status';

/** The names of the two columns that a run keeps its own records in. */
export interface OwnColumns {
  key: string;
  status: string;
}

/** A cell to be written. */
export interface Edit {
  row: number;
  column: number;
  value: Cell;
  /** Written in place of the value. Only a repair has one. */
  formula?: Cell;
}

export function range(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

/**
 * What has been read of a sheet since its rows and columns last moved. Rows count from 1 and
 * columns from 0. A cell that has not been read is `undefined`.
 */
export class Snapshot {
  readonly values: (Cell[] | undefined)[] = [];
  formulas: (Cell[] | undefined)[] = [];
  /** When each row was last read in full. */
  readonly readAt: number[] = [];
  readonly names: string[];
  readonly columns: number[];
  readonly keyColumn: number;
  readonly statusColumn: number;
  /** How many rows the grid has. */
  height = 0;

  constructor(
    readonly own: OwnColumns,
    readonly headerRow: number,
    readonly headers: string[],
  ) {
    this.names = headers.map(nameOf);
    this.columns = range(0, headers.length - 1);
    this.keyColumn = this.names.indexOf(own.key);
    this.statusColumn = this.names.indexOf(own.status);
  }

  get dataRows(): number[] {
    return range(this.headerRow + 1, this.height);
  }

  cell(row: number, column: number): Cell | undefined {
    return this.values[row]?.[column];
  }

  keyAt(row: number): string {
    return textOf(this.cell(row, this.keyColumn));
  }

  statusAt(row: number): string {
    return textOf(this.cell(row, this.statusColumn));
  }

  isOpen(row: number): boolean {
    return isOpenStatus(this.statusAt(row));
  }

  /** Checkboxes are often filled down past the data, and an unticked one reads as `false`. */
  isBlank(row: number, ownsKeys: boolean): boolean {
    return !this.values[row]?.some(
      (cell, column) =>
        column !== this.statusColumn &&
        !(ownsKeys && column === this.keyColumn) &&
        cell !== false &&
        textOf(cell),
    );
  }

  /** Whether these cells of the row have been read. */
  has(row: number, columns = this.columns, cells = this.values): boolean {
    return columns.every((column) => cells[row]?.[column] !== undefined);
  }

  rowsByKey(): Map<string, number[]> {
    return groupBy(this.dataRows, (row) => this.keyAt(row));
  }

  /** Takes in cells of one row. False if they show that something has moved. */
  merge(row: number, from: number, cells: Cell[], now: number): boolean {
    if (cells.length >= this.columns.length) this.readAt[row] = now;
    const old = this.values[row] ?? [];
    const key = this.keyAt(row);
    const status = cells[this.statusColumn - from];
    // A new status means that another worker has written the row, so the rest of it is out of date.
    const isStale = status !== undefined && !isSame(status, old[this.statusColumn] ?? status);
    const merged: Cell[] = (this.values[row] = isStale ? [] : old.slice());
    if (key) merged[this.keyColumn] = old[this.keyColumn] as Cell;
    cells.forEach((cell, index) => (merged[from + index] = cell));
    return row === this.headerRow ? this.hasHeaders(cells, from) : !key || key === this.keyAt(row);
  }

  /** Whether these cells, the first of which is in the column `from`, are those of the header. */
  hasHeaders(cells: Cell[], from = 0): boolean {
    return cells.every(
      (cell, index) => nameOf(cell) === (this.names[from + index] ?? nameOf(cell)),
    );
  }
}
