/** A worker's journal in the cache. That takes no quota and no lock, but may be lost at any time. */
import type { Journal } from '../model/attempt-result';
import type { Lease } from '../model/lease';
import { bestEffort, withRetry } from '../platform/services';
import { decodeText, encodeText, FORMAT } from './codec';
import { type OldJournal, upgradeJournal } from './upgrade/format-1';
import type { Store } from './store';

type Checkpoint = [leaseId: string, journal: Journal | OldJournal];

/** One key a worker, so that a long drain does not crowd the host's items out of the cache. */
function keyOf(lease: Lease): string {
  return `mark:${lease.worker}`;
}

/** Characters. At three bytes each, this stays under the cache's 100 KB. */
export const LONGEST_PLAIN_CHECKPOINT = 32_000;
const CACHE_VALUE_BYTES = 99_000;

/** `journal` is a Journal as JSON. False if it could not be written. */
export function writeCheckpoint(store: Store, lease: Lease, journal: string): boolean {
  const json = `["${lease.id}",${journal}]`;
  // One is written for every job, and nobody edits the cache, so a short one has no checksum.
  const text = journal.length > LONGEST_PLAIN_CHECKPOINT ? encodeText(json, 'compressed') : json;
  return text.length <= CACHE_VALUE_BYTES && store.putInCache(keyOf(lease), text);
}

export function readCheckpoint(store: Store, lease: Lease): Journal | undefined {
  return bestEffort(() => {
    const text = withRetry('Reading a checkpoint', () => store.getFromCache(keyOf(lease)));
    const { value, format } = text?.startsWith('[')
      ? { value: JSON.parse(text) as Checkpoint, format: FORMAT }
      : decodeText<Checkpoint>(text, 'A checkpoint');
    const [leaseId, journal] = value;
    if (leaseId !== lease.id) return undefined;
    return format < FORMAT ? upgradeJournal(journal as OldJournal) : (journal as Journal);
  });
}

/** What a worker that could not save says as it ends, so that the next need not wait for its lease. */
export interface Farewell {
  worker: string;
  at: number;
  /** The functions that it ran last, if it then found the lock taken. */
  keptLock?: string[];
}

export function writeFarewell(store: Store, farewell: Farewell): void {
  store.putInCache('farewell', JSON.stringify(farewell));
}

export function readFarewell(store: Store): Farewell | undefined {
  return bestEffort(() => JSON.parse(store.getFromCache('farewell') ?? '') as Farewell);
}
