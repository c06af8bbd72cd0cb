/** When a run of `defineRows` scans its sheet. A scan is a job of the run's batch, and keeps it open. */
import type { Batch, CountChange, RowRun } from '../model/batch';
import { type Job, newJob } from '../model/job';
import { PRIORITY_LIMIT } from '../model/job-spec';
import type { Change } from '../model/records';
import { endOf, isUnfinished } from '../model/status';
import type { View } from '../transactions/transaction';

/** Changes the run and its counts. If it has no scan and `isDue` says so, it is given one. */
export function* changeRun(
  { records, now }: View,
  batch: Batch,
  rows: RowRun,
  change: CountChange,
  isDue?: boolean,
): Generator<Change> {
  const open = change.open ?? 0;
  const isLow = batch.open + open - rows.backlog <= (rows.scanAt ?? -1);
  if (!(isDue || isLow) || records.pendingJob(rows.scanner)) {
    yield [batch, { type: 'count', change, rows }];
    return;
  }
  const scanner = records.nextSeq();
  // The retry is for kills, which would otherwise end the whole run.
  const spec = { ...rows.spec, policy: { priority: PRIORITY_LIMIT, idempotent: true, retries: 1 } };
  const job = newJob(
    scanner,
    { spec, createdAt: now, runAt: Math.max(now, batch.runAt) },
    // A suspended job is not counted against the queue's rate limit.
    {
      origin: { batch: { seq: batch.seq, id: batch.id }, role: 'scan' },
      attempt: { suspended: true },
    },
  );
  yield [
    batch,
    { type: 'count', change: { ...change, open: open + 1 }, rows: { ...rows, scanner } },
  ];
  yield [job, { type: 'add', isBehind: false }];
}

/** Counts a change of one of the run's jobs. */
export function countInRun(
  view: View,
  batch: Batch,
  job: Job,
  change: CountChange,
  isCancel: boolean,
): Iterable<Change> {
  let rows = batch.rows as RowRun;
  if (!isUnfinished(batch) || !endOf(job)) return [[batch, { type: 'count', change }]];
  if (job.origin.role === 'scan') {
    // It has failed or been cancelled, so the run ends with the rows that have a job.
    const { open = 0, failed = 0 } = change;
    change = { failed, open: open - rows.backlog, total: failed - rows.backlog };
    rows = { ...rows, backlog: 0, scanAt: undefined };
  } else if (isCancel && job.origin.role && job.data) {
    rows = { ...rows, cancelled: [...(rows.cancelled ?? []), job.data] };
  }
  return changeRun(view, batch, rows, change);
}
