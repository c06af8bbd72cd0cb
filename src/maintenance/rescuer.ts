/** Settles the leases of executions that have ended without saving. */
import { gapsBetween } from '../common/gaps';
import { apply } from '../jobs/apply';
import { labelOf } from '../jobs/job-info';
import type { Journal } from '../model/attempt-result';
import type { Job } from '../model/job';
import { type Lease, seqsOf } from '../model/lease';
import { countStarts } from '../model/limits';
import { queueState, RUNTIME_WINDOW } from '../model/state';
import { hasFailed } from '../model/status';
import { addTo } from '../model/tally';
import { EXECUTION_LIMIT, LONG_EXECUTION_LIMIT, SAVE_INTERVAL, withSample } from '../model/timing';
import { type Farewell, readCheckpoint, readFarewell } from '../storage/checkpoints';
import { TABLES } from '../storage/keys';
import { logError, type Transaction } from '../transactions/transaction';
import { applyOutcome, applyResult, completeLease } from '../worker/completer';

/** Only the job whose code was running is charged. Where that is unknown, it is found out next time. */
function chargeDeath(tx: Transaction, lease: Lease, checkpoint: Journal | undefined): void {
  const { records, state, now } = tx;
  const suspects = checkpoint ? (checkpoint.inFlight ?? []) : seqsOf(lease);
  const job = records.pendingJob(suspects.length === 1 ? suspects[0] : checkpoint?.active);
  if (job) {
    logError(tx, `An execution died while it ran ${labelOf(tx, job)}.`);
    if (job.status.type === 'ready') applyOutcome(tx, job, { type: 'died' }, now);
  } else if (suspects.length > 1) {
    logError(tx, `An execution died while it ran jobs of the queue "${lease.queue}".`);
    // Checkpoints did not name the job: they were lost, or it died in a call that all had a part in.
    const alone = checkpoint ? lease.isolated === true : lease.hasCheckpoints;
    queueState(state, lease.queue).crashIsolation = { jobs: suspects.length, alone };
  }
}

/** The worker could not save because the lock was taken, so these functions may have kept it. */
function noteKeptLock(tx: Transaction, { keptLock = [] }: Farewell): void {
  for (const timing of tx.state.timings) if (keptLock.includes(timing.run)) timing.keepsLock = true;
}

/** False if only a share of the results was saved. `readsFarewell` is set once an execution. */
export function rescue(tx: Transaction, readsFarewell: boolean): boolean {
  const { state, store, broker, now } = tx;
  const isLate = (lease: Lease) => now > lease.claimedAt + lease.expected + 2 * SAVE_INTERVAL;
  const farewell = readsFarewell && state.leases.some(isLate) ? readFarewell(store) : undefined;
  for (const lease of state.leases) {
    const hasLeft = lease.worker === farewell?.worker;
    if (lease.expiresAt > now && !hasLeft) continue;
    const checkpoint = readCheckpoint(store, lease);
    if (!completeLease(tx, lease, checkpoint ?? { results: [] })) return false;

    // Unreported starts and running time count as late as they can have happened.
    const endedAt = hasLeft ? farewell.at : lease.expiresAt;
    const counted =
      checkpoint?.results.filter(({ countedAt }) => countedAt).map(({ seq }) => seq) ?? [];
    const unreported = checkpoint
      ? checkpoint.inFlight?.filter((seq) => !counted.includes(seq)).length
      : lease.starts;
    countStarts(queueState(state, lease.queue), broker.settings, endedAt, unreported ?? 0);
    state.runtime = addTo(state.runtime, RUNTIME_WINDOW, endedAt, endedAt - lease.claimedAt);
    if (hasLeft) noteKeptLock(tx, farewell);
    chargeDeath(tx, lease, checkpoint);
  }
  return true;
}

/**
 * A worker has outlived its lease, so this account's executions last longer than 6 minutes. Its jobs
 * were taken for dead, but those that it has finished stay finished.
 */
export function acceptLate(tx: Transaction, claimed: Job[], { results }: Journal): void {
  const { records, state } = tx;
  const more = LONG_EXECUTION_LIMIT - (state.executionLimit ?? EXECUTION_LIMIT);
  for (const lease of state.leases) lease.expiresAt += more;
  state.executionLimit = LONG_EXECUTION_LIMIT;
  for (const result of results.filter(({ outcome }) => outcome.type === 'done')) {
    const before = claimed.find(({ seq }) => seq === result.seq);
    let job = records.find<Job>(result.seq, [TABLES.pending, TABLES.failed]);
    if (!before || !job || job.checkpoint.step !== before.checkpoint.step) continue;
    if (hasFailed(job)) job = apply(tx, job, { type: 'reopen', isBehind: false });
    // The worker that is running it again must not have its result taken for the next step's.
    for (const lease of state.leases)
      lease.gaps = gapsBetween(seqsOf(lease).filter((seq) => seq !== result.seq));
    state.timings = withSample(state.timings, job, result);
    // The children that a checkpoint held have been added, and the log has been written.
    const added = (job.checkpoint.children ?? 0) - (before.checkpoint.children ?? 0);
    applyResult(tx, job, { ...result, children: result.children?.slice(added), log: undefined });
  }
}
