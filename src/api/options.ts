/** Which options each call takes, and how each is read. */
import { JobBrokerError } from '../common/errors';
import type { Backoff } from '../model/backoff';
import { type Callback, DEFAULT_QUEUE, PRIORITY_LIMIT } from '../model/job-spec';
import { DAY, formatDuration, parseDuration, positiveDuration } from '../time/duration';
import { parseInstant } from '../time/instant';
import { describe, isDate, kindOf, refusal, suggestion } from '../common/wording';
import { type Broker, zoneOf } from '../broker/broker';
import { flag, matchOf, type Reader, readId, readOptions, wholeNumber } from '../common/checks';
import { readFunctionName } from './runs';

const MOST_RETRIES = 1_000_000;

/** `stored` are queues that are no longer declared but may still be looked at or paused. */
export function readQueue(broker: Broker, value: unknown, what: string, stored: string[] = []) {
  if (typeof value !== 'string') throw refusal(what, 'the name of a queue', value);
  const names = [...broker.settings.queues.keys(), ...stored];
  const name = matchOf(value, names);
  if (name) return name;
  const hint = suggestion(value, names) || ` There are ${names.join(', ')}.`;
  throw new JobBrokerError(
    'UNKNOWN_QUEUE',
    `The queue ${describe(value)} is not declared.${hint} Declare queues at ` +
      'the top level of the script with JobBroker.configure({ queues }).',
  );
}

function readDelay(value: unknown, what: string): number {
  if (isDate(value))
    throw refusal(what, 'a duration', value, { hint: ' For a Date, use "runAt".' });
  const delay = parseDuration(value, what);
  if (typeof value !== 'number' || Math.abs(delay - Date.now()) > 365 * DAY) return delay;
  throw refusal(what, 'a duration', value, { hint: ' For a timestamp, use "runAt".' });
}

/** For a duration where a small number was surely meant in a larger unit. */
export function durationOfAtLeast(least: number): Reader<number> {
  return (value, what) => {
    const duration = parseDuration(value, what);
    if (duration >= least) return duration;
    const hint = typeof value === 'number' ? ' A bare number is milliseconds.' : '';
    throw refusal(what, `at least ${formatDuration(least)}`, value, { hint });
  };
}

function readBackoff(value: unknown, what: string): Backoff {
  if (kindOf(value) !== 'Object') return parseDuration(value, what);
  const range = readOptions(value, 'backoff', { initial: positiveDuration, max: positiveDuration });
  if ((range.initial ?? 0) <= (range.max ?? Infinity)) return range;
  throw refusal('The option "max" of backoff', 'at least "initial"', (value as typeof range).max);
}

export const STEP_READERS = { retries: wholeNumber(0, MOST_RETRIES), backoff: readBackoff };

/** The options that say where and how a job runs, and that a defined job has as a callback too. */
function ownReaders(broker: Broker) {
  return {
    queue: (value: unknown, what: string) => readQueue(broker, value, what),
    priority: wholeNumber(-PRIORITY_LIMIT, PRIORITY_LIMIT),
    group: readId,
    expiresAfter: positiveDuration,
    ...STEP_READERS,
    timeout: positiveDuration,
    idempotent: flag,
  };
}

function readCallback(broker: Broker, value: unknown, what: string): Callback {
  const run = readFunctionName(broker, value, what);
  const readers = ownReaders(broker);
  const defaults = Object.entries(broker.definitions.get(run)?.defaults ?? {});
  const own = defaults.filter(([key]) => key in readers);
  if (own.length === 0) return run;
  const { queue = DEFAULT_QUEUE, ...policy } = readOptions(
    Object.fromEntries(own),
    'define',
    readers,
  );
  return { steps: [{ run }], queue, policy };
}

export function optionReaders(broker: Broker) {
  const callback = (value: unknown, what: string) => readCallback(broker, value, what);
  const run = { ...ownReaders(broker), onSuccess: callback, onFailure: callback };
  const placing = {
    id: readId,
    delay: readDelay,
    runAt: (value: unknown, what: string) => parseInstant(value, what, () => zoneOf(broker)),
  };
  const uniqueness = {
    unique: (value: unknown, what: string) =>
      typeof value === 'boolean' ? value : readId(value, what),
    uniqueFor: positiveDuration,
  };
  return {
    run,
    rows: { ...run, ...placing, onComplete: callback },
    scheduledRows: { ...run, onComplete: callback },
    job: { ...run, ...placing, ...uniqueness, replace: flag },
    batch: { ...run, ...placing, ...uniqueness, onComplete: callback },
  };
}
