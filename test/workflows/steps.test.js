const { configured, DAY, HOUR, killAtRun, killsOf, MINUTE, range } = require('../support/runs');
const { createFlowWorld } = require('./world');

describe('a step', () => {
  test('runs once, while the handler is called again from its first line', () => {
    const { finish, recorded } = createFlowWorld(`
      async function flow(data, job) {
        record('top');
        const first = await did(job, 'a');
        await job.sleep('1h');
        return first + (await did(job, 'b'));
      }`);
    expect(finish()).toMatchObject({ state: 'succeeded', result: 'ab', attempt: 1 });
    expect(recorded()).toEqual(['top', 'a', 'top', 'b']);
  });

  test('gives the same copy of its result the first time and later', () => {
    const { finish, recorded } = createFlowWorld(`
      async function flow(data, job) {
        const made = await job.step('make', () => ({ at: new Date(5), list: [1] }));
        made.list.push(2);
        const plain = [];
        for (const value of [false, 0, '', null, undefined]) plain.push(await job.step('plain', () => value));
        record([made.at instanceof Date, made.list instanceof Array, made.list, plain]);
        await job.sleep('1h');
      }`);
    expect(finish().state).toBe('succeeded');
    const seen = [true, true, [1, 2], [false, 0, '', null, undefined]];
    expect(recorded()).toEqual([seen, seen]);
  });

  test('whose result cannot be stored is not run again', () => {
    const { finish, recorded } = createFlowWorld(`
      async function flow(data, job) {
        await job.step('loop', () => { record('ran'); const it = {}; return (it.self = it); });
      }`);
    expect(finish(null, { retries: 3 }).error).toContain('result');
    expect(recorded()).toEqual(['ran']);
  });

  describe('that returns a Sheet', () => {
    const worldWith = (body) =>
      createFlowWorld(
        `const append = (n) => SpreadsheetApp.getActive().getSheetByName('Log').appendRow([n]);
        async function flow(data, job) { ${body} }`,
        { host: { sheets: { Log: [['Number']] } } },
      );

    test('by accident succeeds once, also as the last thing before the next of a chain', () => {
      const { host, broker, settle } = worldWith(`
        await job.step('many', () => [1, 2].map(append));
        await job.sleep('1h');
        return job.step('one', () => append(3));`);
      expect(settle(broker.enqueue(['flow', 'work'])).state).toBe('succeeded');
      expect(host.sheet('Log').values().flat()).toEqual(['Number', 1, 2, 3]);
    });

    test.each([
      'sheet.getName()',
      `await job.sleep('1h'); 'See ' + sheet`,
      'await job.call(double, { sheet })',
    ])('is named in the error of %s', (use) => {
      const { host, finish } = worldWith(`
        const sheet = await job.step('open', () => append(1)); ${use};`);
      expect(finish(null, { retries: 1 }).error).toMatch(/step "open" returned a Sheet.*its id/);
      expect(host.sheet('Log').values()).toHaveLength(2);
    });
  });

  test('may repeat its name in a loop', () => {
    const { finish, recorded } = createFlowWorld(`
      async function flow(data, job) {
        const results = [];
        for (const n of [1, 2, 3]) {
          results.push(await job.step('double', () => double(n)));
          await job.sleep('1m');
        }
        return results;
      }`);
    expect(finish().result).toEqual([2, 4, 6]);
    expect(recorded()).toEqual([1, 2, 3]);
  });

  test('may be added, and another removed, while a run is pending', () => {
    const flowOf = (...names) => `
      async function flow(data, job) {
        for (const name of ${JSON.stringify(names)}) await did(job, name);
        await job.waitFor('go');
        await did(job, 'last');
      }`;
    const { broker, finish, settle, setSource, recorded } = createFlowWorld(flowOf('old', 'kept'));
    const { id } = finish();
    setSource(flowOf('kept', 'new'));
    broker.signal(id, 'go');
    expect(settle(id).state).toBe('succeeded');
    expect(recorded()).toEqual(['old', 'kept', 'new', 'last']);
  });

  test('that fetches waits together with those of other workflows', () => {
    const { sim, broker } = createFlowWorld(`
      JobBroker.configure({ fetcher: UrlFetchApp, queues: { default: { concurrency: 100 } } });
      async function flow(n, job) {
        const get = async (path) => (await job.fetch('https://api.example.com/' + path)).getContentText();
        const first = await job.step('first', () => get(n));
        return job.step('second', () => get(first + '!'));
      }`);
    sim.onFetch('https://api.example.com/', ({ url }) => ({ body: url.slice(24), time: '1s' }));
    const id = broker.enqueueMany('flow', range(200));
    sim.runUntilIdle();
    expect(broker.results(id)).toEqual(range(200).map((n) => `${n}!`));
    expect(sim.counts.fetchRequests).toBe(400);
    expect(sim.counts.byService.fetch).toBeLessThan(20);
  });

  test('meets a daily quota at no cost, and no catch sees that', () => {
    const { sim, finish, recorded } = createFlowWorld(`
      async function flow(data, job) {
        await did(job, 'before');
        try { await job.step('mail', () => MailApp.sendEmail('ada@example.com', 'Hello', 'Text')); }
        catch (error) { record('caught'); }
      }`);
    sim.faults.exhaust('mail');
    expect(finish().state).toBe('succeeded');
    expect([recorded(), sim.mail.length]).toEqual([['before'], 1]);
  });
});

describe('a step that fails', () => {
  const FLAKY = `
    function flaky(name, fails) {
      return () => { record(name); if (timesRun(name) <= fails) throw new Error(name + ' broke'); };
    }`;
  function flakyWorld(source) {
    const timesRun = (name) => world.recorded().filter((it) => it === name).length;
    const world = createFlowWorld(FLAKY + source, { services: { timesRun } });
    return world;
  }

  test("has the job's retries, counted for each step", () => {
    const { finish, recorded } = flakyWorld(`
      async function flow(data, job) {
        await job.step('a', flaky('a', 2));
        await job.step('b', flaky('b', 2));
      }`);
    const job = finish(null, { retries: 2 });
    expect(job.state).toBe('succeeded');
    expect(recorded().join('')).toBe('aaabbb');
    expect(job.errors.map(({ attempt }) => attempt)).toEqual([1, 2, 1, 2]);
  });

  test('has its own retries and backoff if given, and then fails the job for good', () => {
    const { finish, runs } = flakyWorld(`
      async function flow(data, job) { await job.step('a', broken('a'), { retries: 1, backoff: '2h' }); }`);
    const job = finish(null, { retries: 5 });
    expect(job).toMatchObject({ state: 'failed', error: 'a broke' });
    expect(job.errors.map(({ attempt }) => attempt)).toEqual([1, 2]);
    expect(job.errors[1].stack).toMatch(/Code:\d+/);
    expect(runs).toHaveLength(2);
    expect(runs[1].at - runs[0].at).toBeGreaterThan(HOUR);
  });

  test('can be caught and undone, and throws the same on each later call', () => {
    const { finish, recorded } = flakyWorld(`
      async function flow(data, job) {
        await did(job, 'reserve');
        try {
          await job.step('charge', () => {
            record('charge');
            throw Object.assign(new TypeError('Declined'), { status: 402, code: 'CARD' });
          }, { retries: 1 });
        } catch (error) {
          record([error instanceof Error, error.name, error.message, error.status, error.code]);
          await did(job, 'release');
        }
        await job.sleep('1h');
      }`);
    const seen = [true, 'TypeError', 'Declined', 402, 'CARD'];
    expect(finish().state).toBe('succeeded');
    expect(recorded()).toEqual(['reserve', 'charge', 'charge', seen, 'release', seen]);
  });

  test('is logged once for each attempt, with its stack, though it is caught or beside others', () => {
    const { finish, logs } = flakyWorld(`
      async function flow(data, job) {
        await Promise.allSettled(['a', 'b'].map((name) => job.step(name, broken(name))));
        await job.sleep('1h');
        await job.step('c', broken('c'));
      }`);
    expect(finish(null, { retries: 1 }).state).toBe('failed');
    for (const name of ['a', 'b', 'c']) {
      const lines = logs().filter((line) => new RegExp(`${name} broke\\n +at .*Code`).test(line));
      expect(lines).toHaveLength(2);
    }
  });

  test('shows why its job is delayed', () => {
    const { sim, broker, start } = flakyWorld(`
      async function flow(data, job) { await job.step('a', broken('a')); }`);
    const id = start(null, { retries: 1, backoff: '1h' });
    sim.advance('5m');
    expect(broker.getJob(id)).toMatchObject({
      state: 'delayed',
      errors: [{ message: 'a broke' }],
      steps: [{ name: 'a', state: 'waiting', error: 'a broke' }],
    });
  });

  test('runs again after retry(id), which keeps the finished steps and the failures got past', () => {
    const { broker, finish, settle, recorded } = flakyWorld(`
      async function flow(data, job) {
        await job.step('optional', broken('optional')).catch(() => undefined);
        await did(job, 'a');
        await job.step('b', flaky('b', 1));
      }`);
    const { id, state } = finish();
    expect([state, broker.retry(id), settle(id).state]).toEqual(['failed', 1, 'succeeded']);
    expect(recorded()).toEqual(['optional', 'a', 'b', 'b']);
  });

  test('stores none of the jobs that it enqueued', () => {
    const { finish, recorded } = flakyWorld(`
      async function flow(data, job) {
        await job.step('a', () => { job.enqueue(double, 7); flaky('a', 2)(); });
      }`);
    expect(finish(null, { retries: 2 }).state).toBe('succeeded');
    expect(recorded()).toEqual(['a', 'a', 'a', 7]);
  });

  test('is not what an error between steps is: that uses up the retries of the job', () => {
    const { finish, recorded } = flakyWorld(`
      async function flow(data, job) { await did(job, 'a'); broken('between')(); }`);
    expect(finish(null, { retries: 2 })).toMatchObject({ state: 'failed', attempt: 3 });
    expect(recorded()).toEqual(['a', 'between', 'between', 'between']);
  });
});

describe('a long workflow', () => {
  const LOOP = `
    async function flow({ steps, ms, bytes }, job) {
      for (let n = 0; n < steps; n++) {
        await job.step('row', () => { record(n); Utilities.sleep(ms); return bytes && noise(bytes); });
      }
    }`;

  test('of 400 steps of 2 s outlives its executions, and a kill repeats only the step in flight', () => {
    const world = createFlowWorld(LOOP);
    const id = world.start({ steps: 400, ms: 2000 });
    killAtRun(world, 203);
    expect(world.settle(id)).toMatchObject({ state: 'succeeded', attempt: 1 });
    expect(world.recorded()).toEqual(range(400).toSpliced(202, 0, 202));
    expect(killsOf(world.sim)).toHaveLength(1);
  });

  test('costs no more calls than plain jobs, and ten times the steps cost at most twelve times', () => {
    const callsOf = (enqueue) => {
      const { sim, broker } = createFlowWorld(LOOP);
      enqueue(broker);
      sim.runUntilIdle();
      return sim.counts.calls;
    };
    const steps = (count) => callsOf((it) => it.enqueue('flow', { steps: count, ms: 2000 }));
    const plain = callsOf((it) => it.enqueueMany('work', Array(400).fill({ ms: 2000 })));
    const few = steps(400);
    expect(few).toBeLessThanOrEqual(plain);
    expect(steps(4000)).toBeLessThanOrEqual(12 * few);
  });

  test('may have 10,000 steps, and fails at the next', () => {
    const { finish, runs } = createFlowWorld(LOOP);
    const job = finish({ steps: 10_001, ms: 1 }, { idempotent: true });
    expect(job).toMatchObject({ state: 'failed', error: expect.stringContaining('10000 steps') });
    expect([runs.length, job.steps.length]).toEqual([10_000, 10_000]);
  });

  test.each([
    [800, false],
    [12_000, false],
    [12_000, true],
  ])(
    'whose results of %i bytes outgrow the store fails, repeats nothing, and lets other jobs run',
    (bytes, idempotent) => {
      const { sim, broker, finish, recorded } = createFlowWorld(LOOP);
      const job = finish({ steps: 2000, ms: 100, bytes }, { idempotent }, '1h');
      expect(job).toMatchObject({ state: 'failed', error: expect.stringContaining('overflow') });
      expect(recorded()).toEqual(range(recorded().length));
      const other = broker.enqueue('work');
      sim.runUntilIdle();
      expect(broker.getJob(other).state).toBe('succeeded');
    },
  );
});

test('workflows whose steps would overfill the store wait to begin, and no step runs twice', () => {
  const { sim, host, broker, runs, recorded } = createFlowWorld(`
    async function flow(n, job) {
      await job.step('read', () => (record(n), noise(900)));
      await job.sleep('1h');
    }`);
  broker.enqueueMany('flow', range(600));
  sim.advance('30m');
  expect(runs.length).toBeLessThan(600);
  sim.runUntilIdle({ limit: '6h' });
  expect(recorded().sort((a, b) => a - b)).toEqual(range(600));
  expect([broker.stats().succeeded, host.triggers]).toEqual([600, []]);
});

describe('a job that is put aside', () => {
  test('shows nothing to catch or finally', () => {
    const { broker, finish, settle, recorded } = createFlowWorld(`
      async function flow(data, job) {
        try {
          await job.sleep('1h');
          await job.call(double, 1);
          await job.map(double, [2]);
          await job.waitFor('go');
        } catch (error) { record('catch'); } finally { record('finally'); }
      }`);
    const { id } = finish();
    expect(recorded()).toEqual([1, 2]);
    broker.signal(id, 'go');
    settle(id);
    expect(recorded()).toEqual([1, 2, 'finally']);
  });

  test("holds no worker, no trigger and no place in its queue's concurrency", () => {
    const { host, broker, finish, settle } = createFlowWorld(`
      ${configured({ queues: { default: { concurrency: 1 } } })}
      async function flow(data, job) { await job.waitFor('go'); }`);
    expect(finish()).toMatchObject({ state: 'blocked', waitingFor: 'the signal "go"' });
    expect(host.triggers).toEqual([]);
    expect(settle(broker.enqueue('work')).state).toBe('succeeded');
    expect(broker.stats()).toMatchObject({ blocked: 1, running: 0 });
  });

  test.each([
    [`'90s'`, 1.5 * MINUTE],
    [`'30d'`, 30 * DAY],
    [`new Date(Date.now() + ${HOUR})`, HOUR],
    ['new Date(0)', 0],
  ])('never wakes early from sleep(%s), and is not much late', (time, ms) => {
    const { finish, runs } = createFlowWorld(`
      async function flow(data, job) {
        await did(job, 'before');
        await job.sleep(${time});
        await did(job, 'after');
      }`);
    finish(null, {}, '31d');
    expect(runs[1].at - runs[0].at).toBeGreaterThanOrEqual(ms);
    expect(runs[1].at - runs[0].at).toBeLessThan(ms + 2 * MINUTE);
  });

  test.each([`job.waitFor('never')`, `job.sleep('9d')`])('expires while in %s', (wait) => {
    const { finish } = createFlowWorld(`async function flow(data, job) { await ${wait}; }`);
    const job = finish(null, { expiresAfter: '1d' });
    expect(job).toMatchObject({ state: 'failed', error: expect.stringContaining('expired') });
    expect(job.finishedAt - job.createdAt).toBeLessThan(DAY + 5 * MINUTE);
  });
});

test('getJob lists each step and wait, while the job waits and after it has ended', () => {
  const { broker, finish, settle } = createFlowWorld(`
    async function flow(data, job) {
      await job.step('slow', () => Utilities.sleep(3000));
      await job.step('bad', broken('bad')).catch(() => undefined);
      await job.sleep('1h');
      await job.call(double, 1);
      await job.waitFor('go');
    }`);
  const { id, steps } = finish();
  const shown = (list) => list.map(({ name, state, error }) => [name, state, error]);
  const ended = [
    ['slow', 'succeeded', null],
    ['bad', 'failed', 'bad broke'],
    ['sleep', 'succeeded', null],
    ['double', 'succeeded', null],
  ];
  expect(shown(steps)).toEqual([...ended, ['go', 'waiting', null]]);
  expect(steps[0].finishedAt - steps[0].startedAt).toBe(3000);
  expect(steps[4].finishedAt).toBeNull();
  broker.signal(id, 'go');
  expect(shown(settle(id).steps)).toEqual([...ended, ['go', 'succeeded', null]]);
});

test('each function of a chain, and each firing of a schedule, has steps of its own', () => {
  const { sim, host, broker, recorded } = createFlowWorld(`
    async function flow(data, job) { await did(job, 'a'); await job.sleep('1m'); }`);
  broker.enqueue(['flow', 'flow']);
  host.evaluate(`JobBroker.schedule('s', flow).every('1h').times(2).start()`);
  sim.runUntilIdle();
  expect(recorded()).toEqual(['a', 'a', 'a', 'a']);
});

describe('a mistake', () => {
  test.each([
    `job.step('a', () => 1)`,
    `job.sleep('1h')`,
    `job.waitFor('go')`,
    `job.call(double, 1)`,
    `job.map(double, [1])`,
    `[1, 2].forEach(async (n) => { await job.step('a', () => n); })`,
    `job.sleep('1h'); await did(job, 'a')`,
  ])('%s with no await fails the job, and says so', (code) => {
    const { finish } = createFlowWorld(`async function flow(data, job) { ${code}; }`);
    const job = finish(null, { retries: 2 });
    expect(job).toMatchObject({ state: 'failed', attempt: 1 });
    expect(job.error).toContain('"await" is missing');
  });

  test.each([
    [`job.step('a', () => job.sleep('1h'))`, "inside a step's function"],
    [`job.step('a', double(1))`, 'The second argument of job.step'],
    [`job.step(() => 1)`, 'job.step'],
    [`job.step('a', () => 1, { retry: 2 })`, 'retry'],
    [`job.sleep('soon')`, 'The time to sleep'],
    [`job.waitFor('go', '1d')`, 'job.waitFor'],
    [`job.call(double, 1, { id: 'x' })`, 'takes no "id"'],
    [`job.map(double, [1], { unique: true })`, '"unique"'],
    [`job.call(double, 1, { group: 'g' })`, 'its own group'],
  ])('%s is refused', (code, message) => {
    const { finish } = createFlowWorld(`async function flow(data, job) { await ${code}; }`);
    expect(finish(null, { group: 'g' }).error).toContain(message);
  });

  test('a step in a generator is refused', () => {
    const { finish } = createFlowWorld(`async function* flow(data, job) { await did(job, 'a'); }`);
    expect(finish().error).toContain('in a generator');
  });
});
