/** A batch as it is stored, and every change that can happen to it. */
import type { BatchCounts, JobState } from '../common/public-types';
import { type BatchParams, type Callback, type JobSpec, nameOfSpec } from './job-spec';
import type { Payload } from './payload';
import type { Finished, Numbered } from './status';

/** What a run of `defineRows` adds to its batch. Scans of the sheet add its rows, some at a time. */
export interface RowRun {
  /** What each row's job runs. */
  spec: JobSpec;
  /** About how many rows are to be done and have no job yet. They count in `total` and `open`. */
  backlog: number;
  /** The next scan is due when only this many jobs are open. Absent once the last has been made. */
  scanAt?: number;
  /** The seq of the latest scan's job. */
  scanner?: number;
  /** How often it has been told to look again. A scan that began before the last time is repeated. */
  starts: number;
  /** Set by `retry`, until a scan has cleared the statuses of the rows that failed. */
  retries?: true;
  /** The data of rows whose jobs were cancelled, which this run must not take again. */
  cancelled?: Payload[];
}

export interface Batch extends Numbered {
  kind: 'batch';
  /** The function that its items run. */
  name: string;
  queue: string;
  /** As on a job. */
  unique?: string;
  status: { type: 'open' } | Finished;
  createdAt: number;
  /** When its items are due. */
  runAt: number;
  /** When a worker first claimed one of its items. */
  startedAt?: number;
  /** A cancelled item counts only in `total`. */
  counts: BatchCounts;
  /** How many items are unfinished. */
  open: number;
  onComplete?: Callback;
  /** How many items it was given. They have the seqs after its own; children come later. */
  items?: number;
  /**
   * Set while it and its finished items stay out of the history, because their results are wanted:
   * by `onComplete`, by the workflow that mapped them, or by an `onComplete` after a retry.
   */
  keptFor?: 'onComplete' | 'parent' | 'retry';
  /** For `job.map`: the seq of the job that waits for it, and of that job's log entry. */
  parent?: { job: number; entry: number };
  rows?: RowRun;
}

/** What to add to a batch's counts. */
export type CountChange = Partial<BatchCounts & { open: number }>;

export type BatchEvent =
  /** Items were added, finished, retried or discarded. With no item left open, the batch ends. */
  | { type: 'count'; change: CountChange; rows?: RowRun }
  | { type: 'start' }
  | { type: 'hurry' }
  | { type: 'keep'; keptFor: Batch['keptFor'] }
  | { type: 'cancel'; at: number };

/** A batch with no items yet. Counting them in stores it. */
export function newBatch(seq: number, params: BatchParams, parent?: Batch['parent']): Batch {
  return {
    kind: 'batch',
    seq,
    id: params.id,
    name: nameOfSpec(params.spec),
    queue: params.spec.queue,
    unique: params.unique,
    status: { type: 'open' },
    createdAt: params.createdAt,
    runAt: params.runAt,
    counts: { total: 0, succeeded: 0, failed: 0 },
    open: 0,
    onComplete: params.onComplete,
    items: params.items.length,
    keptFor: parent ? 'parent' : params.onComplete ? 'onComplete' : undefined,
    parent,
  };
}

export function transitionBatch(batch: Batch, event: BatchEvent, now: number): Batch {
  switch (event.type) {
    case 'count':
      return counted({ ...batch, rows: event.rows ?? batch.rows }, event.change, now);
    case 'start':
      return { ...batch, startedAt: batch.startedAt ?? now };
    case 'hurry':
      return { ...batch, runAt: Math.min(batch.runAt, now) };
    case 'keep':
      return { ...batch, keptFor: event.keptFor };
    case 'cancel':
      return {
        ...batch,
        status: { type: 'finished', as: 'cancelled', at: event.at },
        keptFor: undefined,
      };
  }
}

function counted(batch: Batch, change: CountChange, now: number): Batch {
  const { total = 0, succeeded = 0, failed = 0 } = change;
  const counts = {
    total: batch.counts.total + total,
    succeeded: batch.counts.succeeded + succeeded,
    failed: batch.counts.failed + failed,
  };
  const next = { ...batch, counts, open: batch.open + (change.open ?? 0) };
  const ended = batch.status.type === 'finished' ? batch.status : undefined;
  if (ended?.as === 'cancelled') return next;
  if (next.open > 0) {
    const keptFor = batch.keptFor === 'retry' ? 'onComplete' : batch.keptFor;
    return { ...next, status: { type: 'open' }, keptFor };
  }
  const as = counts.failed > 0 ? 'failed' : 'succeeded';
  return { ...next, status: { type: 'finished', as, at: ended?.at ?? now } };
}

export function percentDoneOf({ counts: { total }, open }: Batch): number {
  // A scan of the sheet is open without being in the total.
  return open === 0 ? 100 : (100 * Math.max(0, total - open)) / (total || 1);
}

export function stateOfBatch({ status, startedAt, runAt }: Batch, now: number): JobState {
  if (status.type === 'finished') return status.as;
  if (startedAt !== undefined) return 'running';
  return runAt > now ? 'delayed' : 'waiting';
}
