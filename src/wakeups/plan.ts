/**
 * Which triggers pending work needs. Behind all of it stands one slow recurring trigger: the
 * `backstop`, or the `standing` one of `install()`. In front, near work has the `ticker`, which
 * fires every minute and is also the watchdog for kills, and far work has a one-shot `alarm`.
 */
import {
  earliest,
  type Limits,
  nextWorkAt,
  runtimeOpensAt,
  runtimeReserved,
  runtimeUsed,
} from '../model/limits';
import type { State } from '../model/state';
import { retire, type Role, ROLES, type WakeUp, type WakeUps, wakeUpsIn } from '../model/wake-ups';
import { DAY, HOUR, MINUTE } from '../time/duration';

export type Plan = Partial<Record<Role, Omit<WakeUp, 'id'> | WakeUp>>;

/** Up to here, ticking costs less trigger time than changing to an alarm and back. */
const NEAR = 3 * MINUTE;
/** Triggers start up to 90 s late. */
const GRACE = 2 * MINUTE;
/** Keeps the delay within a 32-bit integer; the worker that it wakes sets the next alarm. */
const LONGEST_ALARM = 20 * DAY;
/** Once callers have had to bring the ticker back this often, it outstays each job by LINGER. */
const REMADE_TO_LINGER = 3;
const LINGER = 3 * MINUTE;
/** Google's daily trigger time on a consumer account and on Workspace, and when each is near. */
const CONSUMER_QUOTA = 90 * MINUTE;
const NEAR_QUOTA = { consumer: HOUR, workspace: 5 * HOUR };
/** Our count of trigger time misses the ends of executions. */
const MAYBE_SPENT = CONSUMER_QUOTA - 5 * MINUTE;
/** While the quota seems spent a new trigger would only fail too, so that is tried this seldom. */
const RETRY_WHEN_SPENT = 3 * HOUR;

export function isMade(planned: Plan[Role]): planned is WakeUp {
  return planned !== undefined && 'id' in planned;
}

function expectedAt({ at, every = 0 }: WakeUp): number {
  return at + every;
}

export function isOverdue(wakeUp: WakeUp | undefined, now: number): boolean {
  return wakeUp !== undefined && now > expectedAt(wakeUp) + GRACE;
}

/** The triggers that should have fired by now, and are taken to be disabled or deleted. */
export function overdueRoles(wake: WakeUps, now: number): Role[] {
  return ROLES.filter((role) => isOverdue(wake[role], now));
}

/** The latest that the next trigger should fire. */
export function nextWakeUpAt(wake: WakeUps, now: number): number | undefined {
  const first = earliest(ROLES.map((role) => wake[role] && expectedAt(wake[role])));
  return first === undefined ? first : Math.max(first, now);
}

/** Whether a trigger is overdue, or was replaced for that and none has started a worker since. */
export function isSilent({ wake, runtime }: State, now: number): boolean {
  const [lastRunAt = 0] = runtime[runtime.length - 1] ?? [];
  return overdueRoles(wake, now).length > 0 || (wake.lateAt ?? 0) > lastRunAt;
}

/** Whether Google has stopped the triggers. It does not say so: they fall silent after much work. */
function isQuotaSpent(state: State, now: number): boolean {
  return isSilent(state, now) && runtimeUsed(state, now) >= MAYBE_SPENT;
}

/** While the day's trigger time is spent, about when work will go on. */
export function runtimeResumesAt(state: State, limits: Limits, now: number): number | undefined {
  const opensAt = runtimeOpensAt(state, limits, now);
  if (opensAt > now) return opensAt;
  // The quota comes back 24 hours after its first use.
  const firstUse = state.runtime.find(([at]) => at > now - DAY)?.[0];
  return firstUse !== undefined && isQuotaSpent(state, now) ? firstUse + DAY : undefined;
}

/** Whether a trigger is overdue, and replacing it may help. */
export function needsMending(state: State, now: number): boolean {
  const wasJustTried = now - (state.wake.lateAt ?? 0) < RETRY_WHEN_SPENT;
  return overdueRoles(state.wake, now).length > 0 && !(wasJustTried && isQuotaSpent(state, now));
}

/**
 * Whether to do with one-shot triggers. Once the day's trigger time is spent no worker runs to
 * delete a ticker, and it would fail every minute. A script that asks for more than a consumer's
 * quota is taken to have Workspace's.
 */
export function isNearQuota(state: State, { dailyRuntime = 0 }: Limits, now: number): boolean {
  const near = NEAR_QUOTA[dailyRuntime > CONSUMER_QUOTA ? 'workspace' : 'consumer'];
  return runtimeUsed(state, now) + runtimeReserved(state, now) > near;
}

/** Whether a worker has claimed jobs so lately that a ticker would not yet have gone. */
export function wasJustBusy({ queues }: State, now: number): boolean {
  return queues.some(({ servedAt = 0 }) => now - servedAt < LINGER);
}

export function mayLinger({ remade = 0 }: WakeUps): boolean {
  return remade >= REMADE_TO_LINGER;
}

/** When a trigger should next start a worker: undefined for never, Infinity if no time is known. */
export function wakeUpNeededAt(state: State, limits: Limits, now: number): number | undefined {
  const { leases, wake, stalled } = state;
  // Keeping the ticker costs less than making and deleting it for each of a stream of jobs.
  const lingers = wake.ticker && mayLinger(wake) && wasJustBusy(state, now);
  const ticks = (leases.length > 0 || lingers) && !isNearQuota(state, limits, now);
  return ticks ? Math.max(now, stalled?.until ?? 0) : nextWorkAt(state, limits, now);
}

/**
 * A trigger has started a worker. The event's id may have lost digits or be missing, so it is only
 * a hint. Without it, each trigger that may have fired gets the credit.
 */
export function noteFiring(wake: WakeUps, now: number, triggerUid: unknown): void {
  const fired = wakeUpsIn(wake).find(({ id }) => id === triggerUid || Number(id) === triggerUid);
  const role = wake.standing ? 'standing' : 'backstop';
  if (fired && wake.predecessor && [wake.predecessor, wake[role]].includes(fired)) {
    // Of the two, the one that has shown that it fires stays.
    retire(wake, [fired === wake.predecessor ? wake[role]?.id : wake.predecessor.id]);
    wake[role] = fired;
    delete wake.predecessor;
  }
  const oneShot =
    fired ?? [wake.alarm, ...(wake.extras ?? [])].find((it) => it && !it.every && it.at <= now);
  const wasOneShot = oneShot !== undefined && !oneShot.every;
  const isTicking = wake.ticker && (fired === wake.ticker || !isOverdue(wake.ticker, now));
  if (wake.ticker && isTicking) wake.ticker.at = now;
  const behind = wake[role];
  if (behind && (isTicking || !wasOneShot)) behind.at = now;
  if (!wasOneShot) return;
  retire(wake, [oneShot.id]);
  if (oneShot === wake.alarm) delete wake.alarm;
  else wake.extras = wake.extras?.filter((extra) => extra !== oneShot);
}

/**
 * The triggers for work that is due at `need`, keeping those of `live` that serve. Only a worker
 * that is leaving may `slowDown` to an alarm, so a stream of calls changes triggers only once.
 * Callers make the backstop too, since triggers made by a triggered run have come back disabled.
 */
export function planWakeUps(
  live: Plan,
  need: number | undefined,
  now: number,
  { slowDown = false, oneShotsOnly = false, isWorker = false },
): Plan {
  const { standing, backstop, ticker, alarm } = live;
  if (need === undefined || standing?.every === MINUTE) return { standing };
  const behind = standing ? { standing } : { backstop: backstop ?? { at: now, every: HOUR } };
  const newAlarm = { at: Math.min(Math.max(need, now), now + LONGEST_ALARM) };
  if (oneShotsOnly) {
    if (alarm && alarm.at <= Math.max(need, now)) return { ...behind, alarm };
    return need === Infinity ? behind : { ...behind, alarm: newAlarm };
  }
  const isFar = slowDown && need - now > NEAR;
  const maySleep = !ticker || isFar;
  if (maySleep && alarm && alarm.at > now && alarm.at <= need) return { ...behind, alarm };
  if (maySleep && need === Infinity) return behind;
  if (isFar) return { ...behind, alarm: newAlarm };
  // A worker that has come ahead of a due alarm does what that alarm was set for.
  const isServed = isWorker && alarm && alarm.at <= now;
  return {
    ...behind,
    ticker: ticker ?? { at: now, every: MINUTE },
    alarm: isServed ? undefined : alarm,
  };
}
