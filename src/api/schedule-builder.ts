import { hasCode } from '../common/errors';
import { buildRule } from '../time/build-rule';
import { namesAMonth } from '../time/calendar';
import { amend, type Choices, type RuleDraft, invalidSchedule } from '../time/choices';
import { upcomingFirings } from '../time/firings';
import type { Rule } from '../time/rule';
import { parseWholeNumber } from '../time/typed-text';
import { describe, plural, refusal } from '../common/wording';
import { CHAIN_METHODS, type ChainMethod, type Reader } from './schedule-methods';

/** A Date, epoch milliseconds, or text such as '2027-01-12' or '12 Jan 2027 8:00'. */
export type DateInput = Date | number | string;
/** Text such as '09:00', '9am' or '2:30 PM', a whole hour, or the Date of a time-only cell. */
export type TimeInput = Date | number | string;

/** A day's name or number, or text such as 'Mon-Fri', 'first Monday' or 'March 15'. */
export type DayInput = number | string;
/** One value, an array of them, or rows of cells as `getValues()` returns them. */
export type OneOrMany<T> = T | readonly (T | readonly T[])[];

/** Says when a schedule fires. Nothing is stored until `start()`. */
export interface ScheduleBuilder {
  /** Fires by a cron expression: 5 fields, or 6 with seconds first. */
  cron(expression: string): ScheduleBuilder;
  /** Fires at a fixed period, such as '90m': from `begin()`, or first one period after `start()`. */
  interval(duration: number | string): ScheduleBuilder;
  /** Fires each unit or every few: `every('hours', 2)`, `every('2 weeks', 'Friday')`. */
  every(unit: string | number, on?: OneOrMany<TimeInput | DayInput>): ScheduleBuilder;
  /** Fires on the hour, or so many minutes past it. */
  hourly(minute?: OneOrMany<number | string>): ScheduleBuilder;
  /** Fires every day, at midnight unless a time is given. */
  daily(time?: OneOrMany<TimeInput>): ScheduleBuilder;
  /** Fires Monday to Friday, at midnight unless a time is given. */
  weekdays(time?: OneOrMany<TimeInput>): ScheduleBuilder;
  /** Fires on Saturday and Sunday, at midnight unless a time is given. */
  weekend(time?: OneOrMany<TimeInput>): ScheduleBuilder;
  /** Fires on a day of the week, such as 'Monday', or on several, such as 'Mon-Fri'. */
  weekly(day: OneOrMany<DayInput>): ScheduleBuilder;
  /** Fires on days such as 15, 'first Monday' or 'last weekday'. A short month uses its last day. */
  monthly(day: OneOrMany<DayInput>): ScheduleBuilder;
  /** Fires in January, April, July and October, on the 1st unless given. 'last' ends the quarter. */
  quarterly(day?: OneOrMany<DayInput>): ScheduleBuilder;
  /** Fires on the first of a month, on a day such as 'March 15', or on a date's anniversary. */
  yearly(day: OneOrMany<DayInput> | Date): ScheduleBuilder;
  /** Sets the times of day for a rule that names days, or the minutes for an hourly one. */
  at(time: OneOrMany<TimeInput>): ScheduleBuilder;
  /** Fires once, on a date and at a time. */
  once(date: DateInput, time?: TimeInput): ScheduleBuilder;
  /** Fires once, on a date. */
  date(date: DateInput): ScheduleBuilder;
  /** Fires once, at a time in epoch milliseconds. */
  timestamp(ms: number): ScheduleBuilder;
  /** Fires once, as soon as it is started. */
  instant(): ScheduleBuilder;
  /** Fires no earlier than this. */
  begin(date: DateInput): ScheduleBuilder;
  /** Fires no later than this. A date without a time includes that day. */
  end(date: DateInput): ScheduleBuilder;
  /** `begin(from)` and `end(to)` in one. */
  between(range: [from: DateInput, to: DateInput]): ScheduleBuilder;
  /** Leaves out whole days, up to 1,000, such as a column of holidays. Blanks are passed over. */
  except(dates: OneOrMany<DateInput | null | undefined>): ScheduleBuilder;
  /** Ends the schedule after this many runs. */
  times(count: number): ScheduleBuilder;
  /** Reads the rule in a zone such as 'Europe/Berlin', in place of the script's. */
  timeZone(zone: string): ScheduleBuilder;
  /** Makes up for missed firings with one run (the default), with none, or with a run for each. */
  missed(policy: 'once' | 'skip' | 'all'): ScheduleBuilder;
  /** Stores the schedule and returns its id. Starting it again unchanged changes nothing. */
  start(): string;
  /** The next firings, 5 unless a count is given. Stores nothing. */
  preview(count?: number): Date[];
}

/** What a builder needs from the queue and the platform. */
export interface ScheduleHost {
  /** The zone of a rule that names none. If that is unknown, it throws only where it `isNeeded`. */
  scriptZone(isNeeded: boolean): string;
  now(): number;
  /** Makes a Date of the host's own realm. */
  toDate(ms: number): Date;
  /** Stores the schedule and returns its id. */
  start(rule: Rule): string;
}

const LONGEST_PREVIEW = 1000;

/** What to say of an argument too many, where the usual "A time goes in at()" would not fit. */
const USAGE: Partial<Record<ChainMethod, string>> = {
  between: 'Write between([from, to]).',
  at: "Write at('9:30'), or several times in an array.",
  except: 'Several dates go in an array.',
  interval: "Write interval('5 minutes').",
  cron: 'A zone goes in timeZone().',
  begin: "Write begin('2027-03-04 09:00').",
  end: "Write end('2027-03-04 09:00').",
};

/** Whether the rule would fire at other times in another zone. */
function needsZone({ zone, plan, time, begin, end, except }: RuleDraft): boolean {
  const moments = [begin, end, plan?.kind === 'moment' ? plan.moment : undefined];
  const isByCalendar = !['interval', 'instant', 'once', 'moment'].includes(plan?.kind ?? 'instant');
  return (
    !zone && (isByCalendar || Boolean(time ?? except) || moments.some((it) => it && 'wall' in it))
  );
}

export function createScheduleBuilder(host: ScheduleHost): ScheduleBuilder {
  let draft: RuleDraft = { calls: {} };
  let scriptZone: string | undefined;
  const build = () => buildRule(draft, () => (scriptZone ??= host.scriptZone(needsZone(draft))));

  const chain = {} as Record<ChainMethod, (...args: unknown[]) => ScheduleBuilder>;
  for (const method of Object.keys(CHAIN_METHODS) as ChainMethod[]) {
    chain[method] = (...args) => {
      const choices = readCall(method, args);
      draft = amend(draft, `${method}(${args.map(describe).join(', ')})`, choices);
      return builder;
    };
  }
  const builder: ScheduleBuilder = {
    ...chain,
    start(...args: unknown[]) {
      if (args.length === 0) return host.start(build());
      throw invalidSchedule('start() takes no argument. The first date goes in begin().');
    },
    preview(count = 5) {
      const wanted = parseWholeNumber(count, 0, LONGEST_PREVIEW);
      if (wanted === undefined) {
        const expected = `a whole number up to ${LONGEST_PREVIEW}`;
        throw refusal('The count in preview()', expected, count, { code: 'INVALID_SCHEDULE' });
      }
      return upcomingFirings(build(), host.now(), wanted).map((at) => host.toDate(at));
    },
  };
  return builder;
}

function readCall(method: ChainMethod, args: unknown[]): Choices {
  const [most, read]: [number, Reader] = CHAIN_METHODS[method];
  // Ignoring the time in weekly('Monday', '9:00') would run the job at midnight.
  if (args.slice(most).some((extra) => extra !== undefined)) {
    const usage = USAGE[method] ?? 'A time goes in at(), and several days or times in an array.';
    throw invalidSchedule(
      `${method}() takes ${plural(most, 'argument')}, but got ${args.length}. ${usage}`,
    );
  }
  try {
    return read(`${method}()`, args[0], args[1]);
  } catch (error) {
    // The readers of dates and durations also serve job options, and throw with that code.
    if (!hasCode(error, 'INVALID_OPTION')) throw error;
    throw invalidSchedule(error.message + offerEvery(method, args[0]));
  }
}

/** Points text that was given to the wrong method, as in interval('1 month'), to every(). */
function offerEvery(method: ChainMethod, text: unknown): string {
  if (typeof text !== 'string') return '';
  // In monthly('Friday') the method is right, and every('Friday') would be another rule.
  const isYearly = method === 'monthly' && namesAMonth(text.toLowerCase());
  if (!isYearly && !['interval', 'cron', 'weekly'].includes(method)) return '';
  try {
    CHAIN_METHODS.every[1]('every()', text);
    return ` Write every(${describe(text)}).`;
  } catch {
    return '';
  }
}
