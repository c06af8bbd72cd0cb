/** Turns a call's arguments into what is stored. Nothing is stored unless all of them are right. */
import { canonical, encode, type Json } from '../common/data';
import { hasCode, JobBrokerError } from '../common/errors';
import {
  type BatchParams,
  type ChainStep,
  DEFAULT_QUEUE,
  type Identity,
  type JobParams,
  type JobSpec,
} from '../model/job-spec';
import type { Content } from '../model/payload';
import { kindOf, refusal } from '../common/wording';
import { digest } from '../platform/text';
import { type Broker, dataLimitOf } from '../broker/broker';
import { batchSizeGuard } from '../transactions/capacity';
import { givenEntries, type Read, type Reader, readOptions } from '../common/checks';
import { optionReaders } from './options';
import { readSteps } from './runs';

/** More would not be stored within one execution. */
const LARGEST_BATCH = 250_000;
/** A batch of more items than this is checked for size as it is read, so many at a time. */
const HUGE_BATCH = 20_000;
const CHECKED_AT_ONCE = 5000;

type Readers = ReturnType<typeof optionReaders>;
type Options = Read<Readers['job'] & Readers['batch']>;

function contradiction(message: string): JobBrokerError {
  return new JobBrokerError('INVALID_OPTION', message);
}

/** The steps, and the options over the defaults of the first step's definition. */
function readCall(
  broker: Broker,
  call: string,
  kind: keyof Readers,
  runs: unknown,
  given: unknown,
) {
  const steps = readSteps(broker, runs);
  const readers: Record<string, Reader<unknown>> = optionReaders(broker)[kind];
  const definition = broker.definitions.get((steps[0] as ChainStep).run);
  const own = givenEntries(given, `The options of ${call}`);
  const setsTime = own.some(([key]) => key === 'delay' || key === 'runAt');
  const defaults = Object.entries(definition?.defaults ?? {}).filter(
    ([key]) => key in readers && !(setsTime && (key === 'delay' || key === 'runAt')),
  );
  const options = readOptions(Object.fromEntries([...defaults, ...own]), call, readers) as Options;
  return { steps, options, validate: definition?.validate };
}

function specOf(steps: ChainStep[], options: Options, queue = DEFAULT_QUEUE): JobSpec {
  const { priority, expiresAfter, retries, backoff, timeout, idempotent } = options;
  const { group, onSuccess, onFailure } = options;
  return {
    steps,
    queue: options.queue ?? queue,
    policy: {
      priority,
      expiresAfter,
      retries,
      backoff,
      timeout,
      idempotent,
      group,
      onSuccess,
      onFailure,
    },
  };
}

export function contentOf(
  broker: Broker,
  given: unknown,
  what: string,
  validate?: (it: unknown) => unknown,
): Content<Json> {
  const limit = dataLimitOf(broker);
  if (!validate) return { data: encode(given, what, limit) };
  let input;
  try {
    // Before `validate`, which may change it in place.
    input = encode(given, what, limit);
  } catch {
    // An input such as a Range is fine if `validate` turns it into something that can be stored.
  }
  try {
    const data = encode(validate(given), what, limit);
    return { data, input: canonical(input) === canonical(data) ? undefined : input };
  } catch (error) {
    if (what === 'data' || !hasCode(error, 'INVALID_DATA')) throw error;
    throw new JobBrokerError('INVALID_DATA', `${what}: ${error.message}`);
  }
}

function timesOf(steps: ChainStep[], { delay, runAt }: Options) {
  if (delay !== undefined && runAt !== undefined) {
    throw contradiction('The options "delay" and "runAt" both say when to run. Give one of them.');
  }
  const createdAt = Date.now();
  return { createdAt, runAt: (runAt ?? createdAt + (delay ?? 0)) + (steps[0]?.delay ?? 0) };
}

function identityOf({ id, unique, uniqueFor }: Options, work: () => unknown): Identity {
  if (uniqueFor !== undefined && id === undefined && !unique) {
    throw contradiction('The option "uniqueFor" needs an "id" or "unique" to keep taken.');
  }
  if (!unique) return { id, uniqueFor };
  return {
    id,
    uniqueFor,
    unique: unique === true ? `=${digest(canonical(work()))}` : `:${unique}`,
  };
}

/** For a handler that takes no data, `{ delay }` in its place can only have been meant as options. */
function refuseOptionsAsData(data: unknown): void {
  const keys = kindOf(data) === 'Object' ? Object.keys(data as object) : [];
  if (
    keys.length === 0 ||
    !keys.every((key) => ['delay', 'runAt', 'retries', 'queue'].includes(key))
  )
    return;
  throw contradiction('The options come third, after the data: enqueue(fn, null, options).');
}

export function jobParams(
  broker: Broker,
  runs: unknown,
  data: unknown,
  given: unknown,
  parentQueue?: string,
): JobParams {
  const { steps, options, validate } = readCall(broker, 'enqueue', 'job', runs, given);
  if (given === undefined && typeof runs === 'function' && runs.length === 0)
    refuseOptionsAsData(data);
  if (options.replace && options.id === undefined) {
    throw contradiction('The option "replace" needs an "id" that says which job to replace.');
  }
  const content = contentOf(broker, data, 'data', validate);
  return {
    ...content,
    ...identityOf(options, () => ({ steps, data: content.data })),
    spec: specOf(steps, options, parentQueue),
    ...timesOf(steps, options),
    replace: options.replace,
  };
}

export function batchParams(
  broker: Broker,
  runs: unknown,
  data: unknown,
  given: unknown,
  parentQueue?: string,
): BatchParams {
  if (!Array.isArray(data) || data.length > LARGEST_BATCH) {
    const expected = `an array of at most ${LARGEST_BATCH}`;
    const isSwapped = Array.isArray(runs) && !Array.isArray(data) && data !== undefined;
    const hint = isSwapped ? ' The function comes before the items.' : '';
    throw refusal('The items', expected, data, { code: 'INVALID_ARGUMENT', hint });
  }
  const { steps, options, validate } = readCall(broker, 'enqueueMany', 'batch', runs, given);
  const guard =
    data.length > HUGE_BATCH && !broker.settings.overflow && batchSizeGuard(data.length);
  const items: Content<Json>[] = [];
  for (const item of data) {
    items.push(contentOf(broker, item, `items[${items.length}]`, validate));
    if (guard && items.length % CHECKED_AT_ONCE === 0)
      guard(items.slice(-CHECKED_AT_ONCE).map((it) => it.data));
  }
  return {
    ...identityOf(options, () => ({ steps, items: items.map((item) => item.data) })),
    ...timesOf(steps, options),
    items,
    spec: specOf(steps, options, parentQueue),
    onComplete: options.onComplete,
  };
}

/** A run of `defineRows` is a batch that begins with no items. */
export function rowRunParams(
  broker: Broker,
  name: string,
  call: 'start' | 'schedule',
  given: unknown,
): BatchParams {
  const kind = call === 'start' ? 'rows' : 'scheduledRows';
  const { steps, options } = readCall(broker, call, kind, name, given);
  const { id, onComplete } = options;
  return { ...timesOf(steps, options), id, items: [], spec: specOf(steps, options), onComplete };
}

export function firingParams(broker: Broker, runs: unknown, data: unknown, given: unknown) {
  const { steps, options, validate } = readCall(broker, 'schedule', 'run', runs, given);
  return { ...contentOf(broker, data, 'data', validate), spec: specOf(steps, options) };
}

/** The parameter of `enqueueAsyncJob` and `performLater` passes through JSON. */
export function throughJson(parameter: unknown): unknown {
  try {
    const text = JSON.stringify(parameter);
    return text === undefined ? undefined : JSON.parse(text);
  } catch {
    // `encode` refuses it too, and names the path.
    return parameter;
  }
}
