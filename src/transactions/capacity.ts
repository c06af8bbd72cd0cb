/**
 * All that is decided about a full store: what gives way and in which order, what a worker may
 * still add, and what a refusal says. Data of unfinished and failed jobs never gives way.
 */
import { type Json, jsonBytes } from '../common/data';
import { JobBrokerError } from '../common/errors';
import { kilobytes } from '../common/wording';
import type { AttemptResult, Outcome } from '../model/attempt-result';
import { isLastStep, type Job } from '../model/job';
import { blobsOf } from '../model/records';
import type { State } from '../model/state';
import { propertyBytes } from '../storage/blobs';
import { encodeText } from '../storage/codec';
import { toColumns, splitValue } from '../storage/map/columns';
import { RESERVATIONS, TABLES, TIMERS } from '../storage/keys';
import type { Records } from '../storage/records';
import type { Revision } from '../storage/revision';
import { FOR_NEW_WORK, NoRoom } from '../storage/space';

/** A change that does not fit is run again at the next level. Each includes those before it. */
export const LEVELS = {
  none: 0,
  /** The history goes. */
  noHistory: 1,
  /**
   * Errors lose their detail, and a schedule its older failed firings. Large results that nothing
   * needs are not kept. Jobs whose children or results do not fit wait for room. New work is
   * refused before it comes to that.
   */
  lean: 2,
  /** The same, and no estimate of what fits is trusted. */
  noGrowth: 3,
  /** Results that were kept for a batch go, and reading them is an error. The rest is stored. */
  noResults: 4,
};

export interface Degrade {
  level: number;
  /** The most results that one commit saves, or jobs that it moves. */
  share: number;
}

export const NOT_DEGRADED: Degrade = { level: LEVELS.none, share: Infinity };

const FIRST_SHARE = 256;
const HISTORY = { count: 500, bytes: 200 * 1024 };
/** What one claim may add: little enough to fit even if callers fill the store meanwhile. */
const CLAIM_GROWTH = 32_000;
const LEAST_CLAIM_GROWTH = 2000;
/** Results up to this size are kept even in a full store. */
export const SMALL_RESULT = 1024;
/** With less room than this, work that frees space goes ahead of work that takes it. */
const SHORT_OF_ROOM = 100_000;
/** A workflow runs its first step only with this much room, so that the step's result can be kept. */
const ROOM_TO_BEGIN = 10_000;
/** A workflow that holds most of the store fails with this much left, for other jobs to go on in. */
const LEFT_BY_WORKFLOW = 60_000;
/** What a record's key, indexes and fields take beside its data. */
const RECORD_BYTES = 12;

/** What to try after a refusal, if anything. A change that `isDivisible` can go in several commits. */
export function degradeFurther(
  { level, share }: Degrade,
  refusal: NoRoom,
  { isNewWork, isDivisible }: { isNewWork: boolean; isDivisible: boolean },
): Degrade | undefined {
  // What would fit once the old pages are gone needs only to be done in smaller steps.
  if (refusal.isMomentary && isDivisible && share > 1 && level > LEVELS.none) {
    return { level, share: Math.min(FIRST_SHARE, share / 4) };
  }
  return level < (isNewWork ? LEVELS.noHistory : LEVELS.noResults)
    ? { level: level + 1, share }
    : undefined;
}

/** The most that could be freed of each kind, as plain JSON. */
export function spareBytesIn({ retention: { history, failed, kept }, trimmable }: State) {
  const errors = trimmable ? (failed.bytes * trimmable) / failed.count : 0;
  return { history: history.bytes, errors, results: kept.bytes };
}

/** The level at which to free space in a commit of its own, if that could end this refusal. */
export function levelToFree(
  spare: ReturnType<typeof spareBytesIn>,
  { level }: Degrade,
  refusal: NoRoom,
): number | undefined {
  if (level === LEVELS.none) return undefined;
  if (level >= LEVELS.noGrowth && spare.results > 0) return LEVELS.noResults;
  // Without the history the change fits, but not while the history's pages still stand.
  const most = (refusal.isMomentary ? spare.history : 0) + spare.errors + spare.results;
  const mayHelp = refusal.isMomentary || most >= refusal.needed - refusal.free;
  return most > 0 && mayHelp ? LEVELS.lean : undefined;
}

/** The size that a change may make the store. Finished work is saved in the end, whatever it adds. */
export function limitFor({ space }: Revision, { level }: Degrade, isNewWork: boolean): number {
  if (isNewWork) return space.forNewWork;
  return level === LEVELS.noResults ? Infinity : space.forOutcomes;
}

export function historyLimit({ lackingRoom }: State, { level }: Degrade): typeof HISTORY {
  return level > LEVELS.none || lackingRoom ? { count: 0, bytes: 0 } : HISTORY;
}

/** Bytes that results and children may still add. */
export function roomForOutcomes(revision: Revision): number {
  const { blobs, space } = revision;
  return blobs.folder ? Infinity : space.forOutcomes - revision.usage().properties;
}

export function isShortOfRoom(revision: Revision): boolean {
  return roomForOutcomes(revision) < SHORT_OF_ROOM;
}

export function roomForClaim(revision: Revision): number {
  return Math.max(LEAST_CLAIM_GROWTH, Math.min(CLAIM_GROWTH, roomForOutcomes(revision) / 2));
}

/** The most that saving a result adds, before compression. A callback carries a copy of its job. */
export function growthOf(
  { data, policy, origin }: Job,
  { outcome, children, log }: AttemptResult,
): number {
  const handedOn = jsonBytes(children) + jsonBytes(log?.map((it) => [it.result, it.params]));
  // A row's cells go to its sheet.
  if (outcome.type === 'done' && origin.role && !policy.onSuccess) return handedOn;
  if (outcome.type === 'done') return handedOn + jsonBytes(outcome.result);
  if (outcome.type !== 'error') return handedOn;
  const { length } = outcome.message;
  return handedOn + length + (policy.onFailure ? length + jsonBytes(data) : 0);
}

/** About what these values take as the data of new records. */
function storedSizeOf(values: (Json | undefined)[]): number {
  const columns = toColumns(values.map((it) => splitValue(it ?? null)));
  return encodeText(JSON.stringify(columns), 'compressed').length;
}

/** The bytes that must be free for what a job hands on: children, steps and a needed result. */
function bytesHandedOn(job: Job, { outcome, children = [], log = [] }: AttemptResult): number {
  const isNeeded = !isLastStep(job) || job.policy.onSuccess || job.origin.parent;
  const results = [
    ...(outcome.type === 'done' && isNeeded ? [outcome.result] : []),
    ...log.map(({ result }) => result),
  ].filter((result) => jsonBytes(result) > SMALL_RESULT);
  const added = [...children, ...log.flatMap(({ params }) => params ?? [])];
  const data = added.flatMap((it) => ('items' in it ? it.items : it)).map((it) => it.data);
  const values = [...results, ...data];
  return values.length === 0 ? 0 : storedSizeOf(values) + RECORD_BYTES * values.length;
}

/** Cuts the results of one commit down to what its degrade level allows. */
export function resultFitter(revision: Revision, { level }: Degrade) {
  let room = level === LEVELS.lean ? roomForOutcomes(revision) : 0;
  return (job: Job, result: AttemptResult, isKept: () => boolean): AttemptResult => {
    if (level < LEVELS.lean) return result;
    const { seq, at, ran, countedAt, outcome } = result;
    const bytes = bytesHandedOn(job, result);
    if (bytes > 0 && bytes > room) {
      return { seq, at, ran, countedAt, outcome: outcomeWithoutRoom(job, bytes) };
    }
    room -= bytes;
    if (outcome.type === 'error') return { ...result, outcome: { ...outcome, trimmed: true } };
    const isSpare =
      outcome.type === 'done' && bytes === 0 && jsonBytes(outcome.result) > SMALL_RESULT;
    if (!isSpare || (isKept() && level < LEVELS.noResults)) return result;
    return {
      ...result,
      outcome: { type: 'done', resultLost: 'The store was too full to keep it.' },
    };
  };
}

export function lackOfRoomToBegin(revision: Revision): Outcome<never> | undefined {
  if (roomForOutcomes(revision) >= ROOM_TO_BEGIN) return undefined;
  return { type: 'noRoom', bytes: ROOM_TO_BEGIN };
}

/** Waiting for room would not help a workflow whose own steps take it. */
export function unlessOutgrown(records: Records, job: Job, outcome: Outcome): Outcome {
  const isShort =
    outcome.type === 'noRoom' ||
    (['suspended', 'running', 'waits'].includes(outcome.type) &&
      roomForOutcomes(records.revision) < LEFT_BY_WORKFLOW);
  const steps = isShort ? records.logOf(job).filter(({ type }) => type === 'step') : [];
  if (steps.length === 0) return outcome;
  const values = steps.map(({ result }) => (result && 'value' in result ? result.value : null));
  const bytes = steps
    .flatMap(blobsOf)
    .reduce((sum, it) => sum + propertyBytes(it), storedSizeOf(values));
  if (bytes < FOR_NEW_WORK / 2) return outcome;
  const message =
    `This job's steps have returned ${kilobytes(bytes)}, and the store is nearly full. ` +
    'Return less from each step, or configure "overflow" and retry it.';
  return { type: 'error', message, final: true };
}

function outcomeWithoutRoom(job: Job, bytes: number): AttemptResult['outcome'] {
  if (Math.max(bytes, 1.5 * (job.attempt.room ?? 0)) < FOR_NEW_WORK)
    return { type: 'noRoom', bytes };
  const message =
    `What this job hands on needs ${kilobytes(bytes)}, and the store would be full before that. ` +
    'Hand on less at a time, or configure "overflow".';
  return { type: 'error', message, final: true };
}

const ADVICE =
  'enqueue fewer at a time, pass row numbers instead of rows, or configure "overflow".';

/** Refuses a huge batch as soon as the items read so far cannot fit, before all are encoded. */
export function batchSizeGuard(total: number): (items: (Json | undefined)[]) => void {
  let [bytes, count] = [0, 0];
  return (items) => {
    bytes += storedSizeOf(items);
    count += items.length;
    if (bytes <= FOR_NEW_WORK) return;
    const refusal = new NoRoom((bytes * total) / count, FOR_NEW_WORK, false);
    throw new JobBrokerError(
      'STORE_FULL',
      `${refusal.message} Nothing was stored. To mend it, ${ADVICE}`,
    );
  };
}

const UNFINISHED_JOBS = 'unfinished jobs. Wait for them to finish';
const FAILED_JOBS = 'failed jobs, which are kept for 30 days. Retry or cancel them';
const CONTENTS: Record<string, string> = {
  [TABLES.failed]: FAILED_JOBS,
  [TIMERS.failed]: FAILED_JOBS,
  [TABLES.schedules]: 'schedules. Cancel some',
  [TABLES.kept]: 'results that are kept for a batch. Wait for it to finish',
  [TABLES.log]: 'the steps of workflows. Wait for them to finish',
  [RESERVATIONS]: 'ids and keys that "uniqueFor" keeps taken. Shorten that time',
};

/** What takes most of the store, and what to do about it. Each page counts for its first key. */
function largestContent({ tree, root }: Revision): string {
  const { retention, queues } = root.state;
  const hasOnlyFailed =
    retention.failed.count > 0 && queues.every((it) => it.waiting + it.delayed === 0);
  const sizes = new Map([
    [hasOnlyFailed ? FAILED_JOBS : UNFINISHED_JOBS, root.attached.properties],
  ]);
  for (const page of tree.pages) {
    const content = CONTENTS[page.first.slice(0, 2)] ?? UNFINISHED_JOBS;
    sizes.set(content, (sizes.get(content) ?? 0) + propertyBytes(page));
  }
  return [...sizes].reduce((a, b) => (b[1] > a[1] ? b : a))[0];
}

/** The refusal as a caller gets it. `revision` is the store without the refused change. */
export function explainRefusal(refusal: NoRoom, revision: Revision): JobBrokerError {
  const { space, bytesAtStart } = revision;
  const others = space.isCrowded
    ? ` Other properties take ${kilobytes(space.othersBytes)} of it; delete some of those.`
    : '';
  const mend =
    bytesAtStart > space.forNewWork / 2
      ? `Most of what JobBroker stores is ${largestContent(revision)},`
      : 'To mend it,';
  return new JobBrokerError(
    'STORE_FULL',
    `${refusal.message} Nothing was stored.${others} ${mend} ${ADVICE}`,
  );
}
