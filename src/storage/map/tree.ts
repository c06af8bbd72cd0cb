import { Entry, type PageRef, sortedByKey } from './page';

/** A write that is not in a page yet. `null` removes; `isNew` means that no page has the key. */
export type Change = [key: string, value: unknown, isNew?: 1];

interface KeyRange {
  from?: string;
  reverse?: boolean;
  count?: number;
}

/** The count of leading items for which `isBefore` holds. */
function bisect<T>(items: T[], isBefore: (item: T) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isBefore(items[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** How many of the entries come before the key. */
function placeIn(entries: Entry[], key: string): number {
  return bisect(entries, (entry) => entry.key < key);
}

function entryIn(entries: Entry[], key: string): Entry | undefined {
  const entry = entries[placeIn(entries, key)];
  return entry?.key === key ? entry : undefined;
}

/**
 * An ordered map over pages, with a buffer of recent writes in front. Writing reads nothing, and
 * a look-up reads the one page whose range holds the key.
 */
export class Tree {
  readonly buffer: Map<string, Change>;

  constructor(
    public pages: PageRef[],
    changes: Change[],
    readonly load: (page: PageRef) => Entry[],
  ) {
    this.buffer = new Map(changes.map((change) => [change[0], change]));
  }

  /** The first page also takes the keys before it. */
  pageIndexOf(key: string): number {
    return Math.max(0, bisect(this.pages, (page) => page.first <= key) - 1);
  }

  get<T>(key: string): T | undefined {
    const change = this.buffer.get(key);
    if (change) return (change[1] ?? undefined) as T | undefined;
    return entryIn(this.entriesAt(this.pageIndexOf(key)), key)?.value as T | undefined;
  }

  /** Adds a key that the map does not have. */
  insert(key: string, value: unknown): void {
    this.buffer.set(key, this.buffer.has(key) ? [key, value] : [key, value, 1]);
  }

  /** Sets a key that the map has. */
  update(key: string, value: unknown): void {
    this.buffer.set(key, this.buffer.get(key)?.[2] ? [key, value, 1] : [key, value]);
  }

  remove(key: string): void {
    if (this.buffer.get(key)?.[2]) this.buffer.delete(key);
    else this.buffer.set(key, [key, null]);
  }

  /**
   * The keys that start with `prefix`, in order. Pages are read only as the keys are taken, and not
   * at all if the caller knows their `count` and the buffer has that many.
   */
  *keys(
    prefix: string,
    { from = prefix, reverse = false, count }: KeyRange = {},
  ): Generator<string> {
    const end = `${prefix}\uffff`;
    const { buffer } = this;
    // The caller may remove keys while it takes them, so each is checked when its turn comes.
    const isWritten = (key: string) => (buffer.get(key)?.[1] ?? null) !== null;
    const written = [...buffer.keys()]
      .filter((key) => key >= from && key < end && isWritten(key))
      .sort();
    if (count !== undefined && written.length >= count) {
      for (const key of reverse ? written.reverse() : written) if (isWritten(key)) yield key;
      return;
    }
    const first = this.pageIndexOf(from);
    const last = this.pageIndexOf(end);
    for (let nth = 0; nth <= last - first; nth++) {
      const index = reverse ? last - nth : first + nth;
      const entries = this.entriesAt(index);
      const stored: { key: string }[] = entries.slice(
        placeIn(entries, from),
        placeIn(entries, end),
      );
      const added = written
        .slice(
          bisect(written, (key) => this.pageIndexOf(key) < index),
          bisect(written, (key) => this.pageIndexOf(key) <= index),
        )
        .filter((key) => !entryIn(entries, key));
      const all =
        added.length > 0 ? sortedByKey(stored.concat(added.map((key) => ({ key })))) : stored;
      for (const item of reverse ? all.reverse() : all) {
        if (buffer.has(item.key) ? isWritten(item.key) : item instanceof Entry) yield item.key;
      }
    }
  }

  private entriesAt(index: number): Entry[] {
    const page = this.pages[index];
    return page ? this.load(page) : [];
  }
}
