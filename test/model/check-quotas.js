/** Checks what is done about Google's daily quotas, and that `dailyRuntime` is kept to. */
const { hasDied, isWoken } = require('./deaths');
const { DAY, HOUR, MINUTE } = require('./random');
const { groupBy } = require('./trace');

/** A job that met a quota starts again only when it is back, or hourly if it is idempotent. */
function checkRestarts(world, { key, job, runs, failure }, report) {
  const resumes = world.trace.calls.filter(({ name }) => name === 'resume');
  const isSaved = ({ outcome, execution }) => outcome === 'quota' && !hasDied(world, execution);
  const wait = job.options?.idempotent ? HOUR : DAY;
  runs.slice(1).forEach((run, index) => {
    const before = runs[index];
    const isResumed = resumes.some(({ start, end }) => end > before.end && start < run.start);
    if (isSaved(before) && run.mailLeft === 0 && run.start < before.end + wait && !isResumed) {
      report('quota', `${key} started again while its quota was spent`);
    }
  });
  const met = runs.filter(({ outcome }) => outcome === 'quota');
  if (!job.options?.idempotent && met.filter(isSaved).length > 2) {
    report('quota', `${key} had more than one free restart`);
  }
  if (failure && !failure.timeout && met.length === 1)
    report('quota', `${key} had no free restart`);
}

/** Only the jobs of a function that met a quota wait for it. */
function checkBystanders({ program, faults, trace }, jobs, report) {
  const mayBeStuck =
    program.dailyRuntime ||
    faults.strikes.some(({ kind }) => kind === 'disableTrigger') ||
    trace.calls.some(({ name }) => name === 'pause');
  const held = jobs.filter(({ runs }) => runs.some(({ outcome }) => outcome === 'quota'));
  if (mayBeStuck || held.length === 0) return;
  for (const { key, job, spans, dueAt } of jobs) {
    const isHeld = held.some((other) => other.job.run === job.run);
    if (!isHeld && spans[0]?.start > dueAt + 6 * HOUR) {
      report('quota', `${key} waited for the quota of another function`);
    }
  }
}

function checkDailyRuntime(world, report) {
  const { program, sim, storeOf } = world;
  const workers = sim.executions.filter(isWoken);
  // A worker that dies cannot say how long it ran.
  if (!program.dailyRuntime || workers.some((it) => hasDied(world, it))) return;
  for (const ofStore of groupBy(workers, storeOf).values()) {
    const usedFrom = (from) =>
      ofStore
        .filter(({ start, end }) => start >= from && end <= from + DAY)
        .reduce((sum, { start, end }) => sum + end - start, 0);
    const most = Math.max(...ofStore.map(({ start }) => usedFrom(start)));
    if (most > 1.1 * program.dailyRuntime) {
      const [used, limit] = [most, program.dailyRuntime].map((ms) => (ms / MINUTE).toFixed(1));
      report('runtime', `${used} minutes of trigger time were used in a day, not ${limit}`);
    }
  }
}

function checkQuotas(world, { jobs }, report) {
  for (const job of jobs) checkRestarts(world, job, report);
  checkBystanders(world, jobs, report);
  checkDailyRuntime(world, report);
}

module.exports = { checkQuotas };
