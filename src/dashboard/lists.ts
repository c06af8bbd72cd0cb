/** Where each of the overview's lists comes from. */
import type { Job } from '../model/job';
import { type Lease, leasesOn, seqsOf } from '../model/lease';
import { SAVE_INTERVAL } from '../model/timing';
import { readCheckpoint } from '../storage/checkpoints';
import * as keys from '../storage/keys';
import type { View } from '../transactions/transaction';
import type { ListName, Row } from './protocol';
import { likenessOf, type Listed, rowOf } from './rows';

const { TABLES, TIMERS } = keys;

interface Source {
  /** As far as the root tells. */
  isEmpty: boolean;
  /** The keys that it is read from. Absent if it may change while the store does not. */
  prefixes?: string[];
  /** `mayCall` asks for one service call beside the store's pages. */
  rows(mayCall: () => boolean): Iterable<Row>;
  /** Where the stored order is not the one to show. */
  order?: (a: Row, b: Row) => number;
}

/** How far into a queue to look for jobs that are in no batch. */
const FRONT_OF_QUEUE = 25;

function countOf({ state }: View, ...states: ('waiting' | 'delayed' | 'blocked' | 'failed')[]) {
  return state.queues.flatMap((queue) => states.map((it) => queue[it])).reduce((a, b) => a + b, 0);
}

function* tableRows(view: View, table: keys.Table): Generator<Row> {
  for (const record of view.records.scan<Listed>(table)) yield rowOf(view, record);
}

function* pendingRows(view: View, seqs: Iterable<number>): Generator<Row> {
  for (const seq of seqs) yield rowOf(view, view.records.pendingJob(seq) as Job);
}

/** The job that holds a lease up, with its progress from the checkpoint if a call is left for that. */
function longJobIn(view: View, lease: Lease, mayCall: () => boolean): Job | undefined {
  const seqs = seqsOf(lease);
  const read = () => (lease.hasCheckpoints && mayCall() ? readCheckpoint(view.store, lease) : null);
  // The checkpoint of a lone job is read last, so that the budget goes to the job's page first.
  const early = seqs.length > 1 ? read() : undefined;
  // Without a checkpoint, the last is the best guess: a claim ends with its first long job.
  const job = view.records.pendingJob(early?.inFlight?.[0] ?? seqs.pop());
  const result = job && (early ?? read())?.results.find(({ seq }) => seq === job.seq);
  if (!job || !result?.progress) return job;
  const checkpoint = { ...job.checkpoint, progress: result.progress };
  return { ...job, checkpoint, attempt: { ...job.attempt, elapsed: result.ran?.elapsed } };
}

/** Generators at a `yield`, and jobs that run alone or keep their lease past its time. */
function running(view: View): Source {
  const { state, now } = view;
  const leases = state.leases.filter(
    ({ gaps, claimedAt }) => gaps.length === 1 || now - claimedAt > 2 * SAVE_INTERVAL,
  );
  const leased = new Set(leases.flatMap(seqsOf));
  const suspended = state.queues.flatMap((it) => it.suspended).filter((seq) => !leased.has(seq));
  return {
    isEmpty: leases.length + suspended.length === 0,
    prefixes: leases.length > 0 ? undefined : [TABLES.pending],
    *rows(mayCall) {
      for (const lease of leases) {
        const job = longJobIn(view, lease, mayCall);
        if (job) yield rowOf(view, job);
      }
      yield* pendingRows(view, suspended);
    },
    order: (a, b) => a.id.localeCompare(b.id),
  };
}

/** The jobs at the front of each queue that no other list shows. */
function next(view: View): Source {
  const { records, state } = view;
  const leased = new Set(state.leases.flatMap(seqsOf));
  const queues = state.queues.filter(
    ({ name, waiting }) => waiting > leasesOn(state, name).flatMap(seqsOf).length,
  );
  return {
    isEmpty: queues.length === 0,
    prefixes: leased.size > 0 ? undefined : [keys.READY],
    *rows() {
      for (const { name, waiting } of queues) {
        let seen = 0;
        for (const seq of records.seqs(keys.readyPrefix(name), waiting)) {
          if (leased.has(seq)) continue;
          const job = records.pendingJob(seq) as Job;
          if (!job.origin.batch && !job.attempt.suspended) yield rowOf(view, job);
          if (job.origin.batch && ++seen === FRONT_OF_QUEUE) break;
        }
      }
    },
  };
}

function blocked(view: View): Source {
  let left = countOf(view, 'blocked');
  return {
    isEmpty: left === 0,
    prefixes: [TABLES.pending],
    *rows() {
      for (const job of view.records.scan<Job>(TABLES.pending)) {
        if (job.status.type !== 'blocked') continue;
        yield rowOf(view, job);
        if (--left === 0) return;
      }
    },
  };
}

/** A job that failed like a later one is counted in that one's row. */
function failed(view: View): Source {
  return {
    isEmpty: countOf(view, 'failed') === 0,
    prefixes: [TABLES.failed],
    *rows() {
      const groups = new Map<string, Row>();
      for (const job of view.records.scan<Listed>(TABLES.failed, { reverse: true })) {
        if (job.kind !== 'job') continue;
        const likeness = likenessOf(job);
        const group = groups.get(likeness);
        const row = group ?? rowOf(view, job);
        groups.set(likeness, row);
        if (group) group.alike = (group.alike ?? 1) + 1;
        else yield row;
      }
    },
  };
}

const FINISHED = [
  [keys.BY_FINISH, TABLES.history],
  [TIMERS.failed, TABLES.failed],
  [keys.KEPT_BATCHES, TABLES.kept],
] as const;

/** The three indexes of finished records as one, latest first. A key tells whether it is listed. */
function history(view: View): Source {
  const { records, state } = view;
  const { history, failed, kept } = state.retention;
  const indexes = FINISHED.filter((_, nth) => [history, failed, kept][nth]?.count);
  return {
    isEmpty: indexes.length === 0,
    prefixes: indexes.map(([index]) => index),
    *rows() {
      const cursors = indexes.map(([index, table]) => {
        const rest = records.revision.tree.keys(index, { reverse: true });
        return { table, rest, key: rest.next().value as string | undefined };
      });
      const timeOf = ({ key }: { key?: string }) => (key ? keys.timeOf(key) : 0);
      for (;;) {
        const [latest] = cursors.sort((a, b) => timeOf(b) - timeOf(a));
        if (!latest?.key) return;
        if (keys.markIn(latest.key)) {
          yield rowOf(view, records.get(latest.table, keys.seqOf(latest.key)) as Listed);
        }
        latest.key = latest.rest.next().value as string | undefined;
      }
    },
  };
}

export const SOURCES: Record<ListName, (view: View) => Source> = {
  batches: (view) => ({
    isEmpty: countOf(view, 'waiting', 'delayed', 'blocked') === 0,
    prefixes: [TABLES.batches],
    rows: () => tableRows(view, TABLES.batches),
  }),
  running,
  failed,
  next,
  blocked,
  history,
  schedules: (view) => ({
    isEmpty: view.state.schedules === 0,
    prefixes: [TABLES.schedules],
    rows: () => tableRows(view, TABLES.schedules),
    order: (a, b) => (a.at ?? 0) - (b.at ?? 0),
  }),
  delayed: (view) => ({
    isEmpty: countOf(view, 'delayed') === 0,
    prefixes: [TIMERS.delayed],
    rows: () => pendingRows(view, view.records.seqs(TIMERS.delayed)),
  }),
};
