/** The kinds of record that are stored, and what they hold outside themselves. */
import type { Batch, BatchEvent } from './batch';
import type { Job } from './job';
import { nameOfSpec } from './job-spec';
import type { JobEvent } from './job-transitions';
import type { LogEntry } from './log-entry';
import type { BlobRef, Payload } from './payload';
import type { Schedule, ScheduleEvent } from './schedule';

export type StoredRecord = Job | Batch | Schedule | LogEntry;

/** A record and an event that is to be applied to it. */
export type Change = [Job, JobEvent] | [Batch, BatchEvent] | [Schedule, ScheduleEvent];

export function nameOf(record: Job | Batch | Schedule): string {
  return record.kind === 'batch' ? record.name : nameOfSpec(record);
}

function payloadsOf(record: StoredRecord | undefined): (Payload | undefined)[] {
  if (record?.kind === 'schedule') return [record.data, record.input];
  if (record?.kind === 'entry') return [record.result];
  if (record?.kind !== 'job') return [];
  return [record.data, record.input, record.result, ...payloadsOf(record.origin.subject)];
}

/** The large values that lie apart from a record. */
export function blobsOf(record: StoredRecord | undefined): BlobRef[] {
  return payloadsOf(record)
    .filter((payload) => payload !== undefined && 'blob' in payload)
    .map(({ blob }) => blob);
}

/** The keys of the stacks that a record refers to. */
export function stacksOf(record: StoredRecord | undefined): string[] {
  if (record?.kind !== 'job') return [];
  const stacks = stacksOf(record.origin.subject);
  for (const { stack } of record.errors) if (stack) stacks.push(stack);
  return stacks;
}
