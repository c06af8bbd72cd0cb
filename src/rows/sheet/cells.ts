/** What a cell holds, and what may be put in one. */
import { JobBrokerError } from '../../common/errors';
import { describe, isDate, kindOf } from '../../common/wording';

/** An empty cell is `''`. */
export type Cell = string | number | boolean | Date;

/** Cells by the header of their column. */
export type Cells = Record<string, Cell>;

const LONGEST_TEXT = 50_000;

export function textOf(cell: Cell | undefined): string {
  return isDate(cell) ? cell.toJSON() : String(cell ?? '').trim();
}

/** Sheets keeps a time as a fraction of a day, so a Date may come back a little off. */
export function isSame(a: Cell | undefined, b: Cell | undefined): boolean {
  if (isDate(a) && isDate(b)) return Math.abs(a.getTime() - b.getTime()) < 1000;
  // An image in a cell is a new object at each read.
  return a === b || (typeof a === 'object' && identityOf(a) === identityOf(b));
}

/** The same text for cells that hold the same, and `''` for an empty one. */
export function identityOf(cell: Cell = ''): string {
  if (typeof cell === 'string') return asTyped(cell) as string;
  return isDate(cell) ? `@${Math.round(cell.getTime() / 1000)}` : String(cell);
}

/** Sheets reads text as if someone had typed it, unless it begins with an apostrophe. */
export function asTyped(cell: Cell): Cell {
  return typeof cell === 'string' && cell !== '' ? `'${cell}` : cell;
}

function toCell(value: unknown, header: string): Cell {
  if (value === null) return '';
  if (typeof value === 'boolean') return value;
  if (typeof value === 'string' && value.length <= LONGEST_TEXT) return value;
  if ((typeof value === 'number' || isDate(value)) && isFinite(Number(value))) return value;
  const found = typeof value === 'string' ? `${value.length} characters` : describe(value);
  throw new JobBrokerError(
    'INVALID_DATA',
    `"run" returned ${found} for ${describe(header)}. A cell holds a number, a boolean, a Date ` +
      'or text of up to 50,000 characters.',
  );
}

/** The cells that `run` has returned. `null` empties a cell, and `undefined` leaves it alone. */
export function toCells(returned: unknown): Cells {
  if (returned === undefined || returned === null) return {};
  if (kindOf(returned) !== 'Object' || Object.keys(returned).some((header) => !header.trim())) {
    throw new JobBrokerError(
      'INVALID_DATA',
      `"run" must return cells by header, such as { Name: 'Ada' }, or nothing, but it returned ${describe(returned)}.`,
    );
  }
  const given = Object.entries(returned).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.map(([header, value]) => [header.trim(), toCell(value, header)]));
}
