/** Calls a handler, whether it is plain, `async` or a generator, and tells where it has stopped. */
import { type Coroutine, isPromise, ticks } from '../../common/coroutine';
import { kindOf } from '../../common/wording';
import { type Answer, LONG_QUIET_TICKS, type Waits } from './waits';

type HostGenerator = Generator<unknown, unknown> | AsyncGenerator<unknown, unknown>;

/** What the handler has returned, thrown or yielded. */
export type Stop = Answer | { yielded: unknown };

/** Calls `produce`, and then `settle` with what it gave or threw, at once unless that is a promise. */
export function follow(produce: () => unknown, settle: (answer: Answer) => void): void {
  let value: unknown;
  try {
    value = produce();
  } catch (error) {
    return settle({ error });
  }
  if (!isPromise(value)) return settle({ value });
  value.then(
    (value) => settle({ value }),
    (error: unknown) => settle({ error }),
  );
}

export class HandlerCall {
  generator?: HostGenerator;
  /** What the handler, or its generator's `next()`, has given and nobody has taken yet. */
  given?: Answer;

  constructor(private readonly waits: Waits) {}

  run(produce: () => unknown): void {
    follow(produce, (answer) => {
      this.given = answer;
      this.waits.touch();
    });
  }

  /** Lets the generator run to its next `yield`. */
  resume(): void {
    this.run(() => this.generator?.next());
  }

  /** Where the handler has stopped, if it has. A generator that it has returned is started. */
  takeStop(): Stop | undefined {
    const { given } = this;
    this.given = undefined;
    if (!given || 'error' in given) return given;
    if (this.generator) {
      const { done, value } = given.value as IteratorResult<unknown, unknown>;
      return done ? { value } : { yielded: value };
    }
    if (!['Generator', 'AsyncGenerator'].includes(kindOf(given.value))) return given;
    this.generator = given.value as HostGenerator;
    this.resume();
    return this.takeStop();
  }

  /** Runs the `finally` blocks of a generator that stands at a `yield`. */
  *close(): Coroutine<void> {
    const { generator } = this;
    if (!generator) return;
    let isClosed = false;
    follow(
      () => generator.return(undefined),
      () => (isClosed = true),
    );
    if (!isClosed) yield ticks(LONG_QUIET_TICKS, () => isClosed);
  }
}
