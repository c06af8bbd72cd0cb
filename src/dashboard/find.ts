/** Searches the store, and opens one record in full. This reads whatever it needs. */
import type { JobInfo } from '../common/public-types';
import { withoutTokens } from '../common/tokens';
import { describeSchedule, lenientReader } from '../jobs/job-info';
import { getJob } from '../jobs/queries';
import { nameOf } from '../model/records';
import { type Table, TABLES } from '../storage/keys';
import { SECOND } from '../time/duration';
import type { View } from '../transactions/transaction';
import type { Detail, Found, Query, Row } from './protocol';
import { excerptOf, likenessOf, type Listed, rowOf } from './rows';

/** In the order in which a batch's items are shown. */
const SEARCHED: [Table, states: string[]][] = [
  [TABLES.failed, ['failed']],
  [TABLES.batches, ['waiting', 'delayed', 'running']],
  [TABLES.pending, ['waiting', 'delayed', 'running', 'blocked']],
  [TABLES.schedules, []],
  [TABLES.kept, ['succeeded', 'cancelled']],
  [TABLES.history, ['succeeded', 'cancelled']],
];
/** Well within the time that the page waits for an answer. */
const LONGEST_SEARCH = 20 * SECOND;
const VALUE_SHOWN = 20_000;

function recordWith({ records }: View, id: string | undefined): Listed | undefined {
  const tables = SEARCHED.map(([table]) => table);
  return id === undefined ? undefined : records.named<Listed>('id', id, tables)[0];
}

/** The seq and kind of the record that this one is an item, a run or a child of. */
function parentOf(record: Listed): [number, Row['kind']] | undefined {
  if (record.kind === 'schedule') return undefined;
  if (record.kind === 'batch') return record.parent && [record.parent.job, 'job'];
  const { batch, schedule, parent } = record.origin;
  if (parent) return [parent.job, 'job'];
  return batch ? [batch.seq, 'batch'] : schedule && [schedule.seq, 'schedule'];
}

function detailOf(view: View, record: Listed, limit: number): Detail {
  const row = rowOf(view, record);
  const show = (value: unknown) => excerptOf(value, VALUE_SHOWN, 2);
  if (record.kind === 'schedule') {
    const data = show(describeSchedule(view, record).data);
    return { row, data, errors: [], stages: [], earlierStages: 0 };
  }
  const info = getJob(view, row.id) as JobInfo;
  const [seq, kind] = parentOf(record) ?? [];
  const { steps = [] } = info;
  return {
    row,
    createdAt: record.createdAt,
    startedAt: info.startedAt?.getTime(),
    parent: kind && { kind, id: view.records.generatedId(seq as number) },
    data: show(info.data),
    result: show(info.result) ?? (record.kind === 'job' ? record.resultLost : undefined),
    errors: info.errors.map((it) => ({ ...it, at: it.at.getTime(), stack: it.stack ?? undefined })),
    stages: steps.slice(-limit).map(({ name, state, startedAt, finishedAt, error }) => ({
      name,
      state,
      startedAt: startedAt.getTime(),
      finishedAt: finishedAt?.getTime(),
      error: error ?? undefined,
    })),
    earlierStages: Math.max(0, steps.length - limit),
  };
}

/** Tokens are left out here too, or a search could spell one out letter by letter. */
function textOf(view: View, record: Listed, { id, label, error }: Row): string {
  const data = record.kind === 'batch' ? undefined : lenientReader(view)(record.data);
  const parts = [id, label, nameOf(record), error, JSON.stringify(data)];
  return withoutTokens(parts.join('\n')).toLowerCase();
}

/** The test for the records that a search is among, or undefined if there can be none. */
function memberTestFor(view: View, { id, like }: Query, opened: Listed | undefined) {
  if (like !== undefined) {
    const example = recordWith(view, like);
    if (example?.kind !== 'job') return undefined;
    return (record: Listed) => record.kind === 'job' && likenessOf(record) === likenessOf(example);
  }
  if (id === undefined) return () => true;
  // Of jobs, only a workflow has children that know it.
  if (!opened || (opened.kind === 'job' && !opened.checkpoint.hasLog && !opened.summary)) {
    return undefined;
  }
  return (record: Listed) => parentOf(record)?.[0] === opened.seq;
}

export function find(view: View, query: Query): Found {
  const { records, now } = view;
  const { id, like, text = '', state, limit } = query;
  const opened = recordWith(view, id);
  const detail = opened && detailOf(view, opened, limit);
  const isMember = memberTestFor(view, query, opened);
  const wanted = like === undefined ? state : 'failed';
  const words = text.trim().toLowerCase();
  const isBatch = opened?.kind === 'batch';

  const found: [seq: number, Row][] = [];
  let isWhole = true;
  for (const [table, states] of SEARCHED) {
    if (!isMember || (wanted && !states.includes(wanted))) continue;
    // A batch's items go table by table. All else goes latest first, so any table may have them all.
    const most = isBatch ? limit : found.length + limit;
    for (const record of records.scan<Listed>(table, { after: opened?.seq, reverse: !isBatch })) {
      isWhole = Date.now() < now + LONGEST_SEARCH;
      if (!isWhole || found.length > most) break;
      const row = isMember(record) && rowOf(view, record);
      if (!row || (wanted && row.state !== wanted)) continue;
      if (!words || textOf(view, record, row).includes(words)) found.push([record.seq, row]);
    }
  }
  if (!isBatch) found.sort(([a], [b]) => b - a);
  const isPrunable = !wanted || wanted === 'succeeded' || wanted === 'cancelled';
  const since = opened?.kind === 'schedule' ? opened.startedAt : (opened?.createdAt ?? 0);
  return {
    kind: 'found',
    now,
    detail,
    rows: found.slice(0, limit).map(([, row]) => row),
    end: found.length > limit ? 'more' : isWhole ? 'all' : 'unread',
    hasGaps: isPrunable && (view.state.prunedUpTo ?? -1) >= since,
  };
}
