/** Reads a cron expression as typed, and refuses one that may not mean what its writer thinks. */
import { messageOf } from '../common/errors';
import { shorten } from '../common/wording';
import { findName, MONTHS, suggestName, WEEKDAYS } from './calendar-names';
import { compile, nextWallMatch } from './cron';
import { normalizeText, refuserFor, type Refuse } from './typed-text';

/** The least value and the number of values of each field, from seconds to the day of the week. */
const DIALS = [
  [0, 60],
  [0, 60],
  [0, 24],
  [1, 31],
  [1, 12],
  [0, 7],
] as const;

/** A number that stands for a day of the week, unlike the 2 in 'MON#2' or in a step. */
const WEEKDAY_NUMBER = /(^|[,+-])(\d+)/g;

const shortName = (weekday: number) => WEEKDAYS[weekday % 7]!.slice(0, 3).toUpperCase();
const asCall = (fields: string[]) => `cron("${shorten(fields.join(' ').toUpperCase(), 80)}")`;

/** A cron expression that can fire, in one spelling. */
export function parseCron(value: unknown, what: string): string {
  const refuse = refuserFor(what, 'a cron expression such as "30 8 * * MON-FRI"', value);
  const typed = normalizeText(value);
  if (/[^*] \/\d/.test(typed)) {
    throw refuse(
      ` A "*" may be missing before the "/": write ${asCall([typed.replace(/ \//g, ' */')])}, ` +
        'or take out the space.',
    );
  }
  const text = typed.replace(/ ?([,/#-]) ?/g, '$1');
  // Croner would take text with a colon for a date.
  if (!text || text.includes(':')) throw refuse();
  const spelt = /^@[a-z]+$/.test(text) ? text : spellFields(text.split(' '), refuse);
  let pattern: string;
  try {
    pattern = compile(spelt).pattern;
  } catch (error) {
    const reason = shorten(messageOf(error).replace(/^CronPattern: /, ''), 160);
    throw refuse(` ${reason.charAt(0).toUpperCase()}${reason.slice(1).replace(/\.?$/, '.')}`);
  }
  if (nextWallMatch([compile(pattern)], 0) === null) {
    throw refuse(' It can never fire: none of its months has such a day.');
  }
  return pattern;
}

function spellFields(typed: string[], refuse: Refuse): string {
  if (typed.length < 5 || typed.length > 7) {
    throw refuse(` It needs 5 fields, or 6 with seconds first, and has ${typed.length}.`);
  }
  const [year] = typed.slice(6);
  if (year && year !== '*') throw refuse(' A year must be "*": give the dates in between().');
  const fields = typed.slice(0, 6);
  const [day = '', month = '', weekday = ''] = fields.slice(-3);
  const clock = fields.slice(0, -3);
  // Amazon's "0 9 * * ? *" has its year last, and would pass for nine minutes past every hour.
  if ([...clock, month].some((field) => field.includes('?'))) {
    const endsInYear = typed.length === 6 && weekday === '*';
    throw refuse(
      ' "?" belongs in a day field. With 6 fields, seconds come first and no year last.' +
        (endsInYear ? ` Write ${asCall(typed.slice(0, 5))}.` : ''),
    );
  }
  const start = [...clock, day, shortenNames(month, MONTHS, refuse)];
  const weekdays = shortenNames(weekday, WEEKDAYS, refuse);
  const offer = (field: string) => asCall([...start, field]);
  if (day === '?' || year) checkWeekdayNumbers(weekdays, offer, refuse);
  checkBothDayFields(day, weekdays, offer, refuse);
  return [...start, weekdays]
    .map((field, index) => unwrapRanges(field, index + DIALS.length - fields.length))
    .join(' ')
    .toUpperCase();
}

function shortenNames(field: string, names: string[], refuse: Refuse): string {
  return field.replace(/[a-z]{2,}/g, (word) => {
    const isLast = names === WEEKDAYS && word.length === 4 && word.endsWith('l');
    if (findName(isLast ? word.slice(0, 3) : word, names) < 0) {
      const hint = findName(word, WEEKDAYS) < 0 ? suggestName(word, names) : '';
      throw refuse(` "${shorten(word, 20)}" is no name for that field.${hint}`);
    }
    return isLast ? word : word.slice(0, 3);
  });
}

/** "?" and a year come from Quartz, where Sunday is 1. Others that took them up keep Monday as 1. */
function checkWeekdayNumbers(field: string, offer: (field: string) => string, refuse: Refuse) {
  // Quartz has no day 0, nobody has a day 8, and 1-7 is the whole week to both.
  if (/(^|[,+-])0*[089](?!\d)|^1-7$/.test(field)) return;
  const named = (shift: number) =>
    field.replace(
      WEEKDAY_NUMBER,
      (_, before: string, day) => before + shortName(Number(day) + shift),
    );
  if (named(0) === field) return;
  throw refuse(
    ` Dialects number the days differently. Write ${offer(named(6))} if Sunday is 1, as in ` +
      `Quartz, or ${offer(named(0))} if Monday is 1.`,
  );
}

/**
 * A day that matches either day field fires. But some crons want both to match when one of them
 * begins with "*", and whoever writes "1-7" beside "MON#1" wants both too.
 */
function checkBothDayFields(
  day: string,
  weekday: string,
  offer: (field: string) => string,
  refuse: Refuse,
) {
  if (/^[*?]$/.test(day) || /^([*?]$|\+)/.test(weekday)) return;
  const hasStarStep = [day, weekday].some((field) => field.startsWith('*/'));
  if (!hasStarStep && !(day.includes('-') && /[#l]/.test(weekday))) return;
  throw refuse(
    ' It would fire on the days that match either day field. For those that match both, write ' +
      `${offer(`+${weekday.replace('*/7', 'sun')}`)}. For either, start a schedule for each.`,
  );
}

/** Croner takes no range that passes the end of its field, so '22-4' becomes '22-23,0-4'. */
function unwrapRanges(field: string, position: number): string {
  const [least, size] = DIALS[position]!;
  const isWeekday = size === 7;
  const valueOf = (word: string) =>
    /^\d+$/.test(word) ? Number(word) : findName(word, isWeekday ? WEEKDAYS : MONTHS) + least;
  const unwrap = (item: string) => {
    const [, first = '', last = '', step = ''] = /^(\w+)-(\w+)(\/[1-9]\d*)?$/.exec(item) ?? [];
    const [from, to] = [valueOf(first), valueOf(last)];
    const end = least + size;
    // Croner does read 'FRI-SUN'.
    if (from <= to || to < least || last === 'sun') return item;
    if (from >= end) return isWeekday && from === 7 ? `0-${to}${step}` : item;
    const by = Number(step.slice(1)) || 1;
    const again = from + Math.ceil((end - from) / by) * by - size;
    return `${from}-${end - 1}${step}${again <= to ? `,${again}-${to}${step}` : ''}`;
  };
  return field.replace(/[^,+]+/g, unwrap);
}
