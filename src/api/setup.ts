/** `configure` and `on` belong at the top level of a host, so they call no service. */
import * as check from '../common/checks';
import type { QueueLimits } from '../model/limits';
import { isHostName } from '../common/function-names';
import { MINUTE, positiveDuration } from '../time/duration';
import { parseZone } from '../time/zone';
import type { Events } from '../common/public-types';
import { describe, refusal } from '../common/wording';
import type { CloudTasks } from '../platform/cloud-tasks';
import type { Services } from '../platform/services';
import type { Broker } from '../broker/broker';
import { durationOfAtLeast } from './options';

/** Each queue's counts and rate window lie in the root, which every call reads. */
const MOST_QUEUES = 50;
const QUEUE_NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} _.:-]{0,49}$/u;

const EVENTS: (keyof Events)[] = [
  'enqueued',
  'started',
  'progress',
  'succeeded',
  'retrying',
  'failed',
  'scheduleStarted',
  'scheduleEnded',
  'paused',
  'resumed',
  'workerStarted',
  'workerStopped',
];

function readRateLimit(value: unknown, what: string): QueueLimits['rateLimit'] {
  const readers = { count: check.wholeNumber(1, 1e9), per: positiveDuration };
  const { count, per } = check.readOptions(value, 'rateLimit', readers);
  if (count && per) return { count, per };
  throw refusal(what, 'an object with both "count" and "per"', value);
}

function readQueues(known: Map<string, QueueLimits>, value: unknown, what: string) {
  const queues = new Map(known);
  for (const [typed, given] of check.givenEntries(value, what)) {
    const name = check.matchOf(typed, [...queues.keys()]) ?? typed.trim();
    if (!QUEUE_NAME.test(name)) {
      throw refusal('A queue name', 'up to 50 letters, digits, spaces and _ . : -', typed);
    }
    const readers = { concurrency: check.wholeNumber(1, 1000), rateLimit: readRateLimit };
    const limits = check.readOptions(given, `the queue ${describe(name)}`, readers);
    queues.set(name, { concurrency: 1, ...queues.get(name), ...limits });
  }
  // The queues `default` and `async` are always there.
  const declared = queues.size - 2;
  if (declared <= MOST_QUEUES) return queues;
  throw refusal('The number of queues', `at most ${MOST_QUEUES}`, declared);
}

function readTriggerFunction(value: unknown, what: string): string {
  const name = typeof value === 'string' ? value.trim() : '';
  if (isHostName(name) && !name.includes('.')) return name;
  throw refusal(what, 'the name of a global function', value);
}

function textLike(pattern: RegExp, expected: string): check.Reader<string> {
  return (value, what) => {
    if (typeof value === 'string' && pattern.test(value.trim())) return value.trim();
    throw refusal(what, expected, value);
  };
}

function readFetcher(value: unknown, what: string): GoogleAppsScript.URL_Fetch.UrlFetchApp {
  const fetcher = value as GoogleAppsScript.URL_Fetch.UrlFetchApp;
  if (typeof fetcher.fetchAll === 'function') return fetcher;
  throw refusal(what, 'the URL fetch service itself, with no quotes', value);
}

function readCloudTasks(value: unknown, what: string, common: unknown): CloudTasks {
  const {
    queue,
    webAppUrl,
    fetcher = common as CloudTasks['fetcher'] | undefined,
  } = check.readOptions(value, 'cloudTasks', {
    queue: textLike(
      /^projects\/[a-z\d:.-]+\/locations\/[a-z\d-]+\/queues\/[a-z\d-]{1,100}$/i,
      'a full name, "projects/PROJECT/locations/LOCATION/queues/QUEUE"',
    ),
    webAppUrl: textLike(
      /^https:\/\/script\.google\.com\/[\w./-]+\/exec$/,
      'the address of a deployed web app, which ends in "/exec"',
    ),
    fetcher: (given) => given as CloudTasks['fetcher'] | null,
  });
  if (queue && webAppUrl && typeof fetcher?.fetch === 'function')
    return { queue, webAppUrl, fetcher };
  throw refusal(
    what,
    'an object with "queue" and "webAppUrl", beside the URL fetch service as "fetcher"',
    value,
  );
}

/** Whether this is a store, a lock or a cache, and not the service that hands those out. */
function isHandle(given: object | undefined): boolean {
  return ['getProperty', 'tryLock', 'put'].some(
    (method) => (given as Record<string, unknown> | undefined)?.[method],
  );
}

/** Reads a setting that is a function, and checks what it returns when that is first needed. */
function supplier<T>(expected: string, isRight: (supplied: Partial<T> | undefined) => unknown) {
  return (value: unknown, what: string) => {
    const supply = check.hostFunction(value, what);
    return (): T => {
      const supplied = supply() as Partial<T> | undefined;
      if (isRight(supplied)) return supplied as T;
      throw refusal(`${what} is a function whose result`, expected, supplied);
    };
  };
}

/** A later call adds to an earlier one, so that each file of a host may declare its own queues. */
export function configure(broker: Broker, given: unknown): void {
  const settings = check.readOptions(given, 'configure', {
    queues: (value, what) => readQueues(broker.settings.queues, value, what),
    dailyRuntime: durationOfAtLeast(MINUTE),
    triggerFunction: readTriggerFunction,
    log: check.oneOf(['errors', 'all', 'none'] as const),
    sharedStore: supplier<Services>(
      '{ properties, lock, cache }, from getScriptProperties(), getScriptLock() and getScriptCache()',
      (it) => [it?.properties, it?.lock, it?.cache].every(isHandle),
    ),
    timeZone: parseZone,
    fetcher: readFetcher,
    cloudTasks: (value, what) =>
      readCloudTasks(
        value,
        what,
        (given as { fetcher?: unknown }).fetcher ?? broker.settings.fetcher,
      ),
    overflow: supplier<GoogleAppsScript.Drive.Folder>('a folder', (it) => it?.createFile),
  });
  broker.settings = { ...broker.settings, ...settings, isConfigured: true };
  if (settings.sharedStore || settings.overflow) broker.stores = {};
}

export function on(broker: Broker, event: unknown, listener: unknown): void {
  const name = check.oneOf(EVENTS, 'INVALID_ARGUMENT')(event, 'The event');
  const listeners = broker.listeners.get(name) ?? [];
  broker.listeners.set(name, [
    ...listeners,
    check.hostFunction(listener, 'The listener', 'INVALID_ARGUMENT'),
  ]);
}
