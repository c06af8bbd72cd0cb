/** Cancels unfinished work, and discards failed work. */
import type { Batch } from '../model/batch';
import type { Job } from '../model/job';
import { type Lease, leasesBySeq } from '../model/lease';
import type { Change } from '../model/records';
import type { Schedule } from '../model/schedule';
import { hasFailed } from '../model/status';
import { LINE_NAMES, linePrefix, TABLES, UNFINISHED } from '../storage/keys';
import type { View } from '../transactions/transaction';

/** A batch's items that are unfinished, or that have failed, from after the seq `after`. */
export function* itemsOf(
  { records }: View,
  batch: Batch,
  table: 'pending' | 'failed',
  after = batch.seq,
): Generator<Job> {
  let left = table === 'pending' ? batch.open : batch.counts.failed;
  if (left === 0) return;
  for (const job of records.scan<Job | Batch>(TABLES[table], { after })) {
    if (job.kind !== 'job' || job.origin.batch?.seq !== batch.seq) continue;
    yield job;
    if (--left === 0) return;
  }
}

function noteCancelled(lease: Lease, { policy: { group } }: Job): void {
  lease.cancelled = (lease.cancelled ?? 0) + 1;
  if (group !== undefined) (lease.heldGroups ??= []).push(group);
}

/** The last goes first, so that no job is given its turn only to be cancelled. */
function* cancelJobs({ records, state, now }: View, seqs: number[]): Generator<Change, void> {
  const leases = leasesBySeq(state);
  for (const seq of [...seqs].reverse()) {
    const job = records.find<Job>(seq, [TABLES.pending, TABLES.failed]);
    if (!job) continue;
    const lease = leases.get(seq);
    if (lease) noteCancelled(lease, job);
    // Those that a worker has may yet be run. They stay longest in the history, to be counted then.
    yield [job, { type: 'cancel', at: now + Number(lease !== undefined) }];
  }
}

export function* cancelRecord(view: View, record: Job | Batch | Schedule): Generator<Change, void> {
  if (record.kind === 'job') return yield* cancelJobs(view, [record.seq]);
  if (record.kind === 'schedule') {
    yield [record, { type: 'cancel' }];
    return yield* cancelJobs(view, [
      ...view.records.seqs(linePrefix(LINE_NAMES.schedule(record.seq))),
    ]);
  }
  const items = [...itemsOf(view, record, hasFailed(record) ? 'failed' : 'pending')];
  // The batch goes first, so that its last item does not complete it. It sorts after its items,
  // and so outlasts them in the history.
  yield [record, { type: 'cancel', at: view.now + 2 }];
  yield* cancelJobs(
    view,
    items.map(({ seq }) => seq),
  );
}

/** What `cancel` acts on: all that is unfinished under the id, or else what has failed. */
export function cancellableWith({ records }: View, id: string): (Job | Batch | Schedule)[] {
  const unfinished = records.named<Job | Batch | Schedule>('id', id, UNFINISHED);
  return unfinished.length > 0 ? unfinished : records.named<Job | Batch>('id', id, [TABLES.failed]);
}

/** Cancels the queue's unfinished batches and jobs. Its failed jobs and its schedules stay. */
export function* cancelQueue(view: View, queue: string): Generator<Change, void> {
  const { records } = view;
  const seqsIn = (table: string) =>
    [...records.scan<Job | Batch>(table)].filter((it) => it.queue === queue).map(({ seq }) => seq);
  for (const seq of seqsIn(TABLES.batches)) {
    const batch = records.get<Batch>(TABLES.batches, seq);
    if (batch) yield* cancelRecord(view, batch);
  }
  yield* cancelJobs(view, seqsIn(TABLES.pending));
}
