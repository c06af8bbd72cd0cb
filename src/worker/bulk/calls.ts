/** The items that the jobs under way have given to `job.together` and `job.fetch`. */
import type { Broker } from '../../broker/broker';
import { awaited, type Coroutine } from '../../common/coroutine';
import { JobBrokerError } from '../../common/errors';
import type { HostFunction } from '../../common/function-names';
import { describe, kindOf, plural } from '../../common/wording';
import { AT_ONCE, MOST_SLOTS, withMargin } from '../../model/timing';
import type { HeldWrites } from '../held-writes';
import type { Share } from '../attempt/stopwatch';
import type { Answer } from '../attempt/waits';
import { type FetchItem, Fetcher } from './fetch';

/** What stands for `fn` in a call of `job.fetch`. */
export const FETCH = 'fetch';
export type BulkFunction = HostFunction | typeof FETCH;

export interface BulkItem {
  /** The seq of the job that waits for it. */
  seq: number;
  fn: BulkFunction;
  item: unknown;
  askedAt: number;
  /** Its job has sent a request such as a POST, which starting the job again would repeat. */
  followsUnsafe: boolean;
  /** How long its job's own code usually takes. */
  busy: number;
  answer(answer: Answer): void;
}

/** The jobs whose items went out in one call, by their seqs. */
export type Served = Map<number, Share>;

/** Until one job of a function has ended, each POST is taken to need this part of the time left. */
const UNKNOWN_NEED = 1 / 6;

/** The end of an execution is near when it has time for fewer calls than this like the last one. */
const LAST_CALLS = 4;

/** Whether this is a request that may do harm if it is sent twice. */
export function isUnsafe({ fn, item }: Pick<BulkItem, 'fn' | 'item'>): boolean {
  return fn === FETCH && !(item as FetchItem).isSafe;
}

/** What the jobs of these items will take to use their answers. */
function timeToUse(items: BulkItem[]): number {
  const byJob = new Map(items.map(({ seq, busy }) => [seq, busy]));
  return [...byJob.values()].reduce((sum, busy) => sum + busy, 0);
}

/** Divides a call's time among its jobs. It is taken to have served `atOnce` items at a time. */
function sharesOf(items: BulkItem[], took: number, atOnce: number): Served {
  const counts = new Map<number, number>();
  for (const { seq } of items) counts.set(seq, (counts.get(seq) ?? 0) + 1);
  const round = took / Math.ceil(items.length / atOnce);
  const shareOf = (count: number): Share => ({
    alone: Math.round(round * Math.ceil(count / atOnce)),
    cost: (took * count) / items.length,
    load: (round * count) / atOnce,
  });
  return new Map([...counts].map(([seq, count]) => [seq, shareOf(count)]));
}

function answersOf(returned: unknown, count: number): Answer[] {
  const isList = Array.isArray(returned);
  if (isList && returned.length !== count) {
    const message =
      `The function of job.together was given ${plural(count, 'item')} and returned ` +
      `${describe(returned)}. It must return one result for each item, or nothing.`;
    throw new JobBrokerError('INVALID_DATA', message);
  }
  // `(rows) => range.setValues(rows)` returns a Range, which is no result.
  return Array.from({ length: count }, (_, index) => {
    const value: unknown = isList ? returned[index] : undefined;
    return kindOf(value) === 'Error' ? { error: value } : { value };
  });
}

export class BulkCalls {
  readonly fetcher: Fetcher;
  isUsed = false;
  private items: BulkItem[] = [];
  private isCalling = false;
  /** The longest that a call of each function has taken. */
  private readonly longest = new Map<HostFunction, number>();

  constructor(
    private readonly broker: Broker,
    private readonly heldWrites: HeldWrites,
  ) {
    this.fetcher = new Fetcher(broker);
  }

  /** When the item that has waited longest was given. */
  get waitingSince(): number {
    return this.items[0]?.askedAt ?? Infinity;
  }

  add(item: BulkItem): void {
    this.isUsed = true;
    this.items.push(item);
  }

  /** Forgets the items of a job that will not go on. */
  drop(seq: number): void {
    this.items = this.items.filter((item) => item.seq !== seq);
  }

  /** The worker serves no handler while it waits for a function, so that would wait for ever. */
  refuseInside(call: string): void {
    if (!this.isCalling) return;
    throw new JobBrokerError(
      'INVALID_ARGUMENT',
      `${call} cannot be used in the function of job.together. Call the service itself there.`,
    );
  }

  /**
   * Makes one call, for the function that has waited longest. Nothing, if too little time is left.
   * `needOf` gives what a job will still cost its worker, if that is known.
   */
  *serve(
    timeLeft: number,
    needOf: (seq: number) => number | undefined,
  ): Coroutine<Served | undefined> {
    // A job that had no time to use its answer would start again, and repeat the request.
    const needs = new Map<number, number>();
    let needed = 0;
    const inTime = this.mostUrgent(timeLeft).filter((item) => {
      const { seq } = item;
      const guess = isUnsafe(item) ? UNKNOWN_NEED * timeLeft : 0;
      if (!needs.has(seq)) needs.set(seq, (needed += needOf(seq) ?? guess));
      return withMargin(needs.get(seq) as number) <= timeLeft;
    });
    const fn = inTime[0]?.fn;
    if (!fn) return undefined;
    const waiting = inTime.filter((item) => item.fn === fn);
    if (fn !== FETCH) return yield* this.call(fn, waiting.slice(0, MOST_SLOTS), timeLeft);
    const sent = this.fetcher.send(
      waiting.map(({ item }) => item as FetchItem),
      timeLeft,
      timeToUse(waiting.filter(isUnsafe)),
    );
    if (!sent) return undefined;
    const items = waiting.filter(({ item }) => sent.answers.has(item as FetchItem));
    this.answer(
      items,
      items.map(({ item }) => sent.answers.get(item as FetchItem)),
    );
    return sharesOf(items, sent.took, AT_ONCE);
  }

  /** Near the end, the jobs that would repeat a request are finished before others begin to send. */
  private mostUrgent(timeLeft: number): BulkItem[] {
    const begun = this.items.filter((item) => item.followsUnsafe);
    const isNearEnd = timeLeft < LAST_CALLS * this.fetcher.lastTook;
    return isNearEnd && begun.length > 0 ? begun : this.items;
  }

  private *call(
    fn: HostFunction,
    items: BulkItem[],
    timeLeft: number,
  ): Coroutine<Served | undefined> {
    const longest = this.longest.get(fn) ?? 0;
    if (timeLeft < withMargin(longest)) return undefined;
    const began = Date.now();
    let answers: Answer[];
    this.isCalling = true;
    try {
      const list = this.broker.realm.Array.from(items, ({ item }) => item);
      answers = answersOf(yield* awaited(fn(list)), items.length);
      // What it has written to Sheets belongs to all of its jobs, and so does a refusal.
      this.heldWrites.beforeRecording();
    } catch (error) {
      answers = items.map(() => ({ error }));
    }
    this.isCalling = false;
    const took = Date.now() - began;
    this.longest.set(fn, Math.max(longest, took));
    this.answer(items, answers);
    return sharesOf(items, took, items.length);
  }

  /** An item with no answer stays, to be sent again. */
  private answer(items: BulkItem[], answers: (Answer | undefined)[]): void {
    const answered = new Set(items.filter((_, index) => answers[index]));
    this.items = this.items.filter((item) => !answered.has(item));
    items.forEach((item, index) => answers[index] && item.answer(answers[index]));
  }
}
