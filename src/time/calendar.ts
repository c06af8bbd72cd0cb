/** Reads the days of a calendar rule as people name them, and writes them in cron's fields. */
import { refusal } from '../common/wording';
import {
  findName,
  findOrdinal,
  MONTHS,
  parseMonth,
  parseWeekday,
  WEEKDAYS,
} from './calendar-names';
import type { Repeat } from './stored-rule';
import {
  entriesOfList,
  normalizeText,
  refuserFor,
  sortedUnique,
  splitList,
  unique,
} from './typed-text';
import type { WallTime } from './zone';

/** The days on which a rule fires, as cron's day, month and weekday fields. Any of them may match. */
export type Days = string[];

export const EVERY_DAY: Days = ['* * *'];

const ALL_MONTHS = MONTHS.map((_, index) => index + 1);
const MONTH = `(?:${MONTHS.map((name) => name.slice(0, 3).toLowerCase()).join('|')})[a-z]*\\.?`;
const MONTH_THEN_DAYS = new RegExp(`^(${MONTH})[ -]?(\\d.*|\\bl.*)$`);
const DAYS_THEN_MONTHS = new RegExp(`^(.*?)[ -]?(?:of |in )?(${MONTH}\\D*)$`);

/** Normalized text without the words that add nothing, and with '-' in every range. */
export function dayText(value: unknown): string {
  return normalizeText(typeof value === 'number' ? String(value) : value)
    .replace(/\b(on|the|every|each|from) /g, '')
    .replace(/ ?[-–—] ?| (to|through|thru|until) /g, '-')
    .replace(/\b(work(ing)?|business|week)[ -]?day/g, 'weekday');
}

export function namesAMonth(text: string): boolean {
  return new RegExp(MONTH).test(text);
}

/** Every number from `from` to `to` on a dial of `size` numbers that begins with `least`. */
function wrappingRange(from: number, to: number, least: number, size: number): number[] {
  const length = to - from + 1 + (to < from ? size : 0);
  return Array.from({ length }, (_, step) => ((from - least + step) % size) + least);
}

/** The numbers of the names and ranges of names in text such as 'mon, wed-fri'. */
function readNames(text: string, read: (name: string) => number, least: number, size: number) {
  return splitList(text)
    .flatMap((item) => item.split(/ ?\/ ?| /))
    .flatMap((item) => {
      const [, from = item, to = from] = /^([^-]+)-([^-]+)$/.exec(item) ?? [];
      return wrappingRange(read(from), read(to), least, size);
    });
}

/** From days of the week: 'Monday', 'Mon-Fri', 'Tue and Thu', or an array of these. */
export function weeklyDays(value: unknown, what: string): Days {
  const weekdays = entriesOfList(value).flatMap((entry) => {
    const text = dayText(entry)
      .replace(/weekdays?/, 'mon-fri')
      .replace(/weekends?/, 'sat-sun');
    // Beside a name, a number is more likely a time or a count than a day: 'Monday 7', '2 Fridays'.
    if (!text || (/[a-z]/.test(text) && /\d[ -]|[^,] \d|-\d/.test(text.replace(/ and /g, ',')))) {
      return parseWeekday(entry, what) % 7;
    }
    return readNames(text, (name) => parseWeekday(name, what), 0, 7);
  });
  return [`* * ${sortedUnique(weekdays).join()}`];
}

/** Days of a month as cron writes them: '15', 'L', '1W' and 'LW', or as weekdays '1#2' and '5L'. */
function readDaysOfMonth(value: unknown, what: string): string[] {
  return entriesOfList(value).flatMap((entry) => {
    const refuse = refuserFor(
      what,
      'a day of the month: from 1 to 31, "last", or such as "first Monday" or "last weekday"',
      entry,
    );
    const text = dayText(entry)
      .replace(/ (of|in) (month|quarter)$/, '')
      .replace(/^(month |quarter )?end$|\bl$|\bfinal\b/, 'last')
      .replace(/^(start|beginning)$/, 'first')
      .replace(/(^|, ?|and )days? (?=\d)/g, '$1')
      .replace(/(st|nd|rd|th)-?(?=mon|tue|wed|thu|fri|sat|sun|weekday)/g, '$1 ')
      .replace(/(st|nd|rd|th)-?day/, '$1 day');
    // 'second to last' would otherwise pass for the range from the 2nd to the last day.
    if (/(^|\D)([a-z]|\d(nd|rd|th))[ -]last/.test(text.replace(/\d\d\w\w-|and |or /g, ','))) {
      throw refuse(' Only the very last can be counted from the end.');
    }
    // Read from the end, because in 'first and third Monday' the first is a Monday too.
    let noun = 'day';
    return splitList(text)
      .reverse()
      .flatMap((item) => {
        const [, from = '', to, named] = /^([^ -]+)(?:-([^ -]+))?(?: (\S+))?$/.exec(item) ?? [];
        const [first, last] = [from, to ?? from].map((word) =>
          word === 'last' ? 31 : findOrdinal(word),
        );
        if (!first || !last) throw refuse();
        const isLast = item.startsWith('last') && !to;
        noun = named ?? (isLast || (first <= 5 && !/^\d+$/.test(from)) ? noun : 'day');
        if (noun === 'day') return isLast ? 'L' : wrappingRange(first, last, 1, 31).map(String);
        if (noun === 'weekday' && !to) {
          if (isLast || first === 1) return isLast ? 'LW' : '1W';
          throw refuse(' Of the weekdays, only the first and the last can be named.');
        }
        const weekday = findName(noun, WEEKDAYS);
        if (weekday < 0 || to || /^\d+$/.test(from) || (first > 5 && !isLast)) throw refuse();
        return isLast ? `${weekday}L` : `${weekday}#${first}`;
      });
  });
}

/** A month that is too short for one of the days fires on its last day instead. */
function daysInMonths(days: string[], months: number[], what: string): Days {
  const lengthOf = (month: number, year: number) => new Date(Date.UTC(year, month, 0)).getUTCDate();
  const longest = Math.max(...months.map((month) => lengthOf(month, 2000)));
  const numbers = sortedUnique(days.map(Number).filter(Boolean));
  const latest = Math.max(0, ...numbers);
  if (latest > longest) {
    throw refusal(what, 'a day that exists', latest, {
      hint: ` It can never fire: ${MONTHS[months[0]! - 1]} has no day ${latest}.`,
    });
  }
  const weekdays = unique(days.filter((day) => /^\d[#L]/.test(day))).sort();
  const dates = unique([
    ...numbers.map((day) => (day === longest ? 'L' : day)),
    ...['L', '1W', 'LW'].filter((day) => days.includes(day)),
  ]);
  const tooShort = dates.includes('L')
    ? []
    : months.filter((month) => lengthOf(month, 2001) < latest);
  const monthField = months.length === 12 ? '*' : months.join();
  const fields = [
    dates.length > 0 && `${dates.join()} ${monthField} *`,
    weekdays.length > 0 && `* ${monthField} ${weekdays.join()}`,
    tooShort.length > 0 && `L ${tooShort.join()} *`,
  ];
  return fields.flatMap((each) => each || []);
}

/** From 15, 'last', '1-5', 'first Monday', 'last weekday', or a list of these. */
export function monthlyDays(value: unknown, what: string): Days {
  return daysInMonths(readDaysOfMonth(value, what), ALL_MONTHS, what);
}

/** A "last" day is in the last month of each quarter, and any other in the first. */
export function quarterlyDays(value: unknown, what: string): Days {
  const days = readDaysOfMonth(value, what);
  const last = days.filter((day) => day.includes('L'));
  const others = days.filter((day) => !last.includes(day));
  return [...daysInMonths(others, [1, 4, 7, 10], what), ...daysInMonths(last, [3, 6, 9, 12], what)];
}

/** From months, meaning their first day, or with days: 'March 15', 'last Friday of Jun and Dec'. */
export function yearlyDays(value: unknown, what: string): Days {
  const dates = entriesOfList(value).flatMap((entry) => {
    const items = splitList(dayText(entry).replace(/ of year$/, ''));
    const isListOfDates = items.every((item) => namesAMonth(item) && /[\d ]/.test(item));
    return (isListOfDates ? items : [items.join(', ')]).flatMap((text) => {
      const [, months, days] = MONTH_THEN_DAYS.exec(text) ?? [];
      const [, dayPart = days, monthPart = months] = (!months && DAYS_THEN_MONTHS.exec(text)) || [];
      if (!monthPart) return `1 ${parseMonth(entry, what)} *`;
      const numbers = readNames(monthPart, (name) => parseMonth(name, what), 1, 12);
      return daysInMonths(readDaysOfMonth(dayPart || 1, what), sortedUnique(numbers), what);
    });
  });
  return unique(dates).sort();
}

/** The days that have the same place as `day` in their week, month or year. */
export function daysLike(day: WallTime, unit: Repeat['unit']): Days {
  const date = new Date(day);
  if (unit === 'day') return EVERY_DAY;
  if (unit === 'week') return [`* * ${date.getUTCDay()}`];
  const months = unit === 'month' ? ALL_MONTHS : [date.getUTCMonth() + 1];
  return daysInMonths([String(date.getUTCDate())], months, 'The day');
}

/** Cron patterns for sorted `times` (milliseconds after midnight) on `days`, or in each of their hours. */
export function patternsFor(days: Days, times: number[], isHourly: boolean): string[] {
  const hoursByMinute = new Map<string, number[]>();
  for (const time of times) {
    const clock = new Date(time);
    const second = clock.getUTCSeconds();
    const minute = `${second > 0 ? `${second} ` : ''}${clock.getUTCMinutes()}`;
    hoursByMinute.set(minute, [...(hoursByMinute.get(minute) ?? []), clock.getUTCHours()]);
  }
  return [...hoursByMinute].flatMap(([minute, hours]) =>
    days.map((dayFields) => `${minute} ${isHourly ? '*' : hours.join()} ${dayFields}`),
  );
}
