const { createFlowWorld } = require('./world');

test('Promise.all works over every kind of call', () => {
  const { broker, finish, settle, recorded } = createFlowWorld(`
    async function flow(data, job) {
      return Promise.all([
        did(job, 'a'), job.sleep('1h').then(() => did(job, 'b')), job.waitFor('go'),
        job.call(double, 1), job.map(double, [2, 3]),
      ]);
    }`);
  const { id } = finish();
  broker.signal(id, 'go', 'now');
  expect(settle(id).result).toEqual(['a', 'b', 'now', 2, [4, 6]]);
  expect(recorded()).toEqual(['a', 1, 2, 3, 'b']);
});

test('branches that use one name keep their own results', () => {
  const { finish } = createFlowWorld(`
    async function flow(data, job) {
      const branch = async (hours) => {
        await job.sleep(hours + 'h');
        const result = await job.step('same', () => hours);
        await job.sleep('5h');
        return result;
      };
      return Promise.all([3, 1, 2].map(branch));
    }`);
  expect(finish().result).toEqual([3, 1, 2]);
});

describe('Promise.race', () => {
  test('has the same winner each time, though the loser ends later', () => {
    const { sim, broker, start, settle, recorded } = createFlowWorld(`
      async function flow(data, job) {
        record(await Promise.race([job.waitFor('go'), job.sleep('1h').then(() => 'slept')]));
        await job.sleep('1d');
      }`);
    const id = start();
    sim.advance('2h');
    broker.signal(id, 'go');
    expect(settle(id).state).toBe('succeeded');
    expect([...new Set(recorded())]).toEqual(['slept']);
  });

  test('is won by what came first, when both have come by the time of the next call', () => {
    const { broker, finish, settle } = createFlowWorld(`
      async function flow(data, job) { return Promise.race([job.waitFor('a'), job.waitFor('b')]); }`);
    const { id } = finish();
    broker.pause();
    for (const name of ['b', 'a']) broker.signal(id, name, name);
    broker.resume();
    expect(settle(id).result).toBe('b');
  });

  test('keeps its winner through a kill, though the loser turns out to have come first', () => {
    const world = createFlowWorld(
      `
      async function flow(data, job) {
        const race = Promise.race([job.waitFor('go'), job.sleep('60m').then(() => 'slept')]);
        await job.sleep('57m');
        if (isFirstWake()) Utilities.sleep(200000);
        await did(job, await race);
      }`,
      { services: { isFirstWake: () => ++wakes === 1 } },
    );
    let wakes = 0;
    const id = world.start();
    world.sim.runUntil(() => wakes === 1);
    world.broker.signal(id, 'go', 'signalled');
    const stop = world.sim.on('call', () => world.runs.length === 1 && (stop(), world.sim.kill()));
    world.settle(id, '2h');
    expect(world.recorded()).toEqual(['slept', 'slept']);
  });

  describe.each([
    ['new waits', `job.waitFor('note'), job.waitFor('close')`],
    ['waits with then', `...['note', 'close'].map((name) => job.waitFor(name).then((it) => it))`],
    [
      'async functions',
      `...['note', 'close'].map(async (name) => String(await job.waitFor(name)))`,
    ],
    [
      'other races',
      `...['note', 'close'].map((name) => Promise.race([job.waitFor(name), job.waitFor('stop')]))`,
    ],
  ])('over %s in a loop', (_, entrants) => {
    test.each([0, '10m', '2h'])('loses no signal when they come %s apart', (gap) => {
      const { sim, broker, finish, settle } = createFlowWorld(`
        async function flow(data, job) {
          const seen = [];
          while (seen.length < 5) {
            seen.push(await Promise.race([${entrants}]));
            await job.sleep('1h');
          }
          return seen;
        }`);
      const { id } = finish();
      const signals = ['note 1', 'close 1', 'note 2', 'close 2', 'close 3'];
      for (const text of signals) {
        broker.signal(id, text.split(' ')[0], text);
        sim.advance(gap);
      }
      const { result } = settle(id);
      const byName = (list) => list.toSorted((a, b) => a[0].localeCompare(b[0]));
      expect(byName(result)).toEqual(byName(signals));
    });
  });

  test('may be entered by one wait again and again', () => {
    const { sim, broker, finish, settle } = createFlowWorld(`
      async function flow(data, job) {
        const close = job.waitFor('close');
        const seen = [];
        while (!seen.includes('close')) {
          seen.push(await Promise.race([job.waitFor('note'), close]));
          await job.sleep('1h');
        }
        return seen;
      }`);
    const { id } = finish();
    for (const name of ['note', 'close']) {
      broker.signal(id, name, name);
      sim.advance('10m');
    }
    expect(settle(id).result).toEqual(['note', 'close']);
  });

  test.each([
    ['awaits later', `job.waitFor('go')`],
    ['awaits later in its own function', `(async () => await job.waitFor('go'))()`],
    ['has done a step in', `job.waitFor('go').then((it) => did(job, it))`],
  ])('gives no second wait the signal of a loser that the handler %s', (_, entrant) => {
    const { sim, broker, start, settle } = createFlowWorld(`
      async function flow(data, job) {
        const loser = ${entrant};
        await Promise.race([loser, job.sleep('1h')]);
        await job.sleep('2h');
        return [await loser, await job.waitFor('go', { timeout: '1h' })];
      }`);
    const id = start();
    sim.advance('2h');
    broker.signal(id, 'go', 'once');
    expect(settle(id).result).toEqual(['once', null]);
  });

  test('that a wait has lost leaves the signal to the next wait', () => {
    const { broker, finish, settle } = createFlowWorld(`
      async function flow(data, job) {
        await Promise.race([job.waitFor('go').then((it) => [it]), job.sleep('1h')]);
        return job.waitFor('go');
      }`);
    const { id } = finish();
    broker.signal(id, 'go', 'late');
    expect(settle(id).result).toBe('late');
  });
});

test('Promise.all in a loop gives each signal once', () => {
  const { broker, finish, settle } = createFlowWorld(`
    async function flow(data, job) {
      const round = () => Promise.all([job.waitFor('a'), job.waitFor('b'), job.waitFor('b')]);
      return [await round(), await round()];
    }`);
  const { id } = finish();
  for (const [n, name] of [...'babbba'].entries()) {
    broker.signal(id, name, n);
    settle(id);
  }
  expect(settle(id).result).toEqual([
    [1, 0, 2],
    [5, 3, 4],
  ]);
});
