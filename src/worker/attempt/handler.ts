/** Finds a job's function and reads its arguments. */
import { findFunction } from '../../broker/broker';
import { hasCode } from '../../common/errors';
import { functionNamesOf, type HostFunction, HOW_TO_DECLARE } from '../../common/function-names';
import type { JobInfo } from '../../common/public-types';
import { suggestion } from '../../common/wording';
import { dataOf, describeJob, valueOf } from '../../jobs/job-info';
import type { Outcome } from '../../model/attempt-result';
import { hasExpired, type Job, stepOf } from '../../model/job';
import type { Payload } from '../../model/payload';
import { formatDuration } from '../../time/duration';
import type { View } from '../../transactions/transaction';
import { failure, failureOfThrow, outcomeOfUnreadable } from './outcome';
import type { Worker } from '../worker';

export interface Handler {
  run: HostFunction;
  /** The object of a dotted path. */
  owner?: unknown;
  data: unknown;
  /** A callback's second argument. */
  subject?: JobInfo;
}

function notFound({ broker }: Worker, name: string): Outcome<never> {
  const hint = suggestion(name, [...broker.definitions.keys(), ...functionNamesOf(broker.realm)]);
  return failure(`The function "${name}" was not found.${hint} ${HOW_TO_DECLARE}`);
}

/** The handler, or the outcome of a job that cannot be started. */
export function loadHandler(worker: Worker, view: View, job: Job): Handler | Outcome<never> {
  const { broker } = worker;
  if (hasExpired(job, Date.now())) {
    const limit = formatDuration(job.policy.expiresAfter ?? 0);
    return failure(`The job expired: it had not finished ${limit} after it fell due.`, true);
  }
  const name = stepOf(job).run;
  const target = findFunction(broker, name);
  if (!target) return notFound(worker, name);
  const { subject: ended } = job.origin;
  if (ended?.kind === 'job' && ended.resultLost && !job.data) {
    const mend = 'To run this callback, retry it with the result as its data.';
    return failure(
      `The job succeeded, but its result could not be kept. ${ended.resultLost} ${mend}`,
      true,
    );
  }
  const validate = broker.definitions.get(name)?.validate;
  let data, subject;
  try {
    const read = (payload: Payload | undefined) => valueOf(view, payload);
    data = validate && job.input ? read(job.input) : dataOf(view, job, read);
    subject = ended && describeJob(view, ended);
  } catch (error) {
    if (hasCode(error, 'SETTINGS_MISSING'))
      worker.problems.push({ code: 'SETTINGS_MISSING', message: error.message });
    return outcomeOfUnreadable(job, error);
  }
  try {
    return { ...target, subject, data: validate ? validate(data) : data };
  } catch (error) {
    return failureOfThrow(broker, error, true);
  }
}
