/** One handler's calls of `job.fetch` and `job.together`, from the call until it has its answer. */
import { withStackOf } from '../../common/stack';
import { type BulkCalls, type BulkFunction, FETCH, isUnsafe } from '../bulk/calls';
import type { Answer, Wait, Waits } from './waits';

export class BulkWaits {
  /** How many items have not been served yet. */
  unanswered = 0;
  /** The answers that have come, and that the handler has not been given yet. */
  readonly answers: [Wait, Answer][] = [];
  /** Starting the handler again from where it last paused would repeat a request such as a POST. */
  hasSentUnsafe = false;

  constructor(
    private readonly bulk: BulkCalls,
    private readonly waits: Waits,
    private readonly seq: number,
    private readonly busy = 0,
  ) {}

  add(wait: Wait, fn: BulkFunction, item: unknown): void {
    const { seq, busy, hasSentUnsafe: followsUnsafe } = this;
    const answer = (given: Answer) => {
      if (fn === FETCH && 'error' in given) withStackOf(wait.site, given.error as Error);
      this.hasSentUnsafe ||= isUnsafe({ fn, item });
      this.unanswered--;
      this.answers.push([wait, given]);
    };
    this.unanswered++;
    this.bulk.add({ seq, fn, item, askedAt: Date.now(), followsUnsafe, busy, answer });
  }

  /** Gives the handler its next answer, and returns whether there was one. */
  answerNext(): boolean {
    const next = this.answers.shift();
    if (next) this.waits.answer(...next);
    return next !== undefined;
  }

  drop(): void {
    if (this.unanswered > 0) this.bulk.drop(this.seq);
  }
}
