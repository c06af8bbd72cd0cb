import { isDate, plural, refusal, suggestion } from '../common/wording';
import { normalizeText, refuserFor, type Refuse } from './typed-text';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Keeps "now plus a duration" a valid Date. */
const LONGEST = 1000 * 365 * DAY;

const UNITS = [
  { name: 'week', length: 7 * DAY, spelling: /^(w|wks?|weeks?)$/ },
  { name: 'day', length: DAY, spelling: /^(d|days?)$/ },
  { name: 'hour', length: HOUR, spelling: /^(h|hrs?|hours?)$/ },
  { name: 'minute', length: MINUTE, spelling: /^(m|mins?|minutes?)$/ },
  { name: 'second', length: SECOND, spelling: /^(s|secs?|seconds?)$/ },
  { name: 'millisecond', length: 1, spelling: /^(ms|msecs?|millis|milliseconds?)$/ },
];

/** Whole milliseconds, from a number of them or text: '90s', '1 hour 30 minutes', 'PT5M', '0:05:00'. */
export function parseDuration(value: unknown, what: string): number {
  const refuse = refuserFor(
    what,
    'a duration (milliseconds, or text such as "30s" or "5 minutes")',
    value,
  );
  if (isDate(value)) throw refuse(' Read a duration cell as text, with getDisplayValues().');
  // Rounding a number up keeps a delay from ending early.
  const length =
    typeof value === 'number' ? Math.ceil(value) : readText(normalizeText(value), refuse);
  if (Number.isNaN(length)) throw refuse();
  if (typeof value === 'number' && value < 0) throw refuse(' It cannot be negative.');
  if (length > LONGEST) throw refuse(' It cannot be over 1,000 years.');
  return Math.abs(length);
}

/** Rewrites a duration in ISO 8601 or in a clock's style with the usual units. */
function withUnits(text: string, refuse: Refuse): string {
  const [, first, second, third] = /^(\d+):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?$/.exec(text) ?? [];
  if (third) return `${first}h ${second}m ${third}s`;
  if (first) {
    throw refuse(` It is ambiguous: write "${first}h ${second}m" or "${first}m ${second}s".`);
  }
  const [isIso, date = '', time = ''] =
    /^p((?:[\d.,]+[ymwd])*)(?:t((?:[\d.,]+[hms])+))?$/.exec(text) ?? [];
  // Before the T, an M is months.
  return isIso ? date.replace('m', 'mo') + time : text.replace(/^an? /, '1 ');
}

function readText(typed: string, refuse: Refuse): number {
  const text = withUnits(typed, refuse);
  if (text.startsWith('-')) throw refuse(' It cannot be negative.');
  if (/\d,\d/.test(text)) {
    throw refuse(' A comma in a number is ambiguous: write 1.5 or 1500.');
  }
  const part = /(\d+(?:\.\d+)?|\.\d+) ?([a-z]*)(?:,? and (?=.)|, ?(?=.)| ?)/y;
  const seen: string[] = [];
  let total = 0;
  do {
    const [, amount, word] = part.exec(text) ?? [];
    if (!amount) throw refuse();
    if (!word) throw refuse(` ${amount} has no unit.`);
    const unit = UNITS.find(({ spelling }) => spelling.test(word));
    if (!unit) throw refuse(unknownUnit(word));
    if (seen.includes(unit.name)) throw refuse(` It gives ${unit.name}s twice.`);
    seen.push(unit.name);
    total += Number(amount) * unit.length;
  } while (part.lastIndex < text.length);
  return Math.round(total);
}

function unknownUnit(word: string): string {
  if (/^(mos?|months?|y|yrs?|years?)$/.test(word)) {
    return ' Months and years vary in length. A single job can wait for a date, with runAt.';
  }
  const names = UNITS.map(({ name }) => `${name}s`);
  // Weekdays and Fridays are not misspelt weeks or days.
  const hint = /...days?$/.test(word) ? '' : suggestion(word, names);
  return ` Its unit is not one of ${names.join(', ')}.${hint}`;
}

/** A duration in words, exactly: '1 hour 30 minutes'. */
export function formatDuration(ms: number): string {
  let rest = Math.round(ms);
  const parts: string[] = [];
  for (const { name, length } of UNITS.filter((unit) => unit.length <= DAY)) {
    if (rest >= length) parts.push(plural(Math.floor(rest / length), name));
    rest %= length;
  }
  return parts.join(' ') || '0 seconds';
}

export function positiveDuration(value: unknown, what: string): number {
  const ms = parseDuration(value, what);
  if (ms > 0) return ms;
  throw refusal(what, 'longer than zero', value);
}
