/** Records as the page's lists show them. Nothing here makes a service call. */
import { withoutTokens } from '../common/tokens';
import { kilobytes, shorten } from '../common/wording';
import { valueOf, waitingForOf } from '../jobs/job-info';
import { statsOf } from '../jobs/stats';
import { type Batch, percentDoneOf, stateOfBatch } from '../model/batch';
import { currentErrorOf, type Job, stateOf } from '../model/job';
import { isLeased, leasesOn } from '../model/lease';
import { nameOf } from '../model/records';
import type { Schedule } from '../model/schedule';
import { queueState } from '../model/state';
import { endOf } from '../model/status';
import { CHECKPOINT_COST } from '../model/timing';
import { describeRule } from '../time/rule';
import type { View } from '../transactions/transaction';
import { problemsOf } from './problems';
import type { Figures, Row } from './protocol';

export type Listed = Job | Batch | Schedule;
type Particulars = Omit<Row, 'kind' | 'id' | 'name' | 'queue'>;

const DATA_SHOWN = 500;

/** Tokens go first, since a part of one would no longer be recognised. */
export function excerptOf(value: unknown, length: number, indent?: number): string | undefined {
  const json = JSON.stringify(value ?? undefined, null, indent) as string | undefined;
  return json && shorten(withoutTokens(json), length);
}

/** Equal for the failed jobs that one row stands for. */
export function likenessOf(job: Job): string {
  return JSON.stringify([job.queue, nameOf(job), currentErrorOf(job)?.message]);
}

function jobRow(view: View, job: Job): Particulars {
  const { data, checkpoint, attempt, origin } = job;
  const { percent, step, note } = checkpoint.progress ?? {};
  const { elapsed, delayedBy } = attempt;
  const waitingFor = waitingForOf(job);
  const state = stateOf(job);
  return {
    label: origin.role === 'scan' ? 'Reading the sheet' : (job.id ?? origin.schedule?.id),
    state: state === 'waiting' && isLeased(view.state, job.seq) ? 'running' : state,
    at: job.runAt,
    percent,
    left: elapsed && percent ? (elapsed * (100 - percent)) / percent : undefined,
    note: waitingFor ? `Waits for ${waitingFor}` : [step, note].filter(Boolean).join(': '),
    error: delayedBy ?? currentErrorOf(job)?.message,
    data:
      data && 'blob' in data
        ? `${kilobytes(data.blob.raw)} of data`
        : excerptOf(valueOf(view, data), DATA_SHOWN),
  };
}

/** This goes by how long the function takes, and not by the clock, so that no pause counts. */
function timeLeftFor({ broker, state }: View, { name, queue, open }: Batch): number | undefined {
  const usual = state.timings.find(({ run }) => run === name)?.usual;
  if (usual === undefined || queueState(state, queue).waiting === 0) return undefined;
  const rate = broker.settings.queues.get(queue)?.rateLimit;
  const workers = Math.max(1, leasesOn(state, queue).length);
  return open * Math.max((usual + CHECKPOINT_COST) / workers, rate ? rate.per / rate.count : 0);
}

function batchRow(view: View, batch: Batch): Particulars {
  const { counts, open } = batch;
  const state = stateOfBatch(batch, view.now);
  return {
    state,
    at: batch.runAt,
    percent: percentDoneOf(batch),
    left: state === 'running' ? timeLeftFor(view, batch) : undefined,
    counts: { ...counts, open },
  };
}

function scheduleRow({ status, nextAt, rule, last }: Schedule): Particulars {
  return {
    state: status.type === 'finished' ? status.as : status.type,
    at: nextAt,
    note: `${describeRule(rule)} (${rule.zone})`,
    last: last && { state: last.as, at: last.at, took: last.took },
  };
}

function particularsOf(view: View, record: Listed): Particulars {
  if (record.kind === 'job') return jobRow(view, record);
  return record.kind === 'batch' ? batchRow(view, record) : scheduleRow(record);
}

export function rowOf(view: View, record: Listed): Row {
  const { kind, seq, id: label, queue, startedAt } = record;
  const id = view.records.generatedId(seq);
  const row = { kind, id, label, name: nameOf(record), queue, ...particularsOf(view, record) };
  const at = endOf<string>(record)?.at;
  if (at === undefined) return row;
  return { ...row, at, took: kind === 'schedule' ? undefined : startedAt && at - startedAt };
}

export function figuresOf(view: View, mayWork: boolean): Figures {
  const stats = statsOf(view);
  const queues = Object.entries(stats.queues).map(([name, queue]) => {
    // A quota's hold is on one function, and is among the problems.
    const { heldUntil = 0 } = view.state.queues.find((it) => it.name === name) ?? {};
    return { ...queue, name, heldUntil: heldUntil > view.now ? heldUntil : undefined };
  });
  const problems = problemsOf(view, stats, mayWork);
  return { ...stats, queues, problems, nextWakeUp: stats.nextWakeUp?.getTime() };
}
