/* global JobBroker */
const { addUntilRefused, noise } = require('../support/bulk');
const { configured, DAY, MINUTE, range } = require('../support/runs');
const { thrownBy } = require('../support/world');
const { createFlowWorld } = require('./world');

const WAITS = `async function flow(options, job) { return job.waitFor('go', options); }`;

describe('a signal', () => {
  test.each([
    [
      { by: 'Ada', at: new Date(5) },
      { by: 'Ada', at: new Date(5) },
    ],
    [undefined, true],
    [null, true],
    [0, 0],
    [false, false],
  ])('with the data %j gives %j', (data, given) => {
    const { broker, finish, settle } = createFlowWorld(
      `async function flow(data, job) { return [await job.waitFor('go')]; }`,
    );
    const { id } = finish();
    expect(broker.signal(id, ' GO ', data)).toBe(true);
    expect(settle(id).result).toEqual([given]);
  });

  test('that does not come gives null at the timeout', () => {
    const job = createFlowWorld(WAITS).finish({ timeout: '1d' });
    expect(job).toMatchObject({ state: 'succeeded', result: null });
    expect(job.finishedAt - job.startedAt).toBeGreaterThanOrEqual(DAY);
  });

  test('is taken only by an unfinished job, and ends only the wait of its name', () => {
    const { broker, finish, settle } = createFlowWorld(WAITS);
    const { id } = finish({}, { id: 17 });
    expect([broker.signal('unknown', 'go'), broker.signal(17, 'other')]).toEqual([false, true]);
    expect(settle(id).state).toBe('blocked');
    broker.cancel(id);
    expect(broker.signal(id, 'go')).toBe(false);
  });

  test('that comes early is kept, in order, up to 100', () => {
    const { host, broker, start, settle } = createFlowWorld(`
      async function flow(data, job) {
        const all = [];
        for (let it; (it = await job.waitFor('go', { timeout: '1m' })); ) all.push(it);
        return all;
      }`);
    const id = start(null, { delay: '1h' });
    host.evaluate((id, all) => all.map((n) => JobBroker.signal(id, 'go', n)), id, range(100, 1));
    expect(thrownBy(() => broker.signal(id, 'go')).message).toContain('100 signals');
    expect(settle(id).result).toEqual(range(100, 1));
  });

  test('is not lost at whichever call of a worker it comes, around the wait and the timeout', () => {
    const FLOW = `
      async function flow(data, job) {
        await did(job, 'ask');
        const first = await job.waitFor('go', { timeout: '10m' });
        await did(job, 'remind');
        return [first, await job.waitFor('go', { timeout: '10m' }), await job.waitFor('end')];
      }
      function send(id) { JobBroker.signal(id, 'go', 'yes'); }`;
    const results = new Set();
    for (let nth = 1; results.size < 3; nth++) {
      // With no time to start, the sender's calls fall among those of the worker.
      const { sim, host, broker, start, settle } = createFlowWorld(FLOW, { latency: { start: 0 } });
      const id = start();
      let calls = 0;
      sim.on('call', () => ++calls === nth && host.start('send', id));
      const waits = settle(id).steps.filter(({ name }) => name === 'go');
      const sent = sim.executions.find((it) => it.function === 'send');
      broker.signal(id, 'end');
      const result = settle(id).result.join();
      // Only a signal that comes once the last wait has timed out finds no wait.
      if (!result.includes('yes')) expect(sent.end).toBeGreaterThan(+waits[1].finishedAt);
      results.add(result);
    }
    expect([...results]).toEqual(['yes,,true', ',yes,true', ',,true']);
  });

  test('wins if it comes after the timeout but before a worker has seen that', () => {
    const { sim, broker, start, settle } = createFlowWorld(WAITS);
    const id = start({ timeout: '1h' });
    sim.advance('5m');
    sim.advance(+broker.getJob(id).steps[0].startedAt + 60 * MINUTE - sim.now);
    broker.signal(id, 'go', 'just');
    expect(settle(id).result).toBe('just');
  });
});

describe('a token', () => {
  const ASKS = `
    async function flow(data, job) {
      record(job.tokenFor('go'));
      const answer = await job.waitFor('go');
      await job.sleep('1h');
      return answer;
    }
    function answer(token, data) { return JobBroker.redeem(token, data); }`;

  test('is safe in a URL, the same on each call, and wins once', () => {
    const { broker, finish, settle, recorded } = createFlowWorld(ASKS);
    const { id } = finish();
    const [token] = recorded();
    expect(encodeURIComponent(token)).toBe(token);
    expect([broker.redeem(token, 'first'), broker.redeem(token, 'second')]).toEqual([true, false]);
    expect(settle(id).result).toBe('first');
    expect(recorded()).toEqual([token, token, token]);
    expect(broker.redeem(token)).toBe(false);
  });

  test.each(range(5, 1))('is won by one of two simultaneous calls (seed %i)', (seed) => {
    const { host, finish, settle, recorded } = createFlowWorld(ASKS, { seed });
    const { id } = finish();
    const calls = ['a', 'b'].map((data) => host.start('answer', recorded()[0], data));
    const { result } = settle(id);
    expect(calls.map((it) => it.result)).toEqual([result === 'a', result === 'b']);
    expect(['a', 'b']).toContain(result);
  });

  test("is nothing that a job's id, another job's token or an altered one can stand for", () => {
    const { sim, host, broker, finish, settle, recorded } = createFlowWorld(ASKS);
    const [mine, other] = [finish(), finish()];
    const [token, others] = recorded();
    const elsewhere = createFlowWorld(ASKS, { seed: 2 });
    elsewhere.finish();
    const altered = range(token.length).map(
      (at) => token.slice(0, at) + (token[at] === '2' ? '3' : '2') + token.slice(at + 1),
    );
    const spliced = token.replace(/[^.]+$/, /[^.]+$/.exec(others)[0]);
    const wrong = [mine.id, spliced, `${token}x`, token.slice(0, -1), '', null, undefined, [token]];
    sim.resetCounts();
    const won = host.evaluate(
      (all) => all.filter((it) => JobBroker.redeem(it)),
      [...wrong, ...altered, ...elsewhere.recorded()],
    );
    expect(won).toEqual([]);
    expect(sim.counts.byService.lock).toBe(0);
    broker.redeem(others);
    expect([settle(mine.id).state, settle(other.id).state]).toEqual(['blocked', 'succeeded']);
  });

  test('is refused while the job has given up its wait, and is not used up by that', () => {
    const { sim, broker, start, settle, recorded } = createFlowWorld(`
      async function flow(data, job) {
        record(job.tokenFor('go'));
        await job.waitFor('go', { timeout: '1h' });
        await job.sleep('2h');
        return job.waitFor('go');
      }`);
    const id = start();
    sim.advance('2h');
    expect(broker.redeem(recorded()[0], 'late')).toBe(false);
    settle(id);
    expect(broker.redeem(recorded()[0], 'asked again')).toBe(true);
    expect(settle(id).result).toBe('asked again');
  });

  test('wins between two waits, while the step that reminds is held up', () => {
    const { sim, broker, start, settle, recorded } = createFlowWorld(`
      async function flow(data, job) {
        record(job.tokenFor('go'));
        await job.waitFor('go', { timeout: '1h' });
        await job.step('remind', broken('remind'), { retries: 1, backoff: '2h' }).catch(() => {});
        return job.waitFor('go');
      }`);
    const id = start();
    sim.advance('2h');
    expect(broker.redeem(recorded()[0], 'yes')).toBe(true);
    expect(settle(id).result).toBe('yes');
  });

  test('appears in no log, error or failure mail', () => {
    const { finish, logs, errors, recorded } = createFlowWorld(`
      ${configured({ log: 'all' })}
      async function flow(data, job) {
        const token = job.tokenFor('go');
        record(token);
        await job.step('post ' + token, () => { throw new Error('Refused: /done?token=' + token); });
      }`);
    const job = finish(null, { retries: 1 });
    const shown = JSON.stringify([logs(), errors().map(String), job.errors, job.steps]);
    expect(shown).toContain('token=[token]');
    expect(shown).not.toContain(recorded()[0].slice(-43));
  });

  test('is redeemed in a store that is too full for new jobs, unless its data is large', () => {
    const { sim, broker, finish, recorded } = createFlowWorld(ASKS);
    const { id } = finish();
    for (const size of [8000, 200]) {
      addUntilRefused((n) => broker.enqueue('work', noise(size, n), { delay: '2d' }));
    }
    const [token] = recorded();
    expect(thrownBy(() => broker.redeem(token, noise(90_000))).code).toBe('STORE_FULL');
    expect(thrownBy(() => broker.signal(id, 'go', noise(90_000))).code).toBe('STORE_FULL');
    expect(broker.redeem(token, noise(900))).toBe(true);
    sim.advance('2h');
    expect(broker.getJob(id).state).toBe('succeeded');
  });
});

test('an approval over three days costs under 2 minutes of trigger time', () => {
  const { sim, finish, recorded } = createFlowWorld(`
    async function flow(data, job) {
      await did(job, 'ask');
      if (await job.waitFor('decision', { timeout: '1d' })) return;
      await did(job, 'remind');
      await job.waitFor('decision', { timeout: '2d' });
      await did(job, 'tell');
    }`);
  const job = finish(null, {}, '4d');
  expect(recorded()).toEqual(['ask', 'remind', 'tell']);
  expect(job.finishedAt - job.createdAt).toBeGreaterThan(3 * DAY);
  expect(sim.counts.triggerRuntime).toBeLessThan(2 * MINUTE);
});

test("2,000 waiting workflows fit in the default store, and add no call to another job's", () => {
  const callsBeside = (count) => {
    const { sim, broker } = createFlowWorld(`
      async function flow(n, job) {
        await job.step('ask', () => job.tokenFor('go').length);
        await job.waitFor('go', { timeout: '30d' });
      }`);
    broker.enqueueMany('flow', range(count));
    sim.advance('3h');
    expect(broker.stats().blocked).toBe(count);
    sim.resetCounts();
    broker.enqueue('work');
    const enqueue = sim.counts.calls;
    sim.advance('10m');
    return { enqueue, run: sim.counts.calls - enqueue };
  };
  const [one, many] = [callsBeside(1), callsBeside(2000)];
  expect(many.enqueue).toBeLessThanOrEqual(one.enqueue);
  expect(many.run).toBeLessThanOrEqual(one.run);
});
