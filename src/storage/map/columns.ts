/**
 * Values laid out by column. Jobs of one batch differ only in a few leaves, and those compress
 * much better when each stands beside its like: about a fifth, on sheet rows.
 */

import { gapsBetween, numbersFrom } from '../../common/gaps';

/** A shape is a value with 0 for each leaf. Its columns hold the leaves of the values that have it. */
export interface Columns {
  shapes: unknown[];
  shapeOf: number[];
  columns: Column[][];
}

/** Times and row numbers are stored as gaps. */
type Column = unknown[] | { gaps: number[] };

/** A longer array is a list rather than a row, and stays one leaf. */
const WIDEST_ROW = 64;
/** Gaps are used for a column that has this many numbers, if they are this many times smaller. */
const GAPS = { fewest: 8, smaller: 10 };

/** Doubling must be exact, so that the difference of any two is. */
function isWhole(leaf: unknown): leaf is number {
  return Number.isInteger(leaf) && Number.isSafeInteger(2 * (leaf as number));
}

function toColumn(leaves: unknown[]): Column {
  if (leaves.length < GAPS.fewest || !leaves.every(isWhole)) return leaves;
  const gaps = gapsBetween(leaves);
  const sizeOf = (numbers: number[]) => numbers.slice(1).reduce((sum, it) => sum + Math.abs(it), 0);
  return sizeOf(gaps) * GAPS.smaller < sizeOf(leaves) ? { gaps } : leaves;
}

function leavesOf(column: Column): unknown[] {
  return Array.isArray(column) ? column : numbersFrom(column.gaps);
}

function shapeText(value: unknown, leaves: unknown[]): string {
  if (Array.isArray(value) && value.length <= WIDEST_ROW) {
    return `[${value.map((item) => shapeText(item, leaves)).join()}]`;
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    leaves.push(value);
    return '0';
  }
  const members = [];
  for (const key of Object.keys(value)) {
    const member = (value as Record<string, unknown>)[key];
    if (member !== undefined) members.push(`${JSON.stringify(key)}:${shapeText(member, leaves)}`);
  }
  return `{${members.join()}}`;
}

export function toColumns(values: unknown[]): Columns {
  const known = new Map<string, number>();
  const columns: unknown[][][] = [];
  const shapeOf = values.map((value) => {
    const leaves: unknown[] = [];
    const text = shapeText(value, leaves);
    const shape = known.get(text) ?? known.size;
    known.set(text, shape);
    const own = (columns[shape] ??= leaves.map(() => []));
    leaves.forEach((leaf, column) => own[column]?.push(leaf));
    return shape;
  });
  return {
    shapes: [...known.keys()].map((text) => JSON.parse(text) as unknown),
    shapeOf,
    columns: columns.map((own) => own.map(toColumn)),
  };
}

/** The value of a shape, with its leaves from one row of the columns. */
function fill(
  shape: unknown,
  from: { columns: unknown[][]; column: number; row: number },
): unknown {
  if (shape === 0) return from.columns[from.column++]?.[from.row];
  if (Array.isArray(shape)) return shape.map((part) => fill(part, from));
  // A copy has every key as its own already, so that even `__proto__` is assigned as data.
  const value = { ...(shape as Record<string, unknown>) };
  for (const key of Object.keys(value)) value[key] = fill(value[key], from);
  return value;
}

export function fromColumns({ shapes, shapeOf, columns }: Columns): unknown[] {
  const rowsTaken = shapes.map(() => 0);
  const leaves = columns.map((own) => own.map(leavesOf));
  return shapeOf.map((shape) =>
    fill(shapes[shape], {
      columns: leaves[shape] ?? [],
      column: 0,
      row: (rowsTaken[shape] as number)++,
    }),
  );
}
