/** Finding rows by their keys, and giving them to the host. */
import { type Cell, type Cells, identityOf } from './cells';
import { nameOf } from './headers';
import type { Snapshot } from './snapshot';
import type { Need, Table } from './table';

export interface ReadRow {
  row: Cells;
  status: string;
  /** Tells the row from a copy that has the same key and has been edited. */
  fingerprint: string;
}

/** A row that was read this many ms ago is not read again. The write before a claim often has. */
const RECENT = 2000;
/** What JavaScript itself asks of any object that it awaits or turns into JSON. */
const PROBES = ['then', 'toJSON'];

/** A row's values by header. Our own columns can be read, but are not listed. */
export function rowObject(table: Table, snapshot: Snapshot, row: number): Cells {
  const { headers, names, keyColumn, statusColumn } = snapshot;
  const cells: Cells = {};
  headers.forEach((header, column) => {
    const enumerable = column !== statusColumn && !(table.ownsKeys && column === keyColumn);
    const value = snapshot.cell(row, column);
    if (!header) return;
    Object.defineProperty(cells, header, { value, enumerable, writable: true, configurable: true });
  });
  const headerOf = (asked: string | symbol) =>
    typeof asked === 'string' ? headers[names.indexOf(nameOf(asked))] : undefined;
  return new Proxy(cells, {
    has: (_, asked) => (headerOf(asked) || asked) in cells,
    set: (_, asked, value) => Reflect.set(cells, headerOf(asked) || asked, value),
    get(_, asked): Cell | undefined {
      const header = headerOf(asked) || asked;
      if (typeof header === 'symbol' || header in cells || PROBES.includes(header)) {
        return cells[header as string];
      }
      throw table.noSuchColumn(headers, header);
    },
  });
}

/** The row's filled cells but for its status, as a text that is the same wherever its columns stand. */
function fingerprintOf({ names, values, statusColumn }: Snapshot, row: number): string {
  const cells = names.flatMap((name, column) => {
    const cell = identityOf(values[row]?.[column]);
    return name && cell && column !== statusColumn ? [[name, cell]] : [];
  });
  return JSON.stringify(cells.sort());
}

export function needFor(keys: string[], writes?: string[]): Need {
  return {
    writes,
    rows(snapshot) {
      const byKey = snapshot.rowsByKey();
      return keys.flatMap((key) => byKey.get(key) ?? []);
    },
  };
}

function hasKeys(snapshot: Snapshot, keys: string[]): boolean {
  const byKey = snapshot.rowsByKey();
  return keys.every((key) => byKey.has(key));
}

/** A snapshot in which these rows are fresh. A row that it lacks has been deleted. */
export function refreshRows(table: Table, keys: string[], writes?: string[]): Snapshot {
  const need = needFor(keys, writes);
  const snapshot = table.refresh(need);
  if (hasKeys(snapshot, keys)) return snapshot;
  // Another worker may have only just given the key, or be about to put it back.
  return table.withLock(() => {
    table.forget();
    return table.refresh(need);
  });
}

/** Gives the row for a key. Among copies, that is the one which was read, or else an open one. */
export function locator(table: Table, snapshot: Snapshot) {
  const byKey = snapshot.rowsByKey();
  return (key: string, fingerprint?: string): number | undefined => {
    const rows = (byKey.get(key) ?? []).filter((row) => !snapshot.isBlank(row, table.ownsKeys));
    if (rows.length < 2) return rows[0];
    const same = rows.filter((row) => fingerprintOf(snapshot, row) === fingerprint);
    const likely = same.length > 0 ? same : rows;
    return likely.find((row) => snapshot.isOpen(row)) ?? likely[0];
  };
}

/** The rows that have these keys, as they are now. One that has been deleted is left out. */
export function readRows(table: Table, keys: string[]): Map<string, ReadRow> {
  const known = table.current();
  const isRecent = (row: number) => Date.now() - (known.readAt[row] ?? 0) < RECENT;
  const needsNoCall = hasKeys(known, keys) && needFor(keys).rows(known).every(isRecent);
  const snapshot = needsNoCall ? known : refreshRows(table, keys);
  const locate = locator(table, snapshot);
  const read = new Map<string, ReadRow>();
  for (const key of keys) {
    const at = locate(key);
    if (at === undefined) continue;
    const row = rowObject(table, snapshot, at);
    read.set(key, { row, status: snapshot.statusAt(at), fingerprint: fingerprintOf(snapshot, at) });
  }
  return read;
}
