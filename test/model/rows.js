/**
 * Makes a sheet and a run on its rows, to go beside a program's other jobs. `program.rows` has:
 *
 *   key, options   for `defineRows`
 *   headers        the sheet's columns at the start
 *   rows           each is `{ job, rank, isWanted, status }`
 *   changes        see colleague.js
 */
const { randomJob } = require('./jobs');
const { listOf, SECOND } = require('./random');
const { randomPlan, randomRounds } = require('./waiting-jobs');

const START = { name: 'startRows' };

/** The rows of a definition share a time budget, so they all run the same function. */
function rowMaker(random, run, options) {
  const { between, chance, maybe, pick } = random;
  let made = 0;
  return () => ({
    rank: between(1, 99),
    isWanted: chance(0.92),
    job: {
      ...{ key: `row${made++}`, run, options },
      ...maybe(0.3, { fails: between(1, 2), isFatal: chance(0.25) }),
      ...maybe(0.15, { bytes: pick(1500, 9000) }),
      ...(run === 'fetching' && { rounds: randomRounds(random) }),
      ...(run === 'workflow'
        ? { plan: randomPlan(random, options.queue).slice(0, 2) }
        : { ...maybe(0.04, { snooze: 30 * SECOND }), ...maybe(0.15, { child: { run: 'quick' } }) }),
    },
  });
}

function randomChanges({ between, chance, pick }, makeRow) {
  return listOf(pick(0, 0, 1, 2, 3, 4), () => {
    const name = pick('sort', 'sort', 'insert', 'append');
    const after = between(1, 14);
    if (name === 'sort') return { name, after, descending: chance(0.5) };
    const calls = chance(0.3) ? [START] : undefined;
    return { name, after, row: makeRow(), at: between(2, 3), calls };
  });
}

function randomFault({ between, pick }) {
  const at = { when: pick('before', 'after'), on: 'sheets', nth: between(1, 40) };
  const atWrite = { ...at, on: 'sheets.setValues', nth: between(1, 7) };
  // Between a write to the sheet and the save that follows it, the two disagree.
  const atSave = { ...at, on: '', writes: between(2, 7), nth: between(1, 8) };
  return pick(
    { kind: 'kill', ...at },
    { kind: 'kill', ...atWrite },
    { kind: 'kill', ...atSave },
    { kind: 'kill', ...atSave },
    { kind: 'throw', ...pick(at, atWrite, atSave), burst: pick(1, 2, 8, 20) },
    { kind: 'throw', ...pick(at, atWrite), lasts: pick(5, 60, 240) * SECOND },
  );
}

/** Gives `rows`, with the `visits` and `faults` to add to the program's own. */
function randomRows(random, settings) {
  const { between, chance, maybe, pick, weighted } = random;
  // The day's runtime is kept to only by functions whose times vary little.
  const varying = settings.dailyRuntime ? {} : { fetching: 4, workflow: 1, long: 1 };
  const run = weighted({ quick: 3, slow: 5, awaiting: 1, ...varying });
  const { options } = randomJob(random, settings);
  const makeRow = rowMaker(random, run, options);
  const length = between(2, run === 'long' || run === 'workflow' ? 3 : 9);
  const hasStatuses = chance(0.5);
  const status = () => hasStatuses && maybe(0.2, { status: pick('Done', 'Failed: once', 'Skip') });
  const rows = {
    ...maybe(0.3, { key: 'Name' }),
    options,
    headers: ['Name', 'Rank', 'Wanted', 'Job', ...(hasStatuses ? ['Result', 'Job status'] : [])],
    rows: listOf(length, () => ({ ...makeRow(), ...status() })),
    changes: randomChanges(random, makeRow),
  };
  const visits = listOf(pick(1, 1, 2), () => ({
    at: 5 * SECOND + pick(0, between(0, 100 * SECOND)),
    user: settings.shared ? between(0, 1) : 0,
    calls: [START],
  }));
  const faults = listOf(between(0, 2), () => randomFault(random));
  return { rows, visits, faults: chance(0.2) ? [...faults, { kind: 'loseCache' }] : faults };
}

module.exports = { randomRows };
