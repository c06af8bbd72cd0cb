/** Gathers the public calls into one object. */
import { ASYNC_QUEUE } from '../model/job-spec';
import { parseInstant } from '../time/instant';
import type { JobInfo } from '../common/public-types';
import { refusingExtras } from '../common/checks';
import { htmlPage } from '../platform/html';
import { type Broker, zoneOf } from '../broker/broker';
import { consume } from '../worker/loop';
import { doctor } from '../maintenance/doctor/doctor';
import { uninstall } from '../wakeups/install';
import { listSchedules } from '../jobs/queries';
import { ANSWER, answerRequest } from '../worker/web-request';
import { inspect } from '../transactions/transact';
import type { Starter } from '../worker/worker';
import { enqueue, enqueueMany, schedule } from './enqueue';
import { define } from './define';
import { defineRows } from './define-rows';
import { throughJson } from './job-params';
import { readHost, work, workerFor } from './work';
import { redeem, results, signal } from './workflows';
import type { JobBrokerApi } from './interface';
import * as admin from './admin';
import { configure, on } from './setup';

/** What `define` returns. It may stand wherever a function may. */
function definedJob(broker: Broker, name: string) {
  const defined = refusingExtras({
    enqueue: (data?: unknown, options?: unknown) => enqueue(broker, name, data, options),
    enqueueMany: (items: unknown, options?: unknown) => enqueueMany(broker, name, items, options),
    schedule: (id: unknown, data?: unknown, options?: unknown) =>
      schedule(broker, id, name, data, options),
  });
  broker.definedNames.set(defined, name);
  return defined;
}

type Calls = Omit<JobBrokerApi, 'dashboard' | 'handleDashboard'>;

export function createCalls(broker: Broker): Calls {
  const enqueueAsync = (callback: unknown, parameter: unknown, runAt?: number) =>
    enqueue(broker, callback, throughJson(parameter), { queue: ASYNC_QUEUE, runAt });

  return refusingExtras<Calls>({
    consumeJob(event, host) {
      const uid = (event as { triggerUid?: unknown } | null)?.triggerUid;
      const starter: Starter = event ? { type: 'trigger', uid } : { type: 'hand' };
      return consume(workerFor(broker, readHost(host, 'consumeJob(event, globalThis)'), starter));
    },
    work: (host, options) => work(broker, host, options),
    consumeRequest(event, given) {
      const host = readHost(given, 'consumeRequest(event, globalThis)');
      const body = (event as { postData?: { contents?: unknown } } | null)?.postData?.contents;
      const taskWorker = (number: number) => workerFor(broker, host, { type: 'task', number });
      const isOurs = typeof body === 'string' && answerRequest(broker, body, taskWorker);
      // A page answers 200. Plain text would answer 302, which Cloud Tasks takes for a failure.
      return isOurs ? htmlPage(ANSWER, 'JobBroker') : null;
    },
    doctor: (host) => doctor(broker, readHost(host, 'doctor(globalThis)')),
    enqueue: (runs: unknown, data?: unknown, options?: unknown) =>
      enqueue(broker, runs, data, options),
    enqueueMany: (runs, items, options) => enqueueMany(broker, runs, items, options),
    enqueueAsyncJob: (callback, parameter) => enqueueAsync(callback, parameter),
    createDelaydJob(date) {
      const runAt = parseInstant(date, 'The date of createDelaydJob', () => zoneOf(broker));
      return refusingExtras({
        performLater: (callback: unknown, parameter?: unknown) =>
          enqueueAsync(callback, parameter, runAt),
      });
    },
    schedule: (id: unknown, runs: unknown, data?: unknown, options?: unknown) =>
      schedule(broker, id, runs, data, options),
    define: (name, definition) => definedJob(broker, define(broker, name, definition)),
    defineRows: (name, definition) => refusingExtras(defineRows(broker, name, definition)),
    configure: (settings) => configure(broker, settings),
    on: (event, listener) => on(broker, event, listener),
    getJob: <Data>(id: unknown) => admin.getJob(broker, id) as JobInfo<Data> | null,
    listJobs: (filter) => admin.listJobs(broker, filter),
    listSchedules: () => inspect(broker, listSchedules),
    stats: () => admin.stats(broker),
    cancel: (target) => admin.cancel(broker, target),
    retry: (target, options) => admin.retry(broker, target, options),
    signal: (id, name, data) => signal(broker, id, name, data),
    redeem: (token, data) => redeem(broker, token, data),
    results: <Result>(batchId: unknown) => results(broker, batchId) as Result[],
    runNow: (id) => admin.runNow(broker, id),
    pause: (target) => admin.setPaused(broker, 'pause', target),
    resume: (target) => admin.setPaused(broker, 'resume', target),
    install: (options) => admin.install(broker, options),
    uninstall: () => uninstall(broker),
  });
}
