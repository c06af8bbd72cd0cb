/** What workers are given by the public calls, and `work`, which starts one in the caller's execution. */
import type { Broker } from '../broker/broker';
import { readOptions } from '../common/checks';
import { JobBrokerError } from '../common/errors';
import { refusal } from '../common/wording';
import { SECOND } from '../time/duration';
import { consume } from '../worker/loop';
import { type ChildReaders, createWorker, type Starter, type Worker } from '../worker/worker';
import { batchParams, jobParams } from './job-params';
import { durationOfAtLeast, STEP_READERS } from './options';

export function readHost(host: unknown, usage: string): object {
  const { JSON, Date } = (host ?? {}) as { JSON?: unknown; Date?: unknown };
  if (JSON && Date) return host as object;
  throw refusal('The host', 'globalThis', host, {
    code: 'INVALID_ARGUMENT',
    hint: ` Write ${usage}.`,
  });
}

export function workerFor(broker: Broker, host: object, starter: Starter): Worker {
  const readers: ChildReaders = {
    job: (queue, runs, data, options) => jobParams(broker, runs, data, options, queue),
    batch: (queue, runs, items, options) => batchParams(broker, runs, items, options, queue),
    step: (options) => readOptions(options, 'job.step', STEP_READERS),
  };
  return createWorker(broker, host, readers, starter);
}

export function work(broker: Broker, host: unknown, options: unknown): void | Promise<void> {
  const given = readOptions(options, 'work', { for: durationOfAtLeast(SECOND) });
  if (broker.currentJob !== undefined) {
    throw new JobBrokerError('INVALID_ARGUMENT', 'A job cannot call work: a worker is running it.');
  }
  const stopsAt = Date.now() + (given.for ?? Infinity);
  return consume(
    workerFor(broker, readHost(host, 'work(globalThis)'), { type: 'caller', stopsAt }),
  );
}
