/** The job that gives a run its next rows. The sheet is the backlog, and the store holds only these. */
import type { Broker } from '../broker/broker';
import { encode } from '../common/data';
import { JobBrokerError } from '../common/errors';
import { itemsOf } from '../jobs/cancel';
import { valueOf } from '../jobs/job-info';
import { batchOf } from '../jobs/retention';
import { openRunsOf } from '../jobs/row-runs';
import type { AttemptResult } from '../model/attempt-result';
import type { Job } from '../model/job';
import { inspect } from '../transactions/transact';
import type { View } from '../transactions/transaction';
import { failure } from '../worker/attempt/outcome';
import { failedKeys, keyError, nextKeys, type RowTest } from './sheet/scan';
import type { Table } from './sheet/table';
import { writeRows } from './sheet/write-rows';

/**
 * The most rows that one scan adds, which is the most that a worker claims. The next scan is due
 * when as many are left, so that several workers never run out.
 */
const WINDOW = 2000;

/** The scan's run, the keys that it must pass over, and how many of its rows have an unfinished job. */
function runOf(view: View, scanner: Job, name: string) {
  const batch = batchOf(view, scanner);
  if (!batch?.rows) return undefined;
  const { rows } = batch;
  const dataOf = (jobs: Iterable<Job>) =>
    [...jobs].filter((it) => it.origin.role === 'row').map((it) => it.data);
  const pending = openRunsOf(view, name).flatMap((run) => dataOf(itemsOf(view, run, 'pending')));
  // A row that has failed again since `retry` must not be given yet another try.
  const failed = rows.retries ? dataOf(itemsOf(view, batch, 'failed')) : [];
  const keys = [...pending, ...failed, ...(rows.cancelled ?? [])].map((it) => valueOf(view, it));
  return { rows, busy: new Set(keys as string[]), open: batch.open - rows.backlog - 1 };
}

/** `retry` empties the statuses of failed rows, so that the scan takes them like any other. */
function clearFailures(table: Table, busy: Set<string>): void {
  const keys = failedKeys(table).filter((key) => !busy.has(key));
  const writes = keys.map((key) => ({ key, cells: {}, status: '' }));
  for (const result of writeRows(table, writes)) {
    if (result.type !== 'kept' || !result.isWholeSheet) continue;
    throw result.message
      ? new JobBrokerError('SHEET_UNUSABLE', result.message)
      : table.keepsChanging();
  }
}

export function scan(broker: Broker, table: Table, job: Job, where?: RowTest): AttemptResult {
  // The store is read first. A row that it no longer has is by then in the sheet.
  const run = inspect(broker, (view) => runOf(view, job, table.settings.name));
  if (!run) return { seq: job.seq, at: Date.now(), outcome: { type: 'dropped' } };
  const { rows, busy, open } = run;
  if (rows.retries) clearFailures(table, busy);
  const most = open > WINDOW ? 0 : WINDOW;
  // With no backlog left, this is the look for rows that people have added or cleared meanwhile.
  const isFresh = rows.backlog === 0;
  const { keys, backlog } = nextKeys(table, { most, busy, where, isFresh });
  const isLast = isFresh && open + keys.length + backlog === 0;
  const fault = isLast && keyError(table, where);
  const { seq } = job;
  const at = Date.now();
  if (fault) return { seq, at, outcome: failure(fault, true) };

  // The next scan is due when this many rows are left. With no backlog that is 0, at the very end.
  const scanAt = isLast ? undefined : backlog && (keys.length || WINDOW);
  const children = keys.map((key) => {
    return { spec: rows.spec, createdAt: at, runAt: at, data: encode(key, 'The key', Infinity) };
  });
  return {
    seq,
    at,
    outcome: { type: 'done' },
    children,
    scan: { backlog, scanAt, starts: rows.starts },
  };
}
