/** A record is stored without its seq, which its key has, and a job without what is usual. */
import { DEFAULT_QUEUE } from '../model/job-spec';
import { type Job, wholeJob } from '../model/job';
import { fallDue } from '../model/job-transitions';
import type { StoredRecord } from '../model/records';
import { endOf } from '../model/status';

type PackedJob = Partial<Omit<Job, 'kind' | 'seq' | 'startedAt'>> & {
  kind?: undefined;
  createdAt: number;
  /** `startedAt`, as the time from then to its end, or else to `createdAt`. That compresses better. */
  took?: number;
};

/** The members that have a value, unless none has. */
function definedIn<T extends object>(group: T): Partial<T> | undefined {
  let defined: Partial<T> | undefined;
  for (const key of Object.keys(group) as (keyof T)[]) {
    if (group[key] !== undefined) (defined ??= {} as Partial<T>)[key] = group[key];
  }
  return defined;
}

export function pack(record: StoredRecord): object {
  if (record.kind !== 'job') return { ...record, seq: undefined };
  const { status, startedAt, createdAt } = record;
  // Such a job is ready or scheduled as its `runAt` says.
  const goesByTime = status.type === 'scheduled' || (status.type === 'ready' && !status.place);
  const packed = definedIn({
    ...record,
    kind: undefined,
    seq: undefined,
    queue: record.queue === DEFAULT_QUEUE ? undefined : record.queue,
    status: goesByTime ? undefined : status,
    runAt: record.runAt === createdAt ? undefined : record.runAt,
    startedAt: undefined,
    policy: definedIn(record.policy),
    attempt: definedIn(record.attempt),
    checkpoint: definedIn(record.checkpoint),
    origin: definedIn(record.origin),
    errors: record.errors.length > 0 ? record.errors : undefined,
  }) as PackedJob;
  if (startedAt !== undefined) packed.took = (endOf(record)?.at ?? createdAt) - startedAt;
  return packed;
}

/** The record as it stands at `now`. */
export function unpack(stored: unknown, seq: number, now: number): StoredRecord {
  if ((stored as StoredRecord | PackedJob).kind) return { ...(stored as StoredRecord), seq };
  const { took } = stored as PackedJob;
  const job = wholeJob(seq, stored as PackedJob);
  if (took !== undefined) job.startedAt = (endOf(job)?.at ?? job.createdAt) - took;
  return fallDue(job, now);
}
