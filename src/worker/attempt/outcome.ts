/** Classifies what a handler has returned or thrown. */
import { type Broker, dataLimitOf } from '../../broker/broker';
import { encode, type Json } from '../../common/data';
import { hasCode, messageOf } from '../../common/errors';
import { isDailyQuota } from '../../common/quota';
import { hostStackOf, withStackOf } from '../../common/stack';
import { withoutTokens } from '../../common/tokens';
import { kindOf, shorten } from '../../common/wording';
import type { Failure, Outcome } from '../../model/attempt-result';
import { isLastStep, type Job } from '../../model/job';
import { mailQuotaLeft } from '../../platform/host-services';
import { formatDuration, HOUR, MINUTE } from '../../time/duration';
import type { Wait } from './waits';

const ERROR_LENGTH = 1000;

export function failure(reason: unknown, final?: true): Failure {
  return { type: 'error', message: shorten(withoutTokens(messageOf(reason)), ERROR_LENGTH), final };
}

export function failureOfThrow({ realm }: Broker, thrown: unknown, final?: true): Failure {
  return { ...failure(thrown, final), stack: hostStackOf(thrown, realm) };
}

export function outcomeOfThrow(
  broker: Broker,
  thrown: unknown,
): Failure | Extract<Outcome, { type: 'quota' }> {
  const error = failureOfThrow(broker, thrown);
  if (!isDailyQuota(error.message)) return error;
  return {
    type: 'quota',
    error,
    left: /mail/i.test(error.message) ? mailQuotaLeft(broker.realm) : undefined,
  };
}

/** A Range, a Sheet or the like, as `() => sheet.appendRow(row)` returns without meaning to. */
export function isServiceObject(value: unknown): boolean {
  if (typeof value === 'function') return true;
  const members = kindOf(value) === 'Object' ? Object.values(value as object) : [];
  return members.filter((member) => typeof member === 'function').length > members.length / 2;
}

/** The value as it is to be stored. Throws if it was meant as a result and cannot be. */
export function encodeResult(broker: Broker, value: unknown): Json | undefined {
  return isServiceObject(value) ? undefined : encode(value, 'result', dataLimitOf(broker));
}

export function outcomeOfTimeout(timeout: number): Failure {
  return {
    ...failure(`The job ran past its timeout of ${formatDuration(timeout)}.`),
    timeout: true,
  };
}

export function outcomeOfMissingAwait(broker: Broker, { label, site }: Wait): Failure {
  const message = `The handler returned before ${label} had ended. An "await" is missing.`;
  return failureOfThrow(broker, withStackOf(site, new Error(message)), true);
}

export function outcomeOfReturn(broker: Broker, job: Job, returned: unknown): Outcome {
  if (returned === false) return failure('The handler returned false.');
  try {
    if (isLastStep(job)) return { type: 'done', result: encodeResult(broker, returned) };
    return { type: 'done', result: encode(returned, 'result', dataLimitOf(broker)) };
  } catch (error) {
    if (isLastStep(job))
      return { type: 'done', resultLost: shorten(messageOf(error), ERROR_LENGTH) };
    return failure(`The next step cannot be given this one's result: ${messageOf(error)}`, true);
  }
}

/** The longer that what a job needs has been out of reach, the less often it is tried. */
export function waitForUnreadable(job: Job): number {
  const waited = job.attempt.delayedBy === undefined ? 0 : Date.now() - (job.dueAt ?? job.runAt);
  return Math.min(HOUR, Math.max(MINUTE, waited / 2));
}

/** Data that is gone fails its job. Data that is only out of reach costs it no attempt. */
export function outcomeOfUnreadable(job: Job, error: unknown): Outcome<never> {
  if (hasCode(error, 'STORE_DAMAGED')) return failure(`Its data is lost. ${error.message}`, true);
  return { type: 'snoozed', ms: waitForUnreadable(job), reason: messageOf(error) };
}
