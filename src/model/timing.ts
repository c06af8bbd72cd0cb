/** The time budget: how long functions take, and how much must be left for one to start. */
import { DAY, MINUTE, SECOND } from '../time/duration';
import type { AttemptResult } from './attempt-result';
import { type Job, stepOf } from './job';

export const EXECUTION_LIMIT = 6 * MINUTE;
/** What some Workspace accounts are reported to have. */
export const LONG_EXECUTION_LIMIT = 30 * MINUTE;
/** Jobs end by then, which leaves time to save and to arrange the next wake-up. */
export const WORKING_TIME = EXECUTION_LIMIT - 15 * SECOND;
/** The most finished work that goes without a durable save. */
export const SAVE_INTERVAL = 10 * SECOND;
/** What a checkpoint in the cache adds to a job. */
export const CHECKPOINT_COST = 60;
/** The most jobs that one worker has under way, and so the most requests in one call. */
export const MOST_SLOTS = 100;
/** How many requests Google is taken to serve at once. It is among the lowest figures reported. */
export const AT_ONCE = 20;
/** A job that fetches starts only with this much left, so that its request gets its whole timeout. */
const FETCH_RESERVE = 65 * SECOND;
/** A function that waits is first run this many at a time, in case its own code turns out slow. */
const FIRST_SLOTS = 20;
/** A worker runs its jobs' own code in turn, so it takes on no more of that than this. */
const MOST_BUSY = 30 * SECOND;
/** The jobs that are started together should all have ended in this time. */
const MOST_LOAD = 2 * MINUTE;
/** A function of unknown length starts only this early in an execution. */
export const EARLY = 30 * SECOND;
const REMEMBERED_FUNCTIONS = 30;
/** An unmatched longest run halves this often, so that one freak run does not count for ever. */
const HALF_LIFE = 30 * DAY;
/** A longest run of this length wastes much of each execution, so it is forgotten sooner. */
const OUTLIER = 2 * MINUTE;
const FIRST_MEMORY = 50;

export interface Timing {
  /** The function's name. */
  run: string;
  /** A moving mean of what a run costs its worker. Unknown until one has ended. */
  usual?: number;
  /** The longest stretch with no place to stop. Unknown while the function has only failed. */
  longest?: number;
  /** When that was seen. */
  longestAt?: number;
  /** While `longest` may be an outlier: the much shorter runs since, and the longest of them. */
  since?: { runs: number; longest: number };
  /** How many such runs make it forgotten. This doubles each time, so that a pattern is learnt. */
  memory?: number;
  /** It is a generator or a workflow. */
  yields?: true;
  /** Set if it waits together with other jobs: a moving mean of its own code's time. */
  busy?: number;
  /** The same for what one more such job under way adds to its worker's time. */
  load?: number;
  /** The lock was found taken after it had run, so its handler may not release it. */
  keepsLock?: true;
}

export function timingOf(timings: Timing[], job: Job): Timing | undefined {
  const { run } = stepOf(job);
  return timings.find((timing) => timing.run === run);
}

function mean(known: number | undefined, sample: number): number {
  return Math.round(known === undefined ? sample : 0.8 * known + 0.2 * sample);
}

function withStretch(timing: Timing, stretch: number, at: number): Timing {
  const { longest = 0, longestAt = 0, since, memory = FIRST_MEMORY } = timing;
  if (stretch > longest || at - longestAt > HALF_LIFE) {
    const next = Math.max(stretch, Math.ceil(longest / 2));
    return { ...timing, longest: next, longestAt: at, since: undefined };
  }
  if (longest < OUTLIER || stretch > longest / 2) return { ...timing, since: undefined };
  const shorter = { runs: (since?.runs ?? 0) + 1, longest: Math.max(since?.longest ?? 0, stretch) };
  if (shorter.runs < memory) return { ...timing, since: shorter };
  return {
    ...timing,
    longest: shorter.longest,
    longestAt: at,
    since: undefined,
    memory: 2 * memory,
  };
}

/** The timings after one more run of the job's function. */
export function withSample(timings: Timing[], job: Job, result: AttemptResult): Timing[] {
  const { ran = { elapsed: 0, stretch: 0, yields: undefined, shared: undefined }, outcome } =
    result;
  const known = timingOf(timings, job);
  let timing: Timing = { ...known, run: stepOf(job).run, yields: ran.yields ?? known?.yields };
  for (const part of ['busy', 'load'] as const) {
    if (!ran.shared) break;
    const [before, sample] = [known?.[part], ran.shared[part]];
    // A job that is still under way shows only the least that it takes.
    const isLeast = outcome.type === 'running' || known?.usual === undefined;
    timing[part] = isLeast ? Math.max(before ?? 0, sample) : mean(before, sample);
  }
  if (outcome.type !== 'running') {
    timing.usual = mean(known?.usual, ran.shared?.cost ?? ran.elapsed);
    // A run that broke off early says little about how long the function can take.
    const isWhole = ['done', 'suspended', 'waits'].includes(outcome.type);
    if (isWhole || timing.longest !== undefined)
      timing = withStretch(timing, ran.stretch, result.at);
  }
  return [timing, ...timings.filter((other) => other !== known)].slice(0, REMEMBERED_FUNCTIONS);
}

/** How many jobs of this function one worker should have under way. */
export function slotsFor(timing: Timing | undefined): number {
  if (timing?.busy === undefined) return 1;
  const { busy, load = 0, longest } = timing;
  const most = longest === undefined ? FIRST_SLOTS : MOST_SLOTS;
  const slots = Math.min(most, MOST_BUSY / busy, Math.max(MOST_LOAD, longest ?? 0) / load);
  // One request beyond those that are served at once takes as long as all of them.
  return Math.max(1, slots - (slots % (slots > AT_ONCE ? AT_ONCE : 1)));
}

/** What the job should add to its worker's time, if that is known. */
export function costOf(job: Job, timing: Timing | undefined): number | undefined {
  if (timing?.usual === undefined) return undefined;
  const hasOwnCheckpoint = !job.policy.idempotent && timing.busy === undefined;
  return timing.usual + (hasOwnCheckpoint ? CHECKPOINT_COST : 0);
}

export function withMargin(longest: number): number {
  return longest + Math.min(longest / 2, 30 * SECOND) + SECOND;
}

/** The time that must be left for a stretch that may take `longest`, `beside` other jobs' load. */
export function timeForStretch(
  timing: Timing | undefined,
  longest: number,
  beside: number,
): number {
  if (timing?.busy === undefined) return withMargin(longest);
  const rounds = Math.ceil((beside + (timing.load ?? 0)) / Math.max(1, longest));
  return Math.max(withMargin(Math.max(1, rounds) * longest), FETCH_RESERVE);
}

/** What these jobs add to their worker's time while they wait together. */
export function loadOf(timings: Timing[], jobs: Job[]): number {
  return jobs.reduce((sum, job) => sum + (timingOf(timings, job)?.load ?? 0), 0);
}

/** The time that must be left for the job to start. */
export function timeNeeded(job: Job, timing: Timing | undefined, beside = 0): number {
  const seen =
    timing?.longest === undefined ? undefined : timeForStretch(timing, timing.longest, beside);
  const allowed = (job.policy.timeout ?? Infinity) - (job.attempt.elapsed ?? 0);
  // A generator's timeout may span executions; then only its next step has to fit.
  const spansExecutions = allowed > WORKING_TIME && timing?.yields;
  if (job.policy.timeout === undefined || spansExecutions) return seen ?? WORKING_TIME - EARLY;
  return Math.max(allowed, seen ?? 0);
}
