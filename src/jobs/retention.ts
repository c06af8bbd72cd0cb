/** What is kept of a job that has succeeded or been cancelled, and where. */
import type { Batch } from '../model/batch';
import type { Job } from '../model/job';
import type { Payload } from '../model/payload';
import { hasFailed, isUnfinished } from '../model/status';
import { TABLES } from '../storage/keys';
import type { View } from '../transactions/transaction';
import { summaryOf } from '../workflows/steps';

export const BATCH_TABLES = [TABLES.batches, TABLES.failed, TABLES.kept, TABLES.history];

export function batchOf({ records }: View, { origin }: Job): Batch | undefined {
  return origin.batch && records.find<Batch>(origin.batch.seq, BATCH_TABLES);
}

function ifSmall(payload: Payload | undefined): Payload | undefined {
  return payload && 'value' in payload ? payload : undefined;
}

/** The history keeps no large data, and no result that needs a file. */
function forHistory(job: Job): Job {
  const { result, origin } = job;
  const isInFile = result && 'blob' in result && result.blob.file;
  return {
    ...job,
    data: ifSmall(job.data),
    input: undefined,
    result: isInFile ? undefined : result,
    resultLost: isInFile ? 'It was too large for the history.' : job.resultLost,
    origin:
      origin.subject?.kind === 'job' ? { ...origin, subject: forHistory(origin.subject) } : origin,
    keptFor: undefined,
  };
}

/** The job as it is to be saved. An item's result stays out of the history while it is wanted. */
export function asStored(view: View, job: Job): Job {
  if (isUnfinished(job) || hasFailed(job)) return job;
  const { result, resultLost, checkpoint } = job;
  const ended = checkpoint.hasLog
    ? { ...job, summary: summaryOf(view, job), checkpoint: { ...checkpoint, hasLog: undefined } }
    : job;
  const batch = (result ?? resultLost) ? batchOf(view, job) : undefined;
  if (!batch?.keptFor) return forHistory(ended);
  return { ...forHistory(ended), result, resultLost, keptFor: batch.seq };
}

function* keptItemsOf({ records }: View, batch: Batch): Generator<Job> {
  for (const record of records.scan<Job | Batch>(TABLES.kept, { after: batch.seq })) {
    if (record.kind === 'job' && record.keptFor === batch.seq) yield record;
  }
}

/** Moves a batch's kept items to the history. */
export function releaseItems(view: View, batch: Batch): void {
  for (const item of [...keptItemsOf(view, batch)]) view.records.save(forHistory(item));
}
