/** What a worker reports of the jobs that it has run. */
import type { Json } from '../common/data';
import type { Progress } from '../common/public-types';
import type { RowRun } from './batch';
import type { BatchParams, JobParams } from './job-spec';
import type { EntryPatch } from './log-entry';

export interface Failure {
  type: 'error';
  message: string;
  /** The error's name and the host's frames. In a stored job, the key of that text. */
  stack?: string;
  timeout?: true;
  /** For a workflow's step, which counts its own attempts. */
  attempt?: number;
  /** No retry would help. */
  final?: true;
  /** The store is too full to keep its detail. */
  trimmed?: true;
  /** For a row: its status in the sheet says that it has failed. */
  written?: true;
}

export type Outcome<Result = Json> =
  /**
   * `resultLost` says why a result that was returned cannot be stored. For `written`, see Failure.
   * A row `hasCells` when those are in the sheet and its status does not say "Done" yet.
   */
  | { type: 'done'; result?: Result; resultLost?: string; written?: true; hasCells?: true }
  /** It goes on, and stays with its worker. `error` is that of a workflow's step. */
  | { type: 'running'; error?: Failure }
  /** It stands at a `yield` or between steps, where any worker may take it up. */
  | { type: 'suspended'; elapsed: number }
  | { type: 'snoozed'; ms: number; reason?: string }
  /**
   * A workflow waits for `what`, or else only for a time. `entries` are the keys of the log entries
   * that could wake it.
   */
  | { type: 'waits'; what?: string; until?: number; entries: string[] }
  /** It met a daily quota. `left` is what remains of that quota, where Google tells. */
  | { type: 'quota'; error: Failure; left?: number }
  | { type: 'noRoom'; bytes: number }
  | { type: 'died' }
  /** Its row has been deleted, or is no longer to be done. */
  | { type: 'dropped' }
  /**
   * It waits for its sheet, to be read or to be written with the `unwritten` end of its `run`.
   * With `holdsFunction` the other rows would fare no better, and wait as long.
   */
  | { type: 'noSheet'; ms: number; reason?: string; unwritten?: Outcome; holdsFunction?: boolean }
  | Failure;

/** The time that one call of a handler has taken. */
export interface RunTimes {
  /** When the handler was called. */
  from: number;
  /** The attempt's running time, over all its executions. */
  elapsed: number;
  /** The longest stretch in which the worker could not have stopped it. */
  stretch: number;
  /** It is a generator or a workflow, and so has places to stop. */
  yields?: true;
  /**
   * For a job that waited beside others. `busy` is its own code's time in one stretch, and `load` is
   * that plus what its items add to full calls. `cost` is all that it has cost its worker.
   */
  shared?: { busy: number; load: number; cost: number };
}

/** What has become of one job since the worker's last save. */
export interface AttemptResult {
  seq: number;
  outcome: Outcome;
  at: number;
  /** Absent if the handler was not called. */
  ran?: RunTimes;
  /** When its start counts against the rate limit. Absent if that has been reported before. */
  countedAt?: number;
  /** The last value yielded, if any was. */
  cursor?: { value?: Json; firstYield?: string };
  moved?: 'cursor' | 'yield';
  progress?: Progress;
  children?: (JobParams | BatchParams)[];
  /** How many ids it has given to children. */
  childIds?: number;
  /** What a workflow has added to its log, or changed there. */
  log?: EntryPatch[];
  /** What a run's scan has found, beside the rows in `children`. */
  scan?: Pick<RowRun, 'backlog' | 'scanAt' | 'starts'>;
}

/** Whether the handler's call is over, so that the job is neither in flight nor parked. */
export function isCallOver({ outcome }: AttemptResult): boolean {
  return outcome.type !== 'running' && outcome.type !== 'suspended';
}

/** What a worker has done under one lease. It is also what a checkpoint in the cache holds. */
export interface Journal {
  results: AttemptResult[];
  /** The jobs that are under way, or may start before the next checkpoint. */
  inFlight?: number[];
  /** Under crash isolation: the one of those whose own code runs next. */
  active?: number;
  /** This many results were dropped over a Sheets error whose cause is unknown, to run again. */
  isolate?: number;
  /** A handler or a server has asked that the whole queue be held until then. */
  heldUntil?: number;
}
