/** A generator's cursor, and whether the generator goes on from it. */
import { isPromise } from '../../common/coroutine';
import { CURSOR_LIMIT, decode, encode, type Json, type Realm } from '../../common/data';
import type { AttemptResult } from '../../model/attempt-result';
import type { Job } from '../../model/job';
import { digest } from '../../platform/text';

const STARTED_OVER =
  'The generator started over instead of going on. Begin from job.cursor, which is the last value ' +
  'that it yielded. If it keeps its place elsewhere, as in a status column, give it "idempotent".';

/** The time that a stored number, Date or text could stand for. */
function timeIn(item: unknown): number {
  if (typeof item !== 'string') return Number(item);
  return item[0] === '~' ? Number(item.slice(1)) : Date.parse(item);
}

/** A clock's reading differs each time, and so says nothing of how far the work has come. */
function withoutClock(cursor: Json | undefined): string {
  const drop = (_key: string, item: unknown) =>
    Math.abs(timeIn(item) - Date.now()) < 1000 ? 0 : item;
  return JSON.stringify(cursor, drop) ?? '';
}

export class Cursor {
  /** What `job.cursor` gives. */
  value: unknown;
  /** The last cursor, as JSON. */
  private last: string | undefined;
  /** A digest of this call's first cursor. */
  private firstYield?: string;
  /** This call began as the last one did, so its yields only go over old ground. */
  private isRepeating = false;

  constructor(
    private readonly job: Job,
    realm: Realm,
  ) {
    this.value = decode(job.checkpoint.cursor, realm);
    this.last = JSON.stringify(job.checkpoint.cursor);
  }

  /** Takes a yielded value. Throws if it cannot be stored, or shows that the generator started over. */
  take(yielded: unknown): Pick<AttemptResult, 'cursor' | 'moved'> {
    if (isPromise(yielded))
      throw new Error('The handler yielded a promise. Make it an async function*, and use await.');
    const value = encode(yielded, 'cursor', CURSOR_LIMIT);
    const text = JSON.stringify(value) as string | undefined;
    if (this.firstYield === undefined) {
      this.firstYield = digest(withoutClock(value));
      if (this.hasStartedOver(text)) throw new Error(STARTED_OVER);
      this.isRepeating = this.firstYield === this.job.checkpoint.firstYield && text !== this.last;
    }
    const isNew = text !== this.last && !this.isRepeating;
    // Only an idempotent generator may keep its place elsewhere, and so move on unseen.
    const moved = isNew ? 'cursor' : this.job.policy.idempotent ? 'yield' : undefined;
    [this.value, this.last] = [yielded, text];
    return { cursor: { value, firstYield: this.firstYield }, moved };
  }

  /** Such a generator would repeat its work in each execution, for ever. */
  private hasStartedOver(text: string | undefined): boolean {
    const { attempt, checkpoint, policy } = this.job;
    if (!attempt.suspended || policy.idempotent) return false;
    // A store of format 1 has the digest of the value as it was.
    return text === undefined || [this.firstYield, digest(text)].includes(checkpoint.firstYield);
  }
}
