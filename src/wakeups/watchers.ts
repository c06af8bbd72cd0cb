/**
 * An open dashboard runs jobs itself, and should hear of new ones within seconds. Reading the store
 * that often would spend the day's property quota, so commits leave a notice in the cache instead.
 */
import { jobsHeldBy, leasesOn } from '../model/lease';
import {
  activeQueues,
  earliest,
  freeSlotsIn,
  nextTimerAt,
  queueOpensAt,
  unreservedRate,
} from '../model/limits';
import { bestEffort } from '../platform/services';
import type { Store } from '../storage/store';
import { HOUR } from '../time/duration';
import type { Transaction, View } from '../transactions/transaction';

const KEY = 'work';
/** A page renews its watch, so this is how long notices go on after the last page has closed. */
const WATCH = 6 * HOUR;

export interface WorkNotice {
  writtenAt: number;
  /** When a further worker would find something to do. */
  workAt?: number;
  /** Notices are written until then. */
  watchedUntil: number;
}

/** For each queue, then for all else, when a further worker would find something to do. */
function openings({ broker: { settings }, state, now }: View): (number | undefined)[] {
  const ofQueues = activeQueues(state).map((queue) => {
    const hasRoom =
      freeSlotsIn(state, queue.name, settings) > 0 &&
      unreservedRate(state, queue.name, settings)?.count !== 0;
    const hasJobs = queue.waiting > jobsHeldBy(leasesOn(state, queue.name));
    return hasRoom && hasJobs ? queueOpensAt(queue, settings, now) : undefined;
  });
  const notBefore = Math.max(now, state.stalled?.until ?? 0);
  // If a worker has died, another can take its jobs once its lease has run out.
  const rescueAt = earliest(state.leases.map(({ expiresAt }) => expiresAt + 1));
  return [...ofQueues, nextTimerAt(state), rescueAt].map((at) =>
    at === undefined || at === Infinity ? undefined : Math.max(at, notBefore),
  );
}

/** This leaves the day's trigger time aside, since a page's worker uses none. */
export function furtherWorkAt(view: View): number | undefined {
  return earliest(openings(view));
}

function leaveNotice(tx: Transaction): void {
  tx.afterCommit(() => {
    const { watchedUntil = 0 } = tx.state;
    const notice: WorkNotice = { writtenAt: Date.now(), workAt: furtherWorkAt(tx), watchedUntil };
    tx.store.putInCache(KEY, JSON.stringify(notice));
  });
}

export function readNotice(store: Store): WorkNotice | undefined {
  const notice = bestEffort(() => JSON.parse(store.getFromCache(KEY) ?? '') as WorkNotice);
  return notice && notice.watchedUntil > Date.now() ? notice : undefined;
}

export function watch(tx: Transaction): void {
  tx.state.watchedUntil = tx.now + WATCH;
  leaveNotice(tx);
}

/** Comes before a change. The function that it returns leaves a notice if that made a difference. */
export function noteOpenings(tx: Transaction): (() => void) | undefined {
  if ((tx.state.watchedUntil ?? 0) <= tx.now) return undefined;
  const before = openings(tx).join();
  return () => {
    if (openings(tx).join() !== before) leaveNotice(tx);
  };
}
