/** The counts in the root, which spare `stats()` and the worker from reading pages. */
import { blockerOf, type Job, stateOf } from '../model/job';
import { blobsOf, type StoredRecord } from '../model/records';
import { emptyState, queueState, type State } from '../model/state';
import { tableOf, TABLES } from './keys';

const RETAINED = ['history', 'failed', 'kept'] as const;

/** Whether a failed job could give up error detail. */
export function hasErrorDetail({ errors }: Job): boolean {
  return errors.some(({ trimmed }) => !trimmed);
}

/** A count that is zero is left out of the root. */
function add(count: number | undefined, change: number): number | undefined {
  return (count ?? 0) + change || undefined;
}

/** Adds a record to the counts, or takes it out of them. `packed` is the record as it is stored. */
export function count(state: State, record: StoredRecord, packed: unknown, sign: 1 | -1): void {
  const table = tableOf(record);
  if (table === TABLES.schedules) state.schedules += sign;
  const name = RETAINED.find((it) => TABLES[it] === table);
  if (name) {
    const usage = state.retention[name];
    const apart = blobsOf(record).reduce((sum, blob) => sum + blob.raw, 0);
    usage.count += sign;
    usage.bytes += sign * (JSON.stringify(packed).length + apart);
  }
  if (record.kind !== 'job') return;
  const jobState = stateOf(record);
  if (jobState === 'succeeded' || jobState === 'cancelled') return;
  const queue = queueState(state, record.queue);
  queue[jobState] += sign;
  if (jobState === 'failed' && (hasErrorDetail(record) || record.origin.schedule)) {
    state.trimmable = add(state.trimmable, sign);
  }
  if (blockerOf(record)?.type === 'room') state.lackingRoom = add(state.lackingRoom, sign);
  if (!record.attempt.suspended || jobState !== 'waiting') return;
  queue.suspended = queue.suspended.filter((seq) => seq !== record.seq);
  if (sign > 0) queue.suspended.push(record.seq);
}

/** Forgets all that is derived from records, before they are counted again. */
export function resetCounts(state: State): void {
  const { retention, timers, schedules, trimmable, lackingRoom } = emptyState();
  Object.assign(state, { retention, timers, schedules, trimmable, lackingRoom });
  for (const queue of state.queues) {
    Object.assign(queue, { waiting: 0, delayed: 0, blocked: 0, failed: 0, suspended: [] });
  }
}
