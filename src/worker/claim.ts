/** Leases about ten seconds' worth of one queue's jobs. The jobs stay where they lie. */
import { gapsBetween } from '../common/gaps';
import { apply } from '../jobs/apply';
import type { Batch } from '../model/batch';
import { type Job, stepOf } from '../model/job';
import { type Lease, MOST_LEASES } from '../model/lease';
import { type RateLimit, runtimeOpensAt, startsAllowed } from '../model/limits';
import { holdOn, queueState } from '../model/state';
import type { Tally } from '../model/tally';
import {
  costOf,
  EXECUTION_LIMIT,
  MOST_SLOTS,
  SAVE_INTERVAL,
  slotsFor,
  timingOf,
} from '../model/timing';
import { randomSecret } from '../platform/text';
import { TABLES } from '../storage/keys';
import { SECOND } from '../time/duration';
import { isShortOfRoom } from '../transactions/capacity';
import type { Transaction, View } from '../transactions/transaction';
import { loadReplay, type Replay } from '../workflows/log';
import { maySleepInClaim } from './idle-wait';
import { type Backlog, backlogOf, isOpen, openBacklogs } from './ready-jobs';
import { mayStart, type Worker } from './worker';

const LONGEST_CLAIM = 2000;
/** The execution began a little before the library was loaded; clocks differ a little too. */
const LEASE_SLACK = 3 * SECOND;

export interface Claim {
  lease: Lease;
  /** The jobs that the worker already has in flight, and those to start. */
  carried: Job[];
  jobs: Job[];
  /** The logs of the workflows among those. */
  replays: Map<number, Replay>;
  /** The store as it was at the claim, for reading the jobs' data. */
  view: View;
  /** The rate limit less other leases' shares, and the starts that were saved by then. */
  rate?: RateLimit;
  starts?: Tally;
  /** The worker may sleep for that limit, as it has nothing else to do. */
  maySleep: boolean;
  /** More of the queue's jobs could have been claimed. */
  hasMore: boolean;
  /** If its one job turns out to wait together with others, a new claim would bring them. */
  mayWiden: boolean;
  /** It left no job of its queue waiting. */
  isEmptied: boolean;
  /** It left no job waiting, except in queues that this worker has emptied before. */
  tookAll: boolean;
  /** How long the worker may go on before it saves. */
  saveInterval: number;
}

/** What a worker has in hand at a claim. */
export interface InHand {
  /** The jobs that it has in flight, all of one queue, and how many of their starts are not counted. */
  carried: Job[];
  uncounted: number;
  /** Whether the job stands at a `yield` or between steps in this execution, just as it is stored. */
  isParked(job: Job): boolean;
}

/** The backlog's jobs that this worker could take. Those that a quota holds are blocked on the way. */
function* jobsFor(tx: Transaction, worker: Worker, backlog: Backlog): Generator<Job> {
  // A rescued job waits for a fresh execution. Where order is not strict, others may pass it.
  const passes = backlog.concurrency > 1 && !worker.isFresh;
  let blocked = 0;
  for (const job of backlog.jobs()) {
    const hold = holdOn(tx.state, stepOf(job).run, tx.now);
    // What a row has done before the quota ran out is still written.
    if (hold && (hold.sheet || !job.attempt.unwritten)) {
      apply(tx, job, {
        type: 'block',
        on: { type: 'quota', sheet: hold.sheet ? true : undefined },
      });
      if (++blocked >= tx.degrade.share) return;
    } else if (!(passes && job.attempt.rescued)) yield job;
  }
}

/** Chooses the jobs, and works out how many may be under way at once and how long all will take. */
function gather(
  tx: Transaction,
  worker: Worker,
  backlog: Backlog,
  { carried, uncounted }: InHand,
  ahead: number,
) {
  const { state, now } = tx;
  const { queue, rate, room } = backlog;
  const allowed = startsAllowed(queue, rate, now, ahead);
  const jobs: Job[] = [];
  let [starts, expected, slots, waiters] = [uncounted, 0, 1, 0];
  let saveInterval = SAVE_INTERVAL;
  const count = (job: Job) => {
    const timing = timingOf(state.timings, job);
    slots = Math.max(slots, Math.min(room, slotsFor(timing)));
    waiters += Number(timing?.busy !== undefined);
    expected += costOf(job, timing) ?? Infinity;
    // A save of rows holds the lock through a write to the sheet, which other workers wait out.
    if (job.origin.role === 'row' && slots > 1 && backlog.concurrency > MOST_SLOTS)
      saveInterval = 2 * SAVE_INTERVAL;
    // Other workers may be waiting for the rows that a scan finds, so it is saved at once.
    if (job.origin.role === 'scan') return false;
    // A rescued job runs alone, so that a second death is its own for certain.
    if (job.attempt.rescued || timing?.keepsLock || queue.crashIsolation?.alone) return false;
    // Jobs that wait together are claimed in whole calls.
    return (
      jobs.length < LONGEST_CLAIM &&
      (expected < saveInterval || (timing?.busy !== undefined && waiters % slots > 0))
    );
  };
  const wantsMore = carried.map(count).pop() ?? true;
  for (const job of wantsMore ? jobsFor(tx, worker, backlog) : []) {
    const isFirst = jobs.length + carried.length === 0;
    if ((!job.attempt.suspended && starts >= allowed) || (job.attempt.rescued && !isFirst)) break;
    starts += Number(!job.attempt.suspended);
    jobs.push(job);
    if (!count(job)) break;
  }
  return {
    jobs,
    starts,
    expected,
    saveInterval,
    slots: Math.max(carried.length, Math.min(slots, carried.length + jobs.length)),
  };
}

/** Whether the job would end within `dailyRuntime`. If not, the store notes how much it waits for. */
function fitsDailyRuntime({ broker, state, now }: Transaction, job: Job): boolean {
  const { usual = 0, longest = 0 } = timingOf(state.timings, job) ?? {};
  // A generator can stop at its next `yield`, however long the whole of it takes.
  state.runtimeNeeded = Math.min(usual, longest);
  if (runtimeOpensAt(state, broker.settings, now) > now) return false;
  delete state.runtimeNeeded;
  return true;
}

/** Queues take turns, so that a busy one starves no other. */
function choose(tx: Transaction, worker: Worker, backlogs: Backlog[]): Backlog | undefined {
  const isShort = isShortOfRoom(tx.records.revision);
  return backlogs
    .filter((backlog) => backlog.room > 0)
    .flatMap((backlog) => {
      const [head] = jobsFor(tx, worker, backlog);
      if (!head || !mayStart(worker, head, tx.state.timings, [])) return [];
      if (worker.starter.type === 'trigger' && !fitsDailyRuntime(tx, head)) return [];
      // A callback carries a copy of its job, so running it frees space.
      const isUrgent = head.attempt.rescued || (head.origin.subject && isShort);
      return { backlog, turn: isUrgent ? -1 : (backlog.queue.servedAt ?? 0) };
    })
    .sort((a, b) => a.turn - b.turn)[0]?.backlog;
}

function noteBatchesStarted(tx: Transaction, jobs: Job[]): void {
  for (const seq of new Set(jobs.flatMap(({ origin }) => origin.batch?.seq ?? []))) {
    const batch = tx.records.get<Batch>(TABLES.batches, seq);
    if (batch && batch.startedAt === undefined) apply(tx, batch, { type: 'start' });
  }
}

/** With jobs in flight there is always a claim, for those at least. `takesWork` lets it have more. */
export function claim(
  tx: Transaction,
  worker: Worker,
  inHand: InHand,
  takesWork: boolean,
): Claim | undefined {
  const { broker, state, now } = tx;
  const { carried, uncounted } = inHand;
  const carriedSeqs = carried.map(({ seq }) => seq);
  const mayTake = takesWork && state.leases.length < MOST_LEASES;
  const isFree = worker.starter.type === 'caller';
  const backlogs = mayTake && !carried[0] ? openBacklogs(tx, isFree) : [];
  const backlog = carried[0]
    ? backlogOf(tx, queueState(state, carried[0].queue), carriedSeqs)
    : choose(tx, worker, backlogs);
  if (!backlog) return undefined;

  const { queue, rate } = backlog;
  const maySleep = maySleepInClaim(tx, backlog);
  const isTaking = mayTake && isOpen(tx, queue, isFree);
  const source = isTaking ? backlog : { ...backlog, *jobs() {} };
  const { jobs, starts, expected, slots, saveInterval } = gather(
    tx,
    worker,
    source,
    inHand,
    maySleep ? SAVE_INTERVAL : 0,
  );
  const all = [...carried, ...jobs];
  // A lease reserves only the starts that it can make in one window, and leaves the rest to others.
  const pace = rate ? Math.max(slots, Math.ceil((rate.per * all.length) / expected)) : Infinity;
  const expiresAt = broker.startedAt + (state.executionLimit ?? EXECUTION_LIMIT) + LEASE_SLACK;
  const lease: Lease = {
    id: `${worker.id}-${++worker.leases}`,
    worker: worker.id,
    queue: queue.name,
    gaps: gapsBetween(all.map(({ seq }) => seq)),
    slots,
    starts: Math.max(uncounted, Math.min(starts, pace, rate?.count ?? Infinity)),
    hasCheckpoints:
      queue.crashIsolation !== undefined || all.some(({ policy }) => !policy.idempotent),
    isolated: queue.crashIsolation && true,
    claimedAt: now,
    // A generator may take many executions, of which only this one is the lease's.
    expected: expected === Infinity ? 0 : Math.round(Math.min(expected, expiresAt - now)),
    expiresAt,
  };
  state.leases.push(lease);
  state.secret ??= randomSecret();
  queue.servedAt = now;
  noteBatchesStarted(tx, jobs);

  const workflows = jobs.filter((job) => job.checkpoint.hasLog && !inHand.isParked(job));
  const hasMore =
    isTaking &&
    queue.waiting > all.length &&
    backlog.sizeWithin(0) > jobs.length &&
    !queue.crashIsolation?.alone;
  const [last] = all.slice(-1);
  const isEmptied = jobs.length >= queue.waiting;
  const wasEmptied = (it: Backlog) => it === backlog || worker.emptied.has(it.queue.name);
  return {
    lease,
    carried,
    jobs,
    replays: new Map(workflows.map((job) => [job.seq, loadReplay(tx, job)])),
    view: tx,
    rate,
    starts: queue.starts,
    maySleep,
    hasMore,
    mayWiden:
      backlog.room > slots &&
      !last?.attempt.rescued &&
      timingOf(state.timings, last as Job)?.busy === undefined,
    isEmptied,
    tookAll: !carried[0] && isEmptied && backlogs.every(wasEmptied),
    saveInterval,
  };
}
