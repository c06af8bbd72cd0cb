const { killAtRun, killsOf, MINUTE, range, SECOND } = require('../support/runs');
const { createApiWorld, repeatsIn } = require('./api-world');

const HANGS = { hangs: true };
const timeoutsOf = (calls) => calls.flatMap(({ args }) => args.map((it) => it.timeoutSeconds));

describe('a request that hangs', () => {
  test('has 60 s unless it is given another time', () => {
    const world = createApiWorld(
      `async function timed(n, job) { await job.fetch(urlOf(n), { timeoutSeconds: [undefined, 7, 200][n] }); }`,
    );
    world.finish('timed', 3);
    expect(timeoutsOf(world.calls)).toEqual([60, 7, 200]);
  });

  test('never has more than the execution has left', () => {
    const world = createApiWorld(
      `async function late(n, job) { Utilities.sleep(60000); await job.fetch(urlOf(n), { timeoutSeconds: 900 }); }`,
      { server: () => HANGS },
    );
    expect(world.finish('late', 1).failed).toBe(1);
    expect(Math.max(...timeoutsOf(world.calls))).toBeLessThan(285);
    expect(killsOf(world.sim)).toEqual([]);
  });

  test.each([true, false])(
    'fails its own job alone (named in the error: %s)',
    (fetchErrorsNameUrl) => {
      const hangs = (n) => n % 50 === 1;
      const world = createApiWorld('', {
        server: (n) => (hangs(n) ? HANGS : {}),
        unknowns: { fetchErrorsNameUrl },
      });
      world.finish('get', 200);
      expect(world.failed().map(({ data }) => data)).toEqual(range(200).filter(hangs));
      expect(killsOf(world.sim)).toEqual([]);
    },
  );

  test('kills nothing when the whole of a full call hangs late in an execution', () => {
    const isDown = (since) => since > 250 * SECOND && since < 345 * SECOND;
    const world = createApiWorld('', {
      server: (_, { since }) => (isDown(since) ? HANGS : { time: '4s' }),
    });
    // A request that has hung for its whole timeout fails, and so needs a retry after the outage.
    expect(world.finish('get', 1400, { retries: 1, backoff: '1m' }).succeeded).toBe(1400);
    expect(killsOf(world.sim)).toEqual([]);
  });
});

describe('jobs do not run out of time because others were started beside them', () => {
  /** Every job runs once, in not much more trigger time than `least`. */
  function expectSmoothRun(world, runs, count, least) {
    expect(world.finish(runs, count).succeeded).toBe(count);
    expect(killsOf(world.sim)).toEqual([]);
    expect(world.started()).toEqual(range(count));
    expect(world.sim.counts.triggerRuntime).toBeLessThan(1.3 * least);
  }

  test('with a slow server', () => {
    const world = createApiWorld('', { server: () => ({ time: '50s' }) });
    expectSmoothRun(world, 'post', 300, 15 * 50 * SECOND);
  });

  test('with many requests in turn', () => {
    const world = createApiWorld(
      `async function pages(n, job) {
        record(n);
        for (let page = 0; page < 10; page++) await job.fetch(urlOf(n));
      }`,
      { server: () => ({ time: '10s' }) },
    );
    expectSmoothRun(world, 'pages', 120, 6 * 100 * SECOND);
  });

  test('with slow code before the request', () => {
    const world = createApiWorld(
      `async function slow(n, job) { Utilities.sleep(25000); await post(n, job); }`,
    );
    expectSmoothRun(world, 'slow', 30, 30 * 25 * SECOND);
  });

  test.each([20, 60])('with %i s of code after a POST, which is sent once', (seconds) => {
    const world = createApiWorld(
      `async function slow(n, job) { await post(n, job); Utilities.sleep(${seconds * SECOND}); }`,
    );
    expect(world.finish('slow', 30).succeeded).toBe(30);
    expect(world.asked()).toEqual(range(30));
    expect(killsOf(world.sim)).toEqual([]);
  });

  test('when their code turns slow without warning', () => {
    const world = createApiWorld(
      `async function slow(n, job) { await get(n, job); if (n >= 120) Utilities.sleep(10000); }`,
    );
    expect(world.finish('slow', 200, { retries: 0 }).succeeded).toBe(200);
    expect(killsOf(world.sim)).toEqual([]);
  });

  test.each([
    ['code', 215, 'Utilities.sleep(300)'],
    ['another request', 141, 'await job.fetch(urlOf(n + 1000))'],
  ])('when the server turns slow, and a POST is followed by %s', (_, slowFrom, rest) => {
    const isSlow = (since) => since > slowFrom * SECOND && since < 345 * SECOND;
    const world = createApiWorld(`async function order(n, job) { await post(n, job); ${rest}; }`, {
      server: (_, { since }) => ({ time: isSlow(since) ? '58s' : '4s' }),
    });
    expect(world.finish('order', 700).succeeded).toBe(700);
    expect(repeatsIn(world.asked())).toEqual([]);
  });

  test('a POST in a step is not sent again when its job has to start again', () => {
    const isSlow = (since) => since > 215 * SECOND && since < 345 * SECOND;
    const world = createApiWorld(
      `async function order(n, job) {
        await job.step('post', () => post(n, job));
        record(n + 1000);
        await job.fetch(urlOf(n + 1000));
      }`,
      { server: (_, { since }) => ({ time: isSlow(since) ? '58s' : '4s' }) },
    );
    expect(world.finish('order', 700).succeeded).toBe(700);
    expect(repeatsIn(world.started())).not.toEqual([]);
    expect(repeatsIn(world.asked().filter((n) => n < 1000))).toEqual([]);
  });

  test("a generator's timeout does not count the others' time", () => {
    const world = createApiWorld(`async function* pages(n, job) {
      for (let page = job.cursor ?? 0; page < 4; page++) {
        await job.fetch(urlOf(n));
        Utilities.sleep(500);
        yield page + 1;
      }
    }`);
    expect(world.finish('pages', 40, { timeout: '20s' }).succeeded).toBe(40);
  });
});

test('a job whose requests cannot fit in one execution fails, and says what to do', () => {
  const world = createApiWorld(
    `async function endless(n, job) { do await job.fetch(urlOf(n)); while (n === 1); }`,
    { server: () => ({ time: '10s' }) },
  );
  expect(world.finish('endless', 5)).toMatchObject({ succeeded: 4, failed: 1 });
  expect(world.failed()[0].errors[0].message).toContain('must be a generator');
  expect(world.sim.counts.triggerRuntime).toBeLessThan(13 * MINUTE);
});

describe('a kill', () => {
  test('repeats little finished work of idempotent jobs that are slow after their call', () => {
    const world = createApiWorld(
      `async function slow(n, job) { await job.fetch(urlOf(n)); Utilities.sleep(4000); record(n); }`,
    );
    world.start('slow', 20, { idempotent: true });
    killAtRun(world, 15);
    world.sim.runUntilIdle();
    expect(new Set(world.started()).size).toBe(20);
    expect(repeatsIn(world.started()).length).toBeLessThanOrEqual(4);
  });

  test.each(['before', 'after'])(
    '%s a call repeats only the jobs under way, and uses no retry',
    (when) => {
      const world = createApiWorld();
      world.sim.faults.kill({ on: 'fetch', nth: 3, when });
      expect(world.finish('get', 400, { retries: 0 }).succeeded).toBe(400);
      const inFlight = world.calls[2].args.map(({ url }) => Number(/n=(\d+)/.exec(url)[1]));
      expect(repeatsIn(world.started())).toEqual(inFlight);
      expect(world.runs.filter(({ attempt }) => attempt > 1)).toEqual([]);
    },
  );

  test('in two calls running is charged to no job', () => {
    const world = createApiWorld();
    world.sim.faults.kill({ on: 'fetch', times: 2, when: 'after' });
    expect(world.finish('get', 30, { retries: 0 }).succeeded).toBe(30);
    expect(killsOf(world.sim)).toHaveLength(2);
  });

  const FOR_EVER = 'if (n === 7) for (;;) Utilities.sleep(60000);';

  test.each([
    ['before its request', `${FOR_EVER} await get(n, job);`],
    ['after its request', `await get(n, job); ${FOR_EVER}`],
    ['in a bulk call', `await job.together(bulk, n);`],
  ])('that one job causes each time, %s, fails only that job', (_, body) => {
    const world = createApiWorld(`
      function bulk(items) { for (const n of items) { ${FOR_EVER} } }
      async function risky(n, job) { ${body} }`);
    expect(world.finish('risky', 60, { retries: 0 }).succeeded).toBe(59);
    expect(world.failed()).toMatchObject([{ data: 7 }]);
    expect(killsOf(world.sim).length).toBeLessThanOrEqual(4);
  });
});
