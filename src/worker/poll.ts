/** A worker's one transaction: save what it has done, and decide what to do next. */
import type { Scope } from '../broker/broker';
import { hasCode } from '../common/errors';
import { resolveName } from '../common/function-names';
import { fireDueSchedules } from '../jobs/schedules';
import { makeRoom } from '../maintenance/pruner';
import { acceptLate, rescue } from '../maintenance/rescuer';
import { isCallOver, type Journal } from '../model/attempt-result';
import { RUNTIME_WINDOW } from '../model/state';
import { addTo } from '../model/tally';
import { timingOf } from '../model/timing';
import type { TriggerNote } from '../model/wake-ups';
import { bestEffort } from '../platform/services';
import { SECOND } from '../time/duration';
import { transact } from '../transactions/transact';
import { logError, type Transaction } from '../transactions/transaction';
import { extrasWanted } from '../wakeups/autoscale';
import { noteArrival } from '../wakeups/cloud-tasks';
import { triggersLeftBy } from '../wakeups/install';
import { noteFiring } from '../wakeups/plan';
import type { WakeUpRequest } from '../wakeups/reconcile';
import { releaseBlocked } from './blocked';
import { claim, type Claim, type InHand } from './claim';
import { completeLease } from './completer';
import type { Attempts } from './executor';
import { type Problem, problemsOf } from './failure-summary';
import { isRelieved, planIdleWait } from './idle-wait';
import type { Worker } from './worker';

/** Each tiny claim costs four calls; after this many, the next tick takes what has piled up. */
const MOST_CHASES = 3;
/** What a worker spends after its last reading of the clock: the write, and the triggers. */
const LEAVING_COST = 250;
const SCALING_ROUNDS = 2;

export interface PollRequest {
  scope: Scope;
  /** In a shared store, this account's owner token. */
  ownerToken?: string;
  attempts: Attempts;
  isFirst: boolean;
  hasSlept?: boolean;
  /** What is to be saved. */
  finished?: { claim: Claim; journal: Journal };
  /** A poll has failed, maybe in looking for more work, so this one saves and does no more. */
  savesOnly?: boolean;
  /** How long to wait for the lock. */
  patience?: number;
}

export type PollResult =
  | { type: 'run'; claim: Claim }
  /** The poll only saved, or saved only a part. */
  | { type: 'again'; isSaved: boolean }
  | { type: 'sleep'; until: number }
  | { type: 'leave'; problems: Problem[] }
  /** Another account has installed itself on the shared store. These triggers are ours to delete. */
  | { type: 'deposed'; triggers: string[]; note?: TriggerNote };

/** Ends the worker's lease. Returns what it still has in hand, or nothing if more is to be saved. */
function save(
  tx: Transaction,
  worker: Worker,
  { finished, attempts, savesOnly }: PollRequest,
): InHand | undefined {
  const { records, state, now } = tx;
  const own = state.leases.filter((lease) => lease.worker === worker.id);
  // A lease of ours that is not the finished one came from a commit whose outcome we never learnt.
  for (const lease of own) {
    if (
      !completeLease(
        tx,
        lease,
        lease.id === finished?.claim.lease.id ? finished.journal : { results: [] },
      )
    )
      return undefined;
  }
  if (finished) {
    const { claim: last, journal } = finished;
    const claimed = [...last.jobs, ...last.carried];
    if (now > last.lease.expiresAt)
      acceptLate(tx, own.length > 0 || savesOnly ? [] : claimed, journal);
    // The lock was free after these ran.
    for (const job of last.jobs.slice(-1)) delete timingOf(state.timings, job)?.keepsLock;
  }
  const inFlight = [...attempts.values()].filter(({ isParked }) => !isParked && own.length > 0);
  // A job that was cancelled meanwhile is left behind.
  const carried = inFlight
    .flatMap(({ job }) => records.pendingJob(job.seq) ?? [])
    .filter(({ status }) => status.type === 'ready');
  return {
    carried,
    uncounted: inFlight.filter(({ isUncounted }) => isUncounted).length,
    isParked: (job) => attempts.get(job.seq)?.isParkedAs(job) === true,
  };
}

/** Where the setting has not reached this execution, the stored name is what has just worked. */
function triggerFunctionIn({ broker, state }: Transaction): string | undefined {
  const { handler } = state.wake;
  return !broker.settings.triggerFunction && handler && resolveName(broker.realm, handler)
    ? handler
    : undefined;
}

function noteStart(tx: Transaction, { starter }: Worker): void {
  if (starter.type === 'task') noteArrival(tx.state, starter.number);
  if (starter.type !== 'trigger') return;
  noteFiring(tx.state.wake, tx.now, starter.uid);
  if (tx.records.revision.stored !== null) return;
  logError(
    tx,
    'A trigger fired, but there is no job store. If all properties were deleted, the jobs went with them.',
  );
}

export function isDeposed({ state }: Transaction, { scope, ownerToken }: PollRequest): boolean {
  return scope === 'shared' && state.owner !== ownerToken;
}

/** Trigger time is counted in a store that exists. */
function charge({ state, records, now }: Transaction, { starter }: Worker, ms: number): void {
  if (starter.type !== 'trigger' || records.revision.stored === null) return;
  state.runtime = addTo(state.runtime, RUNTIME_WINDOW, now, ms);
}

/** A transaction makes only a few triggers, so that callers get the lock in between. */
function addWorkers({ broker }: Worker, scope: Scope, triggerFunction: string | undefined): void {
  const change = (tx: Transaction) => ({ extras: extrasWanted(tx, false), tx });
  for (
    let round = 0;
    round < SCALING_ROUNDS && !broker.cannotScale && !broker.triggerFailure;
    round++
  ) {
    const { extras, tx } = transact(broker, 'work', change, {
      scope,
      wakeUps: (it) => ({ extras: it.extras, triggerFunction }),
    });
    if (!isShortOfExtras(tx, extras)) return;
  }
}

function isShortOfExtras({ state }: Transaction, wanted = 0): boolean {
  const { length = 0 } = state.wake.extras ?? {};
  return length > 0 && length < wanted;
}

/** One run of the poll's change. The worker is updated from it only once it is committed. */
class Poll {
  readonly result: PollResult;
  readonly wakeUps: WakeUpRequest;
  chases = 0;

  constructor(
    readonly tx: Transaction,
    private readonly worker: Worker,
    private readonly request: PollRequest,
  ) {
    const triggerFunction = triggerFunctionIn(tx);
    charge(tx, worker, tx.now - worker.chargedUntil);
    delete tx.state.stalled;
    this.result = this.decide();
    const { type } = this.result;
    const isLeaving = type === 'leave';
    if (isLeaving) charge(tx, worker, LEAVING_COST);
    // Each trigger takes most of a second to make, which a caller's first job should not wait for.
    const isAwaited = request.isFirst && worker.starter.type === 'caller';
    const extras =
      type === 'again' || type === 'deposed' || isAwaited ? undefined : extrasWanted(tx, isLeaving);
    this.wakeUps = { isLeaving, triggerFunction, extras, isDeposed: isDeposed(tx, request) };
  }

  private decide(): PollResult {
    const { tx, worker, request } = this;
    const { broker, state, now } = tx;
    const last = request.finished?.claim;
    const wasTiny = last?.tookAll && now - last.lease.claimedAt < SECOND;
    if (wasTiny && state.nextSeq > (broker.seenSeq ?? Infinity)) this.chases = worker.chases + 1;
    const inHand = save(tx, worker, request);
    if (!inHand) return { type: 'again', isSaved: false };

    const looksFurther = !request.savesOnly && !isDeposed(tx, request);
    if (looksFurther && request.isFirst) noteStart(tx, worker);
    const isRescued = looksFurther && rescue(tx, request.isFirst);
    const isWanted = this.chases < MOST_CHASES && !(request.hasSlept && isRelieved(tx, worker));
    const takesWork = isRescued && isWanted && !worker.isOutOfTime;
    if (takesWork) {
      releaseBlocked(tx);
      fireDueSchedules(tx);
    }
    const claimed = claim(tx, worker, inHand, takesWork);
    if (claimed) return { type: 'run', claim: claimed };
    if (isDeposed(tx, request)) {
      // An install() that died has left its note, and maybe a trigger, but never became the owner.
      const note = [tx.records.revision.root.triggerNote].find(
        (it) => it?.owner === request.ownerToken,
      );
      return { type: 'deposed', triggers: triggersLeftBy(state, request.ownerToken), note };
    }
    if (!isRescued || (takesWork && makeRoom(tx))) return { type: 'again', isSaved: true };
    tx.records.refreshTimers();
    const until = planIdleWait(tx, worker);
    return until === undefined
      ? { type: 'leave', problems: problemsOf(tx, worker.isUnheard) }
      : { type: 'sleep', until };
  }
}

export function poll(worker: Worker, request: PollRequest): PollResult {
  const { broker } = worker;
  const { scope, patience, finished } = request;
  const { listenerTime } = broker;
  let last = undefined as Poll | undefined;
  try {
    const wakeUps = (it: Poll) => it.wakeUps;
    last = transact(broker, 'work', (tx) => (last = new Poll(tx, worker, request)), {
      scope,
      patience,
      wakeUps,
    });
  } catch (error) {
    // If that commit did go through, no later poll will find these again.
    if (hasCode(error, 'OUTCOME_UNKNOWN') && last?.result.type === 'leave')
      worker.problems.push(...last.result.problems);
    throw error;
  }
  const { tx, result, wakeUps, chases } = last;
  Object.assign(worker, { chargedUntil: tx.now, chases });
  if (result.type === 'run')
    worker.emptied[result.claim.isEmptied ? 'add' : 'delete'](result.claim.lease.queue);
  const saved = finished?.journal.results.filter(isCallOver);
  if (saved?.length && result.type !== 'again')
    worker.listenerCost = (broker.listenerTime - listenerTime) / saved.length;
  if (isShortOfExtras(tx, wakeUps.extras))
    bestEffort(() => addWorkers(worker, scope, wakeUps.triggerFunction));
  return result;
}
