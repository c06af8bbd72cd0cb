/** Checks that a short store throws nothing away, and refuses and repeats only what it must. */
const { MINUTE } = require('./random');

/** Well under what the store takes, since the model counts only the text in jobs' data. */
const NEARLY_FULL = 300_000;
/** A job that has ended keeps its room until it is saved, which may take a rescue. */
const UNSAVED_FOR = 10 * MINUTE;
const MOST_WAITS_FOR_ROOM = 10;

const bytesOf = (jobs) => jobs.reduce((sum, { bytes = 0 }) => sum + bytes, 0);

/** Whether the store may have been too full for what this call added. */
function wasFull({ program, storeOf }, jobs, call) {
  const held = jobs.filter(({ store, dueAt, fate, runs, call: added }) => {
    const isGone = fate === 'succeeded' && runs.at(-1).end + UNSAVED_FOR < call.start;
    return store === storeOf(call.execution) && (added?.start ?? dueAt) <= call.end && !isGone;
  });
  const offered = call.items ?? [call.job ?? {}];
  return program.isCrowded && bytesOf([...held.map(({ job }) => job), ...offered]) > NEARLY_FULL;
}

/** Whether a job hands something on, so that it may have to wait for room and run again. */
function mayLackRoom({ program }, { job }) {
  const handsOnData = job.bytes > 1000 && (job.steps > 1 || job.options?.onSuccess);
  return program.isCrowded && Boolean(job.child || job.plan || handsOnData);
}

function checkRoom(world, { jobs }, report) {
  for (const it of jobs) {
    const { key, job, lost, failure } = it;
    if (mayLackRoom(world, it) && lost.length > MOST_WAITS_FOR_ROOM) {
      report('room', `${key} ran ${lost.length} times for lack of room`);
    }
    if (failure && !it.isRow && failure.bytes !== (job.bytes ?? 0))
      report('data', `${key} failed without data`);
  }
  const mayDrop = jobs.some(({ job, fate }) => job.every && fate === 'failed');
  for (const { stats } of mayDrop ? [] : world.stores) {
    if (stats.failedDropped > 0) report('room', `${stats.failedDropped} failed jobs were dropped`);
  }
}

module.exports = { checkRoom, mayLackRoom, wasFull };
