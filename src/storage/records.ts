import type { Job } from '../model/job';
import type { LogEntry } from '../model/log-entry';
import { blobsOf, stacksOf, type StoredRecord } from '../model/records';
import { queueState, type State, type Timer } from '../model/state';
import type { Numbered } from '../model/status';
import { count } from './counts';
import * as keys from './keys';
import { pack, unpack } from './packing';
import { Reservations } from './reservations';
import type { Revision } from './revision';
import { Stacks } from './stacks';
import type { Tree } from './map/tree';

const TIMER_OF = new Map(
  Object.entries(keys.TIMERS).map(([timer, prefix]) => [prefix, timer as Timer]),
);

/** The records in a revision. Saving one keeps its indexes, counts and payloads in step. */
export class Records {
  readonly state: State;
  readonly now: number;
  readonly stacks: Stacks;
  readonly reservations: Reservations;
  /** How many new records have been saved. */
  created = 0;
  private readonly tree: Tree;
  /** Each record that has been read, as it now stands. Only these, and new ones, may be saved. */
  private readonly inHand = new Map<number, StoredRecord>();
  private readonly staleTimers = new Set<Timer>();

  constructor(readonly revision: Revision) {
    this.state = revision.root.state;
    this.tree = revision.tree;
    this.now = Math.max(Date.now(), this.state.clock);
    this.stacks = new Stacks(this.tree);
    this.reservations = new Reservations(this.tree, this.state, this.now);
  }

  nextSeq(): number {
    return this.state.nextSeq++;
  }

  /** The id that every record answers to. Unlike a caller's own id, it is fit for logs. */
  generatedId(seq: number): string {
    return `${this.revision.root.tag}-${seq}`;
  }

  idOf(record: Numbered): string {
    return record.id ?? this.generatedId(record.seq);
  }

  /** `table` may also be the prefix of a workflow's log. */
  get<T extends StoredRecord>(table: string, seq: number): T | undefined {
    const stored = this.tree.get(keys.recordKey(table, seq));
    if (!stored) return undefined;
    const record = unpack(stored, seq, this.now);
    this.inHand.set(seq, record);
    return record as T;
  }

  pendingJob(seq: number | undefined): Job | undefined {
    return seq === undefined ? undefined : this.get<Job>(keys.TABLES.pending, seq);
  }

  find<T extends StoredRecord>(seq: number, tables: readonly keys.Table[]): T | undefined {
    for (const table of tables) {
      const record = this.isEmpty(table) ? undefined : this.get<T>(table, seq);
      if (record) return record;
    }
    return undefined;
  }

  /** The records of these tables that bear a name, oldest first. */
  named<T extends StoredRecord>(index: keys.Name, name: string, tables: keys.Table[]): T[] {
    const records = [...this.tree.keys(keys.namePrefix(index, name))].flatMap((key) => {
      const table = tables.find((prefix) => keys.recordKeyIn(key).startsWith(prefix));
      return (table && this.get<T>(table, keys.seqOf(key))) ?? [];
    });
    const seq = Number(name.slice(this.revision.root.tag.length + 1));
    const isGenerated = index === 'id' && Number.isInteger(seq) && name === this.generatedId(seq);
    const generated = isGenerated ? this.find<T>(seq, tables) : undefined;
    return (generated ? [generated, ...records] : records).sort((a, b) => a.seq - b.seq);
  }

  *scan<T extends StoredRecord>(table: string, { after = 0, reverse = false } = {}) {
    if (this.isEmpty(table)) return;
    for (const key of this.tree.keys(table, { from: keys.recordKey(table, after + 1), reverse })) {
      yield this.get<T>(table, keys.seqOf(key)) as T;
    }
  }

  /** A workflow's log, oldest entry first. */
  logOf(job: Job): LogEntry[] {
    return job.checkpoint.hasLog ? [...this.scan<LogEntry>(keys.logPrefix(job.seq))] : [];
  }

  /** The seqs in an index, in its order. Knowing their `count` can save reading a page. */
  *seqs(prefix: string, count?: number): Generator<number> {
    for (const key of this.tree.keys(prefix, { count })) yield keys.seqOf(key);
  }

  /** The seq of the job that is first in a line. */
  firstIn(line: string): number | undefined {
    const [first] = this.seqs(keys.linePrefix(line));
    return first;
  }

  /** The seqs whose time in an index is `until` or earlier. */
  *due(timer: Timer, until = this.now): Generator<number> {
    for (const key of this.dueKeys(timer, until)) yield keys.seqOf(key);
  }

  /** Returns the record as it stood before, unless it is new. */
  save<T extends StoredRecord>(record: T): T | undefined {
    const before = this.inHand.get(record.seq);
    if (!before) this.created++;
    this.replace(before, record);
    this.inHand.set(record.seq, record);
    return before as T | undefined;
  }

  remove(record: StoredRecord): void {
    this.replace(this.inHand.get(record.seq), undefined);
    this.inHand.delete(record.seq);
  }

  /**
   * Brings the indexes and counts up to `now`, at which jobs whose time has come are read as ready.
   * It precedes any save.
   */
  promote(): void {
    for (const key of this.dueKeys('delayed', this.now)) {
      const readyKey = keys.readyKeyIn(key);
      const queue = queueState(this.state, keys.queueIn(readyKey));
      this.unindex(key);
      this.index(readyKey);
      queue.delayed--;
      queue.waiting++;
      this.state.clock = this.now;
    }
  }

  /** Makes `state.timers` exact. After a removal a timer is only a lower bound. */
  refreshTimers(): void {
    for (const timer of this.staleTimers) {
      const [first] = this.tree.keys(keys.TIMERS[timer]);
      this.state.timers[timer] = first === undefined ? undefined : keys.timeOf(first);
    }
    this.staleTimers.clear();
  }

  /** Where the root knows that a table is empty, no page is read to find that out. */
  private isEmpty(table: string): boolean {
    const { failed, kept } = this.state.retention;
    return (
      (table === keys.TABLES.failed && !failed.count) || (table === keys.TABLES.kept && !kept.count)
    );
  }

  private *dueKeys(timer: Timer, until: number): Generator<string> {
    if ((this.state.timers[timer] ?? Infinity) > until) return;
    for (const key of this.tree.keys(keys.TIMERS[timer])) {
      if (keys.timeOf(key) > until) return;
      yield key;
    }
  }

  private replace(before: StoredRecord | undefined, after: StoredRecord | undefined): void {
    this.state.clock = this.now;
    const oldKey = before && keys.keyOf(before);
    const newKey = after && keys.keyOf(after);
    const packed = after && pack(after);
    if (oldKey) count(this.state, before, this.tree.get(oldKey), -1);
    if (after) count(this.state, after, packed, 1);
    if (oldKey && oldKey !== newKey) this.tree.remove(oldKey);
    if (newKey) this.tree[oldKey === newKey ? 'update' : 'insert'](newKey, packed);

    const oldIndex = keys.indexKeysOf(before);
    const newIndex = keys.indexKeysOf(after);
    for (const key of oldIndex) if (!newIndex.includes(key)) this.unindex(key);
    for (const key of newIndex) if (!oldIndex.includes(key)) this.index(key);

    for (const blob of blobsOf(after)) this.revision.countHolders(blob, 1);
    for (const blob of blobsOf(before)) this.revision.countHolders(blob, -1);
    const [oldStacks, newStacks] = [stacksOf(before), stacksOf(after)];
    if (oldStacks.join() === newStacks.join()) return;
    for (const stack of newStacks) this.stacks.countHolders(stack, 1);
    for (const stack of oldStacks) this.stacks.countHolders(stack, -1);
  }

  private index(key: string): void {
    this.tree.insert(key, 0);
    const timer = TIMER_OF.get(key.slice(0, 2));
    if (!timer) return;
    this.state.timers[timer] = Math.min(this.state.timers[timer] ?? Infinity, keys.timeOf(key));
  }

  private unindex(key: string): void {
    this.tree.remove(key);
    const timer = TIMER_OF.get(key.slice(0, 2));
    if (timer && keys.timeOf(key) === this.state.timers[timer]) this.staleTimers.add(timer);
  }
}
