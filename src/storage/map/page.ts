/** A page is a sorted stretch of the store's entries. */
import type { BlobRef } from '../../model/payload';
import { VALUE_BYTES } from '../blobs';
import { type Columns, fromColumns, toColumns } from './columns';
import { encodeText } from '../codec';

export type Entry = readonly [key: string, value: unknown];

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
  let previous = '';
  const keys = entries.map(([key]) => {
    let shared = 0;
    while (shared < SHARED_MOST && shared < key.length && key[shared] === previous[shared])
      shared++;
    previous = key;
    return String.fromCharCode(SHARED_ZERO + shared) + key.slice(shared);
  });
  return { keys, ...toColumns(entries.map(([, value]) => value)) };
}

function pageJson(entries: Entry[]): string {
  return JSON.stringify(toStoredPage(entries));
}

export function pageEntries(page: StoredPage): Entry[] {
  const values = fromColumns(page);
  let key = '';
  return page.keys.map((stored, index) => {
    key = key.slice(0, stored.charCodeAt(0) - SHARED_ZERO) + stored.slice(1);
    return [key, values[index]];
  });
}

/** As plain JSON. An index entry is little but its key, which is mostly its neighbour's. */
function weightOf([, value]: Entry): number {
  return JSON.stringify(value).length + 6;
}

export function rawSizeOf(entries: Entry[]): number {
  return entries.reduce((sum, entry) => sum + weightOf(entry), 0);
}

/** Cuts entries into stretches of about equal size, none much over `size` characters. */
export function stretchesOf(entries: Entry[], size: (total: number) => number): Entry[][] {
  const weights = entries.map(weightOf);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const share = total / Math.ceil(total / size(total));
  const stretches: Entry[][] = [];
  let before = 0;
  entries.forEach((entry, index) => {
    const weight = weights[index] as number;
    (stretches[Math.floor((before + weight / 2) / share)] ??= []).push(entry);
    before += weight;
  });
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
