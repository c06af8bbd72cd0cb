/**
 * Cloud Tasks as wake-ups to the second. They come on top of the triggers, which stay as they
 * are: a task can fail unseen, since Google's error pages answer 200 too.
 */
import { messageOf } from '../common/errors';
import { MOST_LEASES } from '../model/lease';
import {
  activeQueues,
  backlogOpenings,
  earliest,
  nextTimerAt,
  runtimeOpensAt,
} from '../model/limits';
import type { State } from '../model/state';
import { DAY, MINUTE, SECOND } from '../time/duration';
import { type CloudTasks, createTask } from '../platform/cloud-tasks';
import { digest, randomSecret, signature } from '../platform/text';
import { openBacklogs } from '../worker/ready-jobs';
import { log } from '../broker/events';
import { demand } from './autoscale';
import type { Purpose, Transaction } from '../transactions/transaction';

type Tasks = NonNullable<State['tasks']>;

/** Cloud Tasks takes 30 days. The worker that this wakes sends the next. */
const FURTHEST = 29 * DAY;
/** A task that has not come this long after its time is no longer counted on, then forgotten. */
const ON_ITS_WAY = 10 * SECOND;
const FORGOTTEN = 5 * MINUTE;
const MOST_AT_ONCE = 9;
const MOST_PENDING = 20;

export function tasksIn(state: State): Tasks {
  return (state.tasks ??= { secret: randomSecret(), sent: 0, pending: [] });
}

export function wakeUpBody({ secret }: Tasks, number: number): string {
  return JSON.stringify({ jobBrokerWakeUp: number, signature: signature(String(number), secret) });
}

/** Google advises names that are spread evenly; a signature is, and no two stores share one. */
export function sendTask(settings: CloudTasks, tasks: Tasks, number: number, at: number): void {
  const body = wakeUpBody(tasks, number);
  createTask(settings, digest(body), at, body);
}

/** How many more workers should start at once. */
function workersWanted(tx: Transaction, purpose: Purpose, isLeaving = false): number {
  const free = Math.min(MOST_AT_ONCE, MOST_LEASES - tx.state.leases.length);
  if (!openBacklogs(tx).some(({ room }) => room > 0)) return 0;
  if (purpose !== 'work') return Math.min(free, 1);
  return Math.min(free, Math.max(demand(tx).startable, isLeaving ? 1 : 0));
}

/** When work that cannot start now will be able to. */
function nextOpening({ broker: { settings }, state, now }: Transaction): number | undefined {
  const runtimeOpens = runtimeOpensAt(state, settings, now);
  const backlogs = backlogOpenings(activeQueues(state), settings, now)
    .map((at) => Math.max(at, runtimeOpens))
    .filter((at) => at > now);
  const opening = earliest([...backlogs, nextTimerAt(state)]) ?? Infinity;
  return opening === Infinity ? undefined : Math.min(Math.max(opening, now), now + FURTHEST);
}

/** Notes the tasks that are lacking. Returns what sends them, for after the commit. */
export function arrangeTasks(tx: Transaction, purpose: Purpose, isLeaving?: boolean) {
  const { broker, state, now } = tx;
  const settings = broker.settings.cloudTasks;
  if (!settings || (state.stalled?.until ?? 0) > now) return undefined;
  const comingBy = (time: number) =>
    (state.tasks?.pending ?? []).filter(({ at }) => at > now - ON_ITS_WAY && at <= time).length;
  const times = Array.from(
    { length: workersWanted(tx, purpose, isLeaving) - comingBy(now) },
    () => now,
  );
  const opening = nextOpening(tx);
  // Whichever worker comes first plans again, so one task ahead is enough.
  if (opening !== undefined && times.length + comingBy(opening) === 0) times.push(opening);
  if (times.length === 0) return undefined;

  const tasks = tasksIn(state);
  const added = times.map((at) => ({ number: ++tasks.sent, at }));
  tasks.pending = [...tasks.pending.filter(({ at }) => at > now - FORGOTTEN), ...added]
    .sort((a, b) => Math.abs(a.at - now) - Math.abs(b.at - now))
    .slice(0, MOST_PENDING);
  return () => {
    try {
      for (const { number, at } of added) sendTask(settings, tasks, number, at);
    } catch (error) {
      log(broker, 'error', `Jobs will wait for a trigger instead. ${messageOf(error)}`);
    }
  };
}

export function noteArrival({ tasks }: State, number: number): void {
  if (tasks) tasks.pending = tasks.pending.filter((task) => task.number !== number);
}
