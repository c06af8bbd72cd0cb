/** A colleague changes the sheet just before each Sheets call of a run, in turn. */
const { configured } = require('../support/runs');
const { CHANGES, appliesWrite, changeBefore, leads } = require('./colleague');
const { createRowsWorld } = require('./world');

const SEVERAL_WORKERS = {
  source: configured({ queues: { default: { concurrency: 3 } } }),
  sleep: 50_000,
  lateness: ['5s', '5s'],
};

/** These come before every call. The other changes come only before those that apply a write. */
const BEFORE_EVERY_CALL = [
  'sorts',
  'inserts empty rows',
  'deletes a row',
  'moves the output column',
];

/** Plays one run for each call. Gives the harm that was done, and the most workers that wrote. */
function sweep(change, rows, definition, options, isSwept = () => true) {
  const harms = [];
  const writers = new Set();
  for (let nth = 1; ; nth++) {
    const world = createRowsWorld(rows, definition, options);
    const { sim, sheet } = world;
    const { seen, harm } = changeBefore(sim, sheet, nth, change, isSwept);
    sim.on('call', ({ name, execution }) => {
      if (nth === 1 && name === 'sheets.setValues' && execution.kind === 'trigger')
        writers.add(execution.id);
    });
    const { state } = world.finish();
    if (seen.calls < nth) return { harms, calls: seen.calls, writers: writers.size };
    const ran = world.ran();
    const found = [
      ...harm(!definition.includes('key:')),
      ...world.errors().map(({ message }) => message),
      ...(state === 'succeeded' ? [] : [`the run is ${state}`]),
      ...ran.filter((it, index) => ran.indexOf(it) !== index).map((it) => `${it} ran twice`),
    ];
    harms.push(...found.map((it) => `call ${nth}: ${it}`));
  }
}

describe.each(Object.keys(CHANGES))('a colleague who %s harms nothing', (change) => {
  const isSwept = () => (BEFORE_EVERY_CALL.includes(change) ? undefined : appliesWrite());

  test('on a sheet that lacks our columns', () => {
    const { harms, calls } = sweep(change, leads({ open: 5 }), '', {}, isSwept());
    expect(harms).toEqual([]);
    expect(calls).toBeGreaterThan(BEFORE_EVERY_CALL.includes(change) ? 15 : 2);
  });

  test('among finished rows, with several workers', () => {
    const { harms, writers } = sweep(
      change,
      leads({ open: 7, finished: 14 }),
      '',
      SEVERAL_WORKERS,
      isSwept(),
    );
    expect(harms).toEqual([]);
    expect(writers).toBeGreaterThan(1);
  });
});

test.each(['sorts', 'moves the output column'])(
  'a colleague who %s harms nothing on a sheet with a key of its own',
  (change) => {
    const rows = leads({ open: 5, finished: 10 });
    expect(sweep(change, rows, `key: 'Domain'`).harms).toEqual([]);
  },
);

// Such a sheet is read in parts. Each run takes a while, so only the calls that apply a write are swept.
describe('on a sheet of over 80,000 cells', () => {
  test.each([
    ['sorts', 1],
    ['inserts a title', 4],
    ['inserts a column', 4],
  ])('a colleague who %s harms nothing, with %i rows to do', (change, open) => {
    const { harms, calls } = sweep(
      change,
      leads({ open, finished: 10_100 }),
      '',
      {},
      appliesWrite(),
    );
    expect(harms).toEqual([]);
    expect(calls).toBeGreaterThan(1);
  });

  test('a write that hits what another worker has just written puts that back', () => {
    const rows = leads({ open: 5, finished: 10_100 });
    const { harms, writers } = sweep(
      'inserts empty rows',
      rows,
      '',
      SEVERAL_WORKERS,
      appliesWrite(),
    );
    expect(harms).toEqual([]);
    expect(writers).toBeGreaterThan(1);
  });
});
