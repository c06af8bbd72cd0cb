/**
 * Writing to a sheet that people may rearrange at any moment. Nothing can lock them out, so every
 * write is read back, and whatever it hit by mistake is put back from the snapshot.
 */
import { messageOf } from '../../common/errors';
import { groupBy } from '../../common/lists';
import { addressOf, listOf, readColumns, runsOf, type Sheet } from './areas';
import { asTyped, isSame } from './cells';
import { planRepair, type Sent } from './repair';
import { type Edit, range, Snapshot } from './snapshot';
import { MOST_TRIES, type Table } from './table';

export interface Applied {
  /** Something moved. Cells that were hit by mistake are as they were, and edits may still be due. */
  hasMoved: boolean;
  /** Why Sheets refused an edit. Those after it are lost. */
  error?: string;
}

/** Sheets applies them in order: one by one, or column by column as the edits first name them. */
function send(sheet: Sheet, edits: Edit[], oneByOne: boolean): void {
  if (oneByOne) return edits.forEach((edit) => send(sheet, [edit], false));
  groupBy(edits, ({ column }) => column).forEach((inColumn, column) => {
    const byRow = new Map(inColumn.map((edit) => [edit.row, edit]));
    for (const [top, bottom] of runsOf([...byRow.keys()], 0)) {
      const cells = range(top, bottom).map((row) => {
        const { formula, value } = byRow.get(row) as Edit;
        return [formula || asTyped(value)];
      });
      sheet.getRange(top, column + 1, cells.length, 1).setValues(cells);
    }
  });
}

/** Sends the edits and reads their rows back, which is also what makes Sheets apply them. */
function sendAndRead(table: Table, before: Snapshot, edits: Edit[], oneByOne = false): Sent {
  const rows = [before.headerRow, ...edits.map(({ row }) => row)];
  const blank = () => new Snapshot(before.own, before.headerRow, before.headers);
  let error: string | undefined;
  for (let tries = 0; tries < 3; tries++) {
    try {
      if (tries === 0) send(table.sheet, edits, oneByOne);
      const after = blank();
      table.readRows(after, rows, [...before.columns, ...new Set(edits.map((it) => it.column))]);
      return { before, edits, after, error };
    } catch (thrown) {
      error ??= messageOf(thrown);
    }
  }
  return { before, edits, after: blank(), error };
}

/** Whether the header and the rows that were written to are where they were before the write. */
function isInPlace(table: Table, { before, edits, after }: Sent): boolean {
  const { headerRow, names, keyColumn, columns } = before;
  const written = new Set(edits.map(({ column }) => column));
  const spared = columns.filter((it) => !written.has(it) && !table.computed.has(names[it] ?? ''));
  const isAsBefore = (row: number, some: number[]) =>
    after.has(row) && some.every((it) => isSame(after.cell(row, it), before.cell(row, it)));
  const isKnownByKey = (row: number) => !written.has(keyColumn) && before.keyAt(row);
  return (
    after.hasHeaders(after.values[headerRow] ?? []) &&
    edits.every(({ row }) => isAsBefore(row, isKnownByKey(row) ? [keyColumn] : spared))
  );
}

/** The header does not show whether a new one has been put over a column of notes that had none. */
function areNewColumnsEmpty(table: Table, { before, edits }: Sent): boolean {
  const added = edits.filter(({ row }) => row === before.headerRow).map(({ column }) => column);
  let isEmpty = true;
  table.retrying((sheet) =>
    readColumns(sheet, added, before.height, (row, _from, cells) => {
      isEmpty &&= row === before.headerRow || cells.every((cell) => cell === '');
    }),
  );
  return isEmpty;
}

/** A repair is a write like any other, so it may miss too. It is done once a read shows no harm. */
function repair(table: Table, sent: Sent): void {
  const cellsOf = (edits: Edit[]) => listOf(edits.map(({ row, column }) => addressOf(row, column)));
  const problem = 'was rearranged during a write';
  let due: Edit[] | undefined;
  let [unsure, cause] = ['', ''];
  try {
    for (let tries = 0; ; tries++) {
      const now = table.readAll(sent.before);
      const plan = planRepair(sent, now, tries > 0, table.computed);
      due = plan.repairs;
      unsure ||= cellsOf(plan.unsure);
      if (due.length === 0 || tries === MOST_TRIES) break;
      table.warn(`${problem}. Putting back what was last read in ${cellsOf(due)}.`);
      sent = sendAndRead(table, now, due);
      cause = sent.error ?? '';
    }
  } catch (error) {
    cause = messageOf(error);
  }
  const cells = cellsOf(due ?? sent.edits) || unsure;
  if (!cells) return;
  const harm =
    `${problem}, which may have left wrong cells at or near ${cells}. See its version history. ${cause}`.trim();
  table.warn(harm);
  throw table.fault(harm);
}

/** The caller holds the lock, and has just had `before` from `table.refresh` for these columns. */
export function applyEdits(
  table: Table,
  before: Snapshot,
  edits: Edit[],
  oneByOne = false,
): Applied {
  if (edits.length === 0) return { hasMoved: false };
  try {
    const sent = sendAndRead(table, before, edits, oneByOne);
    const hasMoved = !isInPlace(table, sent) || !areNewColumnsEmpty(table, sent);
    if (hasMoved) repair(table, sent);
    else {
      for (const { row, column, value } of edits) {
        const cells = (before.values[row] = sent.after.values[row] ?? []);
        before.readAt[row] = Date.now();
        if (isSame(cells[column], value)) (before.formulas[row] ??= [])[column] = '';
      }
    }
    return { hasMoved, error: sent.error };
  } finally {
    table.leaveStamp();
  }
}
