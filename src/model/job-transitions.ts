/**
 * The job's state machine. Every change to a job is one of these events.
 *
 *   scheduled --its time comes--> ready
 *   ready --done, at the last step--> succeeded
 *   ready --snoozed, or an error with a retry left--> scheduled
 *   ready --quota, noRoom, waits, block--> blocked --unblock--> ready
 *   ready --an error or a second death, with no retry left--> failed --reopen--> ready
 *   any but succeeded --cancel--> cancelled
 */
import type { Json } from '../common/data';
import type { Progress } from '../common/public-types';
import { shorten } from '../common/wording';
import { DAY } from '../time/duration';
import type { Failure, Outcome } from './attempt-result';
import { backoffDelay } from './backoff';
import {
  attemptNumberOf,
  type Blocker,
  dueAtOf,
  type FailedAttempt,
  isLastStep,
  type Job,
  newErrorOf,
  stepOf,
} from './job';
import { earliest } from './limits';
import type { Content, Payload } from './payload';
import { endOf } from './status';

/** How far a call of the handler came, whatever it then ended in. */
export interface Advance {
  startedAt?: number;
  cursor?: { value?: Json; firstYield?: string };
  /** It got past something: a new `cursor` or step, or a `yield` that does not show as much. */
  moved?: 'cursor' | 'yield';
  progress?: Progress;
  children?: number;
  hasLog?: true;
}

export type JobEvent =
  /** A new job is stored, or stored in place of the one that it replaces. */
  | { type: 'add'; isBehind: boolean; place?: number }
  /** `outcome` came about at `at`. `random` is in [0, 1), and spreads out retries. */
  | { type: 'ran'; outcome: Outcome<Payload>; at: number; advance?: Advance; random?: number }
  | { type: 'block'; on: Blocker }
  | { type: 'unblock'; place?: number }
  | { type: 'joinLine'; name: string }
  | { type: 'beginLog' }
  | { type: 'hurry' }
  | { type: 'cancel'; at?: number }
  /** `place` puts it at the back of its lines, and `content` corrects its data. */
  | { type: 'reopen'; isBehind: boolean; place?: number; content?: Content }
  | { type: 'trimErrors' };

/** The place in the queue of jobs that someone wants run now. Among them, the oldest goes first. */
const FRONT = -1;
const ERRORS_KEPT = 5;
const TRIMMED_LENGTH = 80;

const DIED_TWICE: Failure = {
  type: 'error',
  timeout: true,
  message:
    'Its execution ended twice before the job did. Work longer than 6 minutes must be a generator.',
};

export function transitionJob(job: Job, event: JobEvent, now: number): Job {
  switch (event.type) {
    case 'add':
      return event.isBehind ? blocked(job, { type: 'turn' }) : queued(job, now, event.place);
    case 'ran': {
      const advanced = event.advance ? advance(job, event.advance) : job;
      return afterOutcome(advanced, event.outcome, {
        at: event.at,
        now,
        random: event.random ?? 0,
      });
    }
    case 'block':
      return blocked(job, event.on);
    case 'unblock':
      return queued(job, now, event.place);
    case 'joinLine':
      return { ...job, lines: { ...job.lines, names: [...(job.lines?.names ?? []), event.name] } };
    case 'beginLog':
      return { ...job, checkpoint: { ...job.checkpoint, hasLog: true } };
    case 'hurry': {
      const due = { ...job, runAt: Math.min(job.runAt, now) };
      return job.status.type === 'blocked' ? due : queued(due, now, FRONT);
    }
    case 'cancel':
      return finished(job, 'cancelled', event.at ?? now);
    case 'reopen': {
      // It starts at the step and cursor where it failed, with all its retries.
      const lines = job.lines && { names: job.lines.names, place: event.place };
      const fresh = { ...job, ...event.content, lines, attempt: {}, runAt: now, dueAt: undefined };
      return event.isBehind ? blocked(fresh, { type: 'turn' }) : queued(fresh, now);
    }
    case 'trimErrors':
      return trimErrors(job);
  }
}

/** A scheduled job whose time has come is ready. This is applied on reading, and rewrites nothing. */
export function fallDue(job: Job, now: number): Job {
  return job.status.type === 'scheduled' && job.runAt <= now ? queued(job, now) : job;
}

function queued(job: Job, now: number, place?: number): Job {
  return { ...job, status: job.runAt > now ? { type: 'scheduled' } : { type: 'ready', place } };
}

function blocked(job: Job, on: Blocker): Job {
  return { ...job, status: { type: 'blocked', on } };
}

function finished(job: Job, as: 'succeeded' | 'failed' | 'cancelled', at: number): Job {
  return {
    ...job,
    status: { type: 'finished', as, at },
    attempt: { earlier: job.attempt.earlier },
  };
}

function postponed(job: Job, runAt: number, now: number): Job {
  return queued({ ...job, dueAt: dueAtOf(job), runAt }, now);
}

/** The job as it is when its handler will next be called afresh, in the same attempt. */
function stopped(job: Job, more: Job['attempt'] = {}): Job {
  const { earlier, failures, quotaAt, room } = job.attempt;
  return { ...job, attempt: { earlier, failures, quotaAt, room, ...more } };
}

function advance(job: Job, { startedAt, cursor, moved, progress, children, hasLog }: Advance): Job {
  const checkpoint = { ...job.checkpoint };
  if (cursor) [checkpoint.cursor, checkpoint.firstYield] = [cursor.value, cursor.firstYield];
  if (progress) checkpoint.progress = progress;
  if (children) checkpoint.children = (checkpoint.children ?? 0) + children;
  if (hasLog) checkpoint.hasLog = true;
  // What stopped the job earlier was no fault of the work that now lies ahead.
  const { earlier, failures, suspended, elapsed } = job.attempt;
  const attempt = moved
    ? { earlier, suspended, elapsed, failures: moved === 'cursor' ? undefined : failures }
    : job.attempt;
  return { ...job, checkpoint, attempt, startedAt: job.startedAt ?? startedAt };
}

interface Moment {
  at: number;
  now: number;
  random: number;
}

function afterOutcome(job: Job, outcome: Outcome<Payload>, moment: Moment): Job {
  const { at, now } = moment;
  switch (outcome.type) {
    case 'done':
      return completeStep(job, outcome, moment);
    case 'running':
      return outcome.error ? withError(job, outcome.error, at) : job;
    case 'suspended':
      return { ...job, attempt: { ...job.attempt, suspended: true, elapsed: outcome.elapsed } };
    case 'snoozed': {
      // A handler that chose to snooze has got past any quota that it met before.
      const quotaAt = outcome.reason === undefined ? undefined : job.attempt.quotaAt;
      return postponed(stopped(job, { delayedBy: outcome.reason, quotaAt }), at + outcome.ms, now);
    }
    case 'waits': {
      const { what } = outcome;
      const { expiresAfter } = job.policy;
      const until = earliest([outcome.until, expiresAfter && dueAtOf(job) + expiresAfter + 1]);
      const waiting = stopped(job);
      if (what === undefined) return postponed(waiting, until ?? now, now);
      return blocked(waiting, { type: 'workflow', what, until });
    }
    case 'noRoom': {
      const bytes = Math.max(outcome.bytes, Math.ceil(1.5 * (job.attempt.room ?? 0)));
      return blocked(stopped(job, { room: bytes }), { type: 'room', bytes });
    }
    case 'quota':
      return meetQuota(job, outcome.error, moment);
    case 'dropped':
      return finished(job, 'cancelled', at);
    case 'noSheet': {
      const { unwritten, reason: delayedBy } = outcome;
      // Writing a row is no new start, so no rate limit holds it up.
      const suspended = unwritten ? true : job.attempt.suspended;
      return postponed(stopped(job, { unwritten, delayedBy, suspended }), at + outcome.ms, now);
    }
    case 'died':
      // A row that only waits to be written has run already, so the death was not its doing.
      if (job.attempt.unwritten) return job;
      if (job.attempt.rescued) return fail(job, DIED_TWICE, moment);
      return { ...job, attempt: { ...job.attempt, rescued: true } };
    case 'error':
      return fail(job, outcome, moment);
  }
}

/** The failure that this outcome would leave on the job, and whether that would be its end. */
export function failureAfter(job: Job, outcome: Outcome, moved?: Advance['moved']) {
  if (outcome.type === 'done') return undefined;
  const next = transitionJob(job, { type: 'ran', outcome, at: 0, advance: { moved } }, 0);
  const error = newErrorOf(job, next);
  if (!error) return undefined;
  const { message, stack, timeout } = error;
  return { type: 'error', message, stack, timeout, final: endOf(next) && true } satisfies Failure;
}

/** A job gets one day's quota afresh. If that is not enough either, restarting would never end. */
function meetQuota(job: Job, error: Failure, moment: Moment): Job {
  const { quotaAt } = job.attempt;
  // An idempotent job is tried every hour, which is free until the quota must have been back.
  const isFree = quotaAt === undefined || (job.policy.idempotent && moment.at <= quotaAt + DAY);
  if (isFree) {
    const waiting = stopped(job, { quotaAt: quotaAt ?? moment.at, delayedBy: error.message });
    return blocked(waiting, { type: 'quota' });
  }
  const message =
    `${error.message} The job met this quota again after waiting for it to come back. Divide ` +
    'the work into smaller jobs, or into the steps of a generator or a workflow.';
  return fail(job, { ...error, message }, moment);
}

function withError(job: Job, failure: Failure, at: number): Job {
  const { attempt = attemptNumberOf(job), message, stack, timeout } = failure;
  const error: FailedAttempt = { attempt, at, message, stack, timeout };
  return { ...job, errors: [...job.errors, error].slice(-ERRORS_KEPT) };
}

function fail(job: Job, failure: Failure, { at, now, random }: Moment): Job {
  const failures = (job.attempt.failures ?? 0) + 1;
  const failed = withError(job, failure, at);
  const isLast = failure.final || failures > (job.policy.retries ?? 0);
  const delay = backoffDelay(job.policy.backoff, failures, random);
  const next = isLast
    ? finished(failed, 'failed', at)
    : postponed(
        { ...failed, attempt: { earlier: attemptNumberOf(job), failures } },
        at + delay,
        now,
      );
  return failure.trimmed ? trimErrors(next) : next;
}

function completeStep(
  job: Job,
  { result, resultLost }: { result?: Payload; resultLost?: string },
  { at, now }: Moment,
): Job {
  const { step = 0, progress, children, hasLog } = job.checkpoint;
  if (isLastStep(job)) {
    const checkpoint = {
      step: job.checkpoint.step,
      progress: progress && { ...progress, percent: 100 },
      hasLog,
    };
    return finished({ ...job, checkpoint, input: undefined, result, resultLost }, 'succeeded', at);
  }
  const next: Job = {
    ...job,
    checkpoint: { step: step + 1, children, hasLog },
    attempt: {},
    data: result,
    input: undefined,
  };
  const { delay, name, run } = stepOf(next);
  next.checkpoint.progress = { percent: 0, step: name ?? run };
  return delay ? postponed(next, at + delay, now) : next;
}

/**
 * Keeps only the last error, and of that only what jobs that failed alike have in common, which
 * compresses to almost nothing. Request ids, row numbers and the like go.
 */
function trimErrors(job: Job): Job {
  const errors = job.errors.slice(-1).map((error): FailedAttempt => {
    const message = shorten(error.message.replace(/\S{24,}|\S*\d\S*/g, keepStatus), TRIMMED_LENGTH);
    return { ...error, message, trimmed: true };
  });
  return { ...job, errors, startedAt: endOf(job)?.at ?? job.startedAt };
}

/** An HTTP status says what went wrong, and has too few values to take space. */
function keepStatus(word: string): string {
  return /^\W?[45]\d\d\W?$/.test(word) ? word : '…';
}
