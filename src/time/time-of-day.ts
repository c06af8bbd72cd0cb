import { isDate } from '../common/wording';
import { isTimeCell } from './cells';
import { HOUR, MINUTE, SECOND } from './duration';
import {
  entriesOfList,
  normalizeText,
  refuserFor,
  parseWholeNumber,
  type Refuse,
  splitList,
} from './typed-text';

export type TimeOfDay =
  /** Milliseconds after midnight. A bare 15 is 15:00, but means `asMinutes` to an hourly rule. */
  | { kind: 'clock'; time: number; asMinutes?: number }
  /** ':15', in milliseconds, which only an hourly rule can use. */
  | { kind: 'pastTheHour'; time: number }
  /** A time-only cell's Date, which can be read only once the zones are known. */
  | { kind: 'cell'; at: number };

const CLOCK =
  /^(\d\d?)(?:[:.h]?(\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)?)?(?: o['’]?clock)? ?(?:([ap])\.?(?: ?m\.?)?)?$/;

/** One time of day, or several in an array or in text such as '9am and 5pm'. */
export function parseTimesOfDay(value: unknown, what: string): TimeOfDay[] {
  return entriesOfList(value).flatMap<TimeOfDay>((entry) => {
    const refuse = refuserFor(what, 'a time of day such as "09:00" or "2:30 PM"', entry);
    if (isDate(entry)) {
      if (isTimeCell(entry.getTime())) return { kind: 'cell', at: entry.getTime() };
      throw refuse(' A Date serves as a time only if it comes from a cell that has no date.');
    }
    // 9.25 could be 9:25, 9:15 or a sheet's serial, so a number must be whole.
    const text = Number.isInteger(entry) ? String(entry) : normalizeText(entry);
    // '9,15' is not taken for a list: in much of Europe it is a quarter past nine.
    const items = /^[^,]*\d,\d+[^:,]*$/.test(text) ? [text] : splitList(text);
    const times = items.map((item) => readTimeOfDay(item, refuse));
    // The 2 is unlikely to be at night in '2 and 4pm', or in '9 and 2'.
    const isUnclear = (item: string, index: number) =>
      /^(1[0-2]|[1-9])([:.]\d\d)?$/.test(item) &&
      (/\d ?[ap]/.test(items.join()) || times[index]!.time < (times[index - 1]?.time ?? 0));
    if (items.some(isUnclear)) throw refuse(' Give am or pm with each time.');
    return times;
  });
}

function readTimeOfDay(text: string, refuse: Refuse): Exclude<TimeOfDay, { kind: 'cell' }> {
  const minutes = text.length > 2 ? undefined : parseWholeNumber(text, 0, 59);
  if (minutes !== undefined) {
    return minutes > 23
      ? { kind: 'pastTheHour', time: minutes * MINUTE }
      : { kind: 'clock', time: minutes * HOUR, asMinutes: minutes * MINUTE };
  }
  const isPastTheHour = text.startsWith(':');
  const time = readTimeText(isPastTheHour ? `0${text}` : text, refuse);
  if (time % SECOND !== 0) throw refuse(' It cannot be finer than a second.');
  return { kind: isPastTheHour ? 'pastTheHour' : 'clock', time };
}

/** The time as an hourly rule reads it, in milliseconds. Only under an hour is of use to one. */
export function pastTheHour(time: TimeOfDay): number {
  if (time.kind === 'cell') return Infinity;
  return (time.kind === 'clock' ? time.asMinutes : undefined) ?? time.time;
}

/** Milliseconds after midnight, from normalized text such as '9:00', '0930' or '2:30 pm'. */
export function readTimeText(text: string, refuse: Refuse): number {
  if (/^(12 )?midnight$/.test(text)) return 0;
  if (/^(12 )?(noon|midday)$/.test(text)) return 12 * HOUR;
  const [, hours, minutes = '0', seconds = '0', fraction = '', half] = CLOCK.exec(text) ?? [];
  if (!hours) {
    const isSpan = /\d.*([-–]| to ) ?\d/.test(text);
    throw refuse(isSpan ? ' For a span of hours, list each time or use cron().' : '');
  }
  let hour = Number(hours);
  if (hour > 23) throw refuse(' Hours run from 0 to 23.');
  if (Number(minutes) > 59 || Number(seconds) > 59) {
    throw refuse(' Minutes and seconds run from 0 to 59.');
  }
  if (half) {
    if (hour < 1 || hour > 12) throw refuse(' With am or pm, hours run from 1 to 12.');
    hour = (hour % 12) + (half === 'p' ? 12 : 0);
  }
  const ms = Number(fraction.padEnd(3, '0').slice(0, 3));
  return hour * HOUR + Number(minutes) * MINUTE + Number(seconds) * SECOND + ms;
}
