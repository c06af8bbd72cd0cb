/** When a queue may start a job: pauses, holds, rate limits and the day's trigger time. */
import { MINUTE, SECOND } from '../time/duration';
import { leasesOn } from './lease';
import { type QueueState, RUNTIME_WINDOW, type State } from './state';
import { addTo, fallsUnder, type Tally, totalOf } from './tally';
import { AT_ONCE, SAVE_INTERVAL } from './timing';

export interface RateLimit {
  count: number;
  per: number;
}

export interface QueueLimits {
  concurrency: number;
  rateLimit?: RateLimit;
}

export interface Limits {
  queues: Map<string, QueueLimits>;
  dailyRuntime?: number;
}

/** A start counts for at most a fortieth of the window too long. */
const RATE_BUCKETS = 40;
/** What a day of wake-ups that find nothing to do costs. */
const IDLE_RUNTIME = 25 * SECOND;
/** The share of `dailyRuntime` by which the day's last job may be expected to run past it. */
const OVERRUN = 0.05;

/** The longest that a worker sleeps for a rate limit. Longer waits are left to a trigger. */
export const LONGEST_SLEEP = 15 * SECOND;
const SLEEP_PER_JOB = 2.5 * SECOND;
const SPARE_RUNTIME = 20 * MINUTE;

export function withStarts(tally: Tally, { per }: RateLimit, at: number, starts: number): Tally {
  return addTo(tally, { span: per, buckets: RATE_BUCKETS }, at, starts);
}

export function countStarts(queue: QueueState, limits: Limits, at: number, starts: number): void {
  const rate = limits.queues.get(queue.name)?.rateLimit;
  if (rate && starts > 0) queue.starts = withStarts(queue.starts ?? [], rate, at, starts);
}

/** How many further jobs the queue's concurrency lets a worker have under way. */
export function freeSlotsIn(state: State, queue: string, limits: Limits): number {
  const taken = leasesOn(state, queue).map(({ slots }) => slots);
  const free = taken.reduce((left, it) => left - it, limits.queues.get(queue)?.concurrency ?? 0);
  // Beside a worker that makes full bulk calls, a few slots would cost as much time for far less work.
  return taken.some((slots) => slots >= AT_ONCE && slots > 4 * free) ? 0 : free;
}

/** The queue's rate limit, less what its leases have reserved. */
export function unreservedRate(state: State, queue: string, limits: Limits): RateLimit | undefined {
  const rate = limits.queues.get(queue)?.rateLimit;
  const reserved = leasesOn(state, queue).reduce((sum, lease) => sum + lease.starts, 0);
  return rate && { count: Math.max(0, rate.count - reserved), per: rate.per };
}

/** How many jobs `rate` lets the queue start from `now` until `ahead` has passed. */
export function startsAllowed(
  queue: QueueState,
  rate: RateLimit | undefined,
  now: number,
  ahead = 0,
): number {
  if (!rate) return Infinity;
  const free = Math.max(0, rate.count - totalOf(queue.starts ?? [], rate.per, now + ahead));
  return free + rate.count * Math.floor(ahead / rate.per);
}

/** When the queue may next start a job, concurrency aside. Infinity if it is not declared. */
export function queueOpensAt(queue: QueueState, limits: Limits, now: number): number {
  const declared = limits.queues.get(queue.name);
  if (!declared) return Infinity;
  const rate = queue.suspended.length === 0 ? declared.rateLimit : undefined;
  const rateOpensAt = rate ? fallsUnder(queue.starts ?? [], rate.per, rate.count, now) : now;
  return Math.max(rateOpensAt, queue.heldUntil ?? now);
}

export function runtimeUsed(state: State, now: number): number {
  return totalOf(state.runtime, RUNTIME_WINDOW.span, now);
}

/** The trigger time that workers will report when they have run the jobs that they hold. */
export function runtimeReserved({ leases }: State, now: number): number {
  return leases.reduce(
    (sum, lease) => sum + Math.max(SAVE_INTERVAL, lease.expected, now - lease.claimedAt),
    0,
  );
}

/**
 * Whether a worker should sleep through short waits for this rate limit. Sleep is trigger time, so
 * once the day's is no longer plentiful, each second of it must let enough jobs through.
 */
export function isWorthSleeping(state: State, { count, per }: RateLimit, now: number): boolean {
  return (
    Math.min(per, LONGEST_SLEEP) <= count * SLEEP_PER_JOB || runtimeUsed(state, now) < SPARE_RUNTIME
  );
}

/** When `dailyRuntime` next lets a job start. */
export function runtimeOpensAt(state: State, { dailyRuntime }: Limits, now: number): number {
  if (dailyRuntime === undefined) return now;
  const kept = IDLE_RUNTIME + Math.max(0, (state.runtimeNeeded ?? 0) - OVERRUN * dailyRuntime);
  const usable = Math.max(dailyRuntime - kept, dailyRuntime / 2) - runtimeReserved(state, now);
  // With all of it reserved, the time is known only once those workers have reported.
  return usable > 0 ? fallsUnder(state.runtime, RUNTIME_WINDOW.span, usable, now) : now + MINUTE;
}

export function activeQueues(state: State): QueueState[] {
  return state.paused ? [] : state.queues.filter((queue) => !queue.paused);
}

/** When each of these queues that has waiting jobs may start one. */
export function backlogOpenings(queues: QueueState[], limits: Limits, now: number): number[] {
  return queues.filter(({ waiting }) => waiting > 0).map((it) => queueOpensAt(it, limits, now));
}

/** When the next delayed job, schedule, timeout or quota hold comes due. */
export function nextTimerAt(state: State): number | undefined {
  if (state.paused) return undefined;
  const { delayed, timeout, schedule, fineSchedule } = state.timers;
  const isAny = (status: 'delayed' | 'blocked') => activeQueues(state).some((it) => it[status] > 0);
  const holds = (state.quotaHolds ?? []).map(({ until, check }) =>
    Math.min(until, check?.at ?? until),
  );
  return earliest([
    isAny('delayed') ? delayed : undefined,
    // Room may come at any time, as failed jobs and reservations grow old.
    ...(isAny('blocked') ? [timeout, ...holds, state.lackingRoom ? Infinity : undefined] : []),
    schedule,
    fineSchedule,
  ]);
}

/**
 * When another worker could next do something: undefined if nothing is pending, Infinity if no time
 * is known. A queue that has a worker needs none until that worker's lease runs out.
 */
export function nextWorkAt(state: State, limits: Limits, now: number): number | undefined {
  const unserved = activeQueues(state).filter(({ name }) => leasesOn(state, name).length === 0);
  const due = earliest([...backlogOpenings(unserved, limits, now), nextTimerAt(state)]);
  const next = earliest([
    due && Math.max(due, runtimeOpensAt(state, limits, now)),
    state.unreported && now,
    ...state.leases.map(({ expiresAt }) => expiresAt),
  ]);
  return next && Math.max(next, state.stalled?.until ?? 0);
}

export function earliest(times: (number | undefined)[]): number | undefined {
  const known = times.filter((time) => time !== undefined);
  return known.length > 0 ? Math.min(...known) : undefined;
}
