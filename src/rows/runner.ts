/** One definition's rows in one execution: read in bulk before they run, written in bulk before a save. */
import type { Broker, ClaimHooks } from '../broker/broker';
import { isPromise } from '../common/coroutine';
import { decode, jsonBytes } from '../common/data';
import { JobBrokerError, messageOf } from '../common/errors';
import type { HostFunction } from '../common/function-names';
import { describe } from '../common/wording';
import type { AttemptResult, Outcome } from '../model/attempt-result';
import type { Job } from '../model/job';
import { failureAfter } from '../model/job-transitions';
import type { Payload } from '../model/payload';
import { failure, waitForUnreadable } from '../worker/attempt/outcome';
import { scan } from './scanner';
import { type Cells, textOf, toCells } from './sheet/cells';
import { nameOf } from './sheet/headers';
import { type ReadRow, readRows } from './sheet/read-rows';
import type { RowTest } from './sheet/scan';
import { DONE, failureStatus, isFailedStatus, isOpenStatus, UNSAVED } from './sheet/status';
import { Table, type TableSettings } from './sheet/table';
import { type RowWrite, type WriteResult, writeRows } from './sheet/write-rows';

export interface RowsSettings extends TableSettings {
  run: HostFunction;
  where?: RowTest;
}

/** What is known of a claimed row. */
interface Claimed extends Partial<ReadRow> {
  key: string;
  /** What `run` gave, which may be more than the store would take. */
  returned?: unknown;
}

/** The sheet has a row's cells, so the history keeps only those that take little room. */
const RESULT_KEPT = 200;

/** The job is tried again later, at no cost in retries. With no `reason`, that is at once. */
function waitForSheet(
  job: Job,
  reason?: string,
  holdsFunction?: boolean,
  unwritten?: Outcome,
): Outcome {
  const ms = reason ? waitForUnreadable(job) : 0;
  return { type: 'noSheet', ms, reason, holdsFunction, unwritten };
}

export class Runner implements ClaimHooks {
  private opened?: Table;
  private readonly claimed = new Map<number | undefined, Claimed>();

  constructor(
    private readonly broker: Broker,
    private readonly settings: RowsSettings,
  ) {}

  get table(): Table {
    return (this.opened ??= new Table(this.settings, this.broker));
  }

  /** The handler of a row's job. */
  run(job: unknown): unknown {
    const { name, run } = this.settings;
    const claimed = this.claimed.get(this.broker.currentJob);
    if (!claimed?.row) {
      const message = `${describe(name)} works on the rows of a sheet. Call its start().`;
      throw new JobBrokerError('INVALID_FUNCTION', message);
    }
    const { row } = claimed;
    const cellsOf = () => new Map(Object.getOwnPropertyNames(row).map((it) => [it, row[it]]));
    const given = cellsOf();
    const note = (returned: unknown) => {
      // Only returned cells are written, so "Done" would hide that these were lost.
      const isNothing = returned === undefined || returned === null;
      const changed =
        isNothing && [...cellsOf()].find(([header, cell]) => cell !== given.get(header));
      if (changed) {
        (job as { fail(reason: string): void }).fail(
          `"run" set ${describe(changed[0])} on its row but returned nothing, and only what it ` +
            'returns is written. End it with "return row", or with "return {}" to write no cell.',
        );
      }
      return (claimed.returned = returned);
    };
    const returned = run.call(job, row, job);
    return isPromise(returned) ? returned.then(note) : note(returned);
  }

  before(jobs: Job[], read: (data: Payload | undefined) => unknown): AttemptResult[] {
    const results = new Map<Job, AttemptResult>();
    const settle = (job: Job, outcome: Outcome | undefined) => {
      if (outcome) results.set(job, { seq: job.seq, at: Date.now(), outcome });
    };
    const rows = jobs.filter(({ origin }) => origin.role === 'row');
    try {
      for (const job of rows) {
        this.claimed.set(job.seq, { key: read(job.data) as string });
        if (job.attempt.unwritten?.type === 'done') settle(job, job.attempt.unwritten);
      }
      for (const job of jobs.filter(({ origin }) => origin.role === 'scan')) {
        results.set(job, scan(this.broker, this.table, job, this.settings.where));
      }
      const toRun = rows.filter((job) => !results.has(job));
      const keys = toRun.map((job) => this.claimedBy(job).key);
      const found = keys.length > 0 ? readRows(this.table, keys) : undefined;
      for (const job of toRun) {
        const claimed = this.claimedBy(job);
        settle(job, this.insteadOfRun(job, Object.assign(claimed, found?.get(claimed.key))));
      }
    } catch (error) {
      // The first waits for the sheet and holds back the function. The others go back unchanged.
      const [first, ...others] = jobs.filter((job) => !results.has(job));
      if (first)
        settle(first, waitForSheet(first, messageOf(error), true, first.attempt.unwritten));
      for (const job of others) settle(job, { type: 'running' });
    }
    return [...results.values()];
  }

  after(results: [Job, AttemptResult][]): void {
    const due = results.flatMap(([job, result]) => {
      const write = this.claimed.has(job.seq) && this.writeFor(job, result);
      return write ? { job, result, write } : [];
    });
    const writes = due.map(({ write }) => write);
    const written = writeRows(this.table, writes);
    due.forEach(({ job, result, write }, index) => {
      result.outcome = outcomeOfWrite(job, result, write, written[index] as WriteResult);
    });
    for (const [{ seq }, { outcome }] of results) {
      if (outcome.type !== 'running') this.claimed.delete(seq);
    }
  }

  private claimedBy(job: Job): Claimed {
    return this.claimed.get(job.seq) as Claimed;
  }

  /** The outcome of a row that is not to be run, now that its turn has come. */
  private insteadOfRun(
    { checkpoint, attempt }: Job,
    { row, status = '' }: Claimed,
  ): Outcome | undefined {
    const { where } = this.settings;
    // An execution may have died between its write and its save.
    if (status === DONE) return { type: 'done', written: true };
    if (attempt.unwritten) return attempt.unwritten;
    // A row that has failed may have been given its job back by `retry`.
    if (!row || !(isOpenStatus(status) || isFailedStatus(status))) return { type: 'dropped' };
    // A workflow's own steps, or the row's own cells, may have changed what `where` looks at.
    if (!where || checkpoint.hasLog || attempt.suspended || status === UNSAVED) return undefined;
    try {
      return where(row) ? undefined : { type: 'dropped' };
    } catch (error) {
      return failure(`"where" failed: ${messageOf(error)}`, true);
    }
  }

  /** What to write for a result, if anything. Cells that no sheet can hold turn it into a failure. */
  private writeFor(job: Job, result: AttemptResult): RowWrite | undefined {
    const { key, fingerprint, returned } = this.claimedBy(job);
    const { outcome } = result;
    if (outcome.type === 'done') {
      if (outcome.written) return undefined;
      if (outcome.hasCells) return { key, fingerprint, cells: {}, status: DONE };
      // A row that says "Done" never runs again, so what it hands on is saved before it is written.
      // Only cells that are too large to be saved with that go to the sheet first.
      const handsOn = (result.children?.length || job.policy.onSuccess) && !job.attempt.unwritten;
      if (handsOn && !outcome.resultLost) return undefined;
      if (outcome.resultLost && returned === undefined) {
        // The cells were too large to keep until now, so only running it again brings them back.
        result.outcome = { type: 'snoozed', ms: 0 };
        return undefined;
      }
      try {
        const given = outcome.resultLost ? returned : decode(outcome.result, this.broker.realm);
        const cells = this.withoutOwn(toCells(given), key);
        return { key, fingerprint, cells, status: handsOn ? UNSAVED : DONE };
      } catch (error) {
        result.outcome = failure(error, true);
      }
    }
    const failed = failureAfter(job, result.outcome, result.moved);
    const status = failed && failureStatus(failed.message, failed.final);
    return status ? { key, fingerprint, cells: {}, status } : undefined;
  }

  /** Refuses the status and the key. A row that is returned whole has its key, which is dropped. */
  private withoutOwn(cells: Cells, key: string): Cells {
    const { own } = this.table;
    const others = Object.entries(cells).filter(([header, cell]) => {
      const name = nameOf(header);
      if (name !== own.key && name !== own.status) return true;
      if (name === own.key && textOf(cell) === key) return false;
      throw new Error(`"run" may not change ${describe(header)}, which keeps track of the row.`);
    });
    return Object.fromEntries(others);
  }
}

function outcomeOfWrite(
  job: Job,
  { outcome, moved }: AttemptResult,
  { status }: RowWrite,
  write: WriteResult,
): Outcome {
  const failed = failureAfter(job, outcome, moved);
  if (write.type === 'deleted') return { type: 'dropped' };
  if (write.type === 'refused') return { ...failure(write.message, true), written: true };
  // "Retrying" is only news, and the retry does not wait for it.
  if (failed && !failed.final) return outcome;
  if (write.type === 'kept')
    return waitForSheet(job, write.message, write.isWholeSheet, failed ?? outcome);
  if (outcome.type !== 'done') return failed ? { ...failed, written: true } : outcome;
  if (status === UNSAVED) return { ...outcome, hasCells: true };
  const isKept = job.policy.onSuccess ?? jsonBytes(outcome.result) <= RESULT_KEPT;
  return isKept ? { ...outcome, written: true } : { type: 'done', written: true };
}
