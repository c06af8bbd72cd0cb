const { createWorld } = require('../support/world');
const {
  HOUR,
  MINUTE,
  SECOND,
  configured,
  numbered,
  numbersOf,
  range,
  workersOf,
} = require('../support/runs');
const { troublesOf } = require('../support/doctor');

const concurrent = (concurrency, more) =>
  configured({ queues: { default: { concurrency } }, ...more });

describe('800 jobs of 20 s at concurrency 10', () => {
  function backlogWorld(options) {
    const world = createWorld(concurrent(10), options);
    world.broker.enqueueMany('work', numbered(800, { ms: 20 * SECOND }));
    return world;
  }
  const failuresOf = (sim) => workersOf(sim).filter(({ outcome }) => outcome !== 'ok');

  test('fail at most 50 executions a day once the 90 minutes are spent, and all run', () => {
    const { sim, host, runs } = backlogWorld();
    for (const day of [1, 2, 3]) {
      sim.advance('24h');
      expect(failuresOf(sim).length).toBeLessThanOrEqual(50 * day);
    }
    sim.advance('6h');
    expect(numbersOf(runs)).toEqual(range(800));
    expect(host.triggers).toEqual([]);
  });

  test('show in stats() and doctor when work will go on', () => {
    const { sim, host, runs, broker } = backlogWorld();
    expect(broker.stats().runtime.resumesAt).toBeNull();
    sim.advance('5h');
    const { resumesAt } = broker.stats().runtime;
    expect(resumesAt).toEqual(expect.any(Date));
    expect(troublesOf(host).map(({ message }) => message)).toContainEqual(
      expect.stringMatching(/trigger (run)?time/i),
    );
    const done = runs.length;
    sim.runUntil(() => runs.length > done);
    expect(Math.abs(sim.now - resumesAt)).toBeLessThan(90 * MINUTE);
    expect(broker.stats().runtime.resumesAt).toBeNull();
  });

  test('fail few executions though callers go on enqueueing', () => {
    const { sim, broker } = backlogWorld();
    for (const n of range(23, 800)) {
      sim.advance('1h');
      broker.enqueue('work', { n });
    }
    expect(failuresOf(sim).length).toBeLessThanOrEqual(50);
  });

  test('run within hours on a Workspace account, with no setting', () => {
    const { sim, runs, broker } = backlogWorld({ account: 'workspace' });
    sim.advance('3h');
    expect(runs).toHaveLength(800);
    expect(failuresOf(sim)).toEqual([]);
    expect(broker.stats().runtime.resumesAt).toBeNull();
  });

  test('fail few executions when a Workspace account’s 6 hours are spent', () => {
    const { sim, runs, broker } = backlogWorld({ account: 'workspace' });
    broker.enqueueMany('work', numbered(600, { ms: 20 * SECOND }));
    sim.advance('23h');
    expect(runs.length * 20 * SECOND).toBeGreaterThan(0.9 * 6 * HOUR);
    expect(failuresOf(sim).length).toBeLessThanOrEqual(50);
  });
});

describe('dailyRuntime is kept to within 10% once the function has been timed', () => {
  test.each([
    [280, 20],
    [100, 10],
    [5, 20],
  ])('by jobs of %i s at concurrency %i', (seconds, concurrency) => {
    const { sim, broker } = createWorld(concurrent(concurrency, { dailyRuntime: '60m' }), {
      account: 'workspace',
    });
    const data = { ms: seconds * SECOND };
    broker.enqueue('work', data);
    sim.advance('2d');
    sim.resetCounts();
    broker.enqueueMany('work', numbered(Math.ceil(12000 / seconds), data));
    sim.advance('23h');
    expect(sim.counts.triggerRuntime / MINUTE).toBeLessThanOrEqual(66);
    expect(sim.counts.triggerRuntime / MINUTE).toBeGreaterThanOrEqual(54);
    expect(broker.stats().runtime.resumesAt).toEqual(expect.any(Date));
  });
});

test('a job that would run far past dailyRuntime waits, quietly, for the next day', () => {
  const { sim, runs, broker } = createWorld(configured({ dailyRuntime: '20m' }));
  broker.enqueueMany('work', numbered(6, { ms: 280 * SECOND }));
  sim.advance('23h');
  expect(sim.counts.triggerRuntime / MINUTE).toBeLessThanOrEqual(22);
  expect(workersOf(sim).length).toBeLessThan(60);
  expect(broker.stats().runtime.resumesAt).toEqual(expect.any(Date));
  sim.advance('3h');
  expect(runs).toHaveLength(6);
});

test.each([10, 3000])(
  'a handler of %i ms that keeps the user lock stops no job, and is named',
  (ms) => {
    const { sim, runs, broker, logs } = createWorld(
      `function careless(data, job) { LockService.getUserLock().tryLock(1000); work(data, job); }`,
      { unknowns: { lockObjectsBlock: true, libraryUsesHostUserStores: true } },
    );
    const id = broker.enqueueMany('careless', numbered(100, { ms }));
    sim.advance('23h');
    expect(numbersOf(runs)).toEqual(range(100));
    expect(broker.getJob(id).counts).toEqual({ total: 100, succeeded: 100, failed: 0 });
    expect(logs().join('\n')).toMatch(/careless.*lock|lock.*careless/);
    expect(sim.counts.triggerRuntime / MINUTE).toBeLessThan(45);
  },
);

test('a generator of 40 minutes keeps its two triggers, since its lease is for one execution', () => {
  const { sim, broker } = createWorld(`function* slow(data, job) {
    for (let step = job.cursor ?? 0; step < 240; step++) {
      Utilities.sleep(10000);
      yield step + 1;
    }
  }`);
  broker.enqueue('slow');
  sim.runUntilIdle();
  expect(broker.stats().succeeded).toBe(1);
  expect(sim.counts.byName['triggers.create']).toBe(2);
});
