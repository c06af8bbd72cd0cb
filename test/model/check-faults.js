/** Checks that every refusal, repeat and error has a fault behind it that is grave enough. */
const { mayLackRoom, wasFull } = require('./check-room');
const { hasDied, isWorker, metOutage, ranOutOfTime, threwFailures } = require('./deaths');
const { MINUTE, SECOND } = require('./random');
const { groupBy } = require('./trace');

const SAVE_INTERVAL = 10 * SECOND;
const OUTAGE_CODES = [
  'SERVICE_FAILED',
  'OUTCOME_UNKNOWN',
  'QUOTA_EXCEEDED',
  'STORE_BUSY',
  'SHEET_UNUSABLE',
];

function checkCalls(world, jobs, report) {
  const { calls } = world.trace;
  for (const call of calls.filter(({ code }) => code)) {
    const { name, code, message, execution } = call;
    const isInstalled = calls.some(
      (it) => it.name === 'install' && it.answer === 'accepted' && it.end <= call.start,
    );
    const lacksWakeUp =
      world.program.shared &&
      (!isInstalled ||
        world.faults.strikes.some(({ kind }) => /Firing|Trigger|exhaust/.test(kind)));
    const isFair =
      (code === 'NOT_FOUND' && name === 'runNow') ||
      (code === 'STORE_FULL' && wasFull(world, jobs, call)) ||
      (code === 'NO_WAKE_UP' && lacksWakeUp) ||
      ([...OUTAGE_CODES, 'NO_WAKE_UP'].includes(code) && metOutage(world, execution));
    if (!isFair) report('refusal', `${name} threw ${code}: ${message}`);
  }
}

/** A worker with work to save asks for the lock to the last, if Google keeps refusing the call. */
const waitedForLock = ({ faults }, execution) =>
  faults.strikes.some(
    ({ call, time }) =>
      call?.execution === execution && call.service === 'lock' && time > execution.end - 3 * SECOND,
  );

function checkExecutions(world, report) {
  const { sim, trace, faults } = world;
  const struck = new Set(
    faults.strikes.filter(({ kind }) => kind === 'kill').map((it) => it.execution),
  );
  const endless = new Set(
    trace.runs.filter(({ key }) => /^endless/.test(key)).map((it) => it.execution),
  );
  for (const execution of sim.executions) {
    const { id, kind, outcome, error, logs } = execution;
    const isMeant = struck.has(execution) || endless.has(execution);
    const isHeldUp = isWorker(execution) ? waitedForLock : metOutage;
    if (outcome === 'killed' && !isMeant && !isHeldUp(world, execution)) {
      report('time', `execution ${id} (${kind}) ran out of time`);
    }
    if (outcome === 'error' && error.code !== 'JOBS_FAILED') {
      const isGoogles = OUTAGE_CODES.includes(error.code) || error.name !== 'JobBrokerError';
      const isFair = isGoogles && error.name !== 'TypeError' && metOutage(world, execution);
      if (!isFair) report('error', `execution ${id} (${kind}) threw: ${error.message}`);
    }
    if (logs.some(({ text }) => /confidential|jbt\.\d/.test(text))) {
      report('guest', `execution ${id} logged a job's data or token`);
    }
  }
}

/** Runs that waited together took their time side by side, and before they were finished. */
function workOf(runs) {
  const ends = runs.filter(({ waits }) => waits).map(({ end }) => end);
  const alone = runs.filter(({ waits }) => !waits).reduce((sum, it) => sum + it.end - it.start, 0);
  return Math.max(alone, Math.max(...ends) - Math.min(...ends));
}

/**
 * Promise 2: only the jobs and steps under way, or 10 s of work as well if it is idempotent or
 * unmarked. A run is under way until its worker has begun another or sent a request after its end.
 */
function checkRepeats(world, jobs, report) {
  const { strikes } = world.faults;
  const isCacheLost =
    strikes.some(({ kind }) => kind === 'loseCache' || kind === 'missCache') ||
    strikes.filter(({ kind, call }) => kind === 'throw' && call.name === 'cache.get').length > 1;
  const lost = jobs
    .filter((it) => !mayLackRoom(world, it))
    .flatMap((it) => [...it.lost, ...it.lostSteps].map((run) => ({ ...it, run })));
  for (const [execution, repeats] of groupBy(lost, ({ run }) => run.execution)) {
    const keysOf = (list) => `${list.map(({ key }) => key)}, of execution ${execution.id},`;
    const finished = repeats.filter(({ run }) => run.wasPassed);
    const marked = finished.filter(({ job }) => !isCacheLost && !job.options?.idempotent);
    const work = workOf(finished.map(({ run }) => run));
    const isGivenUp = ({ run }) => run.waits && !run.returned && ranOutOfTime(execution);
    if (repeats.every(isGivenUp)) continue;
    if (!hasDied(world, execution)) report('repeat', `${keysOf(repeats)} ran again with no death`);
    else if (marked.length > 0) report('repeat', `${keysOf(marked)} had finished, yet ran again`);
    else if (work > SAVE_INTERVAL)
      report('repeat', `${keysOf(finished)} repeat ${work} ms of work`);
  }
}

function checkDeaths(world, { jobs, rows }, report) {
  const workers = world.sim.executions.filter(isWorker);
  const deaths = workers.filter((execution) => hasDied(world, execution)).length;
  const charged = [...jobs, ...(rows?.deadScans ?? [])].filter(({ charges }) => charges > 0);
  if (2 * charged.reduce((sum, { charges }) => sum + charges, 0) > deaths) {
    report('charge', `${charged.map(({ key }) => key)} lost attempts to only ${deaths} deaths`);
  }
  // A death may take the summary with it, between the last save and the throw.
  const isUnheard = ({ fate, job, mayStop }) =>
    fate === 'failed' && !job.options?.onFailure && !mayStop;
  const summaries = workers.filter(threwFailures);
  for (const { key, store } of deaths === 0 ? jobs.filter(isUnheard) : []) {
    if (!summaries.some((execution) => world.storeOf(execution) === store)) {
      report('failure', `${key} failed and no worker threw`);
    }
  }
}

/** With no fault but kills, and nothing that holds a queue, a rescue comes within 8 minutes. */
function checkRescueTime({ program, faults }, jobs, report) {
  if (!program.isPunctual || faults.strikes.length > 1) return;
  for (const { key, runs, lost } of jobs) {
    const again = runs.find(({ start }) => start > lost.at(-1)?.execution.end);
    const wait = again?.start - lost.at(-1)?.execution.end;
    if (wait > 8 * MINUTE) report('late', `${key} started again after ${wait} ms`);
  }
}

function checkFaults(world, { jobs, rows }, report) {
  checkCalls(world, jobs, report);
  checkExecutions(world, report);
  checkRepeats(world, jobs, report);
  checkDeaths(world, { jobs, rows }, report);
  checkRescueTime(world, jobs, report);
}

module.exports = { checkFaults };
