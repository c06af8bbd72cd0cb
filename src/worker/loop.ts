/** A worker from its start to its end. */
import type { Scope } from '../broker/broker';
import { log, oneLine, prepareEvent } from '../broker/events';
import { type Coroutine, drive } from '../common/coroutine';
import { JobBrokerError, messageOf } from '../common/errors';
import { idsOf, retire } from '../model/wake-ups';
import { sleep } from '../platform/services';
import { inspect, transact } from '../transactions/transact';
import type { Transaction } from '../transactions/transaction';
import { stateIn } from '../wakeups/ownership';
import { type Attempts, closeAll, execute } from './executor';
import type { Problem } from './failure-summary';
import type { PollRequest, PollResult } from './poll';
import { pollPatiently } from './recovery';
import type { Worker } from './worker';

type Ending = Extract<PollResult, { type: 'leave' | 'deposed' }>;

/** Runs one store's jobs. */
function* workStore(worker: Worker, scope: Scope, ownerToken?: string): Coroutine<Ending> {
  const attempts: Attempts = new Map();
  let request: PollRequest = { scope, ownerToken, attempts, isFirst: true };
  for (;;) {
    const result = pollPatiently(worker, request) ?? { type: 'leave', problems: [] };
    if (result.type === 'again') {
      if (result.isSaved) delete request.finished;
      continue;
    }
    request = { scope, ownerToken, attempts, isFirst: false, hasSlept: result.type === 'sleep' };
    if (result.type === 'run') {
      request.finished = {
        claim: result.claim,
        journal: yield* execute(worker, result.claim, attempts),
      };
      continue;
    }
    yield* closeAll(attempts);
    if (result.type !== 'sleep') return result;
    worker.isFresh = false;
    sleep(result.until - Date.now());
  }
}

/** Under `sharedStore`, jobs that the user stored privately before still run. */
function* workAllStores(worker: Worker): Coroutine<Problem[]> {
  const { broker } = worker;
  const workPrivate = function* () {
    const ending = yield* workStore(worker, 'private');
    return ending.type === 'leave' ? ending.problems : [];
  };
  if (!broker.settings.sharedStore) return yield* workPrivate();

  const { ownerToken, wake } = inspect(broker, ({ state }) => state, 'private');
  const hasOwn = ownerToken === undefined || idsOf(wake).length > 0 || wake.retired;
  const own = hasOwn ? yield* workPrivate() : [];
  if (ownerToken === undefined) return own;
  const shared = yield* workStore(worker, 'shared', ownerToken);
  if (shared.type === 'leave') return [...own, ...shared.problems];
  const stepDown = ({ state, records }: Transaction) => {
    records.revision.root.triggerNote ??= shared.note;
    retire(state.wake, shared.triggers);
    // An install() that was under way may have made this account the owner since.
    const isOwner = stateIn(broker, 'shared').owner === ownerToken;
    if (state.ownerToken === ownerToken && !isOwner) delete state.ownerToken;
  };
  transact(broker, 'change', stepDown, { scope: 'private' });
  return [...own, ...(yield* workPrivate())];
}

function* work(worker: Worker): Coroutine<void> {
  const { broker } = worker;
  const announce = (name: 'workerStarted' | 'workerStopped') =>
    prepareEvent(broker, name, '', () => undefined)?.();
  announce('workerStarted');
  let problems: Problem[];
  try {
    problems = yield* workAllStores(worker);
  } catch (error) {
    log(broker, 'error', messageOf(error));
    throw error;
  } finally {
    announce('workerStopped');
  }
  problems = [...new Map([...worker.problems, ...problems].map((it) => [it.message, it])).values()];
  for (const { code, message } of problems) {
    if (code === 'SETTINGS_MISSING') log(broker, 'error', message);
  }
  const summary = oneLine(problems.map(({ message }) => message).join(' | '));
  if (problems[0]) throw new JobBrokerError(problems[0].code, `JobBroker: ${summary}`);
}

export function consume(worker: Worker): void | Promise<void> {
  return drive(work(worker), () => (worker.isUnheard = true));
}
