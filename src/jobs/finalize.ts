/** What follows from a change to a job, a batch or a schedule. apply.ts makes the further changes. */
import { shorten } from '../common/wording';
import type { Batch, CountChange } from '../model/batch';
import { type Job, newJob, stateOf } from '../model/job';
import { type Callback, DEFAULT_QUEUE, type JobSpec, PRIORITY_LIMIT } from '../model/job-spec';
import type { JobEvent } from '../model/job-transitions';
import type { Change } from '../model/records';
import { ENDED_REMEMBERED, type Schedule } from '../model/schedule';
import { addUnreported, queueState, THROUGHPUT_WINDOW } from '../model/state';
import { endOf, type Finished, hasFailed, isUnfinished } from '../model/status';
import { addTo } from '../model/tally';
import { LINE_NAMES, TABLES } from '../storage/keys';
import { RESERVED_NAMES } from '../storage/reservations';
import type { Transaction } from '../transactions/transaction';
import { answerParent, closeLog } from '../workflows/children';
import { announceJob, announceSchedule, framesOf } from './announce';
import { labelOf } from './job-info';
import { additionOf, leaveLines } from './lines';
import { batchOf, releaseItems } from './retention';
import { countInRun } from './scans';

const SUMMARY_LENGTH = 250;
const SUMMARY_FRAMES = 3;

function* addCallback(tx: Transaction, callback: Callback | undefined, subject: Job | Batch) {
  if (!callback) return;
  const { records, now } = tx;
  const given: JobSpec =
    typeof callback === 'string'
      ? { steps: [{ run: callback }], queue: DEFAULT_QUEUE, policy: {} }
      : callback;
  // Ahead of the backlog, or the copies that callbacks carry would pile up behind it.
  const spec = {
    ...given,
    policy: { ...given.policy, priority: given.policy.priority ?? PRIORITY_LIMIT },
  };
  const params = { spec, createdAt: now, runAt: now };
  yield additionOf(tx, newJob(records.nextSeq(), params, { origin: { subject } }));
}

/** Keeps the running totals and the batch's counts in step with the job's state. */
function* recount(
  tx: Transaction,
  before: Job,
  job: Job,
  event: JobEvent,
): Generator<Change, void> {
  const change = (state: string) =>
    Number(stateOf(job) === state) - Number(stateOf(before) === state);
  const counts: CountChange = {
    open: Number(isUnfinished(job)) - Number(isUnfinished(before)),
    succeeded: change('succeeded'),
    failed: change('failed'),
  };
  const queue = queueState(tx.state, job.queue);
  queue.succeeded += change('succeeded');
  queue.cancelled += change('cancelled');
  const batch = Object.values(counts).some(Boolean) && batchOf(tx, job);
  if (batch && batch.rows) yield* countInRun(tx, batch, job, counts, event.type === 'cancel');
  else if (batch) yield [batch, { type: 'count', change: counts }];
}

/** Tells listeners, callbacks and the worker's summary that a job has succeeded or failed. */
function* report(tx: Transaction, job: Job): Generator<Change, void> {
  const { state } = tx;
  const end = endOf(job);
  if (!end || end.as === 'cancelled') return;
  const { onSuccess, onFailure } = job.policy;
  announceJob(tx, end.as, job);
  state.throughput = addTo(state.throughput, THROUGHPUT_WINDOW, end.at, 1);
  yield* addCallback(tx, end.as === 'failed' ? onFailure : onSuccess, job);
  const error = job.errors[job.errors.length - 1];
  if (end.as === 'succeeded' || !error || onFailure) return;
  const line = shorten(`${labelOf(tx, job)} failed: ${error.message}`, SUMMARY_LENGTH);
  addUnreported(state, [line, ...framesOf(tx, error).slice(0, SUMMARY_FRAMES)].join(' '));
}

/** Lets the schedule of a firing that has ended fire again, unless another firing is unfinished. */
function* releaseSchedule({ records }: Transaction, job: Job): Generator<Change, void> {
  const seq = job.origin.schedule?.seq;
  const schedule = seq === undefined ? undefined : records.get<Schedule>(TABLES.schedules, seq);
  if (!schedule?.isBusy || records.firstIn(LINE_NAMES.schedule(schedule.seq))) return;
  const { as, at } = endOf(job) as Finished;
  yield [
    schedule,
    { type: 'release', last: { as, at, took: job.startedAt && at - job.startedAt } },
  ];
}

/** Once `onComplete` has ended, its batch's results are needed only if something is retried. */
function* releaseResults(tx: Transaction, job: Job): Generator<Change, void> {
  const { subject } = job.origin;
  const batch =
    subject?.kind === 'batch' && tx.records.find<Batch>(subject.seq, [TABLES.kept, TABLES.failed]);
  if (!batch || !batch.keptFor || batch.keptFor === 'parent') return;
  yield [
    batch,
    { type: 'keep', keptFor: hasFailed(batch) || hasFailed(job) ? 'retry' : undefined },
  ];
}

export function* afterJobChange(
  tx: Transaction,
  before: Job | undefined,
  job: Job,
  event: JobEvent,
): Generator<Change, void> {
  if (event.type === 'add' && job.origin.role !== 'scan') announceJob(tx, 'enqueued', job);
  if (!before) return;
  const hasEnded = isUnfinished(before) && !isUnfinished(job);
  if (hasEnded) yield* report(tx, job);
  yield* leaveLines(tx, before, job);
  yield* closeLog(tx, before, job);
  if (stateOf(before) === stateOf(job)) return;
  if (!isUnfinished(job)) yield* releaseResults(tx, job);
  if (hasEnded) {
    yield* releaseSchedule(tx, job);
    yield* answerParent(tx, job);
  }
  yield* recount(tx, before, job, event);
}

export function* afterBatchChange(
  tx: Transaction,
  before: Batch | undefined,
  batch: Batch,
): Generator<Change, void> {
  if (before?.keptFor && !batch.keptFor) releaseItems(tx, batch);
  if (isUnfinished(batch) || (before && !isUnfinished(before))) return;
  if (endOf(batch)?.as !== 'cancelled') yield* addCallback(tx, batch.onComplete, batch);
  yield* answerParent(tx, batch);
}

/** For a schedule that has just ended. One that was cancelled may be started again as it was. */
export function afterScheduleChange(tx: Transaction, schedule: Schedule): void {
  announceSchedule(tx, 'scheduleEnded', schedule);
  if (endOf(schedule)?.as !== 'ended') return;
  const reservation = { owner: schedule.fingerprint, until: tx.now + ENDED_REMEMBERED };
  tx.records.reservations.add(RESERVED_NAMES.schedule(schedule.id), reservation);
}
