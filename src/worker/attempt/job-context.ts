/** The `job` that a handler is given. It checks what it is told, and passes that to the attempt. */
import { flag, hostFunction, readId, readOptions, refusingExtras } from '../../common/checks';
import { JobBrokerError, messageOf } from '../../common/errors';
import type { Progress } from '../../common/public-types';
import { isDate, refusal, shorten } from '../../common/wording';
import { dateOf } from '../../jobs/job-info';
import type { Outcome } from '../../model/attempt-result';
import { attemptNumberOf, dueAtOf, type Job, stepOf } from '../../model/job';
import { type BatchParams, type JobParams, nameOfSpec } from '../../model/job-spec';
import { parseDuration } from '../../time/duration';
import { parseInstant } from '../../time/instant';
import type { View } from '../../transactions/transaction';
import { signalName, tokenFor } from '../../workflows/signals';
import type { Workflow } from '../../workflows/workflow';
import { type BulkFunction, FETCH } from '../bulk/calls';
import { fetchItemOf } from '../bulk/fetch';
import { failureOfThrow } from './outcome';
import type { Worker } from '../worker';

const NOTE_LENGTH = 200;
const code = 'INVALID_ARGUMENT';

/** What the context needs of its attempt. */
export interface AttemptControls {
  cursor(): unknown;
  timeLeft(): number;
  progress(progress: Progress): void;
  /** The first verdict decides the outcome, whatever the handler then returns or throws. */
  decide(verdict: Outcome<never>, holdsQueue?: boolean): void;
  /** Returns the child's id. */
  addChild(params: JobParams | BatchParams): string;
  together(fn: BulkFunction, item: unknown): Promise<unknown>;
  /** Throws where `call` may not be used. */
  workflow(call: string): Workflow;
}

function progressOf(job: Job, percent: unknown, note: unknown): Progress {
  if (typeof percent !== 'number')
    throw refusal('The progress', 'a number from 0 to 100', percent, { code });
  const { name, run } = stepOf(job);
  return {
    // 0 of 0 is NaN, which is no reason to fail a job.
    percent: Math.min(100, Math.max(0, percent || 0)),
    ...(note !== undefined && { note: shorten(messageOf(note), NOTE_LENGTH) }),
    ...((name || job.steps.length > 1) && { step: name ?? run }),
  };
}

/** A child that is waited for must be added, and must be able to start. */
function checkAwaited(job: Job, call: string, { id, unique, spec }: JobParams | BatchParams): void {
  const { group } = spec.policy;
  if (id !== undefined || unique !== undefined) {
    throw new JobBrokerError(
      'INVALID_OPTION',
      `${call} takes no "id" or "unique". It never adds a child twice.`,
    );
  }
  if (group === undefined || group !== job.policy.group || spec.queue !== job.queue) return;
  throw new JobBrokerError(
    'INVALID_OPTION',
    `${call} cannot wait for a job of its own group, which would wait for it.`,
  );
}

function workflowCalls({ readers }: Worker, view: View, job: Job, attempt: AttemptControls) {
  const nameOf = (value: unknown, call: string) => readId(value, `The name in ${call}`, code);
  const waitForChild = (type: 'call' | 'map', params: JobParams | BatchParams) => {
    checkAwaited(job, `job.${type}`, params);
    return attempt.workflow(`job.${type}`).waitOn(type, nameOfSpec(params.spec), { params });
  };
  return {
    step(name: unknown, run: unknown, options?: unknown) {
      const fn = hostFunction(run, 'The second argument of job.step', code);
      return attempt.workflow('job.step').step(nameOf(name, 'job.step'), fn, readers.step(options));
    },
    sleep(time: unknown) {
      const until = isDate(time)
        ? parseInstant(time, 'The time to sleep until', () => 'UTC')
        : Date.now() + parseDuration(time, 'The time to sleep');
      // The duration is no part of what is matched, since a handler may work it out from the clock.
      return attempt.workflow('job.sleep').waitOn('sleep', 'sleep', { until });
    },
    waitFor(name: unknown, options?: unknown) {
      const { timeout } = readOptions(options, 'job.waitFor', { timeout: parseDuration });
      const until = timeout === undefined ? undefined : Date.now() + timeout;
      const signal = signalName(nameOf(name, 'job.waitFor'));
      return attempt.workflow('job.waitFor').waitOn('waitFor', signal, { until });
    },
    call: (runs: unknown, data?: unknown, options?: unknown) =>
      waitForChild('call', readers.job(job.queue, runs, data, options)),
    map: (runs: unknown, items: unknown, options?: unknown) =>
      waitForChild('map', readers.batch(job.queue, runs, items, options)),
    tokenFor: (name: unknown) =>
      tokenFor(view.state.secret as string, job.seq, signalName(nameOf(name, 'job.tokenFor'))),
  };
}

export function createJobContext(
  worker: Worker,
  view: View,
  job: Job,
  data: unknown,
  attempt: AttemptControls,
) {
  const { broker, readers } = worker;
  const calls = {
    timeLeft: () => attempt.timeLeft(),
    progress: (percent: unknown, note?: unknown) =>
      attempt.progress(progressOf(job, percent, note)),
    snooze(duration: unknown, options?: unknown): void {
      const ms = parseDuration(duration, 'The time to snooze');
      attempt.decide(
        { type: 'snoozed', ms },
        readOptions(options, 'job.snooze', { wholeQueue: flag }).wholeQueue,
      );
    },
    fail(reason?: unknown): void {
      const { message } = failureOfThrow(broker, reason ?? 'The handler called job.fail().');
      const traced = (reason as Error | undefined)?.stack ? reason : new Error(message);
      attempt.decide({ ...failureOfThrow(broker, traced, true), message });
    },
    enqueue: (runs: unknown, item?: unknown, options?: unknown) =>
      attempt.addChild(readers.job(job.queue, runs, item, options)),
    enqueueMany: (runs: unknown, items: unknown, options?: unknown) =>
      attempt.addChild(readers.batch(job.queue, runs, items, options)),
    together: (fn: unknown, item?: unknown) =>
      attempt.together(hostFunction(fn, 'The first argument of job.together', code), item),
    fetch: (url: unknown, params?: unknown) =>
      attempt.together(FETCH, fetchItemOf(broker, job, url, params)),
    ...workflowCalls(worker, view, job, attempt),
  };
  return {
    data,
    id: view.records.idOf(job),
    attempt: attemptNumberOf(job),
    scheduledFor: dateOf(view, job.origin.schedule?.slot ?? dueAtOf(job)),
    get cursor() {
      return attempt.cursor();
    },
    ...refusingExtras(calls, 'job.'),
  };
}
