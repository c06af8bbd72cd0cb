import { type Days, daysLike, EVERY_DAY, patternsFor } from './calendar';
import { CELL_ADVICE, type CellDay, readDateCell, readTimeCell } from './cells';
import { contradiction, type RuleDraft, ENDS_BEFORE_IT_BEGINS, invalidSchedule } from './choices';
import { describeRule } from './describe-rule';
import { DAY, MINUTE, SECOND } from './duration';
import { nextFiring } from './firings';
import { instantOf, type Moment } from './instant';
import type { Recurrence, Rule } from './stored-rule';
import { pastTheHour, type TimeOfDay } from './time-of-day';
import { sortedUnique, unique } from './typed-text';
import { formatWall, fromWall, startOfDay, toWall, type WallTime } from './zone';

/** A rule is written to the store again with each firing, so these two keep it to a few KB. */
const MOST_EXCEPTED = 1000;
const MOST_PATTERNS = 100;

/** Without a beginning, weeks fire on Monday, months on the 1st and years in January, at midnight. */
const MONDAY_1_JANUARY = Date.UTC(2001, 0, 1);

interface Zones {
  /** The zone in which the rule fires. */
  schedule: string;
  /** The zones that a cell's spreadsheet may be in, likeliest first. May cost a service call. */
  sheet(): string[];
}

/** Applies the zone to a finished draft, and refuses a rule that could not fire at any time. */
export function buildRule(draft: RuleDraft, scriptZone: () => string): Rule {
  const zone = draft.zone ?? scriptZone();
  const zones: Zones = { schedule: zone, sheet: () => unique([scriptZone(), zone]) };
  const rule: Rule = { ...recurrenceOf(draft, zones), zone, missed: draft.missed ?? 'once' };
  if (draft.begin) rule.begin = spanOf(draft.begin, zones).first;
  if (draft.end) rule.end = spanOf(draft.end, zones).last;
  if (draft.times) rule.times = draft.times;
  if (draft.except?.length) rule.except = exceptedDays(draft.except, zones);

  if ((rule.end ?? Infinity) < (rule.begin ?? -Infinity)) {
    throw contradiction(draft, 'end', 'begin', ENDS_BEFORE_IT_BEGINS);
  }
  const earliest = rule.kind === 'once' ? rule.at : rule.begin;
  if (earliest !== undefined && nextFiring(rule, earliest - 1, earliest) === null) {
    throw invalidSchedule(
      `The rule "${describeRule(rule)}" can never fire: no firing lies within its bounds.`,
    );
  }
  return rule;
}

function recurrenceOf(draft: RuleDraft, zones: Zones): Recurrence {
  const { plan, time } = draft;
  if (!plan) {
    throw invalidSchedule(
      'The schedule has no rule: add one such as daily(), cron(), interval() or once().',
    );
  }
  if (plan.kind === 'hourly') return cronAt(EVERY_DAY, time?.map(pastTheHour) ?? [0], true);
  if (plan.kind === 'moment') return { kind: 'once', at: onceAt(plan.moment, draft, zones) };
  if (plan.kind === 'days') return calendarRule(plan, draft, zones);
  return plan.kind === 'interval' && time ? calendarRule({}, draft, zones) : plan;
}

function calendarRule(
  { days, date }: { days?: Days; date?: Moment },
  { time, repeat, begin, calls }: RuleDraft,
  zones: Zones,
): Recurrence {
  // What every('3 months') leaves open, its beginning says: the day, and the time of day.
  const model = repeat && begin ? wallTimeOf(begin, zones) : MONDAY_1_JANUARY;
  const day = date ? dayOf(date, calls.plan, zones).day : model;
  const times = time?.map((each) => clockTime(each, zones)) ?? [model - startOfDay(model)];
  const rule = cronAt(days ?? daysLike(day, repeat?.unit ?? 'year'), times, false);
  return repeat && repeat.count > 1 ? { ...rule, repeat } : rule;
}

function cronAt(days: Days, times: number[], isHourly: boolean) {
  // Closer firings need a waiting worker, which only the seconds of one pattern can ask for.
  const sorted = sortedUnique(times);
  if (sorted.some((time, index) => time - (sorted[index - 1] ?? -MINUTE) < MINUTE)) {
    throw invalidSchedule(
      'Times of day must be a minute or more apart. For closer ones, use cron().',
    );
  }
  const patterns = patternsFor(days, sorted, isHourly);
  if (patterns.length > MOST_PATTERNS) {
    throw invalidSchedule(
      'The rule has too many dates and times: split it into several schedules.',
    );
  }
  return { kind: 'cron' as const, patterns };
}

function clockTime(time: TimeOfDay, zones: Zones, sheetZones?: string[]): number {
  return time.kind === 'cell' ? readTimeCell(time.at, sheetZones ?? zones.sheet()) : time.time;
}

function onceAt(moment: Moment, draft: RuleDraft, zones: Zones): number {
  const [time] = draft.time ?? [];
  if (!time) return instantOf(moment, () => zones.schedule);
  const date = dayOf(moment, draft.calls.plan, zones);
  return fromWall(date.day + clockTime(time, zones, date.zones), zones.schedule);
}

/** The day meant by a moment that `call` takes as a whole day. */
function dayOf(moment: Moment, call: string | undefined, zones: Zones): CellDay {
  if ('wall' in moment) return { day: moment.wall };
  const cell = readDateCell(moment.at, zones.sheet());
  if (cell) return cell;
  const wall = toWall(moment.at, zones.schedule);
  // On a quarter hour it may be midnight in a third zone, where the day could be another.
  if (moment.at % (15 * MINUTE) !== 0) return { day: startOfDay(wall) };
  throw invalidSchedule(
    `The Date in ${call} is ambiguous as a day: it is ${formatWall(wall)} in ` +
      `${zones.schedule}, not midnight. ${CELL_ADVICE}`,
  );
}

function exceptedDays(dates: Moment[], zones: Zones): number[] {
  const days = sortedUnique(dates.map((date) => dayOf(date, 'except()', zones).day / DAY));
  if (days.length <= MOST_EXCEPTED) return days;
  throw invalidSchedule(`except() takes up to ${MOST_EXCEPTED} dates, but got ${days.length}.`);
}

/** What the schedule's clocks show at a moment, rounded up to a second as patterns need. */
function wallTimeOf(moment: Moment, zones: Zones): WallTime {
  const { first, last } = spanOf(moment, zones);
  const wall = 'wall' in moment ? moment.wall : toWall(first, zones.schedule);
  return first < last ? startOfDay(wall) : Math.ceil(wall / SECOND) * SECOND;
}

/** The first and last millisecond of a whole day. For a moment with a time, both are that time. */
function spanOf(moment: Moment, zones: Zones): { first: number; last: number } {
  const cell = moment.kind === 'date' ? readDateCell(moment.at, zones.sheet()) : undefined;
  const day = moment.kind === 'day' ? moment.wall : cell?.day;
  if (day !== undefined) {
    return { first: fromWall(day, zones.schedule), last: fromWall(day + DAY, zones.schedule) - 1 };
  }
  const at = instantOf(moment, () => zones.schedule);
  return { first: at, last: at };
}
