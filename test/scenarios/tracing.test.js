const { readFileSync } = require('node:fs');
const { createWorld, thrownBy } = require('../support/world');
const { MINUTE, configured, dataOf, killAtRun, numbered, range } = require('../support/runs');

const PASTED = readFileSync(require.resolve('../../dist/JobBroker.js'), 'utf8');

const SOURCE = `${configured({ queues: { mail: {}, reports: {} } })}
  function readTotal(order) { return order.lines.total; }
  function charge(order, job) {
    record(order, job.attempt);
    if (job.attempt === 1 && order.isFlaky) throw new Error('HTTP 500');
    return readTotal(order);
  }
  async function chargeLater(order) { await null; return readTotal(order); }
  function* chargeEach(order) { yield 1; readTotal(order); }
  function mail() { MailApp.sendEmail('ada@example.com', 'Hello', 'Text'); }
  function misuse() { JobBroker.enqueue(work, null, { queue: 'undeclared' }); }
  function counted(data, job) { throw new Error('Attempt ' + job.attempt); }`;

/** The function of each frame in a stack, without the object that it was called on. */
const functionsIn = (stack) =>
  [...stack.matchAll(/\bat (?:async )?(?:(?:\S+\.)?(\S+) \()?\S+:\d+:\d+/g)].map(
    ([, name]) => name,
  );

/** Runs one job to its end, and gives what `getJob` then says. */
function finish({ sim, broker }, ...args) {
  const id = broker.enqueue(...args);
  sim.runUntilIdle();
  return broker.getJob(id);
}

describe.each([
  ['the library', (host) => createWorld(SOURCE, { host })],
  [
    'the pasted build',
    (host) => createWorld(`${PASTED}\n${SOURCE}`, { host: { ...host, library: false } }),
  ],
])('stacks in %s', (_, newWorld) => {
  test('each failed attempt is kept with the host’s frames, and none of ours', () => {
    const world = newWorld();
    const { errors, error } = finish(world, 'charge', { isFlaky: true }, { retries: 2 });
    expect(errors).toMatchObject([
      { attempt: 1, message: 'HTTP 500' },
      { attempt: 2, message: expect.stringContaining('total') },
      { attempt: 3, message: error },
    ]);
    expect(errors.map(({ stack }) => functionsIn(stack))).toEqual([
      ['charge'],
      ['readTotal', 'charge'],
      ['readTotal', 'charge'],
    ]);
    expect(errors[1].stack).toMatch(/readTotal \(\w+:\d+:\d+\)/);
    errors.forEach(({ at }, index) => {
      expect(at).toEqual(expect.any(Date));
      expect(at - world.runs[index].at).toBeLessThan(1000);
    });
  });

  test('every failed attempt is logged with its stack and the job’s logId', () => {
    const world = newWorld();
    const options = { id: 'ada@example.com', retries: 2 };
    const { logId } = finish(world, 'charge', { isFlaky: true }, options);
    const lines = world.logs().filter((text) => /\bat \S*charge \(/.test(text));
    expect(lines.filter((text) => text.includes(logId))).toEqual([
      expect.stringContaining('HTTP 500'),
      expect.stringContaining('readTotal ('),
      expect.stringContaining('readTotal ('),
    ]);
    expect(world.logs().join()).not.toContain('ada@example.com');
  });

  test('the worker’s summary has the stack', () => {
    const world = newWorld();
    finish(world, 'charge', {});
    const [{ code, message }] = world.errors();
    expect(code).toBe('JOBS_FAILED');
    expect(message).toMatch(/readTotal \(\w+:\d+:\d+\)/);
    expect(functionsIn(message)).toEqual(['readTotal', 'charge']);
  });

  test.each([
    ['chargeLater', ['readTotal', 'chargeLater']],
    ['chargeEach', ['readTotal', 'chargeEach']],
    ['mail', ['mail']],
    ['misuse', ['misuse']],
  ])('%s has only the host’s frames', (name, functions) => {
    const { errors } = finish(newWorld({ refusedScopes: ['mail'] }), name, {});
    expect(functionsIn(errors[0].stack)).toEqual(functions);
  });
});

describe('errors', () => {
  test('are the last five, oldest first', () => {
    const { errors } = finish(createWorld(SOURCE), 'counted', null, { retries: 6, backoff: 0 });
    expect(errors.map(({ attempt, message }) => [attempt, message])).toEqual(
      range(5, 3).map((attempt) => [attempt, `Attempt ${attempt}`]),
    );
  });

  test('are none for a job that has not failed', () => {
    expect(finish(createWorld(), 'work').errors).toEqual([]);
  });

  test('show while a retry waits, and stay after it has succeeded', () => {
    const { sim, broker } = createWorld(SOURCE);
    const order = { isFlaky: true, lines: { total: 5 } };
    const id = broker.enqueue('charge', order, { retries: 1, backoff: '1h' });
    const errors = [{ attempt: 1, message: 'HTTP 500' }];
    sim.advance('10m');
    expect(broker.getJob(id)).toMatchObject({ state: 'delayed', errors });
    sim.runUntilIdle();
    expect(broker.getJob(id)).toMatchObject({ state: 'succeeded', errors });
  });

  test.each([
    [`throw 'No such order.'`, /No such order/],
    [`job.fail('No such order.')`, /No such order/],
    ['return false', /false/],
    [`throw { message: 'Odd', get stack() { throw new Error('Odder'); } }`, /Odd/],
    [`throw { get message() { throw new Error('Odd'); } }`, /cannot be shown/],
  ])('have an entry for a handler that ends with %s', (body, message) => {
    const { errors } = finish(createWorld(`function odd(data, job) { ${body}; }`), 'odd');
    expect(errors).toMatchObject([{ attempt: 1, message: expect.stringMatching(message) }]);
  });

  test('have an entry for a job that was killed twice', () => {
    const world = createWorld();
    const id = world.broker.enqueue('work', { ms: 1000 });
    killAtRun(world, 1);
    killAtRun(world, 2);
    world.sim.runUntilIdle();
    const { errors, error } = world.broker.getJob(id);
    expect(errors).toMatchObject([{ attempt: 1, message: error }]);
  });

  test('reach onFailure on the job', () => {
    const world = createWorld(`${SOURCE} function told(failure, job) { record(job.errors); }`);
    finish(world, 'counted', null, { retries: 1, onFailure: 'told' });
    expect(world.runs[0].data).toMatchObject([{ message: 'Attempt 1' }, { message: 'Attempt 2' }]);
    expect(functionsIn(world.runs[0].data[1].stack)).toEqual(['counted']);
  });

  test('with equal stacks store them once, so 8,000 cost under a byte each', () => {
    const failAll = (thrown) => {
      const { sim, host, broker } = createWorld(`
        function sendTheInvoiceToTheAccountingSystem() { throw ${thrown}; }
        function prepareTheInvoiceForThisCustomer() { sendTheInvoiceToTheAccountingSystem(); }
        function invoice() { prepareTheInvoiceForThisCustomer(); }`);
      broker.enqueueMany('invoice', numbered(8000), { idempotent: true });
      sim.runUntilIdle();
      return { size: host.properties().size, broker };
    };
    const { size, broker } = failAll(`new Error('HTTP 500')`);
    const failed = broker.listJobs({ state: 'failed', limit: 8000 });
    expect(failed).toHaveLength(8000);
    const stacks = [...new Set(failed.map(({ errors }) => errors[0].stack))];
    expect(stacks.map((stack) => functionsIn(stack).length)).toEqual([3]);
    expect(size - failAll(`'HTTP 500'`).size).toBeLessThan(8000);
  });
});

describe('createdAt, startedAt and logId', () => {
  test('give the enqueue and the first start, through retries', () => {
    const { sim, runs, broker } = createWorld(SOURCE);
    const began = sim.now;
    const id = broker.enqueue('charge', {}, { delay: '1h', retries: 1, backoff: '1h' });
    const { createdAt, startedAt, logId } = broker.getJob(id);
    expect(createdAt.getTime()).toBeGreaterThanOrEqual(began);
    expect(createdAt.getTime()).toBeLessThan(sim.now);
    expect([startedAt, logId]).toEqual([null, expect.stringMatching(/\w/)]);
    sim.runUntilIdle();
    const failed = broker.getJob(id);
    expect(failed).toMatchObject({ state: 'failed', createdAt, logId });
    expect(Math.abs(failed.startedAt - runs[0].at)).toBeLessThan(1000);
  });

  test('show the start of a job that is still running', () => {
    const { sim, runs, broker } = createWorld();
    const id = broker.enqueue('work', { ms: MINUTE });
    sim.runUntil(() => runs.length === 1);
    const { state, startedAt } = broker.getJob(id);
    expect([state, startedAt]).toEqual(['running', expect.any(Date)]);
    expect(Math.abs(startedAt - runs[0].at)).toBeLessThan(1000);
  });

  test('are each item’s own in a batch', () => {
    const { sim, runs, broker } = createWorld();
    const id = broker.enqueueMany('work', numbered(4, { ms: 3000 }));
    sim.runUntilIdle();
    const items = broker.listJobs({ batch: id });
    expect(new Set(items.map(({ logId }) => logId)).size).toBe(4);
    for (const { data, startedAt } of items) {
      expect(Math.abs(startedAt - runs[data.n].at)).toBeLessThan(1000);
    }
    const batch = broker.getJob(id);
    expect(batch.createdAt).toEqual(items[0].createdAt);
    expect(Math.abs(batch.startedAt - runs[0].at)).toBeLessThan(1000);
  });
});

describe('retry(id, { data })', () => {
  const CORRECTED = { lines: { total: 5 }, on: new Date(0) };

  test('runs the job with the corrected data', () => {
    const world = createWorld(SOURCE);
    const { id } = finish(world, 'charge', {});
    expect(world.broker.retry(id, { data: CORRECTED })).toBe(1);
    world.sim.runUntilIdle();
    expect(world.broker.getJob(id)).toMatchObject({
      state: 'succeeded',
      data: CORRECTED,
      result: 5,
    });
  });

  test('gives the data to the step of a chain that failed', () => {
    const world = createWorld(`${SOURCE} function load() { record('load'); return {}; }`);
    const { id } = finish(world, ['load', 'charge', 'work']);
    world.broker.retry(id, { data: CORRECTED });
    world.sim.runUntilIdle();
    expect(dataOf(world.runs)).toEqual(['load', {}, CORRECTED, 5]);
  });

  test('checks the data as enqueue does, and leaves the job failed if it is refused', () => {
    const world = createWorld(`${SOURCE}
      JobBroker.define('checked', { run: charge, validate: (order) => 'lines' in order });`);
    const { id } = finish(world, 'checked', { lines: null });
    for (const data of [{}, { lines: NaN }]) {
      expect(thrownBy(() => world.broker.retry(id, { data })).code).toBe('INVALID_DATA');
    }
    expect(world.broker.getJob(id)).toMatchObject({ state: 'failed', data: { lines: null } });
  });

  test('is refused for a batch or a queue, whose jobs each have their own', () => {
    const { sim, broker } = createWorld(SOURCE);
    const id = broker.enqueueMany('charge', numbered(2));
    sim.runUntilIdle();
    for (const target of [id, { queue: 'default' }]) {
      expect(thrownBy(() => broker.retry(target, { data: CORRECTED })).code).toMatch(/^INVALID_/);
    }
    expect(broker.stats().failed).toBe(2);
  });
});

test('listJobs({ name }) filters by function, alone and with other filters', () => {
  const { sim, host, broker } = createWorld(
    `${SOURCE} const typed = JobBroker.define('typed', { run() {} });`,
  );
  broker.enqueueMany('work', numbered(3));
  broker.enqueue('charge', { n: 3 });
  broker.enqueue('charge', { n: 4 }, { delay: '1h' });
  broker.enqueue('typed', { n: 5 });
  sim.advance('5m');
  const numbersIn = (jobs) => jobs.map(({ data }) => data.n);
  expect(numbersIn(broker.listJobs({ name: 'charge' }))).toEqual([4, 3]);
  expect(numbersIn(broker.listJobs({ name: 'charge', state: 'failed' }))).toEqual([3]);
  expect(numbersIn(broker.listJobs({ name: 'work', limit: 2 }))).toEqual([2, 1]);
  expect(broker.listJobs({ name: 'other' })).toEqual([]);
  expect(numbersIn(host.evaluate('JobBroker.listJobs({ name: charge })'))).toEqual([4, 3]);
  expect(numbersIn(host.evaluate('JobBroker.listJobs({ name: typed })'))).toEqual([5]);
});

describe('cancel({ queue })', () => {
  test('empties that queue and no other, and calls nothing back', () => {
    const { sim, host, runs, broker } = createWorld(SOURCE);
    broker.pause();
    const options = { queue: 'mail', onSuccess: 'work', onFailure: 'work' };
    const ids = [
      broker.enqueue('work', 'due', options),
      broker.enqueue('work', 'delayed', { ...options, delay: '1h' }),
      broker.enqueueMany('work', numbered(500), { queue: 'mail', onComplete: 'work' }),
    ];
    broker.enqueue('work', 'other');
    expect(broker.cancel({ queue: 'mail' })).toBeTruthy();
    expect(broker.cancel({ queue: 'mail' })).toBeFalsy();
    expect(broker.getJob(ids[2]).state).toBe('cancelled');
    expect(broker.stats().queues.mail).toMatchObject({ waiting: 0, delayed: 0, cancelled: 502 });
    broker.resume();
    sim.runUntilIdle();
    expect(dataOf(runs)).toEqual(['other']);
    expect(host.triggers).toEqual([]);
  });

  test('stops a backlog that is under way at the next save', () => {
    const { sim, runs, broker } = createWorld(SOURCE);
    broker.enqueueMany('work', numbered(100, { ms: 1000 }), { queue: 'mail' });
    sim.runUntil(() => runs.length === 5);
    broker.cancel({ queue: 'mail' });
    sim.runUntilIdle();
    expect(runs.length).toBeLessThan(20);
  });

  test('refuses a queue that is unknown or not given', () => {
    const { broker } = createWorld(SOURCE);
    broker.enqueue('work', null, { delay: '1h' });
    expect(thrownBy(() => broker.cancel({ queue: 'mial' })).code).toBe('UNKNOWN_QUEUE');
    expect(thrownBy(() => broker.cancel({})).code).toMatch(/^(INVALID_|UNKNOWN_QUEUE)/);
    expect(broker.stats().delayed).toBe(1);
  });
});

describe('a defined job stands wherever a function may', () => {
  const DEFINED = `${SOURCE}
    const double = JobBroker.define('double', { run: (n) => (record(n), 2 * n) });
    const notify = JobBroker.define('notify', {
      queue: 'mail',
      retries: 1,
      run(told) {
        record(told, this.attempt);
        if (this.attempt === 1) throw new Error('HTTP 500');
      },
    });
    function parent(data, job) { job.enqueue(double, 1); }`;

  function run(code) {
    const world = createWorld(DEFINED);
    world.host.evaluate(`void ${code}`);
    world.sim.runUntilIdle();
    return world;
  }

  test.each([
    ['JobBroker.enqueue(double, 1)', [1]],
    ['JobBroker.enqueueMany(double, [1, 2])', [1, 2]],
    [`JobBroker.schedule('s', double, 1).instant().start()`, [1]],
    ['JobBroker.enqueue([double, { run: double, delay: 1000 }, work], 1)', [1, 2, 4]],
    ['JobBroker.enqueue(parent)', [1]],
    ['JobBroker.enqueueAsyncJob(double, 1)', [1]],
    ['JobBroker.createDelaydJob(new Date()).performLater(double, 1)', [1]],
  ])('%s', (code, data) => {
    expect(dataOf(run(code).runs)).toEqual(data);
  });

  test.each([
    ['JobBroker.enqueue(double, 1, { onSuccess: notify })', 2],
    [`JobBroker.enqueue(double, 1, { onSuccess: 'notify' })`, 2],
    [
      'JobBroker.enqueue(counted, 1, { onFailure: notify })',
      { error: 'Attempt 1', timeout: false },
    ],
    [
      'JobBroker.enqueueMany(double, [1], { onComplete: notify })',
      { total: 1, succeeded: 1, failed: 0 },
    ],
  ])('as a callback it brings its queue and retries: %s', (code, told) => {
    const { runs, broker, errors } = run(code);
    expect(runs.slice(-2)).toMatchObject([
      { data: told, attempt: 1 },
      { data: told, attempt: 2 },
    ]);
    expect(broker.listJobs({ queue: 'mail' })).toMatchObject([
      { name: 'notify', state: 'succeeded' },
    ]);
    expect(errors()).toEqual([]);
  });
});
