/**
 * The promises that the broker has given one handler. The worker settles them one at a time and
 * lets the handler run on after each, so it always knows whose code is running.
 */
import type { BatchParams, JobParams } from '../../model/job-spec';
import { type Uses, usesOf } from './promise-uses';

export type Answer = { value: unknown } | { error: unknown };

/** A handler that has made no call for this many promise callbacks is taken to be waiting. */
export const QUIET_TICKS = 40;
/** Being wrong about that is harmless, unless the job is then put aside. That takes this many. */
export const LONG_QUIET_TICKS = 2000;

/** A workflow's step whose function is running. */
export interface StepScope {
  /** What it has enqueued. These are stored only if it succeeds. */
  children: (JobParams | BatchParams)[];
}

export interface Wait {
  /** The call, in words. */
  label: string;
  promise: Promise<unknown>;
  uses: Uses;
  /** Has the stack of the handler's call. */
  site: Error;
  /** The step in which the call was made. */
  scope?: StepScope;
  /** How many answers the handler had been given by then. */
  answersBefore: number;
  settle(answer: Answer): void;
}

export class Waits {
  /** The step whose code is running. */
  scope?: StepScope;
  /** Rises whenever the handler calls the broker or something of its own ends. */
  activity = 0;
  readonly open = new Set<Wait>();
  /** The waits that failed with nothing awaiting them. */
  private readonly ignored: Wait[] = [];
  private answers = 0;
  private wake?: () => void;

  /** The promises must be of the host's realm, or `await` would wrap them in its own. */
  constructor(private readonly HostPromise: PromiseConstructor) {}

  add(label: string): Wait {
    let settle: Wait['settle'] = () => undefined;
    const promise = new this.HostPromise((resolve, reject) => {
      const fail: (thrown: unknown) => void = reject;
      settle = (answer) => ('error' in answer ? fail(answer.error) : resolve(answer.value));
    });
    promise.catch(() => undefined);
    const wait = {
      label,
      promise,
      uses: usesOf(promise),
      site: new Error(),
      scope: this.scope,
      answersBefore: this.answers,
      settle,
    };
    this.open.add(wait);
    this.touch();
    return wait;
  }

  answer(wait: Wait, answer: Answer): void {
    this.open.delete(wait);
    if ('error' in answer && wait.uses.count === 0) this.ignored.push(wait);
    this.scope = wait.scope;
    this.answers++;
    wait.settle(answer);
  }

  touch(): void {
    this.activity++;
    this.wake?.();
  }

  nextActivity(): Promise<void> {
    return new Promise((resolve) => (this.wake = resolve));
  }

  /**
   * For a handler that has returned: a call that it forgot to await. One that lost a race is no
   * such call, since it was awaited and the winner's answer came after it was made.
   */
  forgotten(): Wait | undefined {
    return [...this.open, ...this.ignored].find(
      (wait) =>
        wait.uses.count === 0 || (this.open.has(wait) && wait.answersBefore === this.answers),
    );
  }
}
