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

/** One value, taken apart. It moves from an old page to a new one without being put together. */
export interface SplitValue {
  /** As JSON. */
  shape: string;
  leaves: unknown[];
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

/** Works out each text's answer once. The same few keys and shapes come again and again. */
function remembering(answerTo: (text: string) => string): (text: string) => string {
  const answers = new Map<string, string>();
  return (text) => answers.get(text) ?? (answers.set(text, answerTo(text)).get(text) as string);
}

const quoted = remembering(JSON.stringify);
/** Values of one shape hold one text between them, which saves memory. */
const shared = remembering((text) => text);

function shapeText(value: unknown, leaves: unknown[]): string {
  const isList = Array.isArray(value);
  if (typeof value !== 'object' || value === null || (isList && value.length > WIDEST_ROW)) {
    leaves.push(value);
    return '0';
  }
  if (isList) return `[${value.map((item) => shapeText(item, leaves)).join()}]`;
  let members = '';
  for (const key of Object.keys(value)) {
    const member = (value as Record<string, unknown>)[key];
    if (member === undefined) continue;
    members += `${members && ','}${quoted(key)}:${shapeText(member, leaves)}`;
  }
  return `{${members}}`;
}

export function splitValue(value: unknown): SplitValue {
  const leaves: unknown[] = [];
  // A list that has grown holds spare room, and its copy does not.
  return { shape: shared(shapeText(value, leaves)), leaves: leaves.slice() };
}

/** Puts the leaves in place of a shape's zeros, taking each from the end of `leaves`. */
function fill(shape: unknown, leaves: unknown[]): unknown {
  if (shape === 0) return leaves.pop();
  // It was parsed, so every key is its own already, and even `__proto__` is assigned as data.
  const value = shape as Record<string, unknown>;
  for (const key of Object.keys(value)) value[key] = fill(value[key], leaves);
  return value;
}

export function joinValue({ shape, leaves }: SplitValue): unknown {
  return fill(JSON.parse(shape), leaves.slice().reverse());
}

/** The length of the value as JSON. Each leaf takes the place of a 0, and needs no comma. */
export function lengthOf({ shape, leaves }: SplitValue): number {
  return shape.length + (leaves.length && JSON.stringify(leaves).length - 2 * leaves.length - 1);
}

export function toColumns(values: SplitValue[]): Columns {
  const known = new Map<string, number>();
  const columns: unknown[][][] = [];
  const shapeOf = values.map(({ shape, leaves }) => {
    let index = known.get(shape);
    if (index === undefined) known.set(shape, (index = columns.push(leaves.map(() => [])) - 1));
    const own = columns[index] as unknown[][];
    for (let at = 0; at < leaves.length; at++) (own[at] as unknown[]).push(leaves[at]);
    return index;
  });
  return {
    shapes: [...known.keys()].map((text) => JSON.parse(text) as unknown),
    shapeOf,
    columns: columns.map((own) => own.map(toColumn)),
  };
}

export function fromColumns({ shapes, shapeOf, columns }: Columns): SplitValue[] {
  const texts = shapes.map((shape) => JSON.stringify(shape));
  const leaves = columns.map((own) => own.map(leavesOf));
  const taken = shapes.map(() => 0);
  return shapeOf.map((index) => {
    const nth = (taken[index] as number)++;
    const own = leaves[index] ?? [];
    return { shape: texts[index] as string, leaves: own.map((column) => column[nth]) };
  });
}
