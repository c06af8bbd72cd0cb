/** Saves and loads a workflow's log. Waits for signals are decided only here and in signals.ts. */
import { applyAll } from '../jobs/apply';
import { enqueue, enqueueBatch } from '../jobs/enqueue';
import { type Items, loadItems } from '../jobs/results';
import { BATCH_TABLES } from '../jobs/retention';
import type { Batch } from '../model/batch';
import type { Job } from '../model/job';
import { entryKeyOf, type EntryPatch, type LogEntry } from '../model/log-entry';
import { logPrefix } from '../storage/keys';
import type { Transaction } from '../transactions/transaction';
import { closeEntry } from './children';

/** All that a handler needs to be called again. Pages may be gone once the lock is released. */
export interface Replay {
  entries: LogEntry[];
  /** The items of each `map` that has ended, by its batch's seq. */
  maps: Map<number, Items>;
}

/** Also ends the waits that have timed out. That is done under the lock, so no signal can cross it. */
export function loadReplay({ records, now }: Transaction, job: Job): Replay {
  const maps: Replay['maps'] = new Map();
  const entries = records.logOf(job).map((entry): LogEntry => {
    const { type, state, until = Infinity, child } = entry;
    const batch =
      type === 'map' && state !== 'open' && records.find<Batch>(child ?? 0, BATCH_TABLES);
    if (batch) maps.set(batch.seq, loadItems(records, batch));
    if (type !== 'waitFor' || state !== 'open' || until > now) return entry;
    const timedOut: LogEntry = {
      ...entry,
      state: 'succeeded',
      finishedAt: until,
      result: { value: null },
    };
    records.save(timedOut);
    return timedOut;
  });
  return { entries, maps };
}

/** One job's log during one save. It is read only if a change depends on what it holds. */
export class LogWriter {
  private stored?: Map<string, LogEntry>;

  constructor(
    private readonly tx: Transaction,
    private readonly job: Job,
  ) {}

  /** `place` is where in its queue a new child goes, if not at the back. */
  save(patch: EntryPatch, place?: number): void {
    const { isNew, params, result, ...fields } = patch;
    delete fields.failure;
    const { tx, job } = this;
    const { records, now } = tx;
    const before = isNew ? undefined : this.find(entryKeyOf(fields));
    if (!isNew && !before) return;
    const entry: LogEntry = {
      ...(before ?? {
        kind: 'entry',
        seq: records.nextSeq(),
        job: job.seq,
        state: 'open',
        startedAt: now,
      }),
      ...fields,
      result: records.revision.payloadOf(result) ?? before?.result,
    };
    records.save(entry);
    this.stored?.set(entryKeyOf(entry), entry);
    if (isNew && entry.type === 'waitFor') this.takeSignal(entry);
    if (!params) return;
    const source = { origin: { parent: { job: job.seq, entry: entry.seq } }, place };
    const child =
      'items' in params ? enqueueBatch(tx, params, source) : enqueue(tx, params, source);
    // An empty batch has ended already, and answered.
    records.save({ ...this.current(entry), child: child.seq });
  }

  /** Whether any of these waits has ended. */
  hasAnswerTo(keys: string[]): boolean {
    return keys.some((key) => this.find(key)?.state !== 'open');
  }

  /** Gives a new wait the oldest signal that came before it. */
  private takeSignal(wait: LogEntry): void {
    const signal = [...this.entries().values()].find(
      (it) => it.type === 'signal' && it.name === wait.name,
    );
    if (!signal) return;
    applyAll(this.tx, closeEntry(this.tx, wait, { result: signal.result }));
    this.tx.records.remove(signal);
    this.stored?.delete(entryKeyOf(signal));
  }

  private entries(): Map<string, LogEntry> {
    const scan = () => [...this.tx.records.scan<LogEntry>(logPrefix(this.job.seq))];
    return (this.stored ??= new Map(scan().map((entry) => [entryKeyOf(entry), entry])));
  }

  private find(key: string): LogEntry | undefined {
    const entry = this.entries().get(key);
    return entry && this.current(entry);
  }

  private current({ job, seq }: LogEntry): LogEntry {
    return this.tx.records.get(logPrefix(job), seq) as LogEntry;
  }
}
