import type { CronPattern } from 'croner';
import { plural } from '../common/wording';
import { MONTHS, ORDINALS, WEEKDAYS } from './calendar-names';
import { compile, positionsOf, timesOfDay } from './cron';
import { DAY, formatDuration, HOUR } from './duration';
import type { Repeat, Rule } from './stored-rule';
import { sortedUnique, unique } from './typed-text';
import { formatWall, toWall } from './zone';

/** Croner keeps six bits for a day of the week: its first to fifth in the month, and its last. */
const EVERY_WEEK = 0b111111;
const MOST_TIMES_LISTED = 60;

/** The rule in words, such as 'Weekdays at 08:30', with dates as its own zone shows them. */
export function describeRule(rule: Rule): string {
  const { begin, end, times, except } = rule;
  const show = (at: number) => formatWall(toWall(at, rule.zone)).replace(/ 23:59:59$/, '');
  const parts = [describeRecurrence(rule)];
  if (begin !== undefined) parts.push(`from ${show(begin)}`);
  if (end !== undefined) parts.push(`until ${show(end)}`);
  if (times !== undefined) parts.push(plural(times, 'time'));
  if (except) {
    const dates = except.map((day) => formatWall(day * DAY).slice(0, 10));
    parts.push(`except on ${dates.length > 3 ? plural(dates.length, 'date') : list(dates)}`);
  }
  return parts.join(', ').replace(/^./, (first) => first.toUpperCase());
}

function describeRecurrence(rule: Rule): string {
  switch (rule.kind) {
    case 'cron':
      return describePatterns(rule.patterns, rule.repeat);
    case 'interval':
      return every(rule.period);
    case 'once':
      return `once, at ${formatWall(toWall(rule.at, rule.zone))}`;
    case 'instant':
      return 'once, when started';
  }
}

/** A rule with several patterns has the same times on all its days, so the two are said apart. */
function describePatterns(patterns: string[], repeat?: Repeat): string {
  const times = describeTimes(sortedUnique(patterns.flatMap(timesOfDay)));
  if (!times) return `cron ${patterns.join('; ')}`;
  const days = unique(patterns.map((pattern) => describeDays(compile(pattern))))
    .join(' and ')
    .replace(/(every month.*) and the last day of February$/, '$1 (in February, the last day)');
  if (!repeat) return days || times.startsWith('at') ? `${days || 'every day'} ${times}` : times;
  const on = days && ` on ${days.replace(/ of every month/g, '')}`;
  return `every ${plural(repeat.count, repeat.unit)}${on} ${times}`;
}

/** Gives nothing for times that are too many to list and follow no simple step. */
function describeTimes(times: number[]): string | undefined {
  const clocks = (some: number[], from = 11) =>
    list(some.map((time) => formatWall(time).slice(from)));
  // The gap before each time. The first reaches back over midnight.
  const gaps = times.map(
    (time, index) => time - (times[index - 1] ?? times[times.length - 1]! - DAY),
  );
  const step = gaps.reduce((a, b) => Math.min(a, b));
  const breaks = gaps.filter((gap) => gap > step).length;
  if (times.length > 4) {
    if (breaks === 0 && times[0] === 0) return every(step);
    const inFirstHour = times.filter((time) => time < HOUR);
    const isHourly =
      times.length === 24 * inFirstHour.length &&
      inFirstHour.length <= 12 &&
      times.every((time) => inFirstHour.includes(time % HOUR));
    if (isHourly) return `every hour at ${clocks(inFirstHour, 13)}`;
    if (breaks <= 1) {
      const first = breaks && gaps.findIndex((gap) => gap > step);
      const last = (first || times.length) - 1;
      return `${every(step)} from ${clocks([times[first]!])} to ${clocks([times[last]!])}`;
    }
  }
  return times.length > MOST_TIMES_LISTED ? undefined : `at ${clocks(times)}`;
}

/** Gives '' for a pattern that matches every day. */
function describeDays(pattern: CronPattern): string {
  const { dayOfWeek, starDOM, starDOW, useAndLogic } = pattern;
  const months = pattern.month.every(Boolean) ? '' : list(runs(pattern.month, (n) => MONTHS[n]!));
  const ofMonths = (days: string[]) =>
    days.length > 0 ? `the ${list(days)} of ${months || 'every month'}` : '';

  const dates = runs(pattern.day, (index) => nth(index + 1));
  for (const index of positionsOf(pattern.nearestWeekdays)) {
    dates.push(index === 0 ? 'first weekday' : `weekday nearest the ${nth(index + 1)}`);
  }
  if (pattern.lastWeekday) dates.push('last weekday');
  if (pattern.lastDayOfMonth) dates.push('last day');

  const inMonth = WEEKDAYS.flatMap((name, day) =>
    ORDINALS.filter((_, bit) => dayOfWeek[day] !== EVERY_WEEK && dayOfWeek[day]! & (1 << bit)).map(
      (ordinal) => `${ordinal} ${name}`,
    ),
  );
  const weekly = describeWeek([1, 2, 3, 4, 5, 6, 0].filter((day) => dayOfWeek[day] === EVERY_WEEK));
  if (starDOM && weekly === 'every day' && !months) return '';

  const byDate = starDOM ? '' : ofMonths(dates);
  if (byDate && starDOW) return byDate;
  const byWeekday = [weekly && weekly + (months && ` in ${months}`), ofMonths(inMonth)];
  const weekdays = byWeekday.filter(Boolean).join(' and ');
  return byDate ? `${byDate}${useAndLogic ? ', but only on' : ' and also'} ${weekdays}` : weekdays;
}

function describeWeek(days: number[]): string {
  const key = days.join('');
  if (key === '12345') return 'weekdays';
  if (key === '60') return 'weekends';
  return days.length === 7 ? 'every day' : list(days.map((day) => `${WEEKDAYS[day]}s`));
}

/** Names the flags that are set, and three or more in a row as 'first to last'. */
function runs(flags: number[], name: (index: number) => string): string[] {
  return positionsOf(flags).flatMap((first) => {
    if (flags[first - 1]) return [];
    let last = first;
    while (flags[last + 1]) last++;
    return last - first > 1 ? `${name(first)} to ${name(last)}` : unique([first, last]).map(name);
  });
}

function list(items: string[]): string {
  return items.join(', ').replace(/, ([^,]*)$/, ' and $1');
}

function every(period: number): string {
  return `every ${formatDuration(period).replace(/^1 (\w+)$/, '$1')}`;
}

function nth(day: number): string {
  return `${day}${['', 'st', 'nd', 'rd'][day > 10 && day < 14 ? 0 : day % 10] || 'th'}`;
}
