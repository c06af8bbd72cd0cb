/** Calls the hooks of the definitions whose jobs are in a claim. */
import type { ClaimHooks } from '../broker/broker';
import { groupBy } from '../common/lists';
import { valueOf } from '../jobs/job-info';
import type { AttemptResult, Journal } from '../model/attempt-result';
import { type Job, stepOf } from '../model/job';
import { writeCheckpoint } from '../storage/checkpoints';
import { SECOND } from '../time/duration';
import type { Claim } from './claim';
import type { Worker } from './worker';

/** An execution in which only hooks have run counts as fresh for this long. */
const STILL_FRESH = 15 * SECOND;

function byHooks({ broker }: Worker, jobs: Job[]): Map<ClaimHooks, Job[]> {
  const hooksOf = (job: Job) => job.origin.role && broker.definitions.get(stepOf(job).run)?.hooks;
  return groupBy(jobs.filter(hooksOf), (job) => hooksOf(job) as ClaimHooks);
}

/** Returns the results of the jobs that are not to be run. */
export function beforeClaim(worker: Worker, { jobs, view }: Claim): AttemptResult[] {
  return [...byHooks(worker, jobs)].flatMap(([hooks, own]) => {
    // A hook's first read would apply what listeners have written, and meet their errors.
    worker.heldWrites.clear();
    const settled = hooks.before(own, (data) => valueOf(view, data));
    worker.isFresh &&= Date.now() - worker.broker.startedAt < STILL_FRESH;
    return settled;
  });
}

/** Returns the journal to save. */
export function afterClaim(
  worker: Worker,
  claim: Claim,
  journal: Journal,
  settled: AttemptResult[],
): Journal {
  const { lease, view, carried, jobs } = claim;
  const groups = byHooks(worker, [...carried, ...jobs]);
  if (groups.size === 0) return journal;
  // Should this execution die in a hook, the next has what the handlers returned.
  if (lease.hasCheckpoints && journal.results.length > 0) {
    writeCheckpoint(view.store, lease, JSON.stringify(journal));
  }
  const results = [...settled, ...journal.results];
  const bySeq = new Map(results.map((result) => [result.seq, result]));
  for (const [hooks, own] of groups) {
    const ran = own.filter(({ seq }) => bySeq.has(seq));
    hooks.after(ran.map((job) => [job, bySeq.get(job.seq) as AttemptResult]));
  }
  for (const { outcome } of results) {
    if (outcome.type !== 'noSheet' || !outcome.reason) continue;
    worker.problems.push({ code: 'SHEET_UNUSABLE', message: outcome.reason });
  }
  return { ...journal, results };
}
