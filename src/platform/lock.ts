import { hasCode, JobBrokerError } from '../common/errors';
import { SECOND } from '../time/duration';
import { bestEffort, sleep, withRetry } from './services';

/** Under the 30 s that a simple trigger has, so that its caller still gets the error. */
const PATIENCE = 25 * SECOND;
/** Taking a free lock takes fewer milliseconds than this. */
const CONTENDED = 150;
const THROTTLED_WAIT = 2 * SECOND;

/** Guards the store. A hold that the host already has is used and left alone. */
export class StoreLock {
  /** A hold of ours that could not be released must not be taken for the host's. */
  private ours = false;
  /** Whether the present hold had to be waited for, so that others are likely waiting too. */
  wasContended = false;

  constructor(private readonly lock: GoogleAppsScript.Lock.Lock) {}

  hold<T>(work: () => T, patience = PATIENCE): T {
    if (!this.ours && withRetry('Checking the lock', () => this.lock.hasLock())) return work();
    this.ours = true;
    try {
      const askedAt = Date.now();
      const isTaken = this.take(askedAt + patience);
      this.wasContended = Date.now() - askedAt > CONTENDED;
      if (isTaken) return work();
      this.ours = false;
      throw new JobBrokerError(
        'STORE_BUSY',
        `The lock on the job store stayed taken for ${patience / SECOND} s. If your script holds ` +
          'that lock itself, release it before calling JobBroker.',
      );
    } finally {
      if (this.ours) bestEffort(() => this.release());
    }
  }

  /** Google refuses lock calls for a while when there have been many, so errors are waited out too. */
  private take(until: number): boolean {
    const tryLock = () => this.lock.tryLock(Math.max(1, until - Date.now()));
    for (let isFirst = true; ; isFirst = false) {
      try {
        // Quick repeats get past a passing error, but would only prolong a throttle.
        return withRetry('Taking the lock', tryLock, isFirst ? undefined : []);
      } catch (error) {
        if (!hasCode(error, 'SERVICE_FAILED') || Date.now() + THROTTLED_WAIT > until) throw error;
        sleep((THROTTLED_WAIT * (1 + Math.random())) / 2);
      }
    }
  }

  private release(): void {
    withRetry('Releasing the lock', () => this.lock.releaseLock());
    this.ours = false;
  }
}
