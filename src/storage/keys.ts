/**
 * The keys of the ordered map. A record lies in the table that its status gives it. Every index key
 * is a function of one record and ends in its seq, so all indexes can be rebuilt from the records.
 */
import { type Job, stepOf } from '../model/job';
import { PRIORITY_LIMIT } from '../model/job-spec';
import { blobsOf, type StoredRecord } from '../model/records';
import type { Timer } from '../model/state';
import { endOf } from '../model/status';

export const TABLES = {
  pending: 'j/',
  history: 'h/',
  failed: 'f/',
  kept: 'n/',
  batches: 'b/',
  schedules: 's/',
  log: 'm/',
} as const;
export type Table = (typeof TABLES)[keyof typeof TABLES];

export const UNFINISHED = [TABLES.pending, TABLES.batches, TABLES.schedules];

export const ATTACHMENTS = 'a/';
export const STACKS = 'c/';
export const KEPT_BATCHES = 'e/';
export const BY_ID = 'i/';
export const BY_FINISH = 'o/';
const LINES = 'p/';
export const READY = 'q/';
export const RESERVATIONS = 'x/';
export const TIMERS: Record<Timer, string> = {
  failed: 'g/',
  delayed: 't/',
  fineSchedule: 'v/',
  schedule: 'w/',
  timeout: 'y/',
};

const SEQ_DIGITS = 7;
const TIME_DIGITS = 11;
const LAST_SEQ = 36 ** SEQ_DIGITS - 1;

/** Numbers of a fixed width sort as text. */
function digits(value: number, width = SEQ_DIGITS): string {
  return Math.max(0, Math.ceil(value)).toString(36).padStart(width, '0');
}

export function recordKey(table: string, seq: number): string {
  return table + digits(seq);
}

/** A workflow's entries lie together, under its job's seq. */
export function logPrefix(job: number): string {
  return TABLES.log + digits(job);
}

export function attachmentKey(id: number): string {
  return ATTACHMENTS + digits(id);
}

export function seqOf(key: string): number {
  return parseInt(key.slice(-SEQ_DIGITS), 36);
}

export function timeOf(timerKey: string): number {
  return parseInt(timerKey.slice(2, 2 + TIME_DIGITS), 36);
}

export function readyPrefix(queue: string): string {
  return `${READY}${queue}/`;
}

/** A delayed job's key holds its ready key, so falling due rewrites no record. */
export function readyKeyIn(delayedKey: string): string {
  return READY + delayedKey.slice(2 + TIME_DIGITS);
}

export function queueIn(readyKey: string): string {
  return readyKey.split('/')[1] as string;
}

/** The lines in which jobs wait: for their turn, for a function's quota, or for room. */
export const LINE_NAMES = {
  group: (queue: string, group: string) => `g${queue}/${group}`,
  schedule: (seq: number) => `s${seq}`,
  successors: (seq: number) => `a${seq}`,
  quota: (run: string) => `q${run}`,
  room: 'r',
};

export function linePrefix(name: string): string {
  return LINES + JSON.stringify(name);
}

export type Name = 'id' | 'unique';
const NAME_INDEXES: Record<Name, string> = { id: BY_ID, unique: 'u/' };

/** Keys under this prefix go on with the key of the record that has the name. */
export function namePrefix(index: Name, name: string): string {
  return NAME_INDEXES[index] + JSON.stringify(name);
}

export function recordKeyIn(nameKey: string): string {
  return nameKey.slice(-2 - SEQ_DIGITS);
}

export function nameIn(nameKey: string): string {
  return JSON.parse(nameKey.slice(2, -2 - SEQ_DIGITS)) as string;
}

export function tableOf(record: StoredRecord): Table {
  if (record.kind === 'entry') return TABLES.log;
  const end = endOf<string>(record);
  if (end?.as === 'failed') return TABLES.failed;
  if (end) return record.kind !== 'schedule' && record.keptFor ? TABLES.kept : TABLES.history;
  return { job: TABLES.pending, batch: TABLES.batches, schedule: TABLES.schedules }[record.kind];
}

export function keyOf(record: StoredRecord): string {
  return recordKey(record.kind === 'entry' ? logPrefix(record.job) : tableOf(record), record.seq);
}

/** What sorts a job at `place` instead of at its seq. `!` sorts before every digit. */
function placeKey(place: number | undefined): string {
  if (place === undefined) return '';
  return place < 0 ? `!${digits(LAST_SEQ + place)}` : digits(place);
}

/** A rescued job comes first, then higher priority, then the order of enqueueing. */
function rankInQueue(job: Job): string {
  const rank = job.attempt.rescued ? 0 : 1 + PRIORITY_LIMIT - (job.policy.priority ?? 0);
  return `${job.queue}/${digits(rank, 6)}`;
}

function timerKey(index: string, time: number): string {
  return index + digits(time, TIME_DIGITS);
}

/** The start of the key by which a pending job is found when it can go on, if it needs one. */
function pendingKeyOf(job: Job): string | undefined {
  const { status } = job;
  if (status.type === 'ready') return READY + rankInQueue(job) + placeKey(status.place);
  if (status.type !== 'blocked') return timerKey(TIMERS.delayed, job.runAt) + rankInQueue(job);
  const { on } = status;
  if (on.type === 'quota') return linePrefix(LINE_NAMES.quota(stepOf(job).run));
  if (on.type === 'room') return linePrefix(LINE_NAMES.room);
  return on.type === 'workflow' && on.until ? timerKey(TIMERS.timeout, on.until) : undefined;
}

/**
 * In the key of a finished record, these tell without reading it that it has a line of its own in the
 * dashboard's history. A `lasting` one is also small enough to be kept while later ones are dropped.
 */
export const MARKS = { listed: '+', lasting: '*' };
const LASTING_LENGTH = 1500;

/** A batch's items, a workflow's children and a job's callbacks come in floods, and have no mark. */
function markOf(record: Exclude<StoredRecord, { kind: 'entry' }>): string {
  if (record.kind !== 'job') return MARKS.lasting;
  const { origin, data, result, summary } = record;
  if (origin.batch || origin.parent || origin.subject?.kind === 'job') return '';
  const isLarge =
    blobsOf(record).length > 0 || JSON.stringify([data, result, summary]).length > LASTING_LENGTH;
  return isLarge ? MARKS.listed : MARKS.lasting;
}

export function markIn(finishKey: string): string {
  return finishKey.slice(2 + TIME_DIGITS, -SEQ_DIGITS);
}

/** The starts of the keys that say what happens to the record next. */
function agendaOf(record: Exclude<StoredRecord, { kind: 'entry' }>): (string | undefined)[] {
  const end = endOf<string>(record);
  if (end) {
    const table = tableOf(record);
    if (table === TABLES.kept && record.kind === 'job') return [];
    const index = table === TABLES.kept ? KEPT_BATCHES : BY_FINISH;
    return [timerKey(end.as === 'failed' ? TIMERS.failed : index, end.at) + markOf(record)];
  }
  if (record.kind === 'batch') return [];
  if (record.kind === 'schedule') {
    const index = record.fine ? TIMERS.fineSchedule : TIMERS.schedule;
    const mayFire = record.status.type === 'active' && !record.isBusy;
    return mayFire ? [timerKey(index, record.nextAt ?? 0)] : [];
  }
  const { names = [], place } = record.lines ?? {};
  return [pendingKeyOf(record), ...names.map((name) => linePrefix(name) + placeKey(place))];
}

export function indexKeysOf(record: StoredRecord | undefined): string[] {
  if (!record || record.kind === 'entry') return [];
  const own = keyOf(record);
  const keys = agendaOf(record)
    .filter((start) => start !== undefined)
    .map((start) => start + own.slice(2));
  if (record.id !== undefined) keys.push(namePrefix('id', record.id) + own);
  if (record.kind !== 'schedule' && record.unique && !endOf(record)) {
    keys.push(namePrefix('unique', record.unique) + own);
  }
  return keys;
}
