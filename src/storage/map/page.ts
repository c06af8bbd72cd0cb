/** A page is a sorted stretch of the store's entries. */
import type { BlobRef } from '../../model/payload';
import { VALUE_BYTES } from '../blobs';
import {
  type Columns,
  fromColumns,
  joinValue,
  lengthOf,
  type SplitValue,
  toColumns,
  splitValue,
} from './columns';
import { encodeText } from '../codec';

/** Most of a page's entries are never looked at, so each works out its value only when asked. */
export class Entry {
  private knownValue: unknown = undefined;
  private knownWeight = 0;

  constructor(
    readonly key: string,
    readonly parts: SplitValue,
  ) {}

  get value(): unknown {
    return (this.knownValue ??= joinValue(this.parts));
  }

  /** As plain JSON. An index entry is little but its key, which is mostly its neighbour's. */
  get weight(): number {
    return (this.knownWeight ||= lengthOf(this.parts) + 6);
  }
}

export function entryOf(key: string, value: unknown): Entry {
  return new Entry(key, splitValue(value));
}

export function sortedByKey<T extends { key: string }>(entries: T[]): T[] {
  return entries.sort((a, b) => (a.key < b.key ? -1 : 1));
}

export interface PageRef extends BlobRef {
  /** Its first key. */
  first: string;
}

/** Each key is stored as one character for what it shares with the key before, then the rest. */
export interface StoredPage extends Columns {
  keys: string[];
}

export interface EncodedPage {
  entries: Entry[];
  text: string;
  raw: number;
}

/** Bounds the parsing that one property costs, however well a page compresses. */
const PAGE_RAW = 120 * 1024;
/** A bulk of this many properties is cut into wider pages, which compress better. */
const BULK = 5;
const BULK_WIDTH = 3;
const SHARED_ZERO = '#'.charCodeAt(0);
const SHARED_MOST = 90;

export function toStoredPage(entries: Entry[]): StoredPage {
  const { min } = Math;
  let previous = '';
  const keys = entries.map(({ key }) => {
    let shared = 0;
    const most = min(SHARED_MOST, key.length, previous.length);
    while (shared < most && key.charCodeAt(shared) === previous.charCodeAt(shared)) shared++;
    previous = key;
    return String.fromCharCode(SHARED_ZERO + shared) + key.slice(shared);
  });
  return { keys, ...toColumns(entries.map(({ parts }) => parts)) };
}

function pageJson(entries: Entry[]): string {
  return JSON.stringify(toStoredPage(entries));
}

export function pageEntries(page: StoredPage): Entry[] {
  const values = fromColumns(page);
  let key = '';
  return page.keys.map((stored, index) => {
    key = key.slice(0, stored.charCodeAt(0) - SHARED_ZERO) + stored.slice(1);
    return new Entry(key, values[index] as SplitValue);
  });
}

export function rawSizeOf(entries: Entry[]): number {
  return entries.reduce((sum, { weight }) => sum + weight, 0);
}

/** Cuts entries into stretches of about equal size, none much over `size` characters. */
export function stretchesOf(entries: Entry[], size: (total: number) => number): Entry[][] {
  const total = rawSizeOf(entries);
  const count = Math.ceil(total / size(total));
  if (count === 1) return [entries];
  const share = total / count;
  const stretches: Entry[][] = [];
  let before = 0;
  for (const entry of entries) {
    (stretches[Math.floor((before + entry.weight / 2) / share)] ??= []).push(entry);
    before += entry.weight;
  }
  return stretches.filter(Boolean);
}

/** The entries as pages of at most `width` properties each, unless a single entry is larger. */
export function propertyPages(entries: Entry[], width?: number): EncodedPage[] {
  const raw = rawSizeOf(entries);
  const text = encodeText(pageJson(entries), 'compressed');
  const properties = Math.max(text.length / VALUE_BYTES, raw / PAGE_RAW);
  const most = width ?? (properties > BULK ? BULK_WIDTH : 1);
  if (properties <= most || entries.length === 1) return [{ entries, text, raw }];
  // Shorter texts compress less well, so aim below full.
  const pieces = Math.max(2, properties / most / 0.88);
  return stretchesOf(entries, (total) => total / pieces).flatMap((it) => propertyPages(it, most));
}

export function filePage(entries: Entry[]): EncodedPage {
  return { entries, text: encodeText(pageJson(entries), 'plain'), raw: rawSizeOf(entries) };
}
