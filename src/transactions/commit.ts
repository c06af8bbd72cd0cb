/** What every change ends with: prune, lay out, arrange wake-ups, commit, and at times sweep. */
import type { Scope } from '../broker/broker';
import { log } from '../broker/events';
import { hasCode, messageOf } from '../common/errors';
import { hasDeadWeight, prune } from '../maintenance/pruner';
import { sweep } from '../storage/sweep';
import { deleteReplaced, layOut, writeRevision } from '../storage/write';
import { HOUR } from '../time/duration';
import { arrangeTasks } from '../wakeups/cloud-tasks';
import { wakeUpNeededAt } from '../wakeups/plan';
import { reconcileWakeUps, type WakeUpRequest } from '../wakeups/reconcile';
import { LEVELS, limitFor } from './capacity';
import type { Purpose, Transaction } from './transaction';

const SWEEP_INTERVAL = 3 * HOUR;

export interface CommitRequest {
  scope: Scope;
  purpose: Purpose;
  isNewWork: boolean;
  /** Absent for a step that only prepares the store, and leaves the triggers to the change itself. */
  wakeUps?: WakeUpRequest;
}

/** Whoever ends the last trigger sweeps. Where more is always to come, a worker does now and then. */
function planSweep(tx: Transaction, { isLeaving }: WakeUpRequest): boolean {
  const { state, records, broker, now } = tx;
  const { standing, handler, retired } = state.wake;
  const standsDown = !standing && wakeUpNeededAt(state, broker.settings, now) === undefined;
  const isStale = now - (state.sweptAt ?? 0) > SWEEP_INTERVAL;
  const sweeps = isLeaving ? standsDown || isStale : standsDown && handler !== undefined;
  if (records.revision.stored === null) return sweeps;
  if (!standsDown) delete state.lastSweeps;
  else if (sweeps && (handler ?? retired)) state.lastSweeps = (state.lastSweeps ?? 0) + 1;
  if (sweeps) state.sweptAt = now;
  return sweeps;
}

/** Returns whether that worked. The change stands even if it did not. */
function deleteUnused({ broker, store, records }: Transaction, remove: typeof sweep): boolean {
  try {
    remove(store, records.revision);
    return true;
  } catch (error) {
    log(broker, 'error', `Old pages could not be deleted yet. ${messageOf(error)}`);
    return false;
  }
}

/** Stores the change. Returns the clearing up that follows, which needs no lock. */
export function commit(tx: Transaction, request: CommitRequest): () => void {
  const { broker, store, records, state, degrade } = tx;
  const { scope, purpose, isNewWork, wakeUps } = request;
  const { revision } = records;
  // An enqueue should cost no more than it must.
  if (purpose !== 'add' || degrade.level > LEVELS.none) prune(tx);
  records.refreshTimers();
  const sendTasks = wakeUps && arrangeTasks(tx, purpose, wakeUps.isLeaving);

  const flushesAll = degrade.level > LEVELS.none || hasDeadWeight(tx);
  // A rewritten page costs a waiting caller time, and each further worker a call to read it again.
  const isRushed = (purpose === 'add' && store.lock.wasContended) || state.leases.length > 1;
  const flushes = flushesAll ? 'all' : isRushed ? 'late' : 'when full';
  layOut(revision, limitFor(revision, degrade, isNewWork), flushes);

  const sweeps = wakeUps && planSweep(tx, wakeUps);
  const triggers = wakeUps && reconcileWakeUps(tx, { ...wakeUps, scope, purpose });
  try {
    writeRevision(store, revision);
  } catch (error) {
    // If anything may have been written, the new triggers stay to bring a worker that sweeps.
    const wroteNothing = hasCode(error, 'STORE_FULL') || revision.added.size === 0;
    if (wroteNothing && !hasCode(error, 'OUTCOME_UNKNOWN')) triggers?.undo();
    throw error;
  }
  broker.seenSeq = state.nextSeq;
  const isSwept = !sweeps || deleteUnused(tx, sweep);
  return () => {
    const isTidy = deleteUnused(tx, deleteReplaced) && isSwept;
    triggers?.finish({ isTidy, renewsCopy: sweeps === true });
    sendTasks?.();
  };
}
