/** Makes a whole store again from what is still readable after someone has edited or deleted. */
import { byteLength } from '../common/data';
import { hasCode } from '../common/errors';
import type { BlobRef } from '../model/payload';
import { randomId } from '../platform/text';
import { filePrefix } from './blobs';
import { FORMAT } from './codec';
import * as keys from './keys';
import { Records } from './records';
import { pageEntries, type PageRef, rawSizeOf, type StoredPage } from './map/page';
import { rebuild } from './rebuild';
import type { Revision } from './revision';
import { emptyRoot } from './root';
import type { Store } from './store';

/** Past any id that a lost root can have given out and no page shows. */
const ID_GAP = 1_000_000;

export interface Salvage {
  records: Records;
  lostRoot: boolean;
  /** Pending jobs that are known only from an index. */
  lostJobs: { seq: number; queue: string; id?: string }[];
}

function unlessDamaged<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (hasCode(error, 'STORE_DAMAGED')) return undefined;
    throw error;
  }
}

function blobsFound(store: Store, properties: Record<string, string>, tag: string): BlobRef[] {
  const sizes = new Map<number, number>();
  for (const [key, value] of Object.entries(properties)) {
    const id = store.blobs.idOf(key);
    if (id !== undefined) sizes.set(id, (sizes.get(id) ?? 0) + byteLength(value));
  }
  const files = (store.blobs.folder?.names() ?? [])
    .filter((name) => name.startsWith(filePrefix(tag)))
    .map((file) => ({ id: parseInt(file.slice(filePrefix(tag).length)), bytes: 0, raw: 0, file }));
  return [...[...sizes].map(([id, bytes]) => ({ id, bytes, raw: 0 })), ...files];
}

/** A root for the pages that can be found. Of two that overlap, the older was being replaced. */
function reopenFromPages(store: Store): Revision {
  const properties = store.getAll();
  const marker = properties[store.markerKey] ?? '';
  const root = emptyRoot(/^[0-9a-f]{8}$/.test(marker) ? marker : randomId());
  const found = blobsFound(store, properties, root.tag).sort((a, b) => b.id - a.id);
  const kept: { page: PageRef; last: string }[] = [];
  for (const blob of found) {
    const { value: stored, format = FORMAT } =
      unlessDamaged(() => store.blobs.read<Partial<StoredPage> | null>(blob)) ?? {};
    if (!Array.isArray(stored?.keys) || !Array.isArray(stored.shapeOf)) continue;
    const entries = pageEntries(stored as StoredPage);
    const [first = '', last = ''] = [entries[0]?.key, entries[entries.length - 1]?.key];
    if (kept.some((other) => first <= other.last && other.page.first <= last)) continue;
    if (format < FORMAT) Object.assign(root, { migratedAt: Date.now(), migrating: 'reservations' });
    const raw = rawSizeOf(entries);
    kept.push({ page: { ...blob, bytes: blob.bytes || raw, raw, first }, last });
  }
  root.pages = kept.map(({ page }) => page).sort((a, b) => (a.first < b.first ? -1 : 1));
  root.nextBlobId = (found[0]?.id ?? 0) + ID_GAP;
  // The ids of our triggers went with the root.
  root.triggerNote = { theirs: [] };
  return store.revisionOf(root, properties[store.rootKey] ?? '');
}

function lostJobsIn(indexKeys: string[], found: Set<number>): Salvage['lostJobs'] {
  const orphans = indexKeys.filter((key) => !found.has(keys.seqOf(key)));
  const idKeys = orphans.filter((key) => key.startsWith(keys.BY_ID));
  const ids = new Map(idKeys.map((key) => [keys.seqOf(key), keys.nameIn(key)]));
  return orphans
    .map((key) => (key.startsWith(keys.TIMERS.delayed) ? keys.readyKeyIn(key) : key))
    .filter((key) => key.startsWith(keys.READY))
    .map((key) => ({
      seq: keys.seqOf(key),
      queue: keys.queueIn(key),
      id: ids.get(keys.seqOf(key)),
    }));
}

/** Drops the pages that cannot be read, then derives every index and count from the records. */
export function salvage(store: Store): Salvage {
  const opened = unlessDamaged(() => store.open());
  const revision = opened ?? reopenFromPages(store);
  const { root, tree } = revision;
  const unreadable = tree.pages.filter((page) => !unlessDamaged(() => tree.load(page)));
  tree.pages = tree.pages.filter((page) => !unreadable.includes(page));
  revision.dropped.push(...unreadable);

  const records = new Records(revision);
  const { seqs, oldKeys } = rebuild(records);
  if (!opened)
    root.state.nextSeq = [...seqs].reduce((most, seq) => Math.max(most, seq), 0) + ID_GAP;
  return { records, lostRoot: !opened, lostJobs: lostJobsIn(oldKeys, seqs) };
}
