import { refusal } from '../common/wording';

/** Makes the error for a value that cannot be read, with a sentence on why if one is known. */
export type Refuse = (hint?: string) => Error;

export function refuserFor(what: string, expected: string, value: unknown): Refuse {
  return (hint) => refusal(what, expected, value, { hint });
}

/** Text as people type it, in one case and with single spaces. Anything else is ''. */
export function normalizeText(value: unknown): string {
  // No date, time or duration is this long, and the bound keeps every pattern quick.
  if (typeof value !== 'string' || value.length > 1000) return '';
  return value.trim().replace(/\s+/g, ' ').toLowerCase();
}

/** A whole number in a range, given as a number or as digits; else undefined. */
export function parseWholeNumber(value: unknown, least: number, most: number): number | undefined {
  const text = typeof value === 'number' ? String(value) : normalizeText(value);
  const number = /^\d+$/.test(text) ? Number(text) : NaN;
  return number >= least && number <= most ? number : undefined;
}

/** The entries of an array, which may be rows of cells. Anything else is its own one entry. */
export function entriesOfList(value: unknown): unknown[] {
  const entries: unknown[] = Array.isArray(value) ? value.flat() : [];
  // An empty array stays as it is, so that whoever reads the entries refuses it.
  return entries.length > 0 ? entries : [value];
}

/** The items of normalized text such as 'mon, wed and fri'. */
export function splitList(text: string): string[] {
  return text.split(/ ?[,;&] ?(?:and )?| and /);
}

export function unique<T>(items: T[]): T[] {
  return [...new Set(items)];
}

export function sortedUnique(numbers: number[]): number[] {
  return unique(numbers).sort((a, b) => a - b);
}
