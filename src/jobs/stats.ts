import { leasesOn, runningIn } from '../model/lease';
import { ASYNC_QUEUE } from '../model/job-spec';
import { runtimeUsed } from '../model/limits';
import { emptyQueue, type QueueState, THROUGHPUT_WINDOW } from '../model/state';
import { MINUTE } from '../time/duration';
import { JOB_STATES, type QueueStats, type StateCounts, type Stats } from '../common/public-types';
import { nextWakeUpAt, runtimeResumesAt } from '../wakeups/plan';
import { dateOf } from './job-info';
import type { View } from '../transactions/transaction';

function queueStats(view: View, queue: QueueState): QueueStats {
  const { state } = view;
  const { delayed, blocked, succeeded, failed, cancelled } = queue;
  const leased = leasesOn(state, queue.name).flatMap((lease) => runningIn(lease));
  const running = Math.min(queue.waiting, leased.length);
  const holds = (state.quotaHolds ?? []).filter((hold) => hold.queue === queue.name);
  const heldUntil = Math.max(queue.heldUntil ?? 0, ...holds.map(({ until }) => until));
  return {
    waiting: queue.waiting - running,
    delayed,
    blocked,
    running,
    succeeded,
    failed,
    cancelled,
    paused: queue.paused === true,
    heldUntil: dateOf(view, heldUntil > view.now ? heldUntil : undefined),
  };
}

function throughputOf({ state, now }: View): number[] {
  const minutes = Array.from({ length: THROUGHPUT_WINDOW.buckets }, () => 0);
  for (const [at, jobs] of state.throughput) {
    const index = minutes.length - 1 - (Math.floor(now / MINUTE) - Math.floor(at / MINUTE));
    if (index in minutes) minutes[index] = jobs;
  }
  return minutes;
}

/** Reads nothing but the root. */
export function statsOf(view: View): Stats {
  const { broker, records, state, store, now } = view;
  const unused = [...broker.settings.queues.keys()]
    .filter((name) => name !== ASYNC_QUEUE && !state.queues.some((queue) => queue.name === name))
    .map(emptyQueue);
  const queues = [...unused, ...state.queues].map((it) => [it.name, queueStats(view, it)] as const);
  const totals = JOB_STATES.map((key) => [key, queues.reduce((sum, [, it]) => sum + it[key], 0)]);
  const usage = records.revision.usage();
  const nextWakeUp = nextWakeUpAt(state.wake, now);
  const resumesAt = runtimeResumesAt(state, broker.settings, now);
  return {
    ...(Object.fromEntries(totals) as StateCounts),
    queues: Object.fromEntries(queues),
    paused: state.paused === true,
    schedules: state.schedules,
    failedDropped: state.failedDropped,
    storage: {
      used: records.revision.stored === null ? 0 : usage.properties,
      limit: store.space.forNewWork,
      overflow: usage.files,
    },
    nextWakeUp: dateOf(view, nextWakeUp && Math.max(nextWakeUp, resumesAt ?? 0)),
    runtime: {
      used: runtimeUsed(state, now),
      limit: broker.settings.dailyRuntime ?? null,
      resumesAt: dateOf(view, resumesAt),
    },
    throughput: throughputOf(view),
    damage: state.damage?.message ?? null,
  };
}
