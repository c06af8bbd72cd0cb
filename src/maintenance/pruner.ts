/** Keeps what has finished within bounds, and gives up what transactions/capacity.ts says may go. */
import { plural } from '../common/wording';
import { apply, applyAll } from '../jobs/apply';
import { BATCH_TABLES, releaseItems } from '../jobs/retention';
import type { Batch } from '../model/batch';
import type { Job } from '../model/job';
import type { StoredRecord } from '../model/records';
import { hasPending, pendingIn } from '../model/state';
import { hasErrorDetail } from '../storage/counts';
import { flush } from '../storage/map/flush';
import {
  BY_FINISH,
  LINE_NAMES,
  linePrefix,
  markIn,
  MARKS,
  seqOf,
  TABLES,
  timeOf,
} from '../storage/keys';
import type { Records } from '../storage/records';
import { DAY } from '../time/duration';
import { historyLimit, LEVELS, roomForOutcomes } from '../transactions/capacity';
import { logError, type Transaction } from '../transactions/transaction';
import { removeLog } from '../workflows/children';

const KEEP_FAILED = 30 * DAY;
/** Few enough that their pages can be rewritten beside the old ones. */
const FREED_AT_ONCE = 500;
/** About what a reservation takes as plain JSON. */
const RESERVATION_BYTES = 60;

/** This many of the latest jobs, batches and runs outlast any number of a batch's items. */
const LASTING = 50;

/** The history's keys, oldest first, but with the lasting ones at the end. */
function inOrderOfDropping({ records }: Transaction): string[] {
  const keys = [...records.revision.tree.keys(BY_FINISH)];
  const lasting = new Set(keys.filter((key) => markIn(key) === MARKS.lasting).slice(-LASTING));
  return [...keys.filter((key) => !lasting.has(key)), ...lasting];
}

/** Removes a failed record, with all that was kept in case it is retried. */
function removeFailed(tx: Transaction, record: Job | Batch): void {
  const { records } = tx;
  records.remove(record);
  if (record.kind === 'batch') return releaseItems(tx, record);
  applyAll(tx, removeLog(tx, record));
  const { subject } = record.origin;
  const batch = subject?.kind === 'batch' && records.find<Batch>(subject.seq, [TABLES.kept]);
  if (batch && batch.keptFor === 'retry') apply(tx, batch, { type: 'keep', keptFor: undefined });
}

export function prune(tx: Transaction): void {
  const { records, state, now } = tx;
  if (records.reservations.isPruneDue()) records.reservations.prune();
  for (const seq of records.due('failed', now - KEEP_FAILED)) {
    removeFailed(tx, records.get(TABLES.failed, seq) as Job | Batch);
  }

  const { history } = state.retention;
  const limit = historyLimit(state, tx.degrade);
  const isOver = () => history.count > limit.count || history.bytes > limit.bytes;
  for (const key of isOver() ? inOrderOfDropping(tx) : []) {
    records.remove(records.get(TABLES.history, seqOf(key)) as StoredRecord);
    state.prunedUpTo = Math.max(state.prunedUpTo ?? 0, timeOf(key));
    if (!isOver()) break;
  }

  state.queues = state.queues.filter(
    (it) => tx.broker.settings.queues.has(it.name) || pendingIn(it) + it.failed > 0 || it.paused,
  );
  if (state.damage && state.damage.at < now - KEEP_FAILED) delete state.damage;
}

/** Whether failed jobs or reservations have outlived their time, and wait only to be pruned. */
export function isPruneDue({ reservations, state, now }: Records): boolean {
  return reservations.isPruneDue() || (state.timers.failed ?? Infinity) <= now - KEEP_FAILED;
}

/** Trims errors, oldest first, and drops each schedule's failed firings but its latest. */
function trimFailed(tx: Transaction, most: number): number {
  const { records, state } = tx;
  const latestFiring = new Map<number, Job>();
  let [trimmed, dropped] = [0, 0];
  for (const job of state.trimmable ? records.scan<Job | Batch>(TABLES.failed) : []) {
    if (job.kind !== 'job') continue;
    if (hasErrorDetail(job)) {
      apply(tx, job, { type: 'trimErrors' });
      trimmed++;
    }
    const { schedule } = job.origin;
    const older = schedule && latestFiring.get(schedule.seq);
    if (schedule) latestFiring.set(schedule.seq, job);
    if (older) {
      removeFailed(tx, older);
      dropped++;
    }
    if (trimmed + dropped >= most) break;
  }
  state.failedDropped += dropped;
  if (dropped > 0) {
    const firings = plural(dropped, 'older failed firing');
    logError(tx, `Dropped ${firings} of schedules for lack of space.`);
  }
  return trimmed + dropped;
}

/** Takes the data out of kept items. Their results go if only a retry wants them, or as a last resort. */
function trimKept(tx: Transaction, most: number, level: number): number {
  const { records } = tx;
  let count = 0;
  for (const item of records.scan<Job | Batch>(TABLES.kept)) {
    if (item.kind !== 'job' || item.keptFor === undefined) continue;
    const batch = records.find<Batch>(item.keptFor, BATCH_TABLES);
    if (level === LEVELS.noResults || batch?.keptFor === 'retry') {
      if (batch) apply(tx, batch, { type: 'keep', keptFor: undefined });
      else records.remove(item);
      return 1;
    }
    if (!item.data) continue;
    records.save({ ...item, data: undefined });
    if (++count >= most) break;
  }
  return count;
}

/** Gives up some of what may go at this level, and returns whether there was any. */
export function freeSpace(tx: Transaction, level: number): boolean {
  const most = Math.min(tx.degrade.share, FREED_AT_ONCE);
  // The commit itself drops what has expired, and the history.
  return (
    isPruneDue(tx.records) ||
    tx.state.retention.history.count > 0 ||
    trimFailed(tx, most) > 0 ||
    trimKept(tx, most, level) > 0
  );
}

/**
 * Frees space for the jobs that are blocked for lack of it, when a worker has nothing else to run.
 * Returns whether to look again once that is stored.
 */
export function makeRoom(tx: Transaction): boolean {
  const { records, state } = tx;
  const [seq] = state.lackingRoom ? records.seqs(linePrefix(LINE_NAMES.room)) : [];
  if (seq === undefined) return false;
  const room = roomForOutcomes(records.revision);
  const hasFreed = freeSpace(tx, LEVELS.lean);
  // Finished jobs take their space until their pages are rewritten.
  flush(records.revision, 0);
  if (hasFreed || roomForOutcomes(records.revision) > room) return true;
  // Results that are kept until a batch ends must not be what keeps it from ending.
  const lacking = (records.pendingJob(seq)?.attempt.room ?? 0) - room;
  const isLastResort = state.leases.length === 0 && lacking > 0;
  return isLastResort && lacking <= state.retention.kept.bytes && freeSpace(tx, LEVELS.noResults);
}

/** Whether nothing is pending, yet pages hold more than what has finished: removals still buffered. */
export function hasDeadWeight({ records, state }: Transaction): boolean {
  if (hasPending(state)) return false;
  const { files, raw } = records.revision.usage();
  const retained = Object.values(state.retention).reduce((sum, { bytes }) => sum + bytes, 0);
  const reserved = RESERVATION_BYTES * (state.reservations?.count ?? 0);
  return files > 0 || raw > 1.2 * (retained + reserved) + 16 * 1024;
}
