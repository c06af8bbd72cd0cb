/** Moves buffered writes into pages. Nothing is written here: the commit does that. */
import { jsonBytes } from '../../common/data';
import { propertyBytes } from '../blobs';
import {
  type Entry,
  entryOf,
  sortedByKey,
  filePage,
  type PageRef,
  propertyPages,
  type EncodedPage,
  stretchesOf,
} from './page';
import type { Revision } from '../revision';
import type { Change } from './tree';

/** A file costs as much as several properties, so it holds as much. */
const FILE_RAW = 800 * 1024;
/** A page this small is merged into a neighbour that is being rewritten anyway. */
const SMALL_RAW = 12 * 1024;

function bytesOf(pages: EncodedPage[]): number {
  return pages.reduce((sum, { text }) => sum + propertyBytes({ bytes: text.length }), 0);
}

function merge(entries: Entry[], changes: Change[]): Entry[] {
  const changed = new Set(changes.map(([key]) => key));
  const written = changes.filter((it) => it[1] !== null).map(([key, value]) => entryOf(key, value));
  return sortedByKey(entries.filter(({ key }) => !changed.has(key)).concat(written));
}

/** Pages to rewrite even if no write falls in them: beside the others, or in their place. */
interface Pages {
  also?: PageRef[];
  only?: PageRef[];
}

/** Buffered writes by the page that they fall in, heaviest first. */
function pendingByPage({ tree }: Revision, { also = [], only }: Pages) {
  const groups = new Map<PageRef | undefined, Change[]>((only ?? also).map((page) => [page, []]));
  for (const change of tree.buffer.values()) {
    const page = tree.pages[tree.pageIndexOf(change[0])];
    if (!groups.has(page) && !only) groups.set(page, []);
    groups.get(page)?.push(change);
  }
  return [...groups]
    .map(([page, changes]) => ({ page, changes, bytes: jsonBytes(changes) }))
    .sort((a, b) => b.bytes - a.bytes);
}

/**
 * Rewrites pages until the buffer is within `target` bytes. A page whose replacement has no room
 * beside it waits for a later commit; the result is what those would have added.
 */
export function flush(revision: Revision, target: number, pages: Pages = {}): number {
  const { tree } = revision;
  const pending = pendingByPage(revision, pages);
  const waiting = new Set(pending.map(({ page }) => page));
  let buffered = pending.reduce((sum, { bytes }) => sum + bytes, 0);
  let deferred = 0;

  for (const { page, changes, bytes } of pending) {
    if (buffered <= target) break;
    const index = page ? tree.pages.indexOf(page) : 0;
    // A page that is left empty must be able to go even where nothing can be written.
    const own = merge(page ? tree.load(page) : [], changes);
    const joins = (other: PageRef | undefined) =>
      own.length > 0 &&
      other !== undefined &&
      other.raw < SMALL_RAW &&
      !other.file &&
      !waiting.has(other);
    const start = joins(tree.pages[index - 1]) ? index - 1 : index;
    const old = tree.pages.slice(start, index + (joins(tree.pages[index + 1]) ? 2 : 1));
    // On thousands of entries, `concat` is much quicker than `flatMap`.
    const entries = page
      ? ([] as Entry[]).concat(...old.map((it) => (it === page ? own : tree.load(it))))
      : own;
    const stretches = stretchesOf(entries, () => FILE_RAW);

    const whole = revision.blobs.folder ? undefined : stretches.map((it) => propertyPages(it));
    const needed = bytesOf(whole?.flat() ?? []);
    if (needed > 0 && !revision.hasRoomFor(needed)) {
      deferred += Math.max(0, needed - old.reduce((sum, ref) => sum + propertyBytes(ref), 0));
      continue;
    }
    tree.pages.splice(start, old.length);
    for (const ref of old) revision.drop(ref);
    let at = start;
    stretches.forEach((stretch, nth) => {
      const refs = place(revision, stretch, whole?.[nth]);
      tree.pages.splice(at, 0, ...refs);
      at += refs.length;
    });
    for (const [key] of changes) tree.buffer.delete(key);
    waiting.delete(page);
    buffered -= bytes;
  }
  return deferred;
}

/** Rewrites the pages in files once all that is left may fit in properties. */
export function bringHome(revision: Revision): void {
  const inFiles = revision.tree.pages.filter(({ file }) => file);
  if (inFiles.length > 0 && revision.usage().raw < revision.space.overflowsAt(Infinity)) {
    flush(revision, 0, { also: inFiles });
  }
}

function place(revision: Revision, entries: Entry[], pages = propertyPages(entries)): PageRef[] {
  const inFile = revision.overflows(bytesOf(pages));
  return (inFile ? [filePage(entries)] : pages).map((page) => {
    const blob = revision.prepare(page.text, page.raw, inFile);
    revision.add(blob);
    revision.pageCache.set(blob.ref.id, page.entries);
    return { ...blob.ref, first: page.entries[0]?.key ?? '' };
  });
}
