/**
 * Hands signals to a running handler. A wait that has lost a race is still open in the log, and so
 * takes the next signal of its name. Such a signal is passed on to a wait that someone listens to.
 */
import { isWasted, takeLosers, type Uses } from '../worker/attempt/promise-uses';
import type { Wait, Waits } from '../worker/attempt/waits';

interface Signal {
  name: string;
  value: unknown;
  /** The wait that was last given it, and the losers of races that this has settled. */
  given?: [wait: Uses, losers: Uses[]];
}

export class Inbox {
  private readonly unheard = new Set<Signal>();
  /** The signal that has just been given, and the handler's activity before that. */
  private last?: [Signal, Wait, number];

  constructor(private readonly waits: Waits) {}

  give(wait: Wait, signal: Signal): void {
    const { waits } = this;
    // The wait may have been passed another signal before its own came.
    if (!waits.open.has(wait)) return void this.unheard.add(signal);
    takeLosers();
    this.last = [signal, wait, waits.activity];
    waits.answer(wait, { value: signal.value });
  }

  /** Gives an unheard signal to the wait that `waitFor` finds. Returns whether it has. */
  passOn(waitFor: (name: string) => Wait | undefined): boolean {
    this.noteIfUnheard();
    for (const signal of this.unheard) {
      // The handler may have awaited the loser since, and has then heard the signal after all.
      const wait = (!signal.given || isWasted(...signal.given)) && waitFor(signal.name);
      if (!wait) continue;
      this.unheard.delete(signal);
      this.give(wait, signal);
      return true;
    }
    return false;
  }

  private noteIfUnheard(): void {
    if (!this.last) return;
    const [signal, wait, activity] = this.last;
    this.last = undefined;
    signal.given = [wait.uses, takeLosers()];
    // A handler that has gone on to a step or another wait has acted on the signal.
    if (activity === this.waits.activity && isWasted(...signal.given)) this.unheard.add(signal);
  }
}
