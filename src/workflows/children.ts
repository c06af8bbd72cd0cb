/** What passes between a workflow's log and the children that it waits for. */
import { cancelRecord } from '../jobs/cancel';
import { BATCH_TABLES } from '../jobs/retention';
import type { Batch } from '../model/batch';
import { blockerOf, currentErrorOf, type Job } from '../model/job';
import { isFromOutside, type LogEntry } from '../model/log-entry';
import { type Change, nameOf } from '../model/records';
import { endOf, hasFailed, isUnfinished } from '../model/status';
import { logPrefix, TABLES } from '../storage/keys';
import type { View } from '../transactions/transaction';

type Answer = Pick<LogEntry, 'result' | 'error'>;

function childOf({ records }: View, { child }: LogEntry): Job | Batch | undefined {
  return child === undefined ? undefined : records.find(child, [TABLES.pending, ...BATCH_TABLES]);
}

/** Ends a wait, and wakes its workflow. One that is running finds the answer when it is saved. */
export function* closeEntry(
  { records, now }: View,
  entry: LogEntry,
  answer: Answer,
): Generator<Change, void> {
  records.save({
    ...entry,
    ...answer,
    state: answer.error ? 'failed' : 'succeeded',
    finishedAt: now,
  });
  const job = records.pendingJob(entry.job);
  if (job && blockerOf(job)?.type === 'workflow') yield [job, { type: 'unblock' }];
}

function answerOf(child: Job | Batch): Answer {
  const failure = (how: string) => ({
    error: { name: 'Error', message: `${nameOf(child)} ${how}` },
  });
  if (endOf(child)?.as === 'cancelled') return failure('was cancelled.');
  if (child.kind === 'batch') {
    const { failed, total } = child.counts;
    return failed > 0 ? failure(`failed for ${failed} of ${total} items.`) : {};
  }
  if (hasFailed(child)) return failure(`failed: ${currentErrorOf(child)?.message}`);
  if (child.resultLost) return failure(`gave a result that was not kept. ${child.resultLost}`);
  return { result: child.result };
}

/** Tells the workflow that waits for this job or batch how it has ended. */
export function* answerParent(view: View, child: Job | Batch): Generator<Change, void> {
  const parent = child.kind === 'job' ? child.origin.parent : child.parent;
  const entry = parent && view.records.get<LogEntry>(logPrefix(parent.job), parent.entry);
  if (entry?.state === 'open' && !isUnfinished(child))
    yield* closeEntry(view, entry, answerOf(child));
}

/** Removes the log, and lets go of its children. Signals stay for a chain's next step. */
export function* removeLog(view: View, job: Job): Generator<Change, void> {
  const entries = view.records
    .logOf(job)
    .filter((entry) => !(isUnfinished(job) && isFromOutside(entry)));
  for (const entry of entries) view.records.remove(entry);
  const isCancelled = endOf(job)?.as === 'cancelled';
  for (const entry of entries) {
    const child =
      (isCancelled && entry.state === 'open') || entry.type === 'map'
        ? childOf(view, entry)
        : undefined;
    if (child && isCancelled && isUnfinished(child)) yield* cancelRecord(view, child);
    else if (child?.kind === 'batch' && child.keptFor)
      yield [child, { type: 'keep', keptFor: undefined }];
  }
}

/** A log ends with its function. A failed job keeps it, so that a retry keeps its finished steps. */
export function* closeLog(view: View, before: Job, job: Job): Generator<Change, void> {
  const isOver = isUnfinished(job)
    ? job.checkpoint.step !== before.checkpoint.step
    : !hasFailed(job);
  if (isOver) yield* removeLog(view, job);
}

/**
 * For a retry: forgets the failures that the job did not get past, so that they are tried again.
 * Returns the children that it now waits for once more.
 */
export function reopenEntries(view: View, failed: Job): (Job | Batch)[] {
  const { records } = view;
  const entries = records.logOf(failed);
  const cause = currentErrorOf(failed)?.message ?? '';
  const lastSuccess = entries.reduce(
    (last, { state, order = -1 }) => (state === 'succeeded' ? Math.max(last, order) : last),
    -1,
  );
  const isCause = ({ state, order = Infinity, error }: LogEntry) =>
    state === 'failed' && (order > lastSuccess || cause.includes(error?.message ?? ''));
  return entries.filter(isCause).flatMap((entry) => {
    const child = childOf(view, entry);
    const isUseless =
      !child || endOf(child)?.as === 'cancelled' || ('resultLost' in child && child.resultLost);
    if (isUseless) {
      records.remove(entry);
      return [];
    }
    records.save({
      ...entry,
      state: 'open',
      error: undefined,
      finishedAt: undefined,
      order: undefined,
    });
    return child;
  });
}
