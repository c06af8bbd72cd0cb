const { createWorld } = require('../support/world');
const { SECOND, MINUTE, HOUR, DAY, dataOf, numbered } = require('../support/runs');

test.each([
  ['5s', 5 * SECOND],
  ['3m', 3 * MINUTE],
  ['1 day', DAY],
  ['40 days', 40 * DAY],
])('a job delayed by %s is never early and at most 75 s late', (delay, ms) => {
  for (const seed of ms > DAY ? [1] : [1, 2, 3]) {
    const { sim, host, runs, broker } = createWorld('', { seed });
    const due = sim.now + ms;
    const id = broker.enqueue('work', {}, { delay });
    expect(broker.getJob(id).state).toBe('delayed');
    sim.runUntilIdle({ limit: ms + HOUR });
    expect(runs).toHaveLength(1);
    expect(runs[0].at).toBeGreaterThanOrEqual(due);
    expect(runs[0].at).toBeLessThanOrEqual(due + 75 * SECOND);
    expect(host.triggers).toEqual([]);
  }
});

describe.each([1, 2])('with seed %i', (seed) => {
  test('waiting 20 hours costs under a minute of trigger runtime', () => {
    const { sim, runs, broker } = createWorld('', { seed });
    const runAt = new Date(sim.now + 20 * HOUR);
    broker.enqueue('work', {}, { runAt });
    sim.runUntilIdle();
    expect(runs[0].at - runAt).toBeGreaterThanOrEqual(0);
    expect(runs[0].at - runAt).toBeLessThanOrEqual(75 * SECOND);
    expect(sim.counts.triggerRuntime).toBeLessThan(MINUTE);
  });

  test('jobs with many delays, enqueued in any order, each run on time on a few triggers', () => {
    const { sim, host, runs } = createWorld('', { seed });
    const minutes = [600, 3, 1440, 45, 44, 2, 300, 7, 61, 4, 12, 5];
    const items = minutes.map((m) => ({ due: sim.now + m * MINUTE }));
    host.evaluate(
      '(items) => items.forEach((it) => JobBroker.enqueue(work, it, { runAt: new Date(it.due) }))',
      items,
    );
    sim.runUntilIdle();
    const lateness = runs.map((run) => run.at - run.data.due);
    expect(lateness).toHaveLength(minutes.length);
    expect(lateness.filter((ms) => ms < 0 || ms > 75 * SECOND)).toEqual([]);
    expect(sim.counts.peakTriggers).toBeLessThanOrEqual(4);
  });
});

test('a worker that comes just before a due alarm fires needs no fourth trigger', () => {
  const { sim, host, runs, broker } = createWorld('', { lateness: ['50s', '60s'] });
  const due = sim.now + 10 * MINUTE;
  for (const at of [due, due + HOUR]) broker.enqueue('work', at, { runAt: new Date(at) });
  sim.advance(due + SECOND - sim.now);
  expect(runs).toEqual([]);
  host.run('jobEventHandler');
  expect(dataOf(runs)).toEqual([due]);
  sim.runUntilIdle();
  expect(dataOf(runs)).toEqual([due, due + HOUR]);
  expect(sim.counts.peakTriggers).toBe(3);
});

test.each([true, false])('a past time runs now (pastTriggersFire: %s)', (pastTriggersFire) => {
  const { sim, runs, broker } = createWorld('', { unknowns: { pastTriggersFire } });
  const id = broker.enqueue('work', {}, { runAt: new Date(sim.now - DAY) });
  expect(broker.getJob(id).state).toBe('waiting');
  sim.advance('75s');
  expect(runs).toHaveLength(1);
});

test('a job for now does not wait for the wake-up of a far one', () => {
  const { sim, runs, broker } = createWorld();
  broker.enqueue('work', 'far', { delay: '2 days' });
  broker.enqueue('work', 'now');
  sim.advance('75s');
  expect(dataOf(runs)).toEqual(['now']);
});

test('a worker that is awake does not start a job early', () => {
  const { sim, runs, broker } = createWorld();
  const runAt = new Date(sim.now + 2 * MINUTE);
  broker.enqueue('work', { late: true }, { runAt });
  broker.enqueueMany('work', numbered(200, { ms: SECOND }));
  sim.runUntilIdle();
  expect(runs.find((run) => run.data.late).at).toBeGreaterThanOrEqual(runAt.getTime());
});

test('a job ten years ahead is kept, with its time', () => {
  const { sim, runs, broker } = createWorld();
  const runAt = new Date('2037-01-04T09:00:00Z');
  const id = broker.enqueue('work', {}, { runAt });
  sim.advance('2d');
  expect(runs).toEqual([]);
  expect(broker.getJob(id)).toMatchObject({ state: 'delayed', runAt });
});
