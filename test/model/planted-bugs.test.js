const { mkdtempSync, rmSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { generate } = require('./generate');
const { plant } = require('./plant');
const { seedsFrom, trySeed } = require('./seeds');

const hasKillOn = (name) => (program) =>
  program.faults.some(({ kind, on }) => kind === 'kill' && on === name);

const mentions = (text) => (program) => JSON.stringify(program.visits).includes(text);

/**
 * `shows` is the violation to expect. `hardship` and `needs` only save time: they skip unpromising
 * programs.
 */
const BUGS = {
  'an unlocked write': {
    file: 'src/platform/lock.ts',
    from: 'patience = PATIENCE): T {',
    to: 'patience = PATIENCE): T { return work();',
    shows: /^lost:/,
  },
  'no lease check': {
    file: 'src/worker/ready-jobs.ts',
    from: 'leased.has(seq) ? undefined :',
    to: '',
    shows: /^repeat: .* with no death/,
  },
  'the root written before its page': {
    file: 'src/storage/write.ts',
    from: 'store.blobs.write(blobs);',
    to: 'store.writeRoot(text); store.blobs.write(blobs);',
    shows: /^damage:|data is lost/,
    needs: hasKillOn('properties.setProperties'),
  },
  'a rescue that ignores checkpoints': {
    file: 'src/maintenance/rescuer.ts',
    from: 'readCheckpoint(store, lease)',
    to: 'undefined',
    shows: /^repeat: .* had finished/,
    needs: hasKillOn('cache'),
  },
  'a rate limit that forgets its starts': {
    file: 'src/model/limits.ts',
    from: 'if (rate && starts > 0) queue.starts =',
    to: 'if (rate && starts < 0) queue.starts =',
    shows: /^limit: .* rate limit/,
    needs: ({ queues }) => queues.limited,
  },
  'a batch that completes one job early': {
    file: 'src/model/batch.ts',
    from: 'next.open > 0',
    to: 'next.open > 1',
    shows: /^batch:/,
  },
  'a request sent again though it is not safe to repeat': {
    file: 'src/worker/bulk/fetch.ts',
    from: "method === 'get'",
    to: 'true',
    shows: /^request: post .* was sent \d+ times/,
    needs: mentions('"never"'),
  },
  'a signal that is lost if it comes before its wait': {
    file: 'src/workflows/log.ts',
    from: 'this.takeSignal(entry);',
    to: 'void 0;',
    shows: /^workflow: .* got \w+ for m\d+, and not s\d/,
    needs: mentions('"signal":"news"'),
  },
  'a group whose jobs do not wait for their turn': {
    file: 'src/jobs/lines.ts',
    from: 'if (group === undefined) return job;',
    to: "if (typeof group !== 'number') return job;",
    shows: /^group:/,
    needs: mentions('"group":"a"'),
  },
  'a write to rows that is not checked for a move': {
    file: 'src/rows/sheet/edits.ts',
    from: 'isAsBefore(row, isKnownByKey(row) ? [keyColumn] : spared)',
    to: 'true',
    shows: /^rows: row\d+ has the Result "row/,
    needs: ({ rows }) => rows?.changes.some(({ name }) => name === 'sort'),
  },
};

let folder;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'planted-'))));
afterEach(() => rmSync(folder, { recursive: true }));

test.each(Object.entries(BUGS))('the model test catches %s', (_, bug) => {
  const { shows, hardship, needs = () => true } = bug;
  const library = plant(folder, bug);
  const isPromising = (program) => program.hardship === hardship && needs(program);
  const seeds = seedsFrom(1, 3000).filter((seed) => isPromising(generate(seed)));
  const isCaught = (seed) => trySeed(seed, library).violations.some((text) => shows.test(text));
  const seed = seeds.slice(0, 100).find(isCaught);
  expect(seed).toBeDefined();
  expect(trySeed(seed).violations).toEqual([]);
});

test('a patch that no longer applies says so', () => {
  const patch = { file: 'src/index.ts', from: 'no such text', to: '' };
  expect(() => plant(folder, patch)).toThrow('no longer applies: src/index.ts has this 0 times');
});
