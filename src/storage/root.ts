/** The root: the one property whose write commits a change. */
import type { BlobRef } from '../model/payload';
import { emptyState, type State } from '../model/state';
import type { TriggerNote } from '../model/wake-ups';
import {
  entryOf,
  type PageRef,
  pageEntries,
  sortedByKey,
  type StoredPage,
  toStoredPage,
} from './map/page';
import { NO_USAGE, type Usage } from './space';
import type { Change } from './map/tree';

export interface Root {
  /** Random, and part of generated ids and file names, so that no two stores share any. */
  tag: string;
  nextBlobId: number;
  /** The pages of the ordered map, in the order of their keys. */
  pages: PageRef[];
  /** The writes that are not in a page yet. */
  buffer: Change[];
  /** What the payloads that lie apart from their records take. */
  attached: Usage;
  /** The id of the overflow folder, while files lie in it. */
  folder?: string;
  state: State;
  triggerNote?: TriggerNote;
  /** If the store began in format 1, the time of that format's last write. */
  migratedAt?: number;
  /** Set while the migration from format 1 has steps to go: see migration.ts. */
  migrating?: 'indexes' | 'reservations';
}

/** A root that is to be compressed has its buffer laid out as a page, which is much smaller. */
export type PackedRoot = Omit<Root, 'buffer'> & { buffer: Change[] | StoredPage };

/** A root too large for its property lies in a blob. */
export type StoredRoot = PackedRoot | { spill: BlobRef; triggerNote?: TriggerNote };

export function emptyRoot(tag: string): Root {
  return { tag, nextBlobId: 1, pages: [], buffer: [], attached: NO_USAGE, state: emptyState() };
}

export function packRoot(root: Root): PackedRoot {
  const entries = root.buffer.map(([key, ...change]) => entryOf(key, change));
  return { ...root, buffer: toStoredPage(sortedByKey(entries)) };
}

export function unpackRoot({ buffer, ...rest }: PackedRoot): Root {
  if (Array.isArray(buffer)) return { ...rest, buffer };
  const changes = pageEntries(buffer).map(({ key, value }) => [key, ...(value as [unknown])]);
  return { ...rest, buffer: changes as Change[] };
}
