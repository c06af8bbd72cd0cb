/** A job as it is stored. Records are never changed in place: see job-transitions.ts. */
import type { Json } from '../common/data';
import type { JobState, Progress } from '../common/public-types';
import type { Outcome } from './attempt-result';
import type { Batch } from './batch';
import { type ChainStep, DEFAULT_QUEUE, type JobParams, type JobSpec } from './job-spec';
import type { StepSummary } from './log-entry';
import type { Content, Payload } from './payload';
import { type Finished, hasFailed, type Numbered } from './status';

/** What a blocked job waits for. */
export type Blocker =
  /** An earlier job in one of its lines has not finished. */
  | { type: 'turn' }
  /** Its function has met one of Google's daily quotas or, with `sheet`, cannot use its sheet. */
  | { type: 'quota'; sheet?: true }
  /** What it hands on needs this many bytes, which the store does not have. */
  | { type: 'room'; bytes: number }
  /** A workflow waits for a signal or for children, at the longest until `until`. */
  | { type: 'workflow'; what: string; until?: number };

export type JobStatus =
  /**
   * Due. It runs while a lease names it, which is not noted here so that a claim rewrites no job.
   * `place` stands in for its seq in the queue's order, and is negative to go ahead of equals.
   */
  | { type: 'ready'; place?: number }
  /** Due at `runAt`. */
  | { type: 'scheduled' }
  | { type: 'blocked'; on: Blocker }
  | Finished;

/** The attempt that is under way or comes next. Every field is absent on a new job. */
export interface Attempt {
  /** How many attempts came before this one. */
  earlier?: number;
  /** Failures that count against `retries`: those since the job last moved on. */
  failures?: number;
  /** Its execution has died once. The next death is a failure. */
  rescued?: true;
  /** When it met a daily quota and was given its free restart. */
  quotaAt?: number;
  /** The bytes that it last waited for. Should those not suffice, it asks for more. */
  room?: number;
  /** It stopped at a `yield` or between steps, so going on is not a new start. */
  suspended?: true;
  /** Its running time up to that stop. */
  elapsed?: number;
  /** Why it was put off, where that was not the handler's wish. */
  delayedBy?: string;
  /** For a row: how its `run` ended. Only the write to the sheet is left to do. */
  unwritten?: Outcome;
}

/** How far the job has come. This outlasts a failure. */
export interface Checkpoint {
  /** The index of the chain's current step; absent at the first. */
  step?: number;
  /** The last value that a generator yielded. */
  cursor?: Json;
  /** A digest of the first yield of the generator's last call. Meeting it again shows a restart. */
  firstYield?: string;
  progress?: Progress;
  /** How many children it has added, from which the next child's id is made. */
  children?: number;
  /** It has workflow records: steps, waits or signals. */
  hasLog?: true;
}

/** What the job belongs to. Every field is absent on a job that was enqueued on its own. */
export interface Origin {
  batch?: Numbered;
  /** In a run of `defineRows`: it does one row, or scans the sheet for more. */
  role?: 'row' | 'scan';
  /** The schedule that fired it, and the time that it was fired for. */
  schedule?: { seq: number; id: string; slot: number };
  /** For a callback: the job or batch that it reports on, as that ended. */
  subject?: Job | Batch;
  /** For a workflow's child: the seq of the job that waits for it, and of that job's log entry. */
  parent?: { job: number; entry: number };
}

export interface FailedAttempt {
  attempt: number;
  at: number;
  message: string;
  /** The key of its stack, which is stored once for all jobs that have it. */
  stack?: string;
  /** It ran out of time. */
  timeout?: true;
  /** Detail was taken out to save space. */
  trimmed?: true;
}

export interface Job extends Numbered, JobSpec, Content {
  kind: 'job';
  /** Its `unique` key, after `:` if the caller chose it and after `=` if it is a digest. */
  unique?: string;
  status: JobStatus;
  createdAt: number;
  /** When it is due, or last fell due. */
  runAt: number;
  /** When it first fell due. Set once `runAt` has moved on. */
  dueAt?: number;
  /** When its handler was first called. Set when that call's outcome is saved. */
  startedAt?: number;
  /**
   * The lines that it stands in: its group's, its schedule's, or that of a job which it follows.
   * Only the first unfinished job of a line may run. `place` stands in for its seq after a retry.
   */
  lines?: { names: string[]; place?: number };
  attempt: Attempt;
  checkpoint: Checkpoint;
  origin: Origin;
  /** The last few failed attempts, oldest first. */
  errors: FailedAttempt[];
  /** Set when it succeeds. */
  result?: Payload;
  /** Why it succeeded with a result that could not be kept. */
  resultLost?: string;
  /** What is left of a workflow's log once it has succeeded or been cancelled. */
  summary?: StepSummary[];
  /** For a finished item: the seq of its batch, while that keeps it out of the history. */
  keptFor?: number;
}

/** Jobs share it, which saves memory in a large batch. */
const NOTHING = Object.freeze({});

/**
 * A job with the usual value in each field that is not given. Even absent fields are set, because
 * JavaScript engines copy a job much faster when all jobs have the same fields.
 */
export function wholeJob(seq: number, given: Partial<Job> & Pick<Job, 'createdAt'>): Job {
  return {
    kind: 'job',
    seq,
    id: given.id,
    unique: given.unique,
    steps: given.steps ?? [],
    queue: given.queue ?? DEFAULT_QUEUE,
    policy: given.policy ?? NOTHING,
    status: given.status ?? { type: 'scheduled' },
    createdAt: given.createdAt,
    runAt: given.runAt ?? given.createdAt,
    dueAt: given.dueAt,
    startedAt: given.startedAt,
    lines: given.lines,
    attempt: given.attempt ?? NOTHING,
    checkpoint: given.checkpoint ?? NOTHING,
    origin: given.origin ?? NOTHING,
    errors: given.errors ?? [],
    data: given.data,
    input: given.input,
    result: given.result,
    resultLost: given.resultLost,
    summary: given.summary,
    keptFor: given.keptFor,
  } satisfies Job & Record<keyof Job, unknown>;
}

/** A job that has not been stored yet. The event `add` gives it its status. */
export function newJob(
  seq: number,
  { spec, createdAt, runAt }: Pick<JobParams, 'spec' | 'createdAt' | 'runAt'>,
  fields: Partial<Job>,
): Job {
  const { steps, queue, policy } = spec;
  return wholeJob(seq, { steps, queue, policy, createdAt, runAt, ...fields });
}

/** The state that users see, leaving aside that a ready job may be running. */
export function stateOf({ status }: Job): Exclude<JobState, 'running'> {
  if (status.type === 'finished') return status.as;
  return ({ ready: 'waiting', scheduled: 'delayed', blocked: 'blocked' } as const)[status.type];
}

export function blockerOf({ status }: Job): Blocker | undefined {
  return status.type === 'blocked' ? status.on : undefined;
}

export function stepOf(job: Job): ChainStep {
  return job.steps[job.checkpoint.step ?? 0] as ChainStep;
}

export function isLastStep(job: Job): boolean {
  return (job.checkpoint.step ?? 0) === job.steps.length - 1;
}

export function attemptNumberOf(job: Job): number {
  return (job.attempt.earlier ?? 0) + 1;
}

export function dueAtOf(job: Job): number {
  return job.dueAt ?? job.runAt;
}

export function hasExpired(job: Job, now: number): boolean {
  return now > dueAtOf(job) + (job.policy.expiresAfter ?? Infinity);
}

/** Whether the job has done part of its work, which a replacement must not cut short. */
export function isUnderWay({ attempt, checkpoint }: Job): boolean {
  return attempt.suspended === true || checkpoint.step !== undefined || checkpoint.hasLog === true;
}

/** The failed attempt that a transition from `before` to `after` has added, if it added one. */
export function newErrorOf(before: Job, after: Job): FailedAttempt | undefined {
  return after.errors === before.errors ? undefined : after.errors[after.errors.length - 1];
}

/** The failure that the job has not got past, if there is one. */
export function currentErrorOf(job: Job): FailedAttempt | undefined {
  return hasFailed(job) || job.attempt.failures ? job.errors[job.errors.length - 1] : undefined;
}
