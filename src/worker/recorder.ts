/** Gathers what happens under one lease, and notes it in the cache before more work begins. */
import type { AttemptResult, Journal } from '../model/attempt-result';
import { type Lease, seqsOf } from '../model/lease';
import { LONGEST_PLAIN_CHECKPOINT, writeCheckpoint } from '../storage/checkpoints';
import type { Store } from '../storage/store';
import type { Attempt } from './attempt/attempt';

/** Characters. Jobs that wait together share a checkpoint, which repays compressing it. */
const LONGEST_SHARED_CHECKPOINT = 400_000;

export class Recorder {
  heldUntil?: number;
  /** The attempts that have run under this lease. One that has ended has its result as JSON. */
  private readonly attempts = new Map<Attempt, string | undefined>();
  /** The jobs that the last checkpoint said may be running. */
  private listed: number[];
  private hasNews = false;
  /** Something has been finished that only a checkpoint or a save would keep. */
  private hasUnsaved = false;
  private hasNamedOne = false;
  writtenAt = Date.now();

  constructor(
    private readonly store: Store,
    private readonly lease: Lease,
  ) {
    // A lease of one needs no checkpoint to say which job is in flight.
    this.listed = lease.gaps.length === 1 ? seqsOf(lease) : [];
  }

  get count(): number {
    return this.attempts.size;
  }

  /** Takes note of what an attempt has done in its last slice. */
  add(attempt: Attempt): void {
    const isEncoded = attempt.state === 'ended' && this.lease.hasCheckpoints;
    this.attempts.set(attempt, isEncoded ? JSON.stringify(attempt.result) : undefined);
    this.hasNews ||= attempt.hasNews;
    this.hasUnsaved ||= attempt.hasNews;
    attempt.hasNews = false;
  }

  /**
   * Makes sure that the work so far is recorded, and that a death would be laid to `inFlight`, or
   * among those to `active`. False if that takes a durable save.
   */
  checkpoint(inFlight: number[], active?: number): boolean {
    const { lease } = this;
    const named = inFlight.length > 1 ? active : undefined;
    const isListed =
      inFlight.every((seq) => this.listed.includes(seq)) &&
      named === undefined &&
      !this.hasNamedOne;
    if (!lease.hasCheckpoints || (isListed && !this.hasNews)) return true;
    const results: string[] = [];
    this.attempts.forEach((json, { result }) => results.push(json ?? JSON.stringify(result)));
    const rest = JSON.stringify({ inFlight, active: named, heldUntil: this.heldUntil });
    const text = `{"results":[${results.join(',')}],${rest.slice(1)}`;
    const longest = lease.slots > 1 ? LONGEST_SHARED_CHECKPOINT : LONGEST_PLAIN_CHECKPOINT;
    const isWritten = text.length <= longest && writeCheckpoint(this.store, lease, text);
    if (!isWritten && this.hasUnsaved) return false;
    [this.listed, this.hasNews, this.hasNamedOne] = [inFlight, false, named !== undefined];
    this.writtenAt = Date.now();
    return true;
  }

  journal(inFlight: number[]): Journal {
    return { results: this.results(), inFlight, heldUntil: this.heldUntil };
  }

  /** The journal for when none of the work can be trusted. Only the starts count. */
  discarded(): Journal {
    const results = this.results().map(({ seq, at, countedAt }): AttemptResult => ({
      seq,
      at,
      countedAt,
      outcome: { type: 'running' },
    }));
    return { results, isolate: results.length, heldUntil: this.heldUntil };
  }

  private results(): AttemptResult[] {
    return [...this.attempts.keys()].map(({ result }) => result);
  }
}
