import type { Broker } from '../broker/broker';
import type { Realm } from '../common/data';
import type { Job } from '../model/job';
import type { BatchParams, JobParams } from '../model/job-spec';
import {
  EARLY,
  loadOf,
  SAVE_INTERVAL,
  timeNeeded,
  type Timing,
  timingOf,
  WORKING_TIME,
} from '../model/timing';
import { randomId } from '../platform/text';
import { BulkCalls } from './bulk/calls';
import type { Problem } from './failure-summary';
import { HeldWrites } from './held-writes';

/** Checks the arguments for a child as `enqueue` and `enqueueMany` would. `queue` is the parent's. */
export interface ChildReaders {
  job(queue: string, runs: unknown, data: unknown, options: unknown): JobParams;
  batch(queue: string, runs: unknown, items: unknown, options: unknown): BatchParams;
  step(options: unknown): Pick<JobParams['spec']['policy'], 'retries' | 'backoff'>;
}

/** What started a worker. */
export type Starter =
  | { type: 'trigger'; uid: unknown }
  /** Someone called `consumeJob` with no event. */
  | { type: 'hand' }
  | { type: 'task'; number: number }
  /** `work` or an open dashboard. Someone waits for it, so it starts nothing after `stopsAt`. */
  | { type: 'caller'; stopsAt: number };

/** One execution that runs jobs. */
export interface Worker {
  readonly broker: Broker;
  readonly readers: ChildReaders;
  readonly id: string;
  readonly deadline: number;
  readonly starter: Starter;
  readonly bulk: BulkCalls;
  readonly heldWrites: HeldWrites;
  /** It has neither run a job nor slept. */
  isFresh: boolean;
  /** What it throws would be in no failure mail: it has awaited a handler, or is no trigger's. */
  isUnheard: boolean;
  /** It has had to give up jobs in flight, and takes no more. */
  isOutOfTime?: boolean;
  /** How many leases it has taken. */
  leases: number;
  /** Trigger time is counted up to here. */
  chargedUntil: number;
  /** Tiny claims in a row behind someone who is still enqueueing. */
  chases: number;
  /** The queues whose every waiting job its last claim on them took. */
  readonly emptied: Set<string>;
  /** What listeners take for each job once it is saved. Until that is seen, a whole claim's time. */
  listenerCost: number;
  /** The longest that a job's own code has run at a stretch while other jobs waited. */
  longestSlice: number;
  /** To throw at the end, beside what its last poll finds. */
  readonly problems: Problem[];
}

/** What starting an execution takes before any code runs. */
const START_COST = 500;
const SAVED_EVENTS = ['succeeded', 'retrying', 'failed', 'enqueued'] as const;

export function createWorker(
  broker: Broker,
  host: object,
  readers: ChildReaders,
  starter: Starter,
): Worker {
  broker.realm = host as Realm;
  const heldWrites = new HeldWrites(broker);
  return {
    broker,
    readers,
    id: randomId(),
    deadline: broker.startedAt + WORKING_TIME,
    starter,
    bulk: new BulkCalls(broker, heldWrites),
    heldWrites,
    isFresh: starter.type !== 'caller' || Date.now() - broker.startedAt < EARLY,
    isUnheard: starter.type === 'task' || starter.type === 'caller',
    leases: 0,
    chargedUntil: broker.startedAt - START_COST,
    chases: 0,
    emptied: new Set(),
    listenerCost: SAVED_EVENTS.some((name) => broker.listeners.has(name)) ? SAVE_INTERVAL : 0,
    longestSlice: 0,
    problems: [],
  };
}

export function timeLeftOf({ deadline }: Worker): number {
  return deadline - Date.now();
}

/** Whether its caller's time will be up at `time`. */
export function hasStopped({ starter }: Worker, time = Date.now()): boolean {
  return starter.type === 'caller' && time >= starter.stopsAt;
}

/**
 * A fresh execution always starts its first job, and only a fresh one starts a rescued job. A job
 * that will not wait with those `underWay` must leave them the time that they need.
 */
export function mayStart(worker: Worker, job: Job, timings: Timing[], underWay: Job[]): boolean {
  if (hasStopped(worker)) return false;
  if (worker.isFresh) return true;
  if (job.attempt.rescued) return false;
  const beside = loadOf(timings, underWay);
  const needOf = (it: Job) => timeNeeded(it, timingOf(timings, it), beside);
  const waits = timingOf(timings, job)?.busy !== undefined;
  const owed = waits ? 0 : Math.max(0, ...underWay.map(needOf));
  return needOf(job) + owed + worker.listenerCost <= timeLeftOf(worker);
}
