/** What a caller says about a job. None of it changes while the job runs. */
import type { Json } from '../common/data';
import type { Backoff } from './backoff';
import type { Content } from './payload';

export const DEFAULT_QUEUE = 'default';
export const ASYNC_QUEUE = 'async';
export const PRIORITY_LIMIT = 1e9;

/** One function of a chain. A plain job is a chain of one. */
export interface ChainStep {
  /** The name under which the host declares or defines the function. */
  run: string;
  /** What `progress.step` shows in place of that name. */
  name?: string;
  /** How long to wait before this step. */
  delay?: number;
}

/** The job options of the same names. Each is absent unless it was given. */
export interface Policy {
  priority?: number;
  expiresAfter?: number;
  retries?: number;
  backoff?: Backoff;
  timeout?: number;
  idempotent?: boolean;
  group?: string;
  onSuccess?: Callback;
  onFailure?: Callback;
}

/** What to run, where and how. */
export interface JobSpec {
  steps: ChainStep[];
  queue: string;
  policy: Policy;
}

/** A function's name or, for a defined job, that name with the options of its definition. */
export type Callback = string | JobSpec;

/** What makes a job or a batch one of a kind. */
export interface Identity {
  id?: string;
  unique?: string;
  uniqueFor?: number;
  /** The id that a parent was given for a child whose caller gave none. */
  childId?: string;
}

/** A job that has been checked and is ready to store. */
export interface JobParams extends Identity, Content<Json> {
  spec: JobSpec;
  createdAt: number;
  runAt: number;
  replace?: boolean;
}

/** A batch that has been checked and is ready to store. */
export interface BatchParams extends Identity {
  spec: JobSpec;
  createdAt: number;
  runAt: number;
  items: Content<Json>[];
  onComplete?: Callback;
}

export function nameOfSpec({ steps }: Pick<JobSpec, 'steps'>): string {
  return steps.map((step) => step.run).join(' > ');
}

export function functionOfCallback(callback: Callback): string {
  return typeof callback === 'string' ? callback : nameOfSpec(callback);
}
