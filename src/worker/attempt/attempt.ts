/**
 * One call of one job's handler. The executor lets it run in slices, each until it has ended or
 * cannot go on without the worker. Nothing here writes to the store.
 */
import { type Coroutine, ticks } from '../../common/coroutine';
import { JobBrokerError } from '../../common/errors';
import { announceRunning } from '../../jobs/announce';
import type { AttemptResult, Outcome } from '../../model/attempt-result';
import { hasExpired, type Job } from '../../model/job';
import { entryKeyOf, type EntryPatch, isFromOutside } from '../../model/log-entry';
import { timingOf } from '../../model/timing';
import { bestEffort } from '../../platform/services';
import { lackOfRoomToBegin } from '../../transactions/capacity';
import type { View } from '../../transactions/transaction';
import type { Replay } from '../../workflows/log';
import { isPlaceholder } from '../../workflows/step-result';
import { type RunningStep, Workflow } from '../../workflows/workflow';
import { type BulkFunction, FETCH } from '../bulk/calls';
import { timeLeftOf, type Worker } from '../worker';
import { BulkWaits } from './bulk-waits';
import { type Child, Children } from './children';
import { Cursor } from './cursor';
import { loadHandler } from './handler';
import { follow, HandlerCall, type Stop } from './handler-call';
import { type AttemptControls, createJobContext } from './job-context';
import {
  failure,
  outcomeOfMissingAwait,
  outcomeOfReturn,
  outcomeOfThrow,
  outcomeOfTimeout,
  outcomeOfUnreadable,
} from './outcome';
import { watchRaces } from './promise-uses';
import { endOfStep } from './step';
import { Stopwatch } from './stopwatch';
import { type Answer, LONG_QUIET_TICKS, QUIET_TICKS, Waits } from './waits';

/**
 * `paused`: it stands at a `yield` or before a step, and goes on when the executor has recorded its
 * work. `waiting`: it has given items to `job.fetch` or `job.together`.
 */
export type AttemptState = 'new' | 'paused' | 'waiting' | 'ended';

export class Attempt implements AttemptControls {
  state: AttemptState = 'new';
  /** What has happened since the last save. */
  result: AttemptResult;
  /** It has finished something, which must be recorded before more work begins. */
  hasNews = false;
  /** It has got past a `yield` or a step. */
  hasMoved = false;
  /** The queue is to be held until then. */
  holdsQueueUntil?: number;
  /** Its error may be that of an earlier job's write to Sheets. */
  isErrorInDoubt = false;
  /** Its start has yet to be counted against the rate limit. */
  isUncounted: boolean;
  readonly stopwatch: Stopwatch;
  private readonly waits: Waits;
  private readonly bulkWaits: BulkWaits;
  private readonly handler: HandlerCall;
  private readonly position: Cursor;
  private readonly children: Children;
  private log?: Workflow;
  /** The changes to the log since the last save, by their entries' keys. */
  private readonly patches = new Map<string, EntryPatch>();
  /** The handler's activity at the end of its last slice. */
  private seenActivity = 0;
  /** What `job.snooze` or `job.fail` has decided. */
  private verdict?: Outcome<never>;
  /** Ends the attempt at once: the handler is never answered again. */
  private interruption?: Outcome<never>;

  constructor(
    private readonly worker: Worker,
    private readonly view: View,
    readonly job: Job,
    private readonly replay?: Replay,
  ) {
    this.waits = new Waits(worker.broker.realm.Promise);
    const busy = timingOf(view.state.timings, job)?.busy;
    this.bulkWaits = new BulkWaits(worker.bulk, this.waits, job.seq, busy);
    this.handler = new HandlerCall(this.waits);
    this.stopwatch = new Stopwatch(job.attempt.elapsed);
    this.position = new Cursor(job, worker.broker.realm);
    this.children = new Children(view.records.generatedId(job.seq), job.checkpoint.children ?? 0);
    this.result = { seq: job.seq, outcome: { type: 'running' }, at: Date.now() };
    this.isUncounted = !job.attempt.suspended;
  }

  /** It is paused with nothing under way, so any worker could take it up. */
  get isParked(): boolean {
    const { unanswered, answers } = this.bulkWaits;
    const isIdle = this.handler.generator !== undefined || unanswered + answers.length === 0;
    return this.state === 'paused' && isIdle;
  }

  /** Whether it is parked, and nothing has happened to its job since. */
  isParkedAs(stored: Job): boolean {
    const { suspended, elapsed } = stored.attempt;
    return (
      this.isParked &&
      suspended === true &&
      elapsed === this.stopwatch.elapsed &&
      !hasExpired(stored, Date.now())
    );
  }

  /** A call has answered it, or a promise that it shares with another job has. */
  get hasAnswers(): boolean {
    const hasGoneOn = this.waits.activity !== this.seenActivity;
    return this.state === 'waiting' && (this.bulkWaits.answers.length > 0 || hasGoneOn);
  }

  nextActivity(): Promise<void> {
    return this.waits.nextActivity();
  }

  /** The last result has been saved. */
  beginResult(): void {
    const { seq, outcome, ran } = this.result;
    this.result = { seq, outcome, at: Date.now(), ran };
    this.patches.clear();
  }

  /** Runs the handler's code for as long as it can go on. */
  *runSlice(): Coroutine<void> {
    const { broker } = this.worker;
    broker.currentJob = this.job.seq;
    this.stopwatch.run();
    const outcome = this.proceed() ?? (yield* this.advance());
    if (outcome) yield* this.end(outcome);
    broker.currentJob = undefined;
    this.seenActivity = this.waits.activity;

    const { result, stopwatch } = this;
    stopwatch.stop(this.isParked);
    if (this.handler.generator || this.log) stopwatch.times.yields = true;
    if (this.state !== 'ended') {
      result.outcome = this.isParked
        ? { type: 'suspended', elapsed: stopwatch.elapsed }
        : { type: 'running' };
    }
    result.at = Date.now();
    if (this.patches.size > 0) result.log = [...this.patches.values()];
    this.children.report(result);
  }

  /** Gives the attempt up. The `finally` blocks of a generator that stands at a `yield` run. */
  *close(): Coroutine<void> {
    this.state = 'ended';
    this.bulkWaits.drop();
    yield* this.handler.close();
  }

  cursor(): unknown {
    return this.position.value;
  }

  timeLeft(): number {
    const untilTimeout = (this.job.policy.timeout ?? Infinity) - this.stopwatch.elapsed;
    return Math.max(0, Math.min(timeLeftOf(this.worker), untilTimeout));
  }

  progress(progress: NonNullable<AttemptResult['progress']>): void {
    const { job } = this;
    this.result.progress = progress;
    announceRunning(this.view, 'progress', { ...job, checkpoint: { ...job.checkpoint, progress } });
  }

  decide(verdict: Outcome<never>, holdsQueue = false): void {
    if (this.verdict) return;
    this.verdict = verdict;
    if (holdsQueue && verdict.type === 'snoozed') this.holdsQueueUntil = Date.now() + verdict.ms;
  }

  addChild(params: Child): string {
    // A signal alone does not make a workflow.
    const isWorkflow = this.replay?.entries.some((entry) => !isFromOutside(entry));
    return this.children.add(params, this.waits.scope, isWorkflow ? this.startLog() : this.log);
  }

  together(fn: BulkFunction, item: unknown): Promise<unknown> {
    const call = fn === FETCH ? 'job.fetch()' : 'job.together()';
    this.worker.bulk.refuseInside(call);
    const wait = this.waits.add(call);
    if (this.state !== 'ended') {
      this.stopwatch.share();
      this.bulkWaits.add(wait, fn, item);
    }
    return wait.promise;
  }

  workflow(call: string): Workflow {
    this.worker.bulk.refuseInside(call);
    const refuse = (reason: string) =>
      new JobBrokerError('INVALID_ARGUMENT', `${call} cannot be used ${reason}`);
    if (this.handler.generator)
      throw refuse('in a generator. Make the handler an async function, and each stretch a step.');
    if (this.waits.scope)
      throw refuse("inside a step's function. Await it before or after that step.");
    return this.startLog();
  }

  private startLog(): Workflow {
    if (this.log) return this.log;
    const { view, waits, job } = this;
    const record = (patch: EntryPatch) => this.record(patch);
    this.log = new Workflow({ view, waits, policy: job.policy, record }, this.replay);
    this.children.recordIn(this.log);
    return this.log;
  }

  private record(patch: EntryPatch): void {
    if (this.state === 'ended') return;
    const key = entryKeyOf(patch);
    const isAnswer = patch.order !== undefined;
    this.patches.set(key, { ...this.patches.get(key), ...patch });
    if (patch.state === 'succeeded' || isAnswer) this.result.moved = 'cursor';
    if (patch.type === 'step') this.hasMoved = true;
    // The order of answers is recorded before anything is done on them, so a kill changes no race.
    if (patch.type === 'step' || isAnswer) this.hasNews = true;
  }

  /** Sets the handler going from where it stands. Returns the outcome if it cannot be started. */
  private proceed(): Outcome<never> | undefined {
    if (this.state === 'new') return this.start();
    if (this.state !== 'paused') return undefined;
    if (this.handler.generator) this.handler.resume();
    else this.runStep(this.log?.startStep());
    return undefined;
  }

  private start(): Outcome<never> | undefined {
    const { worker, view, job } = this;
    const loaded = loadHandler(worker, view, job);
    if ('type' in loaded) return loaded;
    const { run, owner, data, subject } = loaded;
    const context = createJobContext(worker, view, job, data, this);
    const startedAt = job.startedAt ?? Date.now();
    if (!job.attempt.suspended)
      bestEffort(() => announceRunning(view, 'started', { ...job, startedAt }));
    // Signals reach a handler only through the stored log, so no other call can lose one in a race.
    if (this.replay?.entries.some(({ type }) => type === 'waitFor'))
      watchRaces(worker.broker.realm.Promise);
    this.result.ran = Object.assign(this.stopwatch.times, { from: Date.now() });
    this.handler.run(() => run.call(owner ?? context, data, subject ?? context));
    return undefined;
  }

  /** Serves the handler until it ends, with the outcome, or needs the executor. */
  private *advance(): Coroutine<Outcome | undefined> {
    const { waits, handler } = this;
    for (let patience = QUIET_TICKS; ;) {
      if (this.interruption) return this.interruption;
      const stop = handler.takeStop();
      if (stop) return this.afterStop(stop);
      const { activity } = waits;
      const hasStopped = () => handler.given !== undefined;
      // It may await another job's request, such as one for a token, which only the executor sends.
      const mayNeedExecutor = waits.open.size > 0 || this.worker.bulk.isUsed;
      yield mayNeedExecutor ? ticks(patience, hasStopped) : waits.nextActivity();
      if (waits.activity !== activity || this.answerNext()) {
        patience = QUIET_TICKS;
      } else if (this.log?.hasStepToRun()) {
        const isBeginning = !this.hasMoved && !this.job.checkpoint.hasLog;
        return (isBeginning && lackOfRoomToBegin(this.view.records.revision)) || this.pause();
      } else if (this.bulkWaits.unanswered > 0) {
        return this.wait();
      } else if (patience < LONG_QUIET_TICKS) {
        patience = LONG_QUIET_TICKS;
      } else {
        return (waits.open.size > 0 && this.log?.waiting()) || this.wait();
      }
    }
  }

  private answerNext(): boolean {
    try {
      return this.bulkWaits.answerNext() || this.log?.answerNext() === true;
    } catch (error) {
      this.interruption = outcomeOfUnreadable(this.job, error);
      return true;
    }
  }

  private afterStop(stop: Stop): Outcome | undefined {
    const { broker } = this.worker;
    if ('error' in stop) return this.afterThrow(stop.error);
    if ('yielded' in stop) return this.applyWrites() ?? this.afterYield(stop.yielded);
    const forgotten = this.waits.forgotten();
    if (forgotten) return outcomeOfMissingAwait(broker, forgotten);
    return outcomeOfReturn(broker, this.job, isPlaceholder(stop.value) ? undefined : stop.value);
  }

  private afterThrow(thrown: unknown) {
    this.isErrorInDoubt ||= this.worker.heldWrites.mayBeOwedError(thrown);
    const outcome = outcomeOfThrow(this.worker.broker, thrown);
    return (outcome.type === 'error' && this.log?.failureFor(thrown, outcome)) || outcome;
  }

  private afterYield(yielded: unknown): Outcome<never> | undefined {
    const { result } = this;
    try {
      const { cursor, moved } = this.position.take(yielded);
      result.cursor = cursor;
      if (result.moved !== 'cursor') result.moved = moved;
    } catch (error) {
      return failure(error, true);
    }
    this.children.confirm();
    this.hasNews = this.hasMoved = true;
    return this.pause();
  }

  /** Returns an outcome if the attempt ends here instead, as `wait` does. */
  private pause(): Outcome<never> | undefined {
    this.state = 'paused';
    this.bulkWaits.hasSentUnsafe = false;
    const { timeout = Infinity } = this.job.policy;
    if (this.stopwatch.elapsed > timeout) return outcomeOfTimeout(timeout);
    return this.verdict ?? this.applyWrites();
  }

  private wait(): Outcome<never> | undefined {
    this.state = 'waiting';
    return this.applyWrites();
  }

  private runStep(step: RunningStep | undefined): void {
    if (!step) return;
    this.waits.scope = step;
    follow(step.run, (answer) => {
      if (this.state !== 'ended') this.finishStep(step, answer);
      this.waits.touch();
    });
  }

  private finishStep(step: RunningStep, answer: Answer): void {
    this.waits.scope = undefined;
    // A step that has snoozed or failed its job is not done.
    const end = this.verdict ?? endOfStep(this.worker, answer, (it) => this.afterThrow(it));
    if ('type' in end) return void (this.interruption = end);
    step.finish(end);
    if (!('failure' in end)) this.children.confirm(step.children);
  }

  /** Applies the writes that Sheets holds back. Returns the failure if they are refused. */
  private applyWrites(): Outcome<never> | undefined {
    try {
      this.worker.heldWrites.beforeRecording();
      return undefined;
    } catch (error) {
      return outcomeOfThrow(this.worker.broker, error);
    }
  }

  private *end(given: Outcome): Coroutine<void> {
    const decided = this.verdict ?? given;
    yield* this.close();
    const refused = this.applyWrites();
    const outcome = decided.type === 'error' ? decided : (refused ?? decided);
    if (outcome.type === 'done' || outcome.type === 'snoozed') this.children.confirm();
    this.result.outcome = outcome;
    this.hasNews = true;
  }
}
