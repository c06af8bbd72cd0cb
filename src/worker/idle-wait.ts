/** When a worker sleeps until the next work instead of leaving it to a trigger. */
import {
  activeQueues,
  backlogOpenings,
  earliest,
  freeSlotsIn,
  isWorthSleeping,
  LONGEST_SLEEP,
  runtimeOpensAt,
} from '../model/limits';
import type { QueueState } from '../model/state';
import { MINUTE, SECOND } from '../time/duration';
import { SAVE_INTERVAL, WORKING_TIME } from '../model/timing';
import type { Transaction } from '../transactions/transaction';
import type { Backlog } from './ready-jobs';
import { hasStopped, type Worker } from './worker';

/** A sleeper this near its end is relieved, which leaves time for a ticker to bring the relief. */
const RELIEF = 2 * MINUTE;
const WAKING = 2 * SECOND;
const STANDBY_SLEEP = 2 * SECOND;

function within(time: number | undefined, span: number, now: number): number | undefined {
  return time !== undefined && time > now && time - now <= span ? time : undefined;
}

/** The queues that are not paused, and whose concurrency lets another job be under way. */
function queuesWithRoom({ broker, state }: Transaction): QueueState[] {
  return activeQueues(state).filter(({ name }) => freeSlotsIn(state, name, broker.settings) > 0);
}

/** When a rate limit or a hold next lets a due job start, if that is worth sleeping for. */
function nextOpening(tx: Transaction): number | undefined {
  const { broker, state, now } = tx;
  const queues = queuesWithRoom(tx).filter(({ name }) => {
    const { rateLimit = { count: 1, per: LONGEST_SLEEP } } = broker.settings.queues.get(name) ?? {};
    return isWorthSleeping(state, rateLimit, now);
  });
  return earliest(
    backlogOpenings(queues, broker.settings, now).map((at) => within(at, LONGEST_SLEEP, now)),
  );
}

/** Whether a claim may sleep between its jobs for their rate limit. No other queue must wait for it. */
export function maySleepInClaim(tx: Transaction, { queue, rate }: Backlog): boolean {
  const { broker, state, now } = tx;
  if (!rate || broker.settings.cloudTasks || !isWorthSleeping(state, rate, now)) return false;
  const others = queuesWithRoom(tx).filter((other) => other !== queue);
  return backlogOpenings(others, broker.settings, now).every((at) => at > now + SAVE_INTERVAL);
}

function nextToWaitFor(tx: Transaction): number | undefined {
  const { broker, state, now } = tx;
  if (broker.settings.cloudTasks) return undefined;
  if (state.paused || runtimeOpensAt(state, broker.settings, now) > now) return undefined;
  return earliest([within(state.timers.fineSchedule, MINUTE, now), nextOpening(tx)]);
}

/** Whether this worker has come to relieve another, which is in a job and so has no next time yet. */
function standsBy({ state, now }: Transaction, worker: Worker): boolean {
  const { sleeper, leases } = state;
  if (!sleeper || leases.length === 0 || worker.leases > 0) return false;
  const left = sleeper.deadline - now;
  return sleeper.worker === worker.id
    ? now < worker.deadline - WORKING_TIME + RELIEF
    : left > 0 && left <= RELIEF;
}

/** Whether another worker has taken over the watch while this one slept. */
export function isRelieved({ state: { sleeper } }: Transaction, worker: Worker): boolean {
  return sleeper !== undefined && sleeper.deadline > worker.deadline;
}

/** The time to sleep until, if this worker is to be the one that does. */
export function planIdleWait(tx: Transaction, worker: Worker): number | undefined {
  const { state, now } = tx;
  if (worker.starter.type === 'caller') {
    // It waits only for jobs that are due, and takes no other worker's watch.
    const opening = nextOpening(tx) ?? Infinity;
    return opening + WAKING > worker.deadline || hasStopped(worker, opening) ? undefined : opening;
  }
  const until = nextToWaitFor(tx) ?? (standsBy(tx, worker) ? now + STANDBY_SLEEP : undefined);
  if (state.sleeper?.worker === worker.id) delete state.sleeper;
  if (until === undefined || until + WAKING > worker.deadline) return undefined;
  const other = state.sleeper;
  const isCovered =
    other &&
    now < other.until + WAKING &&
    other.until <= until &&
    (other.deadline - now > RELIEF || other.deadline >= worker.deadline);
  if (isCovered) return undefined;
  state.sleeper = { worker: worker.id, until, deadline: worker.deadline };
  return until;
}
