/**
 * Watches what a handler does with promises. That shows a missing `await`, and a signal that only
 * the loser of a race has heard.
 */
import { kindOf } from '../../common/wording';

export interface Uses {
  /** How often the promise has been awaited, given a callback or entered in a race. */
  count: number;
  /** The races among those that were over when it settled. */
  lost: number;
}

const watched = new WeakMap<object, Uses>();
/** The entrants that have settled after their race was over, since `takeLosers` was last called. */
const losers = new Set<Uses>();
let areRacesWatched = false;

/** Counts the promise's uses from now on. `await` and `then` both read its `constructor`. */
export function usesOf(promise: Promise<unknown>): Uses {
  const known = watched.get(promise);
  if (known) return known;
  const uses = { count: 0, lost: 0 };
  const { constructor } = promise;
  Reflect.defineProperty(promise, 'constructor', { get: () => (uses.count++, constructor) });
  watched.set(promise, uses);
  return uses;
}

type Race = (entrants: Iterable<unknown>) => Promise<unknown>;

/**
 * Wraps the host's `Promise.race` and `Promise.any`, whose results stay the same. An entrant may be
 * the promise of the host's own `async` function, which can be seen nowhere else.
 */
export function watchRaces(HostPromise: PromiseConstructor): void {
  if (areRacesWatched) return;
  areRacesWatched = true;
  for (const name of ['race', 'any']) {
    const plain = Reflect.get(HostPromise, name) as Race;
    Reflect.set(HostPromise, name, function (this: unknown, given: Iterable<Promise<unknown>>) {
      const entrants = [...given];
      const before = entrants
        .filter((entrant) => kindOf(entrant) === 'Promise')
        .map((entrant) => [entrant, usesOf(entrant).count] as const);
      const race = plain.call(this, entrants);
      let isOver = false;
      const end = () => (isOver = true);
      race.then(end, end);
      for (const [entrant, count] of before) {
        const uses = usesOf(entrant);
        const settle = () => isOver && (uses.lost++, losers.add(uses));
        entrant.then(settle, settle);
        // A race is one use, however often it and this function have read the promise.
        uses.count = count + 1;
      }
      return race;
    });
  }
}

export function takeLosers(): Uses[] {
  const taken = [...losers];
  losers.clear();
  return taken;
}

/** Whether the value of `source`, which has settled these losers, has gone nowhere else. */
export function isWasted(source: Uses, settled: Uses[]): boolean {
  const others = settled.filter((uses) => uses !== source);
  const live = [source, ...others].reduce((sum, { count, lost }) => sum + count - lost, 0);
  // It took one use to carry the value to each of the others. Any further use has heard it.
  return settled.length > 0 && live <= others.length;
}
