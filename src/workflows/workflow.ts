/**
 * A workflow while its handler runs. Each call is answered from the log if it can be, one at a
 * time and in the order of the first run. Nothing here writes to the store.
 */
import type { Json } from '../common/data';
import { JobBrokerError } from '../common/errors';
import { withStackOf } from '../common/stack';
import { describe } from '../common/wording';
import { valueOf } from '../jobs/job-info';
import { resultsGone, resultsOf } from '../jobs/results';
import type { Failure, Outcome } from '../model/attempt-result';
import { backoffDelay } from '../model/backoff';
import type { Policy } from '../model/job-spec';
import { earliest } from '../model/limits';
import {
  type EntryFields,
  entryKeyOf,
  type EntryPatch,
  type EntryType,
  type RecordedError,
} from '../model/log-entry';
import type { Payload } from '../model/payload';
import type { View } from '../transactions/transaction';
import type { Answer, StepScope, Wait, Waits } from '../worker/attempt/waits';
import { Inbox } from './inbox';
import type { Replay } from './log';
import { isWaitFor, newestFirst } from './signals';
import { resultOf } from './step-result';

const MOST_ENTRIES = 10_000;

type Entry = EntryFields<Payload>;
export type StepOptions = Pick<Policy, 'retries' | 'backoff'>;

/** How a step's function has ended. `failure` is how a job would fail by the same error. */
export type StepEnd = { result?: Json } | { thrown: unknown; failure: Failure };

/** What a workflow needs of the attempt that runs it. */
export interface WorkflowHost {
  view: View;
  waits: Waits;
  policy: Policy;
  /** Notes a change to the log, for the next checkpoint or save. */
  record(patch: EntryPatch): void;
}

interface Call {
  entry: Entry;
  wait: Wait;
  /** For a step that has not been run yet in this call of the handler. */
  step?: StepOptions & { run: () => unknown };
  /** How its step has just failed. */
  failure?: Failure;
}

/** A step whose function has been called. */
export interface RunningStep extends StepScope {
  run: () => unknown;
  finish(end: StepEnd): void;
}

export class Workflow {
  private readonly entries: Map<string, Entry>;
  /** How many calls of each type and name the handler has made. */
  private readonly counts = new Map<string, number>();
  /** The handler's calls that have not been answered. */
  private readonly calls = new Set<Call>();
  /** The errors thrown into the handler. Calling it again would only throw them again. */
  private readonly thrown = new Map<unknown, Failure | undefined>();
  /** How many of the log's entries the handler has been given, in all its calls. */
  private answers: number;
  private readonly inbox: Inbox;

  constructor(
    private readonly host: WorkflowHost,
    private readonly replay: Replay | undefined,
  ) {
    this.inbox = new Inbox(host.waits);
    const stored = replay?.entries ?? [];
    this.entries = new Map(stored.map((entry) => [entryKeyOf(entry), { ...entry }]));
    this.answers = stored.reduce((count, { order = -1 }) => Math.max(count, order + 1), 0);
  }

  step(name: string, run: () => unknown, options: StepOptions): Promise<unknown> {
    // A step is recorded only once it has run.
    const { entry } = this.entryFor('step', name);
    return this.open(entry, { ...options, run });
  }

  /** A sleep, a wait for a signal, or a child. The details count only if this call is new. */
  waitOn(type: EntryType, name: string, { until, params }: Pick<EntryPatch, 'until' | 'params'>) {
    const { entry, isNew } = this.entryFor(type, name);
    if (isNew) {
      entry.until = until;
      if (type === 'waitFor') entry.openedAfter = this.answers;
      this.host.record({ ...entry, params, result: undefined, isNew });
    }
    return this.open(entry);
  }

  /** The id that this child was first given. `add` is called for one that is new. */
  enqueueOnce(name: string, add: () => string): string {
    const { entry, isNew } = this.entryFor('enqueue', name);
    if (!isNew) return valueOf(this.host.view, entry.result) as string;
    const id = add();
    this.host.record({ ...entry, state: 'succeeded', result: id, isNew });
    return id;
  }

  /** Gives the handler its next answer, and returns whether there was one. */
  answerNext(): boolean {
    if (this.inbox.passOn((name) => this.openWaitFor(name))) return true;
    const next = this.nextEnded();
    if (!next) return false;
    const { entry, wait } = next;
    const answer = this.answerTo(next);
    if (entry.order === undefined) this.update(entry, { order: this.answers++ });
    this.calls.delete(next);
    // A timeout gives null, which no signal does.
    if (entry.type === 'waitFor' && 'value' in answer && answer.value !== null) {
      this.inbox.give(wait, { name: entry.name, value: answer.value });
    } else if (this.host.waits.open.has(wait)) this.host.waits.answer(wait, answer);
    return true;
  }

  hasStepToRun(): boolean {
    return this.nextStep() !== undefined;
  }

  startStep(): RunningStep | undefined {
    const call = this.nextStep();
    const step = call?.step;
    if (!call || !step) return undefined;
    call.step = undefined;
    if (!call.entry.failures) call.entry.startedAt = Date.now();
    return { run: step.run, children: [], finish: (end) => this.finishStep(call, step, end) };
  }

  /** The outcome for a handler that can go no further for now, if it waits for anything. */
  waiting(): Outcome<never> | undefined {
    const calls = [...this.calls].filter(
      ({ entry }) => entry.until !== undefined || entry.type !== 'step',
    );
    if (calls.length === 0) return undefined;
    const external = calls
      .map(({ entry }) => entry)
      .filter(({ type }) => type !== 'step' && type !== 'sleep');
    const names = [...new Set(external.map(inWords))];
    const more = names.length > 3 ? ` and ${names.length - 3} more` : '';
    return {
      type: 'waits',
      what: names.length > 0 ? names.slice(0, 3).join(', ') + more : undefined,
      until: earliest(calls.map(({ entry }) => entry.until)),
      entries: external.map(entryKeyOf),
    };
  }

  /** For an error that came from the log: how the job fails if the handler does not catch it. */
  failureFor(thrown: unknown, otherwise: Failure): Failure | undefined {
    return this.thrown.has(thrown)
      ? { ...(this.thrown.get(thrown) ?? otherwise), final: true }
      : undefined;
  }

  /** The entry for the handler's next call of this type and name. */
  private entryFor(type: EntryType, name: string): { entry: Entry; isNew?: true } {
    const counter = entryKeyOf({ type, name, nth: 0 });
    const nth = this.counts.get(counter) ?? 0;
    const key = entryKeyOf({ type, name, nth });
    const known = this.entries.get(key);
    if (!known && this.entries.size >= MOST_ENTRIES) {
      const mend = 'Divide the work among children, or hand the rest to a new job.';
      throw new JobBrokerError(
        'DATA_TOO_LARGE',
        `A job may have ${MOST_ENTRIES} steps and waits. ${mend}`,
      );
    }
    this.counts.set(counter, nth + 1);
    if (known) return { entry: known };
    const entry: Entry = { type, name, nth, state: 'open', startedAt: Date.now() };
    this.entries.set(key, entry);
    return { entry, isNew: true };
  }

  private open(entry: Entry, step?: Call['step']): Promise<unknown> {
    const wait = this.host.waits.add(`job.${entry.type}(${describe(entry.name)})`);
    this.calls.add({ entry, wait, step: entry.state === 'open' ? step : undefined });
    return wait.promise;
  }

  private openWaitFor(name: string): Wait | undefined {
    return [...this.calls]
      .filter(({ entry, wait }) => isWaitFor(name, entry) && this.host.waits.open.has(wait))
      .sort((a, b) => newestFirst(a.entry, b.entry))[0]?.wait;
  }

  /** Of the calls that have ended, those answered before come in that order, and the rest by time. */
  private nextEnded(): Call | undefined {
    const now = Date.now();
    const rank = ({ entry }: Call) =>
      entry.order ?? Number.MAX_SAFE_INTEGER / 2 + (entry.finishedAt ?? 0);
    let next: Call | undefined;
    for (const call of this.calls) {
      const { entry } = call;
      const { type, state, startedAt, until = 0 } = entry;
      if (type === 'sleep' && state === 'open' && until <= now)
        this.update(entry, { state: 'succeeded', finishedAt: Math.max(startedAt, until) });
      if (entry.state !== 'open' && (!next || rank(call) < rank(next))) next = call;
    }
    return next;
  }

  private nextStep(): Call | undefined {
    for (const call of this.calls)
      if (call.step && (call.entry.until ?? 0) <= Date.now()) return call;
    return undefined;
  }

  private update(entry: Entry, fields: Partial<EntryFields<Json>>, failure?: Failure): void {
    const { result, ...plain } = fields;
    Object.assign(entry, plain, result !== undefined && { result: { value: result } });
    this.host.record({
      type: entry.type,
      name: entry.name,
      nth: entry.nth,
      ...fields,
      ...(failure && { failure }),
    });
  }

  private finishStep(call: Call, options: StepOptions, end: StepEnd): void {
    const { entry } = call;
    const { policy } = this.host;
    const now = Date.now();
    if (!entry.failures) this.host.record({ ...entry, result: undefined, isNew: true });
    if (!('failure' in end))
      return this.update(entry, { state: 'succeeded', finishedAt: now, result: end.result });
    const error = recordedError(end.thrown, end.failure.message);
    const failures = (entry.failures ?? 0) + 1;
    const isLast = end.failure.final || failures > (options.retries ?? policy.retries ?? 0);
    const failure = (call.failure = {
      ...end.failure,
      attempt: failures,
      final: isLast || undefined,
    });
    if (isLast)
      return this.update(entry, { state: 'failed', finishedAt: now, failures, error }, failure);
    const until = now + backoffDelay(options.backoff ?? policy.backoff, failures, Math.random());
    this.update(entry, { failures, error, until }, failure);
  }

  /** The first answer is made from the log too, so that the handler sees the same each time. */
  private answerTo({ entry, wait, failure }: Call): Answer {
    const { view } = this.host;
    const reject = ({ message, ...fields }: { message: string }) => {
      const { Error: HostError } = view.broker.realm;
      const error = Object.assign(new HostError(message), fields);
      this.thrown.set(withStackOf(wait.site, error), failure);
      return { error };
    };
    const items = entry.child === undefined ? undefined : this.replay?.maps.get(entry.child);
    if (entry.type === 'map' && (items?.batch.keptFor || !entry.error)) {
      try {
        if (!items) throw resultsGone();
        return { value: resultsOf(view, items) };
      } catch (thrown) {
        const error = thrown as JobBrokerError;
        if (!['JOBS_FAILED', 'NOT_FOUND'].includes(error.code)) throw error;
        return reject({ ...error, message: error.message });
      }
    }
    if (entry.state === 'succeeded') return { value: resultOf(view, entry) };
    return reject(entry.error ?? { message: '' });
  }
}

function recordedError(thrown: unknown, message: string): RecordedError {
  const { name = 'Error', code, status } = Object(thrown) as Record<string, unknown>;
  const plain = (it: unknown) =>
    typeof it === 'string' || typeof it === 'number' ? it : undefined;
  return { name: String(plain(name)), message, code: plain(code), status: plain(status) };
}

function inWords({ type, name }: Entry): string {
  if (type === 'waitFor') return `the signal ${describe(name)}`;
  return type === 'call' ? `its child ${name}` : `its children ${name}`;
}
