/** One execution's link to a sheet, and its snapshot of it. */
import { type Broker, storeOf } from '../../broker/broker';
import { log } from '../../broker/events';
import { JobBrokerError, messageOf } from '../../common/errors';
import { describe } from '../../common/wording';
import { bestEffort, withRetry } from '../../platform/services';
import { randomId } from '../../platform/text';
import type { Store } from '../../storage/store';
import { addressOf, readCells, readColumns, type RowTaker, type Sheet } from './areas';
import { type Cell, isSame, textOf } from './cells';
import { guessHeaderRow, nameOf, rowWithNames, TOP_ROWS } from './headers';
import { type OwnColumns, range, Snapshot } from './snapshot';

export interface TableSettings {
  /** The name of the definition. */
  name: string;
  sheet: () => unknown;
  /** The header of the host's own key column. Without one, we give the rows ids. */
  key?: string;
  status: string;
  headerRow?: number;
}

/** What a caller needs to have read. */
export interface Need {
  /** The rows to read afresh, in every column. */
  rows: (snapshot: Snapshot) => number[];
  /** Whose changes to the statuses of other rows it has to see. A write sees the workers'. */
  statusesFrom?: 'workers' | 'everyone';
  /** The names of the columns that it is about to write. */
  writes?: string[];
}

export const ID_HEADER = 'Job id';
const STAMP_KEY = 'sheet';
/** Up to this many cells, reading them all is quicker than reading the parts that are needed. */
const SMALL = 80_000;
/** How often a read or a write is begun again because the sheet has changed under it. */
export const MOST_TRIES = 6;

export class Table {
  readonly keyHeader: string;
  /** Whether the keys are ids that we give, and not a column of the host's. */
  readonly ownsKeys: boolean;
  readonly own: OwnColumns;
  /** The names of columns in which a formula has been seen. Their values may change by themselves. */
  readonly computed = new Set<string>();
  /** Its lock and its cache are what the workers on one sheet share. */
  private readonly store: Store;
  private link?: Sheet;
  private sheetName = '';
  private snapshot?: Snapshot;
  private isSmall = true;
  private hasLock = false;
  /**
   * Each write to a large sheet leaves a new stamp in the cache. This is the one that was there
   * when we last read the statuses, so another means that some other worker has written since.
   */
  private stamp?: string;

  constructor(
    readonly settings: TableSettings,
    private readonly broker: Broker,
  ) {
    this.store = storeOf(broker);
    this.keyHeader = settings.key ?? ID_HEADER;
    this.ownsKeys = settings.key === undefined;
    this.own = { key: nameOf(this.keyHeader), status: nameOf(settings.status) };
  }

  /** The host is asked once, so that renaming the sheet does not stop an execution. */
  get sheet(): Sheet {
    if (this.link) return this.link;
    const owner = `The function "sheet" of ${describe(this.settings.name)}`;
    let given: Partial<Sheet> | null | undefined;
    try {
      given = withRetry(owner, this.settings.sheet) as typeof given;
    } catch (error) {
      throw new JobBrokerError('SHEET_UNUSABLE', messageOf(error));
    }
    if (!given?.getParent || !given.getDataRange) {
      throw new JobBrokerError(
        'SHEET_UNUSABLE',
        `${owner} must give a sheet, but gave ${describe(given)}.` +
          (given ? '' : ' Is the sheet missing, or has it been renamed?'),
      );
    }
    this.sheetName = withRetry(owner, () => (given as Sheet).getName());
    return (this.link = given as Sheet);
  }

  /** An error that says what is wrong with the sheet, as the rest of a sentence about it. */
  fault(problem: string): JobBrokerError {
    return new JobBrokerError('SHEET_UNUSABLE', `The sheet ${describe(this.sheetName)} ${problem}`);
  }

  /** Puts in the log what `fault` would say. */
  warn(problem: string): void {
    log(this.broker, 'error', this.fault(problem).message);
  }

  keepsChanging(): JobBrokerError {
    return this.fault('keeps changing while JobBroker works on it.');
  }

  /** The error for this cell, if it is known to be protected. */
  protectionError(row: number, column: number): JobBrokerError | undefined {
    const canEdit = bestEffort(() => this.sheet.getRange(row, column + 1).canEdit());
    if (canEdit !== false) return undefined;
    return this.fault(`is protected: this account may not edit ${addressOf(row, column)}.`);
  }

  /** Runs `work` while no other worker writes. A repair relies on that. */
  withLock<T>(work: () => T): T {
    if (this.hasLock) return work();
    this.hasLock = true;
    try {
      return this.store.lock.hold(work);
    } finally {
      this.hasLock = false;
    }
  }

  /** Drops the snapshot, so that the next use reads the sheet anew. */
  forget(): void {
    this.snapshot = undefined;
  }

  /** Makes calls that are safe to repeat. One may fail because the grid has shrunk. */
  retrying<T>(calls: (sheet: Sheet) => T): T {
    const { sheet } = this;
    try {
      return withRetry(`Reading the sheet ${describe(this.sheetName)}`, () => {
        try {
          return calls(sheet);
        } catch (error) {
          this.forget();
          throw error;
        }
      });
    } catch (error) {
      // It may have been deleted, and another may have taken its name.
      this.link = undefined;
      throw error;
    }
  }

  /** The snapshot as it is, if there is one. Otherwise a new one. */
  current(): Snapshot {
    return this.untilStill((snapshot) => snapshot);
  }

  /** Does the slow part of `refresh` for a write, so that the lock need not be held for it. */
  prepare({ rows, writes = [] }: Need): void {
    this.untilStill((snapshot) => this.backUp(snapshot, rows(snapshot), writes) && snapshot);
  }

  /** Brings the snapshot up to date. The last thing that it reads is the rows that are needed. */
  refresh({ rows, statusesFrom, writes }: Need): Snapshot {
    return this.untilStill((snapshot, isNew) => {
      const { isSmall } = this;
      if (isSmall && isNew && !writes) return snapshot;
      const othersWrote =
        (statusesFrom || writes) && !isNew && (isSmall || this.readStamp() !== this.stamp);
      // They may have replaced a formula with a value.
      if (othersWrote && writes?.some((name) => this.computed.has(name))) snapshot.formulas = [];
      if (!isSmall && !isNew && (statusesFrom === 'everyone' || othersWrote)) {
        const columns = othersWrote ? [snapshot.keyColumn] : [];
        if (!this.readDown(snapshot, [...columns, snapshot.statusColumn])) return false;
      }
      const wanted = rows(snapshot);
      if (writes && !this.backUp(snapshot, wanted, writes)) return false;
      if (isSmall) return this.readDown(snapshot, snapshot.columns) && snapshot;
      if (wanted.length === 0) return snapshot;
      return this.readRows(snapshot, [snapshot.headerRow, ...wanted]) && snapshot;
    });
  }

  /** Tells the other workers on a large sheet that their snapshots are out of date. */
  leaveStamp(): string {
    const stamp = randomId();
    if (!this.isSmall) this.store.putInCache(STAMP_KEY, stamp);
    return (this.stamp = stamp);
  }

  /**
   * Reads every value and formula after something has moved. A write may have hit the header, so
   * that is the row most like the one in `before`. It may also have emptied the last rows or
   * columns, so the snapshot is no smaller than `before`.
   */
  readAll(before: Snapshot): Snapshot {
    this.forget();
    const [formulas, values] = this.readTogether(before.headerRow);
    const likeness = values
      .slice(0, before.headerRow + TOP_ROWS)
      .map(
        (row) => row.filter((cell) => cell !== '' && before.names.includes(nameOf(cell))).length,
      );
    const headerRow = likeness.indexOf(Math.max(...likeness)) + 1;
    const columns = range(0, Math.max(before.columns.length, values[0]?.length ?? 0) - 1);
    const padded = (cells: Cell[] = []) => columns.map((column) => cells[column] ?? '');
    const snapshot = new Snapshot(this.own, headerRow, padded(values[headerRow - 1]).map(textOf));
    snapshot.height = Math.max(before.height, values.length);
    const takeFormulas = this.takeFormulas(snapshot);
    for (const row of range(1, snapshot.height)) {
      snapshot.values[row] = padded(values[row - 1]);
      takeFormulas(row, 0, padded(formulas[row - 1]));
    }
    return snapshot;
  }

  /**
   * Formulas and values take a call each. They belong together only if the header has not changed
   * between the two, and the formulas and the range that holds them are the same afterwards.
   */
  private readTogether(headerRow: number): [formulas: Cell[][], values: Cell[][]] {
    return this.retrying((sheet) => {
      for (let tries = 0; tries < MOST_TRIES; tries++) {
        const [header] = sheet.getRange(`${headerRow}:${headerRow}`).getValues() as [Cell[]];
        const all = sheet.getDataRange();
        const [formulas, values] = [all.getFormulas(), all.getValues() as Cell[][]];
        const isStill =
          (values[headerRow - 1] ?? []).every((cell, column) => isSame(cell, header[column])) &&
          JSON.stringify(formulas) === JSON.stringify(sheet.getDataRange().getFormulas());
        if (isStill) return [formulas, values];
      }
      throw this.keepsChanging();
    });
  }

  /** Calls `update` until it meets no sign that something has moved. */
  private untilStill(update: (snapshot: Snapshot, isNew: boolean) => Snapshot | false): Snapshot {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const updated = this.retrying((sheet) => {
        const snapshot = this.snapshot ?? this.open(sheet);
        return snapshot && update(snapshot, snapshot !== this.snapshot);
      });
      this.snapshot = updated || undefined;
      if (updated) return updated;
    }
    throw this.keepsChanging();
  }

  /** Reads all of a small sheet. Of a large one it reads the header, the keys and the statuses. */
  private open(sheet: Sheet): Snapshot | false {
    const data = sheet.getDataRange();
    const [rows, width] = [data.getNumRows(), data.getNumColumns()];
    const topRows = Math.min(rows, (this.settings.headerRow ?? 0) + TOP_ROWS);
    const columns = range(0, width - 1);
    const read: Cell[][] = [];
    const take: RowTaker = (_row, _from, cells) => read.push(cells);
    this.isSmall = rows * width <= SMALL;
    if (this.isSmall) readColumns(sheet, columns, rows, take);
    else readCells(sheet, 'getValues', range(1, topRows), columns, take);
    const now = Date.now();

    const headerRow = this.findHeader(sheet, read.slice(0, topRows));
    const snapshot = new Snapshot(this.own, headerRow, (read[headerRow - 1] ?? []).map(textOf));
    read.forEach((cells, index) => snapshot.merge(index + 1, 0, cells, now));
    // A column that was inserted just now may have pushed one of ours out of what was read.
    const { keyColumn, statusColumn } = snapshot;
    const lacksOwn = keyColumn < 0 || statusColumn < 0;
    if (lacksOwn && sheet.getDataRange().getNumColumns() !== width) return false;
    this.checkHeaders(snapshot);
    if (!this.isSmall) return this.readDown(snapshot, [keyColumn, statusColumn], rows) && snapshot;
    snapshot.height = read.length;
    return snapshot;
  }

  /** A row that has our own columns is surely the header, even if `headerRow` is out of date. */
  private findHeader(sheet: Sheet, top: Cell[][]): number {
    const { headerRow } = this.settings;
    const { key, status } = this.own;
    if (!top.some((row) => row.some(textOf))) throw this.fault('is empty. It needs a header row.');
    const found =
      headerRow && rowWithNames(top.slice(headerRow - 1, headerRow), [key])
        ? headerRow
        : rowWithNames(top, [key, status]) ||
          headerRow ||
          rowWithNames(top, [key]) ||
          guessHeaderRow(top, () => sheet.getFrozenRows());
    if (top[found - 1]?.some(textOf)) return found;
    throw this.fault(
      headerRow
        ? `has no headers in row ${headerRow}, which "headerRow" names.`
        : 'has several rows that may be its header. Give its number as "headerRow".',
    );
  }

  private checkHeaders({ names, headers, headerRow, keyColumn }: Snapshot): void {
    names.forEach((name, column) => {
      const first = names.indexOf(name);
      if (!name || first === column) return;
      const places = `${addressOf(headerRow, first)} and ${addressOf(headerRow, column)}`;
      throw this.fault(`has the header ${describe(headers[first])} twice, in ${places}.`);
    });
    if (keyColumn < 0 && !this.ownsKeys) throw this.noSuchColumn(headers, this.keyHeader);
  }

  noSuchColumn(headers: string[], wanted: string): JobBrokerError {
    const known = headers.filter(Boolean).map(describe).join(', ');
    return this.fault(`has no column ${describe(wanted)}. Its columns are ${known}.`);
  }

  private readStamp(): string | undefined {
    return bestEffort(() => this.store.getFromCache(STAMP_KEY)) ?? undefined;
  }

  /** Reads whole columns. False if something has moved. */
  private readDown(snapshot: Snapshot, wanted: number[], about = snapshot.height): boolean {
    const columns = wanted.filter((column) => column >= 0);
    if (!this.isSmall && wanted.includes(snapshot.keyColumn)) {
      this.stamp = this.readStamp() ?? this.leaveStamp();
    }
    let isStill = true;
    const height = readColumns(this.sheet, columns.length ? columns : [0], about, (...cells) => {
      if (!snapshot.merge(...cells, Date.now())) isStill = false;
    });
    return isStill && height === (snapshot.height ||= height);
  }

  /** Reads these cells into the snapshot. False if something has moved. */
  readRows(snapshot: Snapshot, rows: number[], columns = snapshot.columns): boolean {
    let isStill = true;
    readCells(this.sheet, 'getValues', rows, columns, (...cells) => {
      if (!snapshot.merge(...cells, Date.now())) isStill = false;
    });
    return isStill;
  }

  private takeFormulas({ formulas, names }: Snapshot): RowTaker {
    return (row, from, cells) =>
      cells.forEach((formula, index) => {
        (formulas[row] ??= [])[from + index] = formula;
        if (formula) this.computed.add(names[from + index] ?? '');
      });
  }

  /**
   * Reads what a write could hit, unless that is known: the same columns in any row, should rows
   * move, and any column in the same rows, should columns move. False if something has moved.
   */
  private backUp(snapshot: Snapshot, rows: number[], writes: string[]): boolean {
    const { formulas, names, own } = snapshot;
    const all = range(1, snapshot.height);
    const readFormulas = (some: number[], columns: number[]) => {
      const lacking = some.filter((row) => !snapshot.has(row, columns, formulas));
      readCells(this.sheet, 'getFormulas', lacking, columns, this.takeFormulas(snapshot));
    };
    if (this.isSmall) {
      readFormulas(all, snapshot.columns);
      return true;
    }
    const written = snapshot.columns.filter((column) => writes.includes(names[column] as string));
    const outputs = written.filter(
      (column) => ![own.key, own.status].includes(names[column] ?? ''),
    );
    readFormulas(all, outputs);
    readFormulas(rows, snapshot.columns);
    const lacking = all.filter((row) => !snapshot.has(row, outputs));
    if (!this.readRows(snapshot, lacking, outputs)) return false;
    // A row that has no key, or whose key may be hit, can only be known again by its other cells.
    // A single id that is hit needs none of that: it is the one that has gone.
    const isAtRisk = (row: number) =>
      snapshot.keyAt(row)
        ? writes.includes(own.key) && (rows.length > 1 || snapshot.isOpen(row))
        : written.some((column) => snapshot.cell(row, column) !== '');
    return this.readRows(
      snapshot,
      all.filter((row) => isAtRisk(row) && !snapshot.has(row)),
    );
  }
}
