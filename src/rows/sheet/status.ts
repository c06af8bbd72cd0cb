/** What the status column says of a row. Any other text that someone has typed there is final. */
import { shorten } from '../../common/wording';

export const DONE = 'Done';
/** The row has its cells, but must run again if what it hands on is lost before the next save. */
export const UNSAVED = 'Retrying: unless its next jobs are saved';
const LONGEST_REASON = 500;

export function failureStatus(why: string, isFinal?: boolean): string {
  return `${isFinal ? 'Failed' : 'Retrying'}: ${shorten(why, LONGEST_REASON)}`;
}

/** Whether a run should take the row. */
export function isOpenStatus(status: string): boolean {
  return !status || status.startsWith('Retrying:');
}

export function isFailedStatus(status: string): boolean {
  return status.startsWith('Failed:');
}
