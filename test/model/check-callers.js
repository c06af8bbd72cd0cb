/** Checks what sets `work` apart. All else about it is checked as for any worker. */
const { metOutage, threwFailures } = require('./deaths');
const { SECOND } = require('./random');

/** A job that has been chosen is noted before it starts, which one error may delay. */
const NOTING = 3 * SECOND;

function checkCallers(world, report) {
  const { workings, runs } = world.trace;
  for (const { execution, start, for: lasts = Infinity } of workings) {
    const say = (message) => report('work', `execution ${execution.id} ${message}`);
    if (threwFailures(execution)) say('threw failed jobs at its caller');
    // A workflow goes on to its next step or its end.
    const isLate = (run) =>
      run.execution === execution && !run.endsPlan && run.start > start + lasts + NOTING;
    const late = runs.find(isLate);
    if (late && !metOutage(world, execution)) say(`started ${late.key} after its time was up`);
  }
}

module.exports = { checkCallers };
