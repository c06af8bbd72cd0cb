/**
 * Reads what format 1 stored as today's records. A full store has no room to be written twice, so
 * its pages stay as they are until they are next rewritten, and pass through here when read.
 */
import type { Json } from '../../common/data';
import type { BatchCounts, Progress } from '../../common/public-types';
import type { AttemptResult, Journal, Outcome, RunTimes } from '../../model/attempt-result';
import type { Batch } from '../../model/batch';
import { type Job, wholeJob } from '../../model/job';
import type { JobParams, JobSpec } from '../../model/job-spec';
import type { Lease } from '../../model/lease';
import type { Content, Payload } from '../../model/payload';
import type { Schedule } from '../../model/schedule';
import { emptyState, type QueueState, type State } from '../../model/state';
import type { Finished, Numbered } from '../../model/status';
import { LINE_NAMES, seqOf } from '../keys';
import { pack } from '../packing';
import { type Entry, entryOf } from '../map/page';
import type { Root } from '../root';
import type { Change } from '../map/tree';

/** Reservations were records, with two indexes. migration.ts moves the records. */
export const OLD_RESERVATIONS = 'r/';
const OLD_INDEXES = ['e/', 'k/'];

export interface OldReservation {
  key: string;
  holder: string;
  until: number;
}

interface OldWork extends Numbered {
  state: 'pending' | 'succeeded' | 'failed' | 'cancelled';
  runAt: number;
  unique?: string;
  finishedAt?: number;
}

interface OldJob extends OldWork, JobSpec, Content {
  kind: 'job';
  dueAt?: number;
  step?: number;
  failures?: number;
  rescued?: true;
  suspended?: true;
  elapsed?: number;
  cursor?: Json;
  firstYield?: string;
  progress?: Progress;
  children?: number;
  result?: Payload;
  error?: string;
  timedOut?: true;
  batch?: Numbered;
  schedule?: Job['origin']['schedule'];
  after?: number;
  successor?: number;
  subject?: OldJob | OldBatch;
}

interface OldBatch extends OldWork {
  kind: 'batch';
  name: string;
  queue: string;
  counts: BatchCounts;
  open: number;
  startedAt?: number;
  onComplete?: string;
}

interface OldSchedule extends Omit<Schedule, 'status'> {
  state: 'active' | 'paused' | 'ended';
  current?: number;
  finishedAt?: number;
}

function endOfOld({ state, finishedAt = 0 }: OldWork): Finished | undefined {
  return state === 'pending' ? undefined : { type: 'finished', as: state, at: finishedAt };
}

function linesOf({ seq, schedule, after, successor }: OldJob): Job['lines'] {
  if (schedule) return { names: [LINE_NAMES.schedule(schedule.seq)] };
  const firsts = [after, successor && seq].filter((first) => first !== undefined);
  return firsts.length > 0 ? { names: firsts.map(LINE_NAMES.successors) } : undefined;
}

/** The time of enqueueing was not kept. It is taken to be when the job fell due, or `clock`. */
function upgradeJob(old: OldJob, clock: number): Job {
  const { failures = 0, error: message, rescued, suspended, elapsed, subject } = old;
  const end = endOfOld(old);
  const hasFailed = end?.as === 'failed';
  const createdAt = Math.min(old.dueAt ?? old.runAt, clock);
  const attempt = failures + Number(hasFailed);
  const error = {
    attempt,
    at: end?.at ?? createdAt,
    message: message ?? '',
    timeout: old.timedOut,
  };
  return wholeJob(old.seq, {
    id: old.id,
    unique: old.unique,
    steps: old.steps,
    queue: old.queue,
    policy: old.policy,
    data: old.data,
    input: old.input,
    result: old.result,
    status: end ?? (old.after ? { type: 'blocked', on: { type: 'turn' } } : { type: 'scheduled' }),
    createdAt,
    runAt: old.runAt,
    dueAt: old.dueAt,
    lines: linesOf(old),
    attempt: {
      earlier: old.failures,
      failures: end ? undefined : old.failures,
      rescued,
      suspended,
      elapsed,
      delayedBy: attempt === 0 ? message : undefined,
    },
    checkpoint: {
      step: old.step,
      cursor: old.cursor,
      firstYield: old.firstYield,
      progress: old.progress,
      children: old.children,
    },
    origin: {
      batch: old.batch,
      schedule: old.schedule,
      subject: subject && upgradeWork(subject, clock),
    },
    errors: attempt > 0 && message !== undefined ? [error] : [],
  });
}

function upgradeBatch(old: OldBatch, clock: number): Batch {
  const { kind, seq, id, name, queue, unique, runAt, startedAt, counts, open, onComplete } = old;
  const same = { kind, seq, id, name, queue, unique, runAt, startedAt, counts, open, onComplete };
  return { ...same, status: endOfOld(old) ?? { type: 'open' }, createdAt: Math.min(runAt, clock) };
}

function upgradeWork(old: OldJob | OldBatch, clock: number): Job | Batch {
  return old.kind === 'job' ? upgradeJob(old, clock) : upgradeBatch(old, clock);
}

function upgradeSchedule({ state, current, finishedAt = 0, ...same }: OldSchedule): Schedule {
  // Cancelling took the fingerprint away.
  const as = same.fingerprint ? 'ended' : 'cancelled';
  const status: Schedule['status'] =
    state === 'ended' ? { type: 'finished', as, at: finishedAt } : { type: state };
  return { ...same, status, isBusy: current === undefined ? undefined : true };
}

/** Entries of a page or of the root's buffer. Their keys stay, and so do the indexes on them. */
function upgradeEntries(entries: Change[], clock: number): Change[] {
  const kept = entries.filter(([key]) => !OLD_INDEXES.includes(key.slice(0, 2)));
  return kept.map((entry) => {
    const [key, value, ...rest] = entry;
    const old = { ...(value as OldJob | OldBatch | OldSchedule), seq: seqOf(key) };
    if (!['job', 'batch', 'schedule'].includes(old.kind)) return entry;
    const record = old.kind === 'schedule' ? upgradeSchedule(old) : upgradeWork(old, clock);
    return [key, pack(record), ...rest];
  });
}

export function upgradePage(entries: Entry[], clock: number): Entry[] {
  const pairs = entries.map(({ key, value }): Change => [key, value]);
  return upgradeEntries(pairs, clock).map(([key, value]) => entryOf(key, value));
}

interface OldState extends Omit<State, 'queues' | 'leases' | 'wake'> {
  queues: (QueueState & { caution?: QueueState['crashIsolation'] })[];
  leases: (Lease & { marked: boolean; settled?: number })[];
  wake: Omit<State['wake'], 'extras'> & { extras?: number };
  shelves?: unknown;
  pass?: string;
}

export function upgradeRoot(old: Root): Root {
  const { queues, leases, wake, pass, ...same } = old.state as OldState;
  delete same.shelves;
  const state: State = {
    ...same,
    queues: queues.map(({ caution, ...queue }) => ({
      ...queue,
      blocked: 0,
      crashIsolation: caution,
    })),
    leases: leases.map(({ marked, settled, ...lease }) => ({
      ...lease,
      slots: 1,
      expected: 0,
      hasCheckpoints: marked,
      saved: settled,
    })),
    retention: emptyState().retention,
    wake: { ...wake, extras: undefined },
    ownerToken: pass,
  };
  return {
    ...old,
    state,
    buffer: upgradeEntries(old.buffer, state.clock),
    // Format 1 kept no ids of extra or stray triggers, and took all on its function to be its own.
    triggerNote: wake.handler || pass ? { theirs: [] } : undefined,
    migratedAt: state.clock,
    migrating: 'indexes',
  };
}

interface OldReport extends Pick<AttemptResult, 'seq' | 'at' | 'progress'> {
  outcome: { kind: Outcome['type']; ms?: number; wholeQueue?: boolean };
  ran?: RunTimes;
  cursor?: { value?: Json };
  firstYield?: string;
  children?: (JobParams & { recipe: JobSpec })[];
}

export interface OldJournal {
  reports: OldReport[];
  inFlight?: number;
}

/** A checkpoint that a worker of the old version left in the cache. */
export function upgradeJournal({ reports, inFlight }: OldJournal): Journal {
  const results = reports.map(
    ({ outcome, cursor, firstYield, children, ...same }): AttemptResult => ({
      ...same,
      outcome: { ...outcome, type: outcome.kind } as Outcome,
      countedAt: same.ran?.from,
      cursor: cursor && { ...cursor, firstYield },
      moved: cursor && 'yield',
      childIds: children?.length,
      children: children?.map((child) => ({ ...child, spec: child.recipe, createdAt: same.at })),
    }),
  );
  const holds = reports.flatMap(({ outcome, at }) =>
    outcome.wholeQueue ? at + (outcome.ms ?? 0) : [],
  );
  return { results, inFlight: inFlight === undefined ? [] : [inFlight], heldUntil: holds.pop() };
}
