const { createWorld } = require('../support/world');
const {
  SECOND,
  MINUTE,
  configured,
  dataOf,
  killAtRun,
  mostAtOnce,
  numbered,
  numbersOf,
  range,
  workersOf,
} = require('../support/runs');

const QUEUES = configured({
  queues: { a: {}, b: {}, three: { concurrency: 3 }, ten: { concurrency: 10 } },
});
const on = (runs, queue) => runs.filter((run) => run.data.queue === queue);
const add = (broker, queue, count, ms, options) =>
  broker.enqueueMany('work', numbered(count, { queue, ms }), { queue, ...options });

describe('concurrency', () => {
  test.each([1, 2])('is 1 unless given, also with doubled firings (seed %i)', (seed) => {
    const { sim, runs, broker } = createWorld(QUEUES, { seed });
    sim.faults.doubleFiring({ rate: 0.5 });
    add(broker, 'default', 12, 70 * SECOND);
    sim.runUntilIdle();
    expect(runs.map((run) => run.data.n)).toEqual(range(12));
    expect(mostAtOnce(runs)).toBe(1);
  });

  test('is reached and not passed, also across kills', () => {
    const world = createWorld(QUEUES);
    const { sim, runs, broker } = world;
    add(broker, 'three', 120, 10 * SECOND);
    killAtRun(world, 20);
    sim.runUntilIdle();
    expect(runs).toHaveLength(121);
    expect(mostAtOnce(runs.filter((_, index) => index !== 19))).toBe(3);
  });

  test('of 10 does 2,000 s of work in 450 s, on at most 12 triggers', () => {
    const { sim, host, runs, broker } = createWorld(QUEUES);
    const start = sim.now;
    add(broker, 'ten', 200, 10 * SECOND);
    sim.runUntilIdle();
    expect(numbersOf(runs)).toEqual(range(200));
    expect(runs.at(-1).at - start).toBeLessThanOrEqual(450 * SECOND);
    expect(mostAtOnce(runs)).toBeLessThanOrEqual(10);
    expect(sim.counts.peakTriggers).toBeLessThanOrEqual(12);
    expect(host.triggers).toEqual([]);
  });

  test('starts no extra worker for one job, or for a few known to be quick', () => {
    const { sim, broker } = createWorld(QUEUES, { unknowns: { duplicateFirings: false } });
    add(broker, 'ten', 1, 10);
    sim.runUntilIdle();
    add(broker, 'ten', 20, 10);
    sim.runUntilIdle();
    expect(workersOf(sim)).toHaveLength(2);
  });

  test('over many wide queues leaves the host 8 trigger slots', () => {
    const names = range(5).map((n) => `q${n}`);
    const queues = Object.fromEntries(names.map((name) => [name, { concurrency: 10 }]));
    const { sim, runs, broker } = createWorld(configured({ queues }), { account: 'workspace' });
    broker.install();
    broker.enqueue('work', {}, { delay: '20m' });
    for (const name of names) add(broker, name, 12, 100 * SECOND);
    sim.advance('25m');
    expect(runs).toHaveLength(61);
    expect(sim.counts.peakTriggers).toBeLessThanOrEqual(12);
    expect(sim.executions.filter((it) => it.outcome !== 'ok')).toEqual([]);
  });
});

describe('fairness', () => {
  test('different queues run side by side', () => {
    const { sim, runs, broker } = createWorld(QUEUES);
    add(broker, 'a', 1, 250 * SECOND);
    add(broker, 'b', 1, 250 * SECOND);
    sim.runUntilIdle();
    expect(mostAtOnce(runs)).toBe(2);
  });

  test.each([
    ['a', 900, SECOND],
    ['a', 4, 280 * SECOND],
    ['ten', 150, 30 * SECOND],
  ])('a busy queue %s with %i jobs of %i ms does not starve another', (queue, count, ms) => {
    const { sim, runs, broker } = createWorld(QUEUES);
    add(broker, queue, count, ms, { priority: 100 });
    sim.advance('100s');
    add(broker, 'b', 1, 10);
    sim.advance('75s');
    expect(on(runs, 'b')).toHaveLength(1);
    sim.close();
  });

  test('fifteen queues with a backlog each all get a turn early', () => {
    const names = range(15).map((n) => `q${n}`);
    const queues = Object.fromEntries(names.map((name) => [name, {}]));
    const { sim, runs, broker } = createWorld(configured({ queues }), { account: 'workspace' });
    for (const name of names) add(broker, name, 30, 20 * SECOND);
    sim.runUntil(() => names.every((name) => on(runs, name).length > 0));
    expect(sim.now - sim.executions[0].start).toBeLessThan(4 * MINUTE);
    sim.close();
  });
});

describe('priority', () => {
  test('puts higher first, and equals in the order enqueued', () => {
    const { sim, runs, broker } = createWorld();
    broker.pause();
    [0, 5, -1, 5, 100, 0, -20].forEach((priority, n) => broker.enqueue('work', n, { priority }));
    broker.resume();
    sim.runUntilIdle();
    expect(dataOf(runs)).toEqual([4, 1, 3, 0, 5, 2, 6]);
  });

  test('lets an urgent job overtake a backlog that is being worked on', () => {
    const { sim, runs, broker } = createWorld();
    add(broker, 'default', 200, SECOND);
    sim.runUntil(() => runs.length === 30);
    broker.enqueue('work', 'urgent', { priority: 1 });
    sim.advance('15s');
    expect(dataOf(runs)).toContain('urgent');
    sim.runUntilIdle();
  });

  test('does not make a delayed job early', () => {
    const { sim, runs, broker } = createWorld();
    broker.enqueue('work', 'high', { priority: 9, delay: '10m' });
    broker.enqueue('work', 'low');
    sim.runUntilIdle();
    expect(dataOf(runs)).toEqual(['low', 'high']);
  });
});

describe('twenty queues', () => {
  const queuesWith = (limits) =>
    configured({ queues: Object.fromEntries(range(20).map((n) => [`q${n}`, limits])) });

  test('bring only a few more workers for a function that has not been timed', () => {
    const { sim, runs, broker } = createWorld(queuesWith({}));
    for (const n of range(20)) add(broker, `q${n}`, 5, 10);
    sim.runUntilIdle();
    expect(runs).toHaveLength(100);
    expect(sim.counts.byName['triggers.create']).toBeLessThanOrEqual(2 + 3);
  });

  test('do not keep a worker chasing a caller who adds to them in turn', () => {
    const { sim, runs, host } = createWorld(`${queuesWith({})}
      function addInTurn() {
        for (let n = 0; n < 600; n++) JobBroker.enqueue(work, { n }, { queue: 'q' + (n % 20) });
      }`);
    host.run('addInTurn');
    sim.runUntilIdle();
    expect(numbersOf(runs)).toEqual(range(600));
    const pollsOf = (worker) => worker.counts.byName['lock.releaseLock'];
    expect(Math.max(...workersOf(sim).map(pollsOf))).toBeLessThan(2 * 20);
  });

  test('with rate limits do not wait while a worker sleeps for another of them', () => {
    const { sim, runs, broker } = createWorld(queuesWith({ rateLimit: { count: 10, per: '1m' } }));
    for (const n of range(20)) add(broker, `q${n}`, 50, 10);
    sim.runUntilIdle();
    expect(runs).toHaveLength(1000);
    expect(sim.counts.triggerRuntime).toBeLessThanOrEqual(150 * SECOND);
  });
});

test('a job that is cancelled as it runs does not hide a new one from other workers', () => {
  const { sim, runs, broker } = createWorld(QUEUES);
  const id = broker.enqueue('work', { ms: 5 * MINUTE }, { queue: 'three' });
  sim.runUntil(() => runs.length === 1);
  broker.cancel(id);
  broker.enqueue('work', {}, { queue: 'three' });
  sim.runUntilIdle();
  expect(runs[1].at - runs[0].at).toBeLessThan(2 * MINUTE);
});
