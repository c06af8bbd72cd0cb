/** The calls that store new work. */
import { canonical } from '../common/data';
import { JobBrokerError } from '../common/errors';
import { formatDuration, HOUR } from '../time/duration';
import { awakeMsPerDay, type Rule } from '../time/rule';
import { digest } from '../platform/text';
import { type Broker, knownZoneOf, zoneOf } from '../broker/broker';
import * as store from '../jobs/enqueue';
import { startSchedule } from '../jobs/schedules';
import { transact } from '../transactions/transact';
import type { Transaction } from '../transactions/transaction';
import { readId } from '../common/checks';
import { batchParams, firingParams, jobParams } from './job-params';
import { createScheduleBuilder, type ScheduleBuilder } from './schedule-builder';

/** Two thirds of a consumer account's trigger time. */
const MOST_AWAKE = HOUR;

export function add<T>(broker: Broker, change: (tx: Transaction) => T): T {
  return transact(broker, 'add', (tx) => {
    tx.state.configured = broker.settings.isConfigured || undefined;
    return change(tx);
  });
}

export function enqueue(broker: Broker, runs: unknown, data?: unknown, options?: unknown): string {
  const params = jobParams(broker, runs, data, options);
  return add(broker, (tx) => store.enqueue(tx, params, { caller: broker.currentJob }).id);
}

export function enqueueMany(broker: Broker, runs: unknown, items: unknown, options?: unknown) {
  const params = batchParams(broker, runs, items, options);
  return add(broker, (tx) => store.enqueueBatch(tx, params).id);
}

/** Whether the rule is finer than a minute. Refuses one that would use up the trigger time. */
function checkAwakeTime({ settings }: Broker, rule: Rule): boolean {
  const awake = awakeMsPerDay(rule, Date.now());
  const covered = settings.cloudTasks ? Infinity : (settings.dailyRuntime ?? 0);
  if (awake <= Math.max(MOST_AWAKE, covered)) return awake > 0;
  throw new JobBrokerError(
    'INVALID_SCHEDULE',
    `Firings under a minute apart keep a worker awake, and this rule would for ` +
      `${formatDuration(awake)} a day. Bound it with times() or end(), or configure "cloudTasks" ` +
      'or a "dailyRuntime" that covers it.',
  );
}

export function schedule(
  broker: Broker,
  typedId: unknown,
  runs: unknown,
  data?: unknown,
  options?: unknown,
): ScheduleBuilder {
  const id = readId(typedId, 'The id of a schedule', 'INVALID_ARGUMENT');
  const firing = firingParams(broker, runs, data, options);
  return createScheduleBuilder({
    scriptZone: (isNeeded) => (isNeeded ? zoneOf(broker) : (knownZoneOf(broker) ?? 'UTC')),
    now: () => Date.now(),
    toDate: (ms) => new broker.realm.Date(ms),
    start(rule) {
      const fine = checkAwakeTime(broker, rule);
      // Stored schedules have this digest, so its keys may never be renamed.
      const { data, input, spec } = firing;
      const fingerprint = digest(canonical({ data, input, recipe: spec, rule }));
      add(broker, (tx) => startSchedule(tx, { ...firing, id, rule, fine, fingerprint }));
      return id;
    },
  });
}
