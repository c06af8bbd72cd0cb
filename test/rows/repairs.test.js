/** A colleague makes a write miss, and then changes the sheet again while that is being repaired. */
const { createRandom } = require('../model/random');
const { range } = require('../support/runs');
const { appliesWrite, cellsByDomain, harmDone, leads } = require('./colleague');
const { createRowsWorld } = require('./world');

const KNOWN = leads({ open: 5, finished: 10 });

const moveColumn = (sheet, { between }) => sheet.moveColumn(between(1, 8), between(1, 8));
const insertColumn = (sheet, { between }) => sheet.insertColumn(between(1, 8));
const insertRows = (sheet, { between }) => sheet.insertRows(between(2, 6), between(1, 3));
const sort = (sheet, { between }) => sheet.sort(between(1, 8));

/** The first change makes a write miss. The others come soon after, mostly just before a write. */
function harmOfSeed(seed, count, changes) {
  const random = createRandom(seed);
  const { sim, sheet, finish, errors } = createRowsWorld(seed % 2 ? KNOWN : leads({ open: 5 }));
  const before = cellsByDomain(sheet);
  const isApplying = appliesWrite();
  let writesToSpare = random.between(0, 1);
  let made = 0;
  sim.on('call', (call) => {
    if (call.service !== 'sheets') return;
    const isWrite = isApplying(call);
    const isDue = made ? random.chance(isWrite ? 0.8 : 0.1) : isWrite && writesToSpare-- === 0;
    if (isDue && made++ < count) random.pick(...changes)(sheet, random);
  });
  finish();
  const harm = [...harmDone(before, sheet), ...errors().map(({ message }) => message)];
  return harm.map((it) => `seed ${seed}: ${it}`);
}

test.each([
  ['two column moves', 2, [moveColumn]],
  ['four changes of any kind', 4, [moveColumn, insertColumn, insertRows, sort]],
])('%s harm nothing', (_, count, changes) => {
  expect(range(30).flatMap((seed) => harmOfSeed(seed, count, changes))).toEqual([]);
});

/** Plays a run, and calls `change` with the write's number just before each write is applied. */
function beforeWrites(rows, change) {
  const world = createRowsWorld(rows, `key: 'Domain'`);
  const isApplying = appliesWrite();
  let writes = 0;
  world.sim.on('call', (call) => {
    if (call.service === 'sheets' && isApplying(call)) change(world.sheet, ++writes, world.sim);
  });
  world.finish();
  return { ...world, messages: world.errors().map(({ message }) => message) };
}

test('a repair is logged with its cells', () => {
  const { logs, messages } = beforeWrites(KNOWN, (sheet, nth) => nth > 1 || sheet.insertRows(2));
  expect(logs()).toEqual([expect.stringMatching(/"Leads" was rearranged .* in D2, G2\.$/)]);
  expect(messages).toEqual([]);
});

test.each([
  ['a change comes before every repair', KNOWN, (sheet, nth) => nth > 7 || sheet.insertRows(2)],
  [
    'Sheets fails during the repair',
    KNOWN,
    (sheet, nth, sim) => {
      if (nth > 1) return;
      sheet.insertRows(2);
      sim.faults.throw({ on: 'sheets.getFormulas', for: '10s' });
    },
  ],
  [
    'rows and columns both move, so that a write hits what a large sheet has not had read',
    leads({ open: 1, finished: 10_100 }),
    (sheet, nth) => nth > 1 || [sheet.sort('Rank', { descending: true }), sheet.insertColumn(1)],
  ],
])('an error names the cells if %s', (_, rows, change) => {
  const { messages } = beforeWrites(rows, change);
  expect(messages).toEqual([expect.stringMatching(/may have left wrong cells at or near D\d/)]);
});
