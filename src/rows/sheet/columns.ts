/** Adding columns to the right of everything else. */
import { messageOf } from '../../common/errors';
import { applyEdits } from './edits';
import { nameOf } from './headers';
import type { Snapshot } from './snapshot';
import { MOST_TRIES, type Table } from './table';

function lacking({ names }: Snapshot, headers: string[]): string[] {
  const byName = new Map(headers.map((header) => [nameOf(header), header]));
  return [...byName].filter(([name]) => !names.includes(name)).map(([, header]) => header);
}

/** Gives the message of an error that Sheets threw. */
function writeHeaders(table: Table, headers: string[]): string | undefined {
  const { sheet } = table;
  const seen = table.current();
  try {
    const width = sheet.getMaxColumns();
    const needed = seen.names.length + lacking(seen, headers).length;
    if (needed > width) sheet.insertColumnsAfter(width, needed - width);
  } catch (error) {
    return messageOf(error);
  }
  const before = table.refresh({ rows: ({ headerRow }) => [headerRow], writes: [] });
  const edits = lacking(before, headers).map((value, index) => {
    return { row: before.headerRow, column: before.names.length + index, value };
  });
  return applyEdits(table, before, edits).error;
}

export function addColumns(table: Table, headers: string[]): void {
  if (lacking(table.current(), headers).length === 0) return;
  table.withLock(() => {
    for (let tries = 0; ; tries++) {
      table.forget();
      const seen = table.current();
      if (lacking(seen, headers).length === 0) return;
      if (tries === MOST_TRIES) throw table.keepsChanging();
      const error = writeHeaders(table, headers);
      if (error === undefined) continue;
      const protection = table.protectionError(seen.headerRow, seen.names.length - 1);
      if (protection || tries >= 2) {
        throw protection ?? table.fault(`cannot be given a new column: ${error}`);
      }
    }
  });
}
