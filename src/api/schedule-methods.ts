/** What each method of a schedule's chain makes of its arguments. */
import { isDate, refusal, suggestion } from '../common/wording';
import {
  type Days,
  EVERY_DAY,
  monthlyDays,
  namesAMonth,
  quarterlyDays,
  weeklyDays,
  yearlyDays,
} from '../time/calendar';
import { findName, findOrdinal, suggestWord, WEEKDAYS } from '../time/calendar-names';
import type { Choices } from '../time/choices';
import { parseCron } from '../time/cron-text';
import { DAY, SECOND } from '../time/duration';
import { readEvery } from '../time/every-text';
import { type Moment, parseDay, parseMoment } from '../time/instant';
import type { Repeat } from '../time/stored-rule';
import { parseTimesOfDay } from '../time/time-of-day';
import { normalizeText, parseWholeNumber } from '../time/typed-text';
import { parseZone } from '../time/zone';
import { durationOfAtLeast } from './options';

/** Checks a method's arguments and says what they choose. `what` names the method in messages. */
export type Reader = (what: string, first: unknown, second?: unknown) => Choices;

const POLICIES = ['once', 'skip', 'all'] as const;
const LARGEST_COUNT = 1000;

const at: Reader = (what, time) => ({ time: parseTimesOfDay(time, `The time in ${what}`) });
const perhapsAt = (what: string, time: unknown) => (time === undefined ? {} : at(what, time));
const on = (days: Days): Choices => ({ plan: { kind: 'days', days } });

const daily: Reader = (what, time) => ({ ...on(EVERY_DAY), ...perhapsAt(what, time) });
const weekly: Reader = (what, day) => on(weeklyDays(day, `The day in ${what}`));
const weekdays: Reader = (what, time) => ({ ...weekly(what, '1-5'), ...perhapsAt(what, time) });
const weekend: Reader = (what, time) => ({ ...weekly(what, '6-7'), ...perhapsAt(what, time) });
const monthly: Reader = (what, day) => on(monthlyDays(day, `The day in ${what}`));
const quarterly: Reader = (what, day = 1) => on(quarterlyDays(day, `The day in ${what}`));

const yearly: Reader = (what, day) =>
  isDate(day) || /[1-9]\d{3}/.test(normalizeText(day))
    ? { plan: { kind: 'days', date: parseDay(day, `The date in ${what}`) } }
    : on(yearlyDays(day, `The day in ${what}`));

const hourly: Reader = (what, past) => {
  const minutes = parseWholeNumber(past, 0, Infinity);
  if (minutes && minutes > 59) throw refusal(`The minute in ${what}`, 'from 0 to 59', past);
  const time = minutes === undefined ? past : `:${String(minutes).padStart(2, '0')}`;
  return { plan: { kind: 'hourly' }, ...perhapsAt(what, time) };
};

function periodOf(what: string, duration: unknown): number {
  return durationOfAtLeast(SECOND)(duration, `The period in ${what}`);
}

const once: Reader = (what, date, time) => ({
  plan: { kind: 'moment', moment: parseMoment(date, `The date in ${what}`) },
  ...perhapsAt(what, time),
});

/** The units of every(), each with the reader of its second argument. */
const CALENDAR_UNITS: Record<string, Reader> = {
  hour: hourly,
  day: daily,
  weekday: weekdays,
  weekend,
  week: (what, day = 'Monday') => weekly(what, day),
  month: (what, day = 1) => monthly(what, day),
  quarter: quarterly,
  year: (what, month = 1) => yearly(what, month),
};

/** Every nth day, week, month or year. Without `detail`, the day is left to begin(). */
function repeating(what: string, repeat: Repeat, detail: unknown): Choices {
  if (!parseWholeNumber(repeat.count, 1, LARGEST_COUNT)) {
    throw refusal(
      `The count in ${what}`,
      `a whole number from 1 to ${LARGEST_COUNT}`,
      repeat.count,
    );
  }
  if (detail === undefined) return { plan: { kind: 'days' }, repeat };
  return { ...CALENDAR_UNITS[repeat.unit]!(what, detail), repeat };
}

/** every() with a count or a length: '3 months', '2 weeks', '90m'. */
const everyPeriod: Reader = (what, length, detail) => {
  const text = normalizeText(length);
  const [, digits, unit] = /^([\d.]+) ?(mo|month|quarter|y|yr|year)s?$/.exec(text) ?? [];
  if (unit) {
    const count = Number(digits) * (unit === 'quarter' ? 3 : 1);
    return repeating(what, { count, unit: unit.startsWith('y') ? 'year' : 'month' }, detail);
  }
  const period = periodOf(what, length);
  const days = period / DAY;
  const repeat: Repeat =
    text.includes('w') && days % 7 === 0
      ? { count: days / 7, unit: 'week' }
      : { count: days, unit: 'day' };
  const plan = { kind: 'interval', period } as const;
  if (Number.isInteger(days))
    return detail === undefined ? { plan, repeat } : repeating(what, repeat, detail);
  if (detail === undefined) return { plan };
  throw refusal(`The second argument of ${what}`, 'left out here', detail, {
    hint: ' Give the first firing with begin().',
  });
};

/** every() with days in place of a unit: 'Mon-Fri', 'other Friday', 'last Friday', 'March 15'. */
function everyNamedDay(what: string, text: string): Choices | undefined {
  const [first = '', second = '', third] = text.split(/[ ,&/;-]+/);
  if (findName(first, WEEKDAYS) >= 0) return weekly(what, text);
  if (first === 'other' && (second === 'weekend' || findName(second, WEEKDAYS) >= 0)) {
    return repeating(what, { count: 2, unit: 'week' }, text.slice(first.length));
  }
  if (namesAMonth(text)) return yearly(what, text);
  if (/ (of|in) quarter$|^quarter end$/.test(text)) return quarterly(what, text);
  const place = /^\d+\.?$/.test(first) ? undefined : findOrdinal(first);
  if (place && place > 1 && !third && findName(second, WEEKDAYS) >= 0) {
    throw refusal(`The unit in ${what}`, 'unambiguous', text, {
      hint: ` Write monthly("${text}") or every("${place} weeks", "${second}"), and any time in at().`,
    });
  }
  const isInMonth = place || first === 'last' || / of month$|^month end$/.test(text);
  return isInMonth ? monthly(what, text) : undefined;
}

const every: Reader = (what, unit, second) => {
  const { period, detail } = readEvery(unit, second);
  const word = period.replace(/s$/, '');
  const units = Object.keys(CALENDAR_UNITS);
  if (units.includes(word)) return CALENDAR_UNITS[word]!(what, detail);
  if (word === 'second' || word === 'minute') {
    const patterns = [word === 'second' ? '* * * * * *' : '* * * * *'];
    if (detail === undefined) return { plan: { kind: 'cron', patterns } };
    throw refusal(`The second argument of ${what}`, 'left out here', detail, {
      hint: parseWholeNumber(detail, 1, Infinity)
        ? ` A count goes with the plural, "${word}s".`
        : '',
    });
  }
  const days = everyNamedDay(what, period);
  if (days) return { ...days, ...perhapsAt(what, detail) };
  if (/^([\d.-]|pt?\d)/.test(period)) {
    return everyPeriod(what, typeof unit === 'number' && second === detail ? unit : period, detail);
  }
  const known = ['second', 'minute', ...units];
  const [, doubled] = /^(?:bi|semi|twice)\W?(?:a )?(week|month)/.exec(word) ?? [];
  throw refusal(`The unit in ${what}`, `${known.join(', ')}, a day or such as "2 weeks"`, unit, {
    hint: doubled
      ? ` For twice a ${doubled}, give ${doubled}ly() two days. For every second one, write every("2 ${doubled}s").`
      : suggestWord(word, [...known, ...WEEKDAYS]),
  });
};

/** Lets a reader's text end in its time, as in weekly('Monday at 9am'). */
function withTime(read: Reader): Reader {
  return (what, first, second) => {
    const [, days, time] = /^(.+?),? (?:at|@) (.+)$/.exec(normalizeText(first)) ?? [];
    if (!days) return read(what, first, second);
    const choices = read(what, days, second);
    if (choices.time) throw refusal(`The second argument of ${what}`, 'left out here', second);
    return { ...choices, ...at(what, time) };
  };
}

const except: Reader = (what, dates) => {
  const cells: unknown[] = Array.isArray(dates) ? dates.flat(2) : [dates];
  if (dates === undefined || dates === null)
    throw refusal(`The dates in ${what}`, 'a date or an array of dates', dates);
  const filled = cells.filter((cell) =>
    typeof cell === 'string' ? cell.trim() : cell !== null && cell !== undefined,
  );
  return { except: filled.map((cell) => exceptedDay(cell, `Each date in ${what}`)) };
};

function exceptedDay(cell: unknown, what: string): Moment {
  const text = normalizeText(cell);
  const refuse = (hint: string) => refusal(what, 'a date', cell, { hint });
  if (/^weekends?$/.test(text) || findName(text, WEEKDAYS) >= 0) {
    throw refuse(' To leave out a day of the week, name the other days in weekly() or cron().');
  }
  if (/\d{4}.*\b20\d\d\b/.test(text)) throw refuse(' Give each day as an entry of its own.');
  return parseDay(cell, what);
}

const begin: Reader = (what, date) => ({ begin: parseMoment(date, `The beginning in ${what}`) });
const end: Reader = (what, date) => ({ end: parseMoment(date, `The end in ${what}`) });

/** Each method of the chain: the most arguments that it takes, and its reader. */
export const CHAIN_METHODS = {
  cron: [
    1,
    (what, expression) => ({
      plan: { kind: 'cron', patterns: [parseCron(expression, `The rule in ${what}`)] },
    }),
  ],
  interval: [
    1,
    (what, duration) => ({ plan: { kind: 'interval', period: periodOf(what, duration) } }),
  ],
  every: [2, withTime(every)],
  hourly: [1, hourly],
  daily: [1, daily],
  weekdays: [1, weekdays],
  weekend: [1, weekend],
  weekly: [1, withTime(weekly)],
  monthly: [1, withTime(monthly)],
  quarterly: [1, withTime(quarterly)],
  yearly: [1, withTime(yearly)],
  at: [1, at],
  once: [2, once],
  date: [1, once],
  timestamp: [1, (what, ms) => once(what, parseWholeNumber(ms, 0, Infinity) ?? ms)],
  instant: [0, () => ({ plan: { kind: 'instant' } })],
  begin: [1, begin],
  end: [1, end],
  between: [
    1,
    (what, range) => {
      if (!Array.isArray(range) || range.length !== 2) {
        throw refusal(`The range in ${what}`, 'an array of two dates, [from, to]', range);
      }
      if (/^\d\d?(:\d\d)? ?([ap]m)?$/.test(normalizeText(range[0]))) {
        throw refusal(`The range in ${what}`, 'two dates', range[0], {
          hint: ' Hours of the day go in cron().',
        });
      }
      return { ...begin(what, range[0]), ...end(what, range[1]) };
    },
  ],
  except: [1, except],
  times: [
    1,
    (what, count) => {
      const times = parseWholeNumber(count, 1, Number.MAX_SAFE_INTEGER);
      if (!times) throw refusal(`The count in ${what}`, 'a whole number, 1 or more', count);
      return { times };
    },
  ],
  timeZone: [1, (what, zone) => ({ zone: parseZone(zone, `The zone in ${what}`) })],
  missed: [
    1,
    (what, policy) => {
      const missed = POLICIES.find((known) => known === normalizeText(policy));
      if (missed) return { missed };
      throw refusal(`The policy in ${what}`, '"once", "skip" or "all"', policy, {
        hint: suggestion(normalizeText(policy), POLICIES),
      });
    },
  ],
} satisfies Record<string, [number, Reader]>;

export type ChainMethod = keyof typeof CHAIN_METHODS;
