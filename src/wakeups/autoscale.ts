/** More workers come from extra triggers: tickers, each of which starts one a minute, or one-shots. */
import { findFunction } from '../broker/broker';
import { kindOf } from '../common/wording';
import { type Job, stepOf } from '../model/job';
import { costOf, slotsFor, type Timing, timingOf } from '../model/timing';
import { MINUTE, SECOND } from '../time/duration';
import type { View } from '../transactions/transaction';
import { openBacklogs } from '../worker/ready-jobs';
import { isNearQuota } from './plan';

/** With the three triggers in the root and one being replaced, that makes 12 of the 20. */
const MOST_EXTRAS = 8;
/** A new trigger takes about this long to fire, so less work than this does not repay it. */
const WORTH_A_WORKER = 30 * SECOND;
/** Jobs of unknown length may all be short, so all queues together bring this few workers at a time. */
const ON_SPECULATION = 4;

/** Such jobs may all fit in one worker, which is known within seconds. */
function mayWaitTogether({ broker }: View, job: Job, timing: Timing | undefined): boolean {
  const isAsync = () => kindOf(findFunction(broker, stepOf(job).run)?.run).startsWith('Async');
  return timing?.busy !== undefined || (broker.settings.fetcher !== undefined && isAsync());
}

/** The workers that the backlog would keep busy, and those of them that could start now. */
export function demand(view: View): { busy: number; startable: number } {
  let [work, busy, startable, guessed] = [0, 0, 0, 0];
  for (const backlog of openBacklogs(view)) {
    const [head] = backlog.jobs();
    if (!head) continue;
    const timing = timingOf(view.state.timings, head);
    const cost = costOf(head, timing);
    if (cost === undefined && mayWaitTogether(view, head, timing)) continue;
    const size = backlog.sizeWithin((backlog.rate?.per ?? MINUTE) < MINUTE ? MINUTE : 0);
    const queued =
      cost === undefined ? Math.min(size, ON_SPECULATION - guessed) * WORTH_A_WORKER : size * cost;
    const workersFor = (jobs: number) => Math.ceil(jobs / slotsFor(timing));
    const workers = Math.min(
      workersFor(Math.min(backlog.concurrency, size)),
      Math.ceil(queued / WORTH_A_WORKER),
    );
    const withRoom = Math.max(0, Math.min(workers, workersFor(backlog.room)));
    work += queued;
    busy += workers;
    startable += withRoom;
    if (cost === undefined) guessed += withRoom;
  }
  const repaid = Math.floor(work / WORTH_A_WORKER);
  return { busy: Math.min(busy, repaid), startable: Math.min(startable, repaid) };
}

/** A worker that has work asks for more. One that leaves lets go of those no longer needed. */
export function extrasWanted(view: View, isLeaving: boolean): number {
  const { broker, state, now } = view;
  // Cloud Tasks bring workers sooner and take no trigger slot.
  if (broker.settings.cloudTasks) return 0;
  const { busy, startable } = demand(view);
  const { extras = [], predecessor } = state.wake;
  const most = MOST_EXTRAS - Number(predecessor !== undefined);
  if (isNearQuota(state, broker.settings, now)) {
    // A one-shot brings one worker once, so each that leaves is replaced.
    const coming = extras.filter(({ every }) => !every).length;
    return Math.min(most, Math.max(coming, startable - Number(state.leases.length === 0)));
  }
  // The ticker itself brings one worker.
  if (isLeaving) return Math.max(0, Math.min(extras.length, busy - 1));
  return Math.max(extras.length, Math.min(most, startable - 1));
}
