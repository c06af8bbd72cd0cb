import { CronDate } from 'croner';
import { DAY, SECOND } from './duration';
import { normalizeText, refuserFor } from './typed-text';

/**
 * What a zone's clocks and calendars show, as the epoch milliseconds at which UTC shows the same.
 * Every day is 24 hours long on this scale, so it allows plain arithmetic.
 */
export type WallTime = number;

/** Making a formatter is slow, and a sheet of reminders names the same zone on every row. */
const intlNames = new Map<string, string>();

/** The name of a time zone, whatever its case and spacing. */
export function parseZone(value: unknown, what: string): string {
  const refuse = refuserFor(what, 'a time zone such as "Europe/Berlin" or "UTC"', value);
  const typed = normalizeText(value)
    .replace(/ ?\/ ?/g, '/')
    .replace(/ /g, '_');
  if (['utc', 'gmt', 'z'].includes(typed)) return 'UTC';
  // Intl would take these, and read BST as Bangladesh and EST as a zone with no summer time.
  if (/^[a-z]{2,3}t$|^(utc|gmt)?_?[+-]/.test(typed)) {
    throw refuse(' An abbreviation or an offset does not say when the clocks change.');
  }
  let known = intlNames.get(typed);
  try {
    known ??= new Intl.DateTimeFormat('en-US', { timeZone: typed }).resolvedOptions().timeZone;
  } catch {
    throw refuse(typed && ' No zone has that name.');
  }
  intlNames.set(typed, known);
  if (known.toLowerCase() === typed) return known;
  // Intl answers some names with older ones (Asia/Calcutta), which differ between its versions.
  return typed.replace(/^us\b|\b(utc|gmt)|(^|[/_-])[a-z]/g, (start) => start.toUpperCase());
}

export function toWall(at: number, zone: string): WallTime {
  const { year, month, day, hour, minute, second, ms } = new CronDate(new Date(at), zone);
  return Date.UTC(year, month, day, hour, minute, second, ms);
}

/** How far the zone's clocks are ahead of UTC at an instant, in milliseconds. */
export function offsetAt(at: number, zone: string): number {
  return toWall(at, zone) - at;
}

/** The instant at which the clocks change, between two instants that have different offsets. */
export function offsetChange(before: number, after: number, zone: string): number {
  const offset = offsetAt(before, zone);
  // Clocks change on a whole second, so the search counts in seconds.
  let early = Math.floor(before / SECOND);
  let late = Math.floor(after / SECOND);
  while (late - early > 1) {
    const middle = Math.floor((early + late) / 2);
    if (offsetAt(middle * SECOND, zone) === offset) early = middle;
    else late = middle;
  }
  return late * SECOND;
}

/** The first instant at which the zone's clocks show `wall`, or have jumped past it. */
export function fromWall(wall: WallTime, zone: string): number {
  const guesses = [wall - offsetAt(wall - DAY, zone), wall - offsetAt(wall + DAY, zone)];
  const early = Math.min(...guesses);
  const late = Math.max(...guesses);
  if (early === late || toWall(early, zone) === wall) return early;
  return toWall(late, zone) === wall ? late : offsetChange(early, late, zone);
}

export function startOfDay(wall: WallTime): WallTime {
  return Math.floor(wall / DAY) * DAY;
}

/** '2027-01-12 08:00', with seconds only when there are some. */
export function formatWall(wall: WallTime): string {
  return new Date(wall)
    .toISOString()
    .replace(/(:00)?\.\d+Z$/, '')
    .replace('T', ' ');
}
