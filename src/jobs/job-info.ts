/** Records as the public calls show them. */
import { decode } from '../common/data';
import { hasCode } from '../common/errors';
import type { JobError, JobInfo, JobState, ScheduleInfo, StepInfo } from '../common/public-types';
import { formatStack } from '../common/stack';
import { describe, kilobytes } from '../common/wording';
import { type Batch, percentDoneOf, stateOfBatch } from '../model/batch';
import {
  attemptNumberOf,
  blockerOf,
  currentErrorOf,
  type Job,
  stateOf,
  stepOf,
} from '../model/job';
import type { Payload } from '../model/payload';
import { nameOf } from '../model/records';
import type { Schedule } from '../model/schedule';
import { endOf } from '../model/status';
import { describeRule } from '../time/rule';
import type { View } from '../transactions/transaction';
import { summaryOf } from '../workflows/steps';

type Reader = (payload: Payload | undefined) => unknown;

export function dateOf({ broker }: View, time: number | undefined): Date | null {
  return time === undefined ? null : new broker.realm.Date(time);
}

export function valueOf({ broker, records }: View, payload: Payload | undefined): unknown {
  return decode(records.revision.valueOf(payload), broker.realm);
}

/** How log lines name a record. A caller's own id may be personal data. */
export function labelOf({ records }: View, record: Job | Batch): string {
  return `${nameOf(record)} (${records.generatedId(record.seq)})`;
}

/** A job whose data was deleted can still be shown; it fails when it is started. */
export function lenientReader(view: View): Reader {
  return (payload) => {
    try {
      return valueOf(view, payload);
    } catch (error) {
      if (hasCode(error, 'STORE_DAMAGED')) return undefined;
      throw error;
    }
  };
}

/** The handler's first argument. For a callback, that is how its subject ended, unless corrected. */
export function dataOf(view: View, job: Job, read: Reader): unknown {
  const { subject } = job.origin;
  if (!subject || job.data) return read(job.data);
  if (subject.kind === 'batch') return read({ value: { ...subject.counts } });
  if (stateOf(subject) === 'succeeded') return read(subject.result);
  const { message = '', timeout = false } = currentErrorOf(subject) ?? {};
  return view.broker.realm.JSON.parse(JSON.stringify({ error: message, timeout }));
}

/** What a blocked job waits for, in words. */
export function waitingForOf(job: Job): string | null {
  const blocker = blockerOf(job);
  if (!blocker) return null;
  if (blocker.type === 'workflow') return blocker.what;
  if (blocker.type === 'room') return `${kilobytes(blocker.bytes)} of room in the store`;
  if (blocker.type === 'quota' && blocker.sheet) return 'its sheet, which cannot be used';
  if (blocker.type === 'quota') return `the daily quota that ${stepOf(job).run} has used up`;
  const { group } = job.policy;
  if (group !== undefined) return `its turn in the group ${describe(group)}`;
  return job.origin.schedule ? 'an earlier run of its schedule' : 'the job that it follows';
}

function errorsOf(view: View, job: Job): JobError[] {
  return job.errors.map(({ attempt, at, message, stack }) => {
    const text = stack && view.records.stacks.textOf(stack);
    return {
      attempt,
      at: dateOf(view, at) as Date,
      message,
      stack: text ? formatStack(text, message) : null,
    };
  });
}

export function stepsOf(view: View, job: Job): StepInfo[] {
  return (job.summary ?? summaryOf(view, job, Infinity)).map(
    ([name, state, start, took, error]) => ({
      name,
      state: state === 'open' ? 'waiting' : state,
      startedAt: dateOf(view, job.createdAt + start) as Date,
      finishedAt: dateOf(view, took === null ? undefined : job.createdAt + start + took),
      error: error ?? null,
    }),
  );
}

export function describeJob(view: View, record: Job | Batch, state?: JobState): JobInfo {
  const { records, now } = view;
  const read = lenientReader(view);
  const common = {
    id: records.idOf(record),
    logId: records.generatedId(record.seq),
    name: nameOf(record),
    queue: record.queue,
    createdAt: dateOf(view, record.createdAt) as Date,
    runAt: dateOf(view, record.runAt) as Date,
    startedAt: dateOf(view, record.startedAt),
    finishedAt: dateOf(view, endOf(record)?.at),
  };
  if (record.kind === 'batch') {
    const { counts } = record;
    return {
      ...common,
      state: stateOfBatch(record, now),
      waitingFor: null,
      data: undefined,
      result: undefined,
      attempt: 1,
      progress: { percent: Math.floor(percentDoneOf(record)) },
      error: counts.failed > 0 ? `${counts.failed} of ${counts.total} jobs failed.` : null,
      timeout: false,
      errors: [],
      steps: [],
      counts: { ...counts },
    };
  }
  const { checkpoint, origin, attempt } = record;
  const error = currentErrorOf(record);
  return {
    ...common,
    state: state ?? stateOf(record),
    waitingFor: waitingForOf(record),
    data: dataOf(view, record, read),
    result: read(record.result),
    attempt: attemptNumberOf(record),
    progress: checkpoint.progress ? { ...checkpoint.progress } : null,
    error: attempt.delayedBy ?? error?.message ?? null,
    timeout: error?.timeout === true,
    errors: errorsOf(view, record),
    // A log may be long, and can be read only under the lock or by a call that may be repeated.
    ...(!checkpoint.hasLog && { steps: stepsOf(view, record) }),
    ...(origin.batch && { batch: records.idOf(origin.batch) }),
    ...(origin.schedule && { schedule: origin.schedule.id }),
  };
}

export function describeSchedule(view: View, schedule: Schedule): ScheduleInfo {
  const { id, queue, status, rule, runs } = schedule;
  return {
    id,
    name: nameOf(schedule),
    queue,
    state: status.type === 'finished' ? 'ended' : status.type,
    runs,
    data: lenientReader(view)(schedule.data),
    rule: describeRule(rule),
    timeZone: rule.zone,
    nextRun: dateOf(view, schedule.nextAt),
    lastRun: dateOf(view, schedule.lastAt),
  };
}
