/**
 * Tells which rows and columns are which, after a person has rearranged the sheet and a write has
 * hit the wrong cells. It may have hit keys and headers too, so the other cells stand in for those.
 */
import { groupBy } from '../../common/lists';
import { type Cell, identityOf } from './cells';
import { type Edit, range, type Snapshot } from './snapshot';

export interface Mishap {
  /** The sheet as it was last read before the write. Of a large sheet, that may be only parts. */
  before: Snapshot;
  /** The whole sheet, as it is now. */
  now: Snapshot;
  /** What was written, and where in `before` it was meant to go. */
  edits: Edit[];
  /** The cells of `now` that the write may have hit: their columns, by row. */
  hits: Map<number, number[]>;
}

function isHit(hits: Mishap['hits'], row: number, column: number): boolean {
  return Boolean(hits.get(row)?.includes(column));
}

/** The candidate with the highest score above 0, and of those the nearest. -1 if there is none. */
function best(candidates: number[], near: number, scoreOf: (candidate: number) => number): number {
  let [found, top] = [-1, 0];
  for (const candidate of candidates) {
    const score = scoreOf(candidate);
    const isNearer = found >= 0 && Math.abs(candidate - near) < Math.abs(found - near);
    if (score > top || (score === top && isNearer)) [found, top] = [candidate, score];
  }
  return found;
}

/** The most of these edits that are in any one row, or in any one column. */
function mostInOne(edits: Edit[], line: 'row' | 'column'): number {
  return Math.max(0, ...[...groupBy(edits, (edit) => edit[line]).values()].map((it) => it.length));
}

/** For each column of `now`, its place in `before`, or -1 if it is new. */
export function matchColumns({ before, now, edits, hits }: Mishap): number[] {
  // Most are told by their headers.
  const isUnique = (name: string, { names }: Snapshot) =>
    names.includes(name) && names.indexOf(name) === names.lastIndexOf(name);
  const former = now.names.map((name, column) => {
    const isKnown =
      name && !isHit(hits, now.headerRow, column) && isUnique(name, before) && isUnique(name, now);
    return isKnown ? before.names.indexOf(name) : -1;
  });

  // The others are told by the cells in them that the write has spared.
  const cellsOf = (snapshot: Snapshot, column: number) =>
    snapshot.values.map((_, row) => identityOf(snapshot.cell(row, column)));
  const spared = former.map((it, column) => {
    const cells = it < 0 ? cellsOf(now, column) : [];
    return new Set(cells.filter((cell, row) => cell && !isHit(hits, row, column)));
  });
  const targets = new Set(edits.map(({ column }) => column));
  // Those that were not written to are surer to be as they were, and so choose first.
  const missing = before.columns
    .filter((column) => !former.includes(column))
    .map((column) => ({ column, cells: cellsOf(before, column).filter(Boolean) }))
    .filter(({ column, cells }) => cells.length > 0 || targets.has(column))
    .sort(
      (a, b) => +targets.has(a.column) - +targets.has(b.column) || b.cells.length - a.cells.length,
    );
  const match = (scoreOf: (candidate: number, cells: string[], column: number) => number) => {
    for (const { column, cells } of missing.filter((it) => !former.includes(it.column))) {
      const free = now.columns.filter((it) => former[it] === -1);
      const found = best(free, column, (it) => scoreOf(it, cells, column));
      if (found >= 0) former[found] = column;
    }
  };
  match((it, cells) => cells.filter((cell) => spared[it]?.has(cell)).length);
  // One that is still missing was deleted, or else every cell of it was hit. Rows may have gone too.
  const most = 2 * mostInOne(edits, 'column');
  const hitColumns = new Set([...hits.values()].flat());
  match((it, cells, column) => {
    const lacksHeader = before.names[column] && !isHit(hits, now.headerRow, it);
    if (spared[it]?.size || lacksHeader) return 0;
    const held = new Set(cellsOf(now, it));
    const lost = cells.filter((cell) => !held.has(cell)).length;
    return lost > most ? 0 : 1 + Number(hitColumns.has(it)) + cells.length - lost;
  });
  return former;
}

/**
 * For each row of `now` that can be told, its number in `before`. `columns` is what `matchColumns`
 * gave, and the values in the `computed` ones may have changed by themselves.
 */
export function matchRows(
  { before, now, edits, hits }: Mishap,
  columns: number[],
  computed: Set<string>,
): Map<number, number> {
  const shared = now.columns.filter((column) => columns[column] !== -1);
  const isStable = shared.map((it) => !computed.has(before.names[columns[it] as number] ?? ''));
  const inOrder = (values: (Cell[] | undefined)[], order: number[]) =>
    values.map((cells) =>
      order.map((it) => (cells?.[it] === undefined ? undefined : identityOf(cells[it]))),
    );
  // Both have the shared columns only, in the same order.
  const formerOrder = shared.map((column) => columns[column] as number);
  const [old, current] = [inOrder(before.values, formerOrder), inOrder(now.values, shared)];
  const isHitAt = (row: number, at: number) => isHit(hits, row, shared[at] as number);

  const former = new Map<number, number>();
  const unmatched = new Set(range(1, before.height));
  const match = (row: number, was: number) => unmatched.delete(was) && former.set(row, was);

  // Most are told by their keys, where one row had the key and one row has it.
  const keyAt = formerOrder.indexOf(before.keyColumn);
  const oldByKey = groupBy([...unmatched], (row) => old[row]?.[keyAt]);
  const rows = range(1, now.height);
  groupBy(rows, (row) => !isHitAt(row, keyAt) && current[row]?.[keyAt]).forEach((same, key) => {
    const pair = [...same, ...((key && oldByKey.get(key)) || [])];
    if (key && same.length === 1 && pair.length === 2) match(...(pair as [number, number]));
  });

  // Then come those that are as they were: in the same place, anywhere, or but for their formulas.
  const matchEqual = (some: number[], identify: (cells: unknown[], row: number) => unknown) => {
    const textOf = (grid: typeof old, row: number) =>
      JSON.stringify(identify(grid[row] ?? [], row));
    const groups = groupBy([...unmatched].reverse(), (row) => textOf(old, row));
    for (const row of some) {
      if (!former.has(row)) match(row, groups.get(textOf(current, row))?.pop() ?? 0);
    }
  };
  const spared = rows.filter((row) => !hits.has(row));
  matchEqual(spared, (cells, row) => [row, cells]);
  matchEqual([...spared, ...hits.keys()], (cells) => cells);
  matchEqual(spared, (cells) => cells.filter((_, at) => isStable[at]));

  // A row that was hit still agrees with its former self in every other cell. Without a limit on
  // the cells that it has lost, an empty row would pass for any row that has been deleted.
  const emptying = edits.filter(({ value, formula }) => !formula && value === '');
  const mostEmptied = mostInOne(emptying, 'row');
  /** In how many filled cells two rows agree, or -1 if they cannot be the same row. */
  const likeness = (row: number, was: number) => {
    let [alike, emptied] = [0, 0];
    const isPossible = old[was]?.every((cell, at) => {
      const found = current[row]?.[at];
      if (cell === found && cell && !isHitAt(row, at)) alike++;
      if (cell === found || cell === undefined) return true;
      return isHitAt(row, at) ? found || ++emptied <= mostEmptied : !isStable[at];
    });
    return isPossible ? alike : -1;
  };
  const targets = new Set(edits.map(({ row }) => row));
  const known = range(1, before.height).filter((row) => before.has(row));
  let missing = [...unmatched].filter(
    (row) => targets.has(row) || before.keyAt(row) || (before.has(row) && old[row]?.some(Boolean)),
  );
  for (const row of [...hits.keys()].filter((it) => !former.has(it))) {
    // Of rows that are equally alike, one that the write was meant for is the likelier.
    let was = best(missing, row, (it) => 2 * likeness(row, it) + (targets.has(it) ? 2 : 1));
    missing = missing.filter((it) => it !== was);
    // It may be a copy that has just been made.
    if (was < 0) was = best(known, row, (it) => likeness(row, it));
    if (was > 0) former.set(row, was);
  }
  return former;
}
