/** Finding the rows that are still to be done, and giving them ids. */
import { describe } from '../../common/wording';
import { randomId } from '../../platform/text';
import { listOf } from './areas';
import { type Cells, isSame } from './cells';
import { addColumns } from './columns';
import { applyEdits } from './edits';
import { rowObject } from './read-rows';
import type { Snapshot } from './snapshot';
import { isFailedStatus } from './status';
import { MOST_TRIES, type Table } from './table';

export type RowTest = (row: Cells) => unknown;

export interface Scan {
  /** The most rows to take. */
  most: number;
  /** The keys of rows that already have a job. */
  busy: Set<string>;
  where?: RowTest;
  /** Rows that this execution has seen before may have changed, and must be read again. */
  isFresh: boolean;
}

/** The host's keys may be long, and those of one scan must leave room in the store. */
const KEYS_LENGTH = 50_000;

function addOwnColumns(table: Table): void {
  addColumns(table, [table.settings.status, table.keyHeader]);
}

/** A row for which `where` throws is taken, so that its job shows the error. */
function isWanted(table: Table, snapshot: Snapshot, row: number, where?: RowTest): boolean {
  if (snapshot.isBlank(row, table.ownsKeys)) return false;
  try {
    return !where || Boolean(where(rowObject(table, snapshot, row)));
  } catch {
    return true;
  }
}

/**
 * Gives a test for open rows whose key is blank or repeated. Of rows that share an id of ours, a
 * finished one keeps it, or else the first.
 */
function lacksKey({ ownsKeys }: Table, snapshot: Snapshot): (row: number) => boolean {
  const byKey = snapshot.rowsByKey();
  return (row) => {
    const key = snapshot.keyAt(row);
    const rows = byKey.get(key) ?? [];
    if (!key || rows.length === 1) return !key;
    return !ownsKeys || rows[0] !== row || rows.some((other) => !snapshot.isOpen(other));
  };
}

/** The error for rows that are to be done, but in which the host's key is blank or repeated. */
export function keyError(table: Table, where?: RowTest): Error | undefined {
  if (table.ownsKeys) return undefined;
  const suspects = (snapshot: Snapshot) =>
    snapshot.dataRows.filter((row) => snapshot.isOpen(row)).filter(lacksKey(table, snapshot));
  const snapshot = table.refresh({ rows: suspects });
  const faulty = suspects(snapshot).filter((row) => isWanted(table, snapshot, row, where));
  if (faulty.length === 0) return undefined;
  const problems = [...new Set(faulty.map((row) => snapshot.keyAt(row)))].slice(0, 3).map((key) => {
    const rows = (key ? snapshot.dataRows : faulty).filter((row) => snapshot.keyAt(row) === key);
    return `${key ? describe(key) : 'blank'} in row${rows.length > 1 ? 's' : ''} ${listOf(rows)}`;
  });
  return table.fault(
    `needs a different ${describe(table.keyHeader)} in each row, but it is ${problems.join('; ')}.`,
  );
}

/** Throws what would keep a run from working, and adds the columns that it needs. */
export function prepareSheet(table: Table, where?: RowTest): void {
  const fault = keyError(table, where);
  if (fault) throw fault;
  addOwnColumns(table);
  const { headerRow, height, statusColumn } = table.current();
  // A sheet in which only some rows are protected can be used, so its first and last are tried.
  const protection = table.protectionError(height, statusColumn);
  if (protection && table.protectionError(headerRow + 1, statusColumn)) throw protection;
}

/** The first rows that are to be done. Of a large sheet it reads only as many as that takes. */
function choose(table: Table, { most, busy, where, isFresh }: Scan) {
  const openRows = (snapshot: Snapshot) =>
    snapshot.dataRows.filter((row) => snapshot.isOpen(row) && !busy.has(snapshot.keyAt(row)));
  for (let chunk = most; ; chunk *= 4, isFresh = false) {
    const rows = (snapshot: Snapshot) => {
      let unread = 0;
      return openRows(snapshot).filter((row) => (snapshot.has(row) ? isFresh : unread++ < chunk));
    };
    const snapshot = table.refresh({ rows, statusesFrom: isFresh ? 'everyone' : 'workers' });
    const isKeyless = lacksKey(table, snapshot);
    const chosen: number[] = [];
    let [backlog, length] = [0, 0];
    const isComplete = openRows(snapshot).every((row) => {
      if (chosen.length >= most || length > KEYS_LENGTH) {
        if (!snapshot.has(row) || !snapshot.isBlank(row, table.ownsKeys)) backlog++;
        return true;
      }
      if (!snapshot.has(row)) return false;
      const isFit = table.ownsKeys || !isKeyless(row);
      if (!isFit || !isWanted(table, snapshot, row, where)) return true;
      length += snapshot.keyAt(row).length;
      chosen.push(row);
      return true;
    });
    if (isComplete) return { snapshot, chosen, keyless: chosen.filter(isKeyless), backlog };
  }
}

/** False if something has moved, or the write failed. */
function giveIds(table: Table, seen: Snapshot, rows: number[], isLastTry: boolean): boolean {
  // In any other snapshot than `seen`, these numbers are those of other rows.
  const need = { rows: (it: Snapshot) => (it === seen ? rows : []), writes: [table.own.key] };
  const seenCells = rows.map((row) => seen.values[row] ?? []);
  table.prepare(need);
  return table.withLock(() => {
    const snapshot = table.refresh(need);
    if (snapshot !== seen) return false;
    // These rows have no key yet, so only their other cells can show that they have moved.
    const stable = seen.columns.filter((column) => !table.computed.has(seen.names[column] ?? ''));
    const isAsSeen = (row: number, index: number) =>
      stable.every((it) => isSame(seen.cell(row, it), seenCells[index]?.[it]));
    if (!rows.every(isAsSeen)) {
      // An array formula may be what changed them. Reading all formulas marks its column as computed.
      table.readAll(snapshot);
      return false;
    }
    const prefix = randomId();
    const column = snapshot.keyColumn;
    const edits = rows.map((row) => ({ row, column, value: `${prefix}-${row}` }));
    const { hasMoved, error } = applyEdits(table, snapshot, edits);
    if (error !== undefined && isLastTry) {
      throw (
        table.protectionError(rows[0] as number, column) ??
        table.fault(`cannot be written: ${error}`)
      );
    }
    return !hasMoved && error === undefined;
  });
}

/** The keys of the next rows to do, from the top down, and about how many rows come after those. */
export function nextKeys(table: Table, scan: Scan): { keys: string[]; backlog: number } {
  for (let tries = 1; tries <= MOST_TRIES; tries++) {
    addOwnColumns(table);
    const { snapshot, chosen, keyless, backlog } = choose(table, scan);
    if (snapshot.keyColumn < 0 || snapshot.statusColumn < 0) continue;
    if (keyless.length > 0 && !giveIds(table, snapshot, keyless, tries === MOST_TRIES)) continue;
    return { keys: chosen.map((row) => snapshot.keyAt(row)), backlog };
  }
  throw table.keepsChanging();
}

/** The keys of the rows whose status says that they failed. */
export function failedKeys(table: Table): string[] {
  table.forget();
  const snapshot = table.current();
  return snapshot.dataRows
    .filter((row) => isFailedStatus(snapshot.statusAt(row)) && snapshot.keyAt(row))
    .map((row) => snapshot.keyAt(row));
}
