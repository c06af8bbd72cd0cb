/** Reading cells in few calls. */
import type { Cell } from './cells';

export type Sheet = GoogleAppsScript.Spreadsheet.Sheet;

/** A call takes about as long as reading this many more cells does. */
const CELLS_PER_CALL = 20_000;
const PLACES_NAMED = 10;

/** The first and last of each run of numbers, where a run may skip up to `gap` of them. */
export function runsOf(numbers: number[], gap: number): [number, number][] {
  const runs: [number, number][] = [];
  for (const number of [...numbers].sort((a, b) => a - b)) {
    const last = runs[runs.length - 1];
    if (last && number - last[1] <= gap + 1) last[1] = number;
    else runs.push([number, number]);
  }
  return runs;
}

function lettersOf(column: number): string {
  return column < 0
    ? ''
    : lettersOf(Math.floor(column / 26) - 1) + String.fromCharCode(65 + (column % 26));
}

export function addressOf(row: number, column: number): string {
  return lettersOf(column) + row;
}

/** The first few rows or cells, for a message. */
export function listOf(places: (number | string)[]): string {
  const more = places.length - PLACES_NAMED;
  return places.slice(0, PLACES_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** Gets cells of one row, the first of which is in the column `from`. */
export type RowTaker = (row: number, from: number, cells: Cell[]) => void;

/** Reads these columns of these rows, with whatever lies between where that saves a call. */
export function readCells(
  sheet: Sheet,
  method: 'getValues' | 'getFormulas',
  rows: number[],
  columns: number[],
  take: RowTaker,
): void {
  for (const [left, right] of runsOf(columns, CELLS_PER_CALL / rows.length)) {
    const width = right - left + 1;
    // From the bottom up, so that the header comes last and vouches for the columns of the rest.
    for (const [top, bottom] of runsOf(rows, CELLS_PER_CALL / width).reverse()) {
      const read = sheet.getRange(top, left + 1, bottom - top + 1, width)[method]() as Cell[][];
      read.forEach((cells, index) => take(top + index, left, cells));
    }
  }
}

/** Reads these columns down to the end of the grid, and returns its height, which is `about` this. */
export function readColumns(
  sheet: Sheet,
  columns: number[],
  about: number,
  take: RowTaker,
): number {
  let height = 0;
  for (const [left, right] of runsOf(columns, CELLS_PER_CALL / about)) {
    const read = sheet.getRange(`${lettersOf(left)}:${lettersOf(right)}`).getValues() as Cell[][];
    read.forEach((cells, index) => take(index + 1, left, cells));
    height = read.length;
  }
  return height;
}
