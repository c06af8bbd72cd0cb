/** Writing the cells and statuses of many rows at once. */
import { messageOf } from '../../common/errors';
import { sleep } from '../../platform/services';
import { SECOND } from '../../time/duration';
import { addressOf } from './areas';
import { type Cells, isSame } from './cells';
import { addColumns } from './columns';
import { applyEdits } from './edits';
import { nameOf } from './headers';
import { locator, refreshRows, needFor } from './read-rows';
import type { Edit, Snapshot } from './snapshot';
import { failureStatus } from './status';
import { MOST_TRIES, type Table } from './table';

export interface RowWrite {
  key: string;
  /** As `readRows` gave it. */
  fingerprint?: string;
  cells: Cells;
  status: string;
}

export type WriteResult =
  | { type: 'written' | 'deleted' }
  /** A rule of the sheet refuses one of its values. Its status says so. */
  | { type: 'refused'; message: string }
  /** It has to be written later. If there is no message, time ran out and nothing is wrong. */
  | { type: 'kept'; message?: string; isWholeSheet?: true };

/** After a refusal, rows are written cell by cell, this many at a time, to find the one at fault. */
const CAREFUL_ROWS = 100;
const CAREFUL_TIME = 15 * SECOND;

/** A cell that already shows its value is left alone, and so is any formula behind it. */
function editsFor(snapshot: Snapshot, row: number, { cells, status }: RowWrite): Edit[] {
  return [...Object.entries(cells), [snapshot.own.status, status] as const]
    .map(([header, value]) => ({ row, column: snapshot.names.indexOf(nameOf(header)), value }))
    .filter(({ column, value }) => !isSame(snapshot.cell(row, column), value));
}

/** What has become of each row, in order. It never throws: what cannot be written is `kept`. */
export function writeRows(table: Table, writes: RowWrite[]): WriteResult[] {
  const results: (WriteResult | undefined)[] = writes.map(() => undefined);
  const refusals = new Map<number, string>();
  const headers = [
    ...new Set(writes.flatMap(({ cells }) => Object.keys(cells))),
    table.settings.status,
  ];
  const names = headers.map(nameOf);
  /** Set by the first error, after which rows are written cell by cell until this time. */
  let carefulUntil: number | undefined;
  /** How often the sheet has moved, or an error has come that was no row's fault. */
  let setbacks = 0;

  function settle(index: number): void {
    const message = refusals.get(index);
    results[index] = message === undefined ? { type: 'written' } : { type: 'refused', message };
  }

  /** The edits that each of these rows still needs. A row that needs none is settled. */
  function plan(snapshot: Snapshot, indexes: number[]): Map<number, Edit[]> {
    const locate = locator(table, snapshot);
    const planned = new Map<number, Edit[]>();
    for (const index of indexes) {
      const write = writes[index] as RowWrite;
      const why = refusals.get(index);
      const due = why ? { ...write, cells: {}, status: failureStatus(why, true) } : write;
      const row = locate(write.key, write.fingerprint);
      const edits = row && editsFor(snapshot, row, due);
      if (!edits) results[index] = { type: 'deleted' };
      else if (edits.length === 0) settle(index);
      else planned.set(index, edits);
    }
    return planned;
  }

  /** Cells were sent in order, so the first that is not in the sheet is the one that it refused. */
  function blame(snapshot: Snapshot, indexes: number[], error: string): void {
    const [unwritten] = plan(snapshot, indexes);
    if (!unwritten) return;
    const [index, [edit]] = unwritten as [number, [Edit]];
    const protection = table.protectionError(edit.row, edit.column);
    if (protection) {
      // If the last row is protected too, so is the whole column, and every other row must wait.
      if (table.protectionError(snapshot.height, edit.column)) throw protection;
      results[index] = { type: 'kept', message: protection.message };
      return;
    }
    // A validation rule's error names the cell, unless the rule has a help text of its own. Then
    // it is told from an outage by coming again and again.
    const isRule = error.includes(addressOf(edit.row, edit.column)) || setbacks >= MOST_TRIES - 1;
    if (isRule && edit.column !== snapshot.statusColumn) {
      refusals.set(index, error);
      setbacks = 0;
    } else if (++setbacks >= MOST_TRIES) throw table.fault(`cannot be written: ${error}`);
  }

  function writeSome(indexes: number[], keys: string[]): void {
    const snapshot = refreshRows(table, keys, names);
    const isCareful = carefulUntil !== undefined;
    const planned = names.every((name) => snapshot.names.includes(name)) && plan(snapshot, indexes);
    const edits = planned ? [...planned.values()].flat() : [];
    // Statuses go last, so that no row says "Done" without its cells.
    const isStatus = ({ column }: Edit) => Number(column === snapshot.statusColumn);
    const inBulk = [...edits.filter((edit) => !isStatus(edit)), ...edits.filter(isStatus)];
    const { hasMoved, error } = applyEdits(table, snapshot, isCareful ? edits : inBulk, isCareful);
    if (!planned || hasMoved) {
      if (++setbacks >= MOST_TRIES) throw table.keepsChanging();
    } else if (error === undefined) [...planned.keys()].forEach(settle);
    else if (isCareful) blame(snapshot, [...planned.keys()], error);
    else carefulUntil = Date.now() + CAREFUL_TIME;
  }

  let message: string | undefined;
  try {
    while (results.includes(undefined) && Date.now() < (carefulUntil ?? Infinity)) {
      const indexes = results
        .flatMap((result, index) => (result ? [] : index))
        .slice(0, carefulUntil && CAREFUL_ROWS);
      const keys = indexes.map((index) => (writes[index] as RowWrite).key);
      if (carefulUntil) sleep(setbacks * 200);
      addColumns(table, headers);
      table.prepare(needFor(keys, names));
      table.withLock(() => writeSome(indexes, keys));
    }
  } catch (error) {
    message = messageOf(error);
  }
  return results.map((result) => result ?? { type: 'kept', message, isWholeSheet: true });
}
