/** Derives every index and count from the records again, after damage or for a migration. */
import { canonical } from '../common/data';
import type { StoredRecord } from '../model/records';
import { resetCounts } from './counts';
import { OLD_RESERVATIONS } from './upgrade/format-1';
import * as keys from './keys';
import { unpack } from './packing';
import type { Records } from './records';
import { NO_USAGE } from './space';

/** These entries are neither records nor derived from them. */
const LEFT_ALONE = [keys.RESERVATIONS, OLD_RESERVATIONS];

/** One record a seq. Where pages of different ages disagree, a finished job stays finished. */
function recordsIn(entries: Map<string, unknown>, now: number): Map<number, StoredRecord> {
  const found = new Map<number, StoredRecord>();
  const { history, failed, kept, ...unfinished } = keys.TABLES;
  for (const table of [...Object.values(unfinished), failed, kept, history]) {
    for (const [key, value] of entries) {
      if (key.startsWith(table)) found.set(keys.seqOf(key), unpack(value, keys.seqOf(key), now));
    }
  }
  return found;
}

/** Returns the seqs of the records, and every key that there was. */
export function rebuild(records: Records): { seqs: Set<number>; oldKeys: string[] } {
  const { root, tree } = records.revision;
  const oldKeys = [...tree.keys('')].filter((key) => !LEFT_ALONE.includes(key.slice(0, 2)));
  const entries = new Map(oldKeys.map((key) => [key, tree.get(key)]));
  const inPagesOnly = oldKeys.filter((key) => !tree.buffer.has(key));
  const found = recordsIn(entries, records.now);
  for (const [key, value] of entries) {
    if (key.startsWith(keys.STACKS)) records.stacks.keyOf((value as { text: string }).text);
    tree.remove(key);
  }
  resetCounts(root.state);
  root.attached = NO_USAGE;
  for (const record of found.values()) records.save(record);
  records.reservations.recount();
  // What came out as it was needs no rewriting, for which a full store has no room.
  for (const key of inPagesOnly) {
    if (canonical(tree.get(key)) === canonical(entries.get(key))) tree.buffer.delete(key);
  }
  return { seqs: new Set(found.keys()), oldKeys };
}
