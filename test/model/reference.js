/**
 * The reference model of one job: given what each of its runs came to, where the job goes next.
 * It knows nothing of stores, leases or triggers.
 */

const START = { step: 0, part: 0, attempt: 1 };

const positionOf = ({ step, part, attempt }) => `step ${step}, part ${part}, attempt ${attempt}`;

/**
 * The position of the next run and its earliest time, or the `fate` of a job that has ended.
 * Nothing follows from a run that was cut off. `forgiven` attempts may no longer count as failures.
 */
function after(job, run, forgiven) {
  const { step, part, attempt, end } = run;
  const { retries = 0, backoff = 0 } = job.options ?? {};
  const here = { step, part, attempt };
  switch (run.outcome) {
    case 'ok':
      if (part + 1 < (job.parts ?? 1)) return { ...here, part: part + 1 };
      if (step + 1 === (job.steps ?? 1)) return { fate: 'succeeded' };
      return { ...START, step: step + 1, notBefore: end + (job.stepDelay ?? 0) };
    case 'error': {
      const retry = { ...here, attempt: attempt + 1, notBefore: end + backoff };
      if (attempt <= retries) return retry;
      return { fate: 'failed', ...(attempt - forgiven <= retries && retry) };
    }
    case 'fatal':
      return { fate: 'failed' };
    case 'snooze':
      return { ...here, notBefore: end + run.wait };
    case 'quota':
      // When it may start again, and how often, is for check-quotas.js to say.
      return here;
    default:
      return {};
  }
}

/**
 * Follows a job through its runs. A run that does not come next must go back to where an earlier
 * one began: the runs from there on are `lost`, and only a death excuses that. Attempts that it
 * skips are `charges`, which take two deaths each. `reopenedAt` has the times of calls to `retry`.
 */
function follow(job, runs, { dueAt = 0, isHurried = false, reopenedAt = [] }) {
  const result = { lost: [], charges: 0, problems: [] };
  const reopenings = [...reopenedAt];
  let kept = [];
  /** Where the job stood before each kept run, and after the last. */
  let positions = [{ ...START, notBefore: dueAt }];
  for (const run of runs) {
    // A call that began before the first run may have waited for the lock until that had failed.
    if (run.attempt === 1 && kept.length > 0 && reopenings[0] < run.start) {
      reopenings.shift();
      [kept, positions] = [[], [START]];
    }
    const isAt = ({ step, part, attempt }) =>
      run.step === step && run.part === part && run.attempt >= attempt;
    const isDue = ({ notBefore = 0 }) => isHurried || run.start >= notBefore;
    const from = positions.findLastIndex((position) => isAt(position) && isDue(position));
    if (from < 0) {
      const wrong = positions.some(isAt) ? 'early' : 'out of turn';
      result.problems.push(`ran ${wrong}, at ${positionOf(run)}`);
    } else {
      result.charges += run.attempt - positions[from].attempt;
      result.lost.push(...kept.splice(from));
      positions.splice(from, Infinity, { ...positions[from], attempt: run.attempt });
    }
    kept.push(run);
    // A workflow's retries count from its last step, which may have come after the deaths.
    positions[kept.length] = after(job, run, job.plan ? result.charges : 0);
  }
  return { ...result, kept, fate: positions.at(-1).fate };
}

/**
 * The runs of one step that were lost: each that ran again though it had succeeded, was cut off or
 * had no retry left, or sooner than its backoff.
 */
function lostRunsOf({ options: { retries, backoff } }, runs, isSurelySaved) {
  let failures = 0;
  return runs.slice(0, -1).filter((run, nth) => {
    const isRetried = run.outcome === 'error' && runs[nth + 1].start >= run.end + backoff;
    return !isRetried || (isSurelySaved(run) && ++failures > retries);
  });
}

module.exports = { follow, lostRunsOf };
