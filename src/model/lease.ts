/** A worker's hold on some of one queue's jobs. While it lasts, no other worker takes them. */
import { numbersFrom } from '../common/gaps';
import type { Journal } from './attempt-result';

/** Leaves the host a third of the user's 30 executions. */
export const MOST_LEASES = 20;

export interface Lease {
  /** The worker's id and a count. A checkpoint is believed only if it bears this. */
  id: string;
  worker: string;
  queue: string;
  /** The jobs' seqs, each as its distance from the one before. */
  gaps: number[];
  /** How many of them may be under way at once. This counts against the queue's concurrency. */
  slots: number;
  /** The most starts that it may make in one window of the rate limit. */
  starts: number;
  /** Whether the worker writes checkpoints to the cache. */
  hasCheckpoints: boolean;
  /** It was claimed under the queue's `crashIsolation`. */
  isolated?: true;
  /** How many of its results are saved, where a full store has made that take several commits. */
  saved?: number;
  /** How many of its jobs have been cancelled since the claim. They may still be running. */
  cancelled?: number;
  /** The groups of those jobs. They have left their lines, but the next must not start yet. */
  heldGroups?: string[];
  claimedAt: number;
  /** How long its jobs should take. */
  expected: number;
  /** When the worker's execution is over for certain. */
  expiresAt: number;
}

export function leasesOn({ leases }: { leases: Lease[] }, queue: string): Lease[] {
  return leases.filter((lease) => lease.queue === queue);
}

export function seqsOf({ gaps }: Lease): number[] {
  return numbersFrom(gaps);
}

export function leasesBySeq({ leases }: { leases: Lease[] }): Map<number, Lease> {
  return new Map(leases.flatMap((lease) => seqsOf(lease).map((seq) => [seq, lease])));
}

export function isLeased({ leases }: { leases: Lease[] }, seq: number): boolean {
  return leases.some((lease) => seqsOf(lease).includes(seq));
}

/** How many of a queue's waiting jobs these leases hold. */
export function jobsHeldBy(leases: Lease[]): number {
  return leases.reduce((sum, { gaps, cancelled = 0 }) => sum + gaps.length - cancelled, 0);
}

/**
 * The one answer to which jobs are running: those that the worker's checkpoint names or, with no
 * checkpoint at hand, the first that the lease has room for.
 */
export function runningIn(lease: Lease, checkpoint?: Journal): number[] {
  return checkpoint?.inFlight ?? seqsOf(lease).slice(0, lease.slots);
}
