/** Finds jobs and schedules for the calls that only read. */
import type { JobInfo, JobState, ScheduleInfo } from '../common/public-types';
import type { Journal } from '../model/attempt-result';
import type { Batch } from '../model/batch';
import { type Job, stateOf } from '../model/job';
import { nameOfSpec } from '../model/job-spec';
import { type Lease, leasesBySeq, runningIn } from '../model/lease';
import type { Schedule } from '../model/schedule';
import { isUnfinished } from '../model/status';
import { readCheckpoint } from '../storage/checkpoints';
import { type Table, TABLES } from '../storage/keys';
import type { View } from '../transactions/transaction';
import { describeJob, describeSchedule, stepsOf } from './job-info';

export interface Filter {
  queue?: string;
  state?: JobState;
  batch?: string;
  /** The name of a function that the job runs. */
  name?: string;
  limit: number;
}

/** Gives a job's state and progress as they are now. A lease's checkpoint is read only if needed. */
function liveReader({ store, state }: View) {
  const leaseOf = leasesBySeq(state);
  const checkpoints = new Map<Lease, Journal | undefined>();
  const checkpointOf = (lease: Lease) => {
    if (!checkpoints.has(lease)) checkpoints.set(lease, readCheckpoint(store, lease));
    return checkpoints.get(lease);
  };
  const current = (job: Job): { job: Job; state: JobState } => {
    const lease = isUnfinished(job) ? leaseOf.get(job.seq) : undefined;
    const journal = lease && checkpointOf(lease);
    const result = journal?.results.find(({ seq }) => seq === job.seq);
    // A job stays running until its outcome is saved. With no checkpoint, any may have started.
    const hasStarted = lease && (!journal || result || journal.inFlight?.includes(job.seq));
    if (!hasStarted) return { job, state: stateOf(job) };
    const checkpoint = { ...job.checkpoint, progress: result?.progress ?? job.checkpoint.progress };
    const startedAt = job.startedAt ?? result?.ran?.from ?? lease.claimedAt;
    return { job: { ...job, checkpoint, startedAt }, state: 'running' };
  };
  return { current, running: () => state.leases.flatMap((it) => runningIn(it, checkpointOf(it))) };
}

/** Of the records with this id, the one that is under way, else the latest. */
export function findWork({ records }: View, id: string): Job | Batch | undefined {
  const tables = [TABLES.pending, TABLES.batches, TABLES.history, TABLES.failed, TABLES.kept];
  const found = records
    .named<Job | Batch | Schedule>('id', id, tables)
    .filter((it) => it.kind !== 'schedule');
  return found.find(isUnfinished) ?? found.pop();
}

export function getJob(view: View, id: string): JobInfo | null {
  const record = findWork(view, id);
  if (record?.kind !== 'job') return record ? describeJob(view, record) : null;
  const { job, state } = liveReader(view).current(record);
  return { ...describeJob(view, job, state), steps: stepsOf(view, job) };
}

function* take<T>(items: Iterable<T>, counts: (item: T) => boolean, count: number): Generator<T> {
  if (count <= 0) return;
  for (const item of items) {
    yield item;
    if (counts(item) && --count === 0) return;
  }
}

/** A scan ends as soon as the root's counts say that it has seen all that could match. */
function* candidates({ records, state }: View, { queue, state: wanted }: Filter, after: number) {
  const wants = (it: JobState) => (wanted ?? it) === it;
  const scan = (table: Table, states: ('waiting' | 'delayed' | 'blocked' | 'failed')[]) => {
    const queues = state.queues.filter(({ name }) => (queue ?? name) === name);
    const counts = queues.flatMap((it) => states.filter(wants).map((key) => it[key]));
    return take(
      records.scan(table, { after, reverse: table === TABLES.failed }),
      (it) => it.kind === 'job' && (queue ?? it.queue) === it.queue && wants(stateOf(it)),
      counts.reduce((sum, count) => sum + count, 0),
    );
  };
  yield* scan(TABLES.pending, ['waiting', 'delayed', 'blocked']);
  yield* scan(TABLES.failed, ['failed']);
  if (!wants('succeeded') && !wants('cancelled')) return;
  yield* records.scan(TABLES.kept, { after, reverse: true });
  yield* records.scan(TABLES.history, { after, reverse: true });
}

export function listJobs(view: View, filter: Filter): JobInfo[] {
  const { batch: batchId, queue, name, limit } = filter;
  const batch = batchId === undefined ? undefined : findWork(view, batchId);
  const jobs: JobInfo[] = [];
  if (batchId !== undefined && !batch) return jobs;
  const live = liveReader(view);
  view.records.promote();
  // As in stats(), and not the jobs that a worker has finished but not yet saved.
  const found =
    filter.state === 'running'
      ? live.running().map((seq) => view.records.pendingJob(seq))
      : candidates(view, filter, batch?.seq ?? 0);
  for (const record of found) {
    if (record?.kind !== 'job' || (batch && record.origin.batch?.seq !== batch.seq)) continue;
    if (queue !== undefined && record.queue !== queue) continue;
    if (
      name !== undefined &&
      !record.steps.some(({ run }) => run === name) &&
      nameOfSpec(record) !== name
    )
      continue;
    const { job, state } = live.current(record);
    if (state !== (filter.state ?? state)) continue;
    if (jobs.push(describeJob(view, job, state)) >= limit) break;
  }
  return jobs;
}

export function listSchedules(view: View): ScheduleInfo[] {
  if (view.state.schedules === 0) return [];
  return [...view.records.scan<Schedule>(TABLES.schedules)]
    .sort((a, b) => (a.nextAt ?? 0) - (b.nextAt ?? 0))
    .map((schedule) => describeSchedule(view, schedule));
}
