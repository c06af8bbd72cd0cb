/** What the faults of a played program did to an execution. */
const { MINUTE } = require('./random');

const isWoken = ({ kind }) => kind === 'trigger' || kind === 'webApp';
const isWorker = (execution) => isWoken(execution) || execution.function === 'visitAndWork';

/** Whether an execution met more than one transient error, or waited on one that did. */
function metOutage({ faults: { strikes } }, execution) {
  const errors = strikes.filter(({ kind }) => kind === 'throw');
  const isOwn = (strike) => strike.execution === execution;
  const keptLock = ({ call, execution: { start, end } }) =>
    call.name === 'lock.releaseLock' && start < execution.end && end > execution.start;
  const isExhausted = ({ kind, time, until }) =>
    kind === 'exhaust' && time <= execution.end && until >= execution.start;
  return (
    errors.filter(isOwn).length > 1 ||
    errors.filter(keptLock).length > 1 ||
    strikes.some(isExhausted)
  );
}

/** Whether a worker may have ended without saving. A task's or an async one can only log why. */
function hasDied(world, execution) {
  const { outcome, error, logs } = execution;
  if (outcome === 'killed') return true;
  if (outcome === 'error') return !['JOBS_FAILED', 'SHEET_UNUSABLE'].includes(error.code);
  return logs.some(({ level }) => level === 'error') && metOutage(world, execution);
}

/** A worker gives up its jobs in flight when too little time is left for their next call. */
const ranOutOfTime = ({ start, end }) => end - start > 4 * MINUTE;

/** The code of a worker's error is that of its first problem, which may be a sheet's. */
const threwFailures = ({ error }) => /\d failures?; see listJobs/.test(error?.message);

module.exports = { hasDied, isWoken, isWorker, ranOutOfTime, metOutage, threwFailures };
