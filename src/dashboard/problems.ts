/** What stops work or soon will, in words that say what to do. This reads only the root. */
import type { Stats } from '../common/public-types';
import { isNearlyFull } from '../maintenance/doctor/store';
import { hasPending } from '../model/state';
import type { View } from '../transactions/transaction';
import { isSilent } from '../wakeups/plan';
import type { Problem } from './protocol';

const ASK_DOCTOR = 'If this stays, run JobBroker.doctor(globalThis) in the script editor.';

/** `mayWork`: the page runs jobs itself, and needs no trigger time for that. */
export function problemsOf({ state, store, now }: View, stats: Stats, mayWork: boolean): Problem[] {
  const { runtime, storage, damage } = stats;
  const problems: Problem[] = [];
  if (hasPending(state) && runtime.resumesAt) {
    problems.push({
      title: "The day's trigger time is used up",
      advice: mayWork ? 'Until then, jobs run only while this page is open.' : 'No job is lost.',
      until: runtime.resumesAt.getTime(),
      holds: mayWork ? undefined : true,
    });
  } else if (hasPending(state) && isSilent(state, now)) {
    problems.push({ title: 'Triggers are overdue', advice: `Jobs may start late. ${ASK_DOCTOR}` });
  }
  for (const { run, until, sheet } of state.quotaHolds ?? []) {
    if (sheet) {
      const advice = `${sheet} Mend that, and start it again.`;
      problems.push({ title: `${run} cannot use its sheet`, advice, holds: run });
    } else if (until > now) {
      const advice = 'Its jobs wait for Google to renew the quota. Other jobs are not held.';
      problems.push({ title: `${run} has used up a daily quota`, advice, until, holds: run });
    }
  }
  if (state.stalled) {
    problems.push({ title: 'Jobs cannot be run', advice: `${state.stalled.reason} ${ASK_DOCTOR}` });
  }
  if (state.lackingRoom || isNearlyFull(store, storage.used)) {
    problems.push({
      title: 'The store is nearly full',
      advice:
        'New jobs may be refused. Retry or discard failed jobs, or give the script an overflow folder.',
    });
  }
  if (damage) {
    const advice = `${damage} Check the history, and start again what is missing.`;
    problems.push({ title: 'Stored jobs were damaged', advice });
  }
  return problems;
}
