const { readFileSync } = require('node:fs');
const { dataOf, MINUTE, mostInWindow, range, workersOf } = require('../support/runs');
const { createWorld, thrownBy } = require('../support/world');
const { createApiWorld, sorted } = require('./api-world');

const KEEP = 'function keep(result) { record(result); }';
const textsIn = (runs) => dataOf(runs).filter((it) => typeof it === 'string');
const itemsUpTo = (count) => range(count).map((n) => `item ${n}`);

test('each job of a batch gets its own response, from calls of at most 100', () => {
  const world = createApiWorld(
    `function check(text, job) { record(text === 'item ' + job.data ? 'own' : text); }`,
  );
  expect(world.finish('get', 320, { onSuccess: 'check' }).failed).toBe(0);
  expect(textsIn(world.runs)).toEqual(Array(320).fill('own'));
  expect(world.asked()).toEqual(range(320));
  expect(Math.max(...world.sizes())).toBe(100);
  expect(world.calls.length).toBeLessThanOrEqual(6);
});

test('single jobs of different functions share a call', () => {
  const { sim, broker, sizes, finish } = createApiWorld();
  // A function's first run shows that it waits.
  for (const runs of ['get', 'post']) finish(runs, 1);
  broker.pause();
  const ids = range(4).map((n) => broker.enqueue(n % 2 ? 'post' : 'get', n, { queue: 'api' }));
  broker.resume();
  sim.runUntilIdle();
  expect(sizes()).toEqual([1, 1, 4]);
  expect(broker.getJob(ids[2])).toMatchObject({ state: 'succeeded', result: 'item 2' });
});

test('the steps of chains wait together', () => {
  const world = createApiWorld(`${KEEP}
    async function next(n, job) { await job.fetch(urlOf(n)); return n + 10; }`);
  world.finish(['next', 'get', 'keep'], 10);
  expect(textsIn(world.runs).sort()).toEqual(itemsUpTo(20).slice(10));
  expect(world.sizes()).toEqual([10, 10]);
});

test('the firings of schedules wait together', () => {
  const { sim, host, sizes, asked } = createApiWorld();
  host.evaluate(`for (const n of [0, 1, 2])
    JobBroker.schedule('s' + n, get, n, { queue: 'api' }).daily('10:00').times(2).start()`);
  sim.runUntilIdle({ limit: '3d' });
  expect(asked()).toEqual([0, 0, 1, 1, 2, 2]);
  expect(sizes()).toEqual([3, 3]);
});

test('async generators share a call for each page, and outlive an execution', () => {
  const world = createApiWorld(
    `async function* pages(n, job) {
      for (let page = job.cursor ?? 0; page < 50; page++) {
        await job.fetch(urlOf(50 * n + page));
        Utilities.sleep(100);
        yield page + 1;
      }
    }`,
    { server: () => ({ time: '8s' }) },
  );
  expect(world.finish('pages', 10).succeeded).toBe(10);
  expect(world.asked()).toEqual(range(500));
  expect(new Set(world.calls.map(({ execution }) => execution.id)).size).toBeGreaterThan(1);
  expect(world.calls.length).toBeLessThan(60);
});

test('the steps of workflows wait together', () => {
  const world = createApiWorld(`async function flow(n, job) {
    const text = await job.step('look', async () => (await job.fetch(urlOf(n))).getContentText());
    await job.sleep('1h');
    record(text);
  }`);
  world.finish('flow', 10);
  expect(dataOf(world.runs).sort()).toEqual(itemsUpTo(10));
  expect(world.sizes()).toEqual([10]);
});

test('fetches one after another share a call for each round', () => {
  const world = createApiWorld(`async function thrice(n, job) {
    for (const round of [0, 1, 2]) record((await job.fetch(urlOf(3 * n + round))).getContentText());
  }`);
  world.finish('thrice', 10);
  expect(dataOf(world.runs).sort()).toEqual(itemsUpTo(30).sort());
  expect(world.sizes()).toEqual([10, 10, 10]);
});

test('fetches under Promise.all keep their order, on a queue of concurrency 1 too', () => {
  const { sim, broker, sizes } = createApiWorld(`async function many(count, job) {
    const all = Array.from({ length: count }, (_, n) => job.fetch(urlOf(n)));
    return (await Promise.all(all)).map((response) => response.getContentText());
  }`);
  const id = broker.enqueue('many', 250);
  sim.runUntilIdle();
  expect(broker.getJob(id).result).toEqual(itemsUpTo(250));
  expect(sizes()).toEqual([100, 100, 50]);
});

test.each([1, 7, 250])('a concurrency of %i is the most jobs under way', (concurrency) => {
  const world = createApiWorld(
    `async function counted(n, job) { record(1); await job.fetch(urlOf(n)); record(-1); }`,
    { limits: { concurrency }, server: () => ({ time: '10s' }) },
  );
  world.finish('counted', 4 * concurrency);
  let underWay = 0;
  const most = Math.max(...dataOf(world.runs).map((change) => (underWay += change)));
  expect(most).toBeLessThanOrEqual(concurrency);
  // More than 100 takes further workers.
  expect(most).toBeGreaterThan(0.7 * concurrency);
  expect(Math.max(...world.sizes())).toBeLessThanOrEqual(100);
});

test('jobs may share the promise of one request, as for a token', () => {
  const world = createApiWorld(`
    let token;
    async function authorised(n, job) {
      token = token || job.fetch(urlOf(1000)).then((response) => response.getContentText());
      record(await token);
      if (n % 2) await job.fetch(urlOf(n));
    }`);
  expect(world.finish('authorised', 40).succeeded).toBe(40);
  expect(dataOf(world.runs)).toEqual(Array(40).fill('item 1000'));
  expect(world.asked()).toEqual([...range(40).filter((n) => n % 2), 1000]);
  expect(world.logs()).toEqual([]);
});

test('a promise that never settles fails only its own job', () => {
  const world = createApiWorld(
    `async function stuck(n, job) { await get(n, job); if (n === 1) await new Promise(() => {}); }`,
  );
  expect(world.finish('stuck', 4)).toMatchObject({ succeeded: 3, failed: 1 });
  expect(world.asked()).toEqual([0, 1, 1, 2, 3]);
});

test('a worker starts further jobs while the longer ones go on', () => {
  const world = createApiWorld(
    `async function uneven(n, job) {
      for (let round = 0; round < (n % 10 ? 1 : 8); round++) await job.fetch(urlOf(n));
    }`,
    { limits: { concurrency: 20 } },
  );
  world.finish('uneven', 300);
  expect(world.requests.length / world.calls.length).toBeGreaterThan(14);
});

test('jobs in flight are noted once for each call, not once for each job', () => {
  const { sim, finish, calls } = createApiWorld();
  finish('get', 1000);
  expect(sim.counts.byService.cache).toBeLessThan(2 * calls.length);
  expect(sim.counts.calls).toBeLessThan(200);
});

test('each job counts against the rate limit', () => {
  const world = createApiWorld('', { limits: { rateLimit: { count: 120, per: '1m' } } });
  expect(world.finish('get', 400).succeeded).toBe(400);
  expect(mostInWindow(world.requests, MINUTE)).toBe(120);
  expect(mostInWindow(world.runs, MINUTE)).toBe(120);
});

test('each job has its own retries and callbacks', () => {
  const world = createApiWorld(`function told(error, job) { record('failed ' + job.data); }`, {
    server: (n, { since }) => (n === 1 || (n === 2 && since === 0) ? { status: 500 } : {}),
  });
  world.finish('get', 4, { retries: 2, onFailure: 'told' });
  expect(world.asked()).toEqual([0, 1, 1, 1, 2, 2, 3]);
  expect(textsIn(world.runs)).toEqual(['failed 1']);
});

test('plain jobs run between those that wait', () => {
  const { sim, host, broker, started, calls } = createApiWorld();
  host.evaluate(`JobBroker.pause();
    for (let n = 0; n < 60; n++) JobBroker.enqueue(n % 3 ? get : work, n, { queue: 'api' });
    JobBroker.resume();`);
  sim.runUntilIdle();
  expect(started()).toEqual(range(60));
  expect(broker.stats().succeeded).toBe(60);
  expect(calls.length).toBeLessThan(6);
});

test('setting a fetcher costs plain jobs nothing', () => {
  const callsWith = (settings) => {
    const { sim, broker } = createWorld(`JobBroker.configure(${settings});`);
    broker.enqueueMany('work', range(30));
    sim.runUntilIdle();
    return sim.counts.byName;
  };
  expect(callsWith('{ fetcher: UrlFetchApp }')).toEqual(callsWith('{}'));
});

describe('a job in flight', () => {
  const LONG = `async function long(n, job) {
    for (let round = 0; round < 30; round++) await job.fetch(urlOf(n));
    record(n);
  }`;

  test('that is cancelled stops at the next save, and the others go on', () => {
    const { sim, broker, requests, started } = createApiWorld(LONG);
    const ids = range(3).map((n) => broker.enqueue('long', n, { queue: 'api' }));
    sim.runUntil(() => requests.some(({ n }) => n === 1));
    broker.cancel(ids[1]);
    const cancelledAt = sim.now;
    sim.runUntilIdle();
    expect(started()).toEqual([0, 2]);
    expect(broker.getJob(ids[1]).state).toBe('cancelled');
    expect(requests.findLast(({ n }) => n === 1).at - cancelledAt).toBeLessThan(13_000);
  });

  test('whose batch is cancelled is counted as it ended', () => {
    const { sim, broker, start, calls, requests } = createApiWorld();
    const id = start('get', 1000);
    sim.runUntil(() => calls.length === 3);
    broker.cancel(id);
    sim.runUntilIdle();
    expect(requests.length).toBeLessThan(330);
    expect(broker.stats()).toMatchObject({ succeeded: requests.length, waiting: 0, running: 0 });
  });

  test('ends under a pause, while no other starts', () => {
    const world = createApiWorld(LONG, { limits: { concurrency: 5 } });
    const { sim, broker } = world;
    world.start('long', 10);
    sim.runUntil(() => world.requests.length > 10);
    broker.pause();
    sim.advance('1h');
    expect(world.started()).toEqual(range(5));
    expect(workersOf(sim).filter(({ outcome }) => outcome === 'running')).toEqual([]);
    broker.resume();
    sim.runUntilIdle();
    expect(world.asked()).toEqual(sorted(range(300).map((n) => n % 10)));
  });

  test('is counted as running', () => {
    const { sim, broker, start, calls } = createApiWorld(LONG);
    start('long', 8);
    sim.runUntil(() => calls.length === 2);
    expect(broker.stats()).toMatchObject({ running: 8, waiting: 0 });
  });
});

describe('the set-up', () => {
  test('with no fetcher, the error gives the line to add', () => {
    const { sim, broker } = createWorld(`async function get(url, job) { await job.fetch(url); }`);
    const id = broker.enqueue('get', 'https://example.com/');
    sim.runUntilIdle();
    expect(broker.getJob(id).errors[0].message).toContain(
      'JobBroker.configure({ fetcher: UrlFetchApp });',
    );
  });

  test('what is not the fetch service is refused as a fetcher', () => {
    const { host } = createWorld();
    const refusal = thrownBy(() => host.evaluate('JobBroker.configure({ fetcher: MailApp })'));
    expect(refusal.message).toContain('"fetcher"');
  });

  test('Cloud Tasks uses the fetcher when it has none of its own', () => {
    const { sim, broker, runs } = createWorld(
      (sim) => `
        JobBroker.configure({
          cloudTasks: { queue: '${sim.cloudTasks.createQueue()}', webAppUrl: ScriptApp.getService().getUrl() },
          fetcher: UrlFetchApp,
        });
        function doPost(event) { return JobBroker.consumeRequest(event, globalThis); }
        async function get(url, job) { record((await job.fetch(url)).getContentText()); }`,
    );
    sim.onFetch('https://example.com/', () => 'hello');
    broker.enqueue('get', 'https://example.com/');
    sim.runUntilIdle();
    expect(runs).toMatchObject([{ data: 'hello', execution: { kind: 'webApp' } }]);
  });

  test('the pasted file waits together too', () => {
    const prelude = `${readFileSync(require.resolve('../../dist/JobBroker.js'), 'utf8')}\n`;
    const world = createApiWorld(KEEP, { prelude, host: { library: false } });
    world.host.evaluate(`JobBroker.enqueueMany([get, keep], [0, 1, 2], { queue: 'api' })`);
    world.sim.runUntilIdle();
    expect(textsIn(world.runs)).toEqual(itemsUpTo(3));
    expect(world.sizes()).toEqual([3]);
  });
});

test('a slot or two beyond a full call bring no worker that would fetch one at a time', () => {
  const world = createApiWorld('', { limits: { concurrency: 102 } });
  expect(world.finish('get', 1500).succeeded).toBe(1500);
  expect(world.calls.length).toBeLessThanOrEqual(20);
});
