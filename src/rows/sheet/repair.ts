/** Working out what a write has done to a sheet that was rearranged just before or after it. */
import { groupBy } from '../../common/lists';
import { identityOf, isSame } from './cells';
import { matchColumns, matchRows, type Mishap } from './matching';
import { type Edit, range, type Snapshot } from './snapshot';

/** A write, and what was read right after it. */
export interface Sent {
  before: Snapshot;
  edits: Edit[];
  /** The header and the rows that were written to. It is empty if they could not be read. */
  after: Snapshot;
  /** Why Sheets refused an edit. Those after it are lost. */
  error?: string;
}

type Content = Pick<Edit, 'value' | 'formula'>;

/** The cells of `now` that the write may have hit. */
function hitsOf({ before, edits, after, error }: Sent, now: Snapshot): Mishap['hits'] {
  const landed = edits.filter(
    ({ row, column, value, formula }) => formula || isSame(after.cell(row, column), value),
  );
  const isSeen = landed.length === edits.length || error !== undefined;
  const isStill = edits.every(({ row }) =>
    after.values[row]?.every((cell, column) => isSame(cell, now.cell(row, column) ?? '')),
  );
  const hits: Mishap['hits'] = new Map();
  if (isSeen && isStill) {
    groupBy(landed, ({ row }) => row).forEach((inRow, row) => {
      const columns = inRow.map(({ column }) => column);
      hits.set(row, columns);
    });
    return hits;
  }

  // The sheet has changed again since the write, so its cells can only be found by what they hold.
  // Where the read after it saw the keys of the rows that were hit, other rows are ruled out.
  const written = new Set(edits.map(({ value, formula }) => formula || identityOf(value)));
  const seen = new Set(edits.flatMap(({ row }) => after.values[row]?.map(identityOf) ?? []));
  const sawKeys = isSeen && seen.size > 0 && now.columns.length <= before.columns.length;
  for (const row of range(1, now.height)) {
    const cells = now.values[row]?.map(identityOf) ?? [];
    const key = cells[now.keyColumn];
    if (sawKeys && key && !seen.has(key)) continue;
    const columns = now.columns.filter((it) =>
      written.has(now.formulas[row]?.[it] || (cells[it] ?? '')),
    );
    if (columns.length > 0) hits.set(row, columns);
  }
  return hits;
}

function contentOf(snapshot: Snapshot, row: number, column: number): Content {
  return { value: snapshot.cell(row, column) ?? '', formula: snapshot.formulas[row]?.[column] };
}

function holds(now: Snapshot, row: number, column: number, { value, formula }: Content): boolean {
  const found = contentOf(now, row, column);
  return formula ? found.formula === formula : !found.formula && isSame(found.value, value);
}

/**
 * The edits that put back what the write hit by mistake. If it was itself a repair, they also do
 * what it failed to. `unsure` are those of them whose cell had not been read before it was hit.
 */
export function planRepair(sent: Sent, now: Snapshot, isRepair: boolean, computed: Set<string>) {
  const { before, edits } = sent;
  const editsByRow = groupBy(edits, ({ row }) => row);
  const editOf = (row: number, column: number) =>
    editsByRow.get(row)?.find((edit) => edit.column === column);
  const repairs: Edit[] = [];
  const unsure: Edit[] = [];
  // Rows and columns that hold nothing but repaired cells are hard to match, and here need not be.
  const isAsMeant = (row: number) =>
    now.columns.every((it) => holds(now, row, it, editOf(row, it) ?? contentOf(before, row, it)));
  if (isRepair && range(1, now.height).every(isAsMeant)) return { repairs, unsure };

  const hits = hitsOf(sent, now);
  const mishap = { before, now, edits, hits };
  const columns = matchColumns(mishap);
  const rows = matchRows(mishap, columns, computed);
  const writtenColumns = new Set(edits.map(({ column }) => column));
  for (const row of range(1, now.height)) {
    const was = rows.get(row) ?? 0;
    const hit = hits.get(row) ?? [];
    columns.forEach((former, column) => {
      const meant = editOf(was, former);
      // A row or a column that was not there before has just been inserted, and so was empty.
      const old = contentOf(before, was, former);
      const due = (isRepair && meant) || (hit.includes(column) && old);
      if (!due || holds(now, row, column, meant ?? due) || holds(now, row, column, due)) return;
      const repair = { ...due, row, column };
      repairs.push(repair);
      // Of a large sheet, only the rows and the columns that were to be written had been read.
      const wasRead = old.formula !== undefined || writtenColumns.has(former);
      const isNew =
        former < 0 ||
        (!was && now.values[row]?.every((cell, it) => cell === '' || hit.includes(it)));
      if (!wasRead && !isNew) unsure.push(repair);
    });
  }
  return { repairs, unsure };
}
