import { isDate, refusal } from '../common/wording';
import { isTimeCell } from './cells';
import { readDateText } from './date-text';
import { normalizeText, refuserFor, type Refuse } from './typed-text';
import { fromWall, startOfDay, type WallTime } from './zone';

/** A point in time as it was given, before any zone is applied. */
export type Moment =
  /** Epoch milliseconds, or text with an offset. */
  | { kind: 'exact'; at: number }
  /** A Date. It is an exact instant too, except that a date cell's midnight stands for its day. */
  | { kind: 'date'; at: number }
  /** Text with no offset: a whole day, or a time on one. */
  | { kind: 'day' | 'local'; wall: WallTime };

const EARLIEST = Date.UTC(1900, 0, 1);
const LATEST = Date.UTC(10000, 0, 1);
/** March 1973. A smaller number is far more likely epoch seconds, a duration or a sheet's serial. */
const SMALLEST_TIMESTAMP = 1e11;

export function parseMoment(value: unknown, what: string): Moment {
  const refuse = refuserFor(
    what,
    'a Date, epoch milliseconds or text such as "2027-01-12 08:00"',
    value,
  );
  const moment = readMoment(value, refuse);
  const position = 'at' in moment ? moment.at : moment.wall;
  if (Number.isNaN(position)) throw refuse();
  if (isTimeCell(position)) throw refuse(' That is a time of day from a cell, with no date.');
  if (position < EARLIEST || position >= LATEST) throw refuse(' Years run from 1900 to 9999.');
  return moment;
}

/** A moment that is to stand for a whole day, so text must not give a time on it. */
export function parseDay(value: unknown, what: string): Moment {
  const moment = parseMoment(value, what);
  if ('at' in moment || moment.wall === startOfDay(moment.wall)) return moment;
  throw refusal(what, 'a whole day, with no time', value);
}

function readMoment(value: unknown, refuse: Refuse): Moment {
  if (isDate(value)) return { kind: 'date', at: value.getTime() };
  if (typeof value === 'number') {
    if (value !== 0 && value < SMALLEST_TIMESTAMP) {
      throw refuse(' That is too small to be milliseconds since 1970: is it in seconds?');
    }
    return { kind: 'exact', at: Math.ceil(value) };
  }
  const { day, time, offset } = readDateText(normalizeText(value), refuse);
  if (time === undefined) return { kind: 'day', wall: day };
  if (offset === undefined) return { kind: 'local', wall: day + time };
  return { kind: 'exact', at: day + time - offset };
}

/** Epoch milliseconds. `zone` is asked only for text that has no offset. */
export function instantOf(moment: Moment, zone: () => string): number {
  return 'at' in moment ? moment.at : fromWall(moment.wall, zone());
}

/** Epoch milliseconds from a Date of any realm, a number, or text; a bare day means its start. */
export function parseInstant(value: unknown, what: string, zone: () => string): number {
  return instantOf(parseMoment(value, what), zone);
}
