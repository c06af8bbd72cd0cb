/** What waits in each open queue, as a worker sees it when it claims jobs or asks for more workers. */
import type { Job } from '../model/job';
import { jobsHeldBy, leasesOn, seqsOf } from '../model/lease';
import {
  activeQueues,
  freeSlotsIn,
  queueOpensAt,
  type RateLimit,
  runtimeOpensAt,
  startsAllowed,
  unreservedRate,
} from '../model/limits';
import type { QueueState } from '../model/state';
import { readyPrefix } from '../storage/keys';
import type { View } from '../transactions/transaction';

export interface Backlog {
  queue: QueueState;
  concurrency: number;
  /** Further jobs that the concurrency lets be under way. */
  room: number;
  /** The rate limit, less what leases have reserved. */
  rate?: RateLimit;
  /** How many of the jobs that are due and in no lease could start from now until `ahead` has passed. */
  sizeWithin(ahead: number): number;
  /** Those jobs in order. */
  jobs(): Generator<Job>;
}

/** `taken` are jobs that the caller has under way, though no lease names them at this moment. */
export function backlogOf(view: View, queue: QueueState, taken: number[] = []): Backlog {
  const { records, state, now } = view;
  const { settings } = view.broker;
  const leases = leasesOn(state, queue.name);
  const leased = new Set([...leases.flatMap(seqsOf), ...taken]);
  const concurrency = settings.queues.get(queue.name)?.concurrency ?? 1;
  const rate = unreservedRate(state, queue.name, settings);
  const resumable = queue.suspended.filter((seq) => !leased.has(seq));
  const unclaimed = Math.max(0, queue.waiting - jobsHeldBy(leases) - taken.length);
  return {
    queue,
    concurrency,
    room: freeSlotsIn(state, queue.name, settings),
    rate,
    sizeWithin: (ahead) =>
      Math.min(unclaimed, startsAllowed(queue, rate, now, ahead) + resumable.length),
    *jobs() {
      const mayStartNew = startsAllowed(queue, rate, now) > 0;
      const heldGroups = new Set<unknown>(leases.flatMap((lease) => lease.heldGroups ?? []));
      for (const seq of mayStartNew
        ? records.seqs(readyPrefix(queue.name), queue.waiting)
        : resumable) {
        const job = leased.has(seq) ? undefined : (records.pendingJob(seq) as Job);
        if (job && !heldGroups.has(job.policy.group)) yield job;
      }
    },
  };
}

/** `isFree`: the worker uses no trigger time, so `dailyRuntime` does not hold it back. */
export function isOpen(
  { broker: { settings }, state, now }: View,
  queue: QueueState,
  isFree: boolean,
): boolean {
  const hasRuntime = isFree || runtimeOpensAt(state, settings, now) <= now;
  return (
    hasRuntime && activeQueues(state).includes(queue) && queueOpensAt(queue, settings, now) <= now
  );
}

export function openBacklogs(view: View, isFree = false): Backlog[] {
  return view.state.queues
    .filter((queue) => queue.waiting > 0 && isOpen(view, queue, isFree))
    .map((queue) => backlogOf(view, queue))
    .filter((backlog) => backlog.sizeWithin(0) > 0);
}
