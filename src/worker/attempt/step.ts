/** Classifies what the function of a workflow's step has returned or thrown. */
import type { Failure, Outcome } from '../../model/attempt-result';
import { encodeStepResult } from '../../workflows/step-result';
import type { StepEnd } from '../../workflows/workflow';
import type { Worker } from '../worker';
import type { Answer } from './waits';

type Quota = Extract<Outcome, { type: 'quota' }>;

/** How the step has ended. One that has met a daily quota has not, and will be run again. */
export function endOfStep(
  { broker, heldWrites }: Worker,
  answer: Answer,
  outcomeOfThrow: (thrown: unknown) => Failure | Quota,
): StepEnd | Quota {
  let final: true | undefined;
  try {
    if ('error' in answer) throw answer.error;
    heldWrites.beforeRecording();
    // Its work is done, so a result that cannot be stored is no reason to run it again.
    final = true;
    return { result: encodeStepResult(broker, answer.value) };
  } catch (thrown) {
    const outcome = outcomeOfThrow(thrown);
    return outcome.type === 'quota' ? outcome : { thrown, failure: { ...outcome, final } };
  }
}
