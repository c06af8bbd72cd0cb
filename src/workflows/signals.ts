/** Signals from outside to a workflow, by its id or by a token. */
import { type Json, jsonBytes } from '../common/data';
import { JobBrokerError } from '../common/errors';
import { TOKEN } from '../common/tokens';
import { apply, applyAll } from '../jobs/apply';
import type { Job } from '../model/job';
import type { EntryFields, LogEntry } from '../model/log-entry';
import type { State } from '../model/state';
import { digest, fromUrlSafe, signature, toUrlSafe } from '../platform/text';
import { SMALL_RESULT } from '../transactions/capacity';
import type { Transaction } from '../transactions/transaction';
import { closeEntry } from './children';

/** The most signals that one job keeps for waits that have not begun. */
const MOST_KEPT = 100;

/** People type names into links and cells, so case does not count. */
export function signalName(name: string): string {
  return name.toLowerCase();
}

export function isWaitFor(name: string, entry: EntryFields): boolean {
  return entry.type === 'waitFor' && entry.name === name;
}

/** The order in which waits get a signal. An older one that is still open has probably lost a race. */
export function newestFirst(a: EntryFields, b: EntryFields): number {
  return (b.openedAfter ?? 0) - (a.openedAfter ?? 0);
}

function addEntry(
  tx: Transaction,
  job: Job,
  fields: Pick<LogEntry, 'type' | 'name' | 'result'>,
): void {
  const seq = tx.records.nextSeq();
  tx.records.save({
    kind: 'entry',
    seq,
    job: job.seq,
    nth: seq,
    state: 'succeeded',
    startedAt: tx.now,
    ...fields,
  });
}

/** Ends the job's wait for this signal, or keeps the signal for a later one. */
export function signal(tx: Transaction, job: Job, name: string, data: Json | undefined): void {
  const log = tx.records.logOf(job);
  const result = tx.records.revision.payloadOf(data ?? true);
  const [wait] = log.filter((it) => isWaitFor(name, it) && it.state === 'open').sort(newestFirst);
  // A full store refuses large data as it does new work. It takes a small answer, which frees room.
  if (jsonBytes(data) > SMALL_RESULT) tx.records.created++;
  if (wait) return applyAll(tx, closeEntry(tx, wait, { result }));
  if (log.filter(({ type }) => type === 'signal').length >= MOST_KEPT) {
    throw new JobBrokerError(
      'STORE_FULL',
      `The job already keeps ${MOST_KEPT} signals that it has not waited for, which is the most. ` +
        'This one was not stored.',
    );
  }
  addEntry(tx, job, { type: 'signal', name, result });
  if (!job.checkpoint.hasLog) apply(tx, job, { type: 'beginLog' });
}

function tokenOf(secret: string, seq: number | string, encodedName: string): string {
  const body = `jbt.${seq}.${encodedName}`;
  return `${body}.${signature(body, secret)}`;
}

export function tokenFor(secret: string, seq: number, name: string): string {
  return tokenOf(secret, seq, toUrlSafe(name));
}

/** The job and signal that a token stands for, if this store signed it. */
export function readToken(
  { secret }: State,
  token: string,
): { seq: number; name: string } | undefined {
  const [, seq, name] = TOKEN.exec(token) ?? [];
  // Digests are compared, so that the time taken tells nothing of the signature.
  if (!secret || !seq || !name || digest(tokenOf(secret, seq, name)) !== digest(token))
    return undefined;
  return { seq: Number(seq), name: fromUrlSafe(name) };
}

/**
 * Whether the last wait for this signal has timed out, and the job has been put aside for something
 * else. Until then it may only be sending a reminder, before it waits for the signal again.
 */
function hasGivenUpOn(name: string, job: Job, log: LogEntry[]): boolean {
  const open = log.filter(({ type, state }) => state === 'open' && type !== 'step');
  const { result } = log.filter((it) => isWaitFor(name, it)).pop() ?? {};
  const hasTimedOut = result !== undefined && 'value' in result && result.value === null;
  const isPutAside = job.status.type !== 'ready' && open.length > 0;
  return hasTimedOut && isPutAside && !open.some((it) => isWaitFor(name, it));
}

/** Returns whether this is the token's first use, on a job that still wants the signal. */
export function redeem(
  tx: Transaction,
  seq: number,
  name: string,
  data: Json | undefined,
): boolean {
  const job = tx.records.pendingJob(seq);
  const isUsed = ({ type, name: its }: LogEntry) => type === 'redeemed' && its === name;
  const log = job ? tx.records.logOf(job) : [];
  if (!job || log.some(isUsed) || hasGivenUpOn(name, job, log)) return false;
  signal(tx, job, name, data);
  addEntry(tx, job, { type: 'redeemed', name });
  // That note is no new work.
  tx.records.created--;
  return true;
}
