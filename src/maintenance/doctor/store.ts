/** The state of the store, and whether what is in it can run. */
import type { Batch } from '../../model/batch';
import type { Job } from '../../model/job';
import { type Callback, functionOfCallback } from '../../model/job-spec';
import { HOW_TO_DECLARE, resolveName } from '../../common/function-names';
import type { Schedule } from '../../model/schedule';
import { hasPending } from '../../model/state';
import { runtimeOpensAt } from '../../model/limits';
import { formatDuration, MINUTE } from '../../time/duration';
import { CONFIGURE_AT_TOP, describe, kilobytes, plural } from '../../common/wording';
import { withRetry } from '../../platform/services';
import { missingAttachments } from '../../storage/sweep';
import { UNFINISHED } from '../../storage/keys';
import { STORE_BYTES } from '../../storage/space';
import type { Store } from '../../storage/store';
import { storeOf } from '../../broker/broker';
import { stateIn } from '../../wakeups/ownership';
import { runtimeResumesAt } from '../../wakeups/plan';
import { inspect } from '../../transactions/transact';
import type { View } from '../../transactions/transaction';
import { type Check, error, ok, type Verdict, warning } from './check';

const LEAVE_ALONE = 'Leave alone the properties and files whose names begin with "JobBroker".';

/** With `overflow`, properties are meant to fill this far, and the rest goes to files. */
export function isNearlyFull({ blobs, space }: Store, used: number): boolean {
  return !blobs.folder && used > 0.85 * space.forNewWork;
}

const space: Check = {
  name: 'space',
  mend: 'If the property store is full, delete some of your own properties. Otherwise try again later.',
  run(broker) {
    const store = storeOf(broker);
    const { ours, others } = store.measure();
    const message = `JobBroker uses ${kilobytes(ours)} of the property store, and others ${kilobytes(others)}.`;
    if (isNearlyFull(store, ours)) {
      return warning(`${message} It is nearly full.`, 'Let jobs finish, or configure "overflow".');
    }
    if (ours + others > 0.9 * STORE_BYTES) {
      return error(`${message} It is full or nearly so.`, 'Delete some of the other properties.');
    }
    withRetry('Writing a property', () => {
      store.services.properties.setProperty(`${store.prefix}probe`, 'probe');
      store.services.properties.deleteProperty(`${store.prefix}probe`);
    });
    return ok(message);
  },
};

const store: Check = {
  name: 'store',
  mend: 'Do as the message says. Nothing that is stored has been changed.',
  run: (broker) =>
    inspect(broker, ({ records: { revision }, state, store }) => {
      revision.tree.pages.forEach(revision.tree.load);
      const lost = missingAttachments(store, revision);
      const verdicts: Verdict[] = [];
      if (state.damage) {
        verdicts.push(error(state.damage.message, `${LEAVE_ALONE} Enqueue the lost work again.`));
      }
      if (lost > 0) {
        const message = `The data of ${plural(lost, 'job')} was deleted; each fails when it is due.`;
        verdicts.push(error(message, LEAVE_ALONE));
      }
      return verdicts.length > 0 ? verdicts : ok('Every stored page is whole.');
    }),
};

function namesOf(...callbacks: (Callback | undefined)[]): string[] {
  return callbacks.flatMap((it) => (it ? functionOfCallback(it) : []));
}

/** The functions that a record has yet to call. */
function functionsOf(record: Job | Batch | Schedule): string[] {
  if (record.kind === 'batch') return namesOf(record.onComplete);
  const { steps, policy } = record;
  const ahead = steps.slice(record.kind === 'job' ? record.checkpoint.step : 0);
  return [...ahead.map(({ run }) => run), ...namesOf(policy.onSuccess, policy.onFailure)];
}

/** The functions, queues and settings that stored work needs and the script lacks. */
function missingParts({ broker, records, state }: View, host: object): Verdict[] {
  const { definitions, settings } = broker;
  const [functions, queues] = [new Set<string>(), new Set<string>()];
  for (const table of UNFINISHED) {
    for (const record of records.scan<Job | Batch | Schedule>(table)) {
      queues.add(record.queue);
      for (const name of functionsOf(record)) functions.add(name);
    }
  }
  const found: Verdict[] = [];
  for (const name of functions) {
    if (definitions.has(name) || resolveName(host, name)) continue;
    const message = `Stored work needs the function ${describe(name)}, which the script does not have.`;
    found.push(error(message, HOW_TO_DECLARE));
  }
  for (const name of queues) {
    if (settings.queues.has(name)) continue;
    const message = `Stored work waits for the undeclared queue ${describe(name)}.`;
    found.push(error(message, CONFIGURE_AT_TOP));
  }
  if ((state.configured && !settings.isConfigured) || (state.ownerToken && !settings.sharedStore)) {
    const message = 'Jobs were stored under settings that this execution lacks.';
    found.push(error(message, CONFIGURE_AT_TOP));
  }
  return found;
}

/** Why jobs that are in order may still not run. */
function obstacles({ broker, state, now }: View): Verdict[] {
  const found: Verdict[] = [];
  if (state.paused) found.push(warning('Everything is paused.', 'Call JobBroker.resume().'));
  for (const { name, paused, heldUntil = 0 } of state.queues) {
    const why = paused
      ? 'paused'
      : `held by a server or a snooze for ${formatDuration(heldUntil - now)}`;
    const mend = `Call JobBroker.resume({ queue: ${describe(name)} }).`;
    if (paused || heldUntil > now)
      found.push(warning(`The queue ${describe(name)} is ${why}.`, mend));
  }
  for (const { run, queue, until, sheet } of state.quotaHolds ?? []) {
    if (until <= now) continue;
    const cause = sheet ?? `${describe(run)} has met a daily quota.`;
    const message = `${cause} Its jobs are held for up to ${formatDuration(until - now)}.`;
    const mend = `Wait, or call JobBroker.resume({ queue: ${describe(queue)} }) once the ${sheet ? 'sheet is mended' : 'quota is back'}.`;
    found.push(warning(message, mend));
  }
  const resumesAt = runtimeResumesAt(state, broker.settings, now);
  if (resumesAt !== undefined) {
    const when = `Work goes on in about ${formatDuration(Math.ceil((resumesAt - now) / MINUTE) * MINUTE)}.`;
    found.push(
      runtimeOpensAt(state, broker.settings, now) > now
        ? warning(`The "dailyRuntime" is used up. ${when}`, 'Wait, or raise it.')
        : warning(
            `Google's daily quota of trigger time seems to be used up. ${when}`,
            'Wait. Nothing is lost.',
          ),
    );
  }
  if (state.lackingRoom) {
    const message = `The store has no room for what ${plural(state.lackingRoom, 'job')} must hand on.`;
    found.push(warning(message, 'Retry or cancel failed jobs, or configure "overflow".'));
  }
  if (state.stalled)
    found.push(error(`Workers cannot go on. ${state.stalled.reason}`, 'Mend that, and they will.'));
  if (broker.settings.sharedStore && hasPending(stateIn(broker, 'private'))) {
    const message =
      'Jobs or schedules from before "sharedStore" still run from your private store.';
    found.push(warning(message, 'To see or cancel them, take "sharedStore" out for a moment.'));
  }
  return found;
}

const jobs: Check = {
  name: 'jobs',
  mend: store.mend,
  run: (broker, host) =>
    inspect(broker, (view) => {
      const verdicts = [...missingParts(view, host), ...obstacles(view)];
      return verdicts.length > 0 ? verdicts : ok('All stored work has its function and its queue.');
    }),
};

export const STORE_CHECKS = [space, store, jobs];
