/** The calls that look at stored work or steer it. */
import { formatDuration, MINUTE, parseDuration } from '../time/duration';
import { JOB_STATES, type PauseTarget } from '../common/public-types';
import { kindOf, refusal } from '../common/wording';
import { PERIODS } from '../platform/triggers';
import type { Broker } from '../broker/broker';
import { JobBrokerError } from '../common/errors';
import { applyAll } from '../jobs/apply';
import { cancellableWith, cancelQueue, cancelRecord } from '../jobs/cancel';
import * as control from '../jobs/control';
import { payloadsOf } from '../jobs/enqueue';
import * as retries from '../jobs/retry';
import { stepOf } from '../model/job';
import { pendingIn, queueState } from '../model/state';
import { contentOf } from './job-params';
import { readFunctionName } from './runs';
import * as standing from '../wakeups/install';
import * as lookup from '../jobs/queries';
import { statsOf } from '../jobs/stats';
import { inspect, transact, type TransactOptions } from '../transactions/transact';
import type { Transaction, View } from '../transactions/transaction';
import { anything, matchOf, oneOf, readId, readOptions, wholeNumber } from '../common/checks';
import { readQueue } from './options';

const code = 'INVALID_ARGUMENT';

export function idOf(value: unknown): string {
  return readId(value, 'The id', code);
}

function queueIn({ broker, state }: View, value: unknown): string {
  const stored = state.queues.map(({ name }) => name);
  return readQueue(broker, value, 'The option "queue"', stored);
}

/** If a job makes this change, its worker reads the store again before it starts another job. */
function steer<T>(
  broker: Broker,
  purpose: 'add' | 'change',
  change: (tx: Transaction) => T,
  options?: TransactOptions<T>,
): T {
  broker.interrupted = true;
  return transact(broker, purpose, change, options);
}

export function getJob(broker: Broker, value: unknown) {
  const id = idOf(value);
  return inspect(broker, (view) => lookup.getJob(view, id));
}

function readState(value: unknown, what: string) {
  return oneOf(JOB_STATES)(matchOf(value, ['canceled']) ? 'cancelled' : value, what);
}

export function listJobs(broker: Broker, given: unknown) {
  const { queue, ...filter } = readOptions(given, 'listJobs', {
    queue: anything,
    state: readState,
    batch: readId,
    // Text is taken as it is, since the function may be gone by now.
    name: (value, what) =>
      typeof value === 'string' ? value.trim() : readFunctionName(broker, value, what),
    limit: wholeNumber(1, 1_000_000),
  });
  return inspect(broker, (view) => {
    const name = queue === undefined ? undefined : queueIn(view, queue);
    return lookup.listJobs(view, { limit: 100, ...filter, queue: name });
  });
}

export function stats(broker: Broker) {
  return inspect(broker, (view) => {
    view.records.promote();
    return statsOf(view);
  });
}

/** An id, or `{ queue }`. A queue's name is checked against the store, once that is open. */
function readTarget(given: unknown, call: string): (view: View) => string | { queue: string } {
  if (kindOf(given) !== 'Object') {
    const id = idOf(given);
    return () => id;
  }
  const { queue } = readOptions(given, call, { queue: anything });
  if (queue === undefined)
    throw refusal(`The target of ${call}`, 'an id or { queue }', given, { code });
  return (view) => ({ queue: queueIn(view, queue) });
}

export function cancel(broker: Broker, given: unknown): boolean {
  const targetIn = readTarget(given, 'cancel');
  return steer(broker, 'change', (tx) => {
    const target = targetIn(tx);
    if (typeof target !== 'string') {
      const hasPending = pendingIn(queueState(tx.state, target.queue)) > 0;
      applyAll(tx, cancelQueue(tx, target.queue));
      return hasPending;
    }
    const found = cancellableWith(tx, target);
    // A successor goes before the job whose end would release it.
    for (const record of found.reverse()) applyAll(tx, cancelRecord(tx, record));
    return found.length > 0;
  });
}

/** `validate` is the host's code, so it runs before the lock is taken. */
function retryWithData(broker: Broker, target: unknown, data: unknown): number {
  const id = kindOf(target) === 'Object' ? undefined : idOf(target);
  const found =
    id === undefined ? undefined : inspect(broker, (view) => retries.retriableWith(view, id));
  if (id === undefined || found?.kind === 'batch') {
    throw new JobBrokerError(
      'INVALID_OPTION',
      'The option "data" of retry is for one job. Give the id of that job.',
    );
  }
  if (!found) return 0;
  const content = contentOf(
    broker,
    data,
    'data',
    broker.definitions.get(stepOf(found).run)?.validate,
  );
  return steer(broker, 'add', (tx) => {
    const job = retries.retriableWith(tx, id);
    return Number(job?.kind === 'job' && retries.reopenJob(tx, job, payloadsOf(tx, content)));
  });
}

export function retry(broker: Broker, given: unknown, options?: unknown): number {
  readOptions(options, 'retry', { data: anything });
  // `null` is data like any other.
  const { data } = Object(options) as { data?: unknown };
  if (data !== undefined) return retryWithData(broker, given, data);
  return retryAll(broker, readTarget(given, 'retry'));
}

/** A full store may need several commits for this. */
export function retryAll(broker: Broker, targetIn: (view: View) => retries.RetryTarget): number {
  let [total, after] = [0, 0];
  steer(broker, 'add', (tx) => retries.retry(tx, targetIn(tx), after), {
    until({ count, stoppedAt }) {
      [total, after] = [total + count, stoppedAt ?? after];
      return stoppedAt === undefined;
    },
  });
  return total;
}

export function runNow(broker: Broker, value: unknown): string {
  const id = idOf(value);
  return steer(broker, 'add', (tx) => control.runNow(tx, id));
}

export function setPaused(broker: Broker, call: 'pause' | 'resume', given: unknown): void {
  const options = kindOf(given) === 'Object' ? given : undefined;
  const { queue, schedule } = readOptions(options, call, { queue: anything, schedule: readId });
  // `{ queue: undefined }` is more likely a slip than a wish to pause everything.
  const isAll = given === undefined || given === null;
  if (!isAll && (queue === undefined) === (schedule === undefined)) {
    throw refusal(`The target of ${call}`, '{ queue }, { schedule } or nothing', given, { code });
  }
  steer(broker, call === 'resume' ? 'add' : 'change', (tx) => {
    let target: PauseTarget | undefined;
    if (!isAll) target = schedule === undefined ? { queue: queueIn(tx, queue) } : { schedule };
    control.pause(tx, target, call === 'pause');
  });
}

function readPeriod(value: unknown, what: string): number {
  const period = parseDuration(value, what);
  if (PERIODS.includes(period)) return period;
  throw refusal(what, `one of ${PERIODS.map(formatDuration).join(', ')}`, value);
}

export function install(broker: Broker, given: unknown): void {
  const { every = 5 * MINUTE } = readOptions(given, 'install', { every: readPeriod });
  standing.install(broker, every);
}
