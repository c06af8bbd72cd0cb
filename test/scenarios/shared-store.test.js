const { SHARED_STORE } = require('../support/extras');
const { createWorld, thrownBy } = require('../support/world');
const {
  SECOND,
  ENQUEUE_EACH,
  dataOf,
  mostAtOnce,
  numbered,
  numbersOf,
  range,
} = require('../support/runs');

const SOURCE = `${ENQUEUE_EACH} function onEdit(event) { JobBroker.enqueue(work, event.value); }`;

function teamWorld(options) {
  const world = createWorld(SOURCE + SHARED_STORE, options);
  const [bo, cy] = ['bo', 'cy'].map((name) => world.host.as(`${name}@example.com`));
  return { ...world, owner: world.host, bo, cy };
}
const usersOf = (runs) => [...new Set(runs.map((run) => run.execution.user))];

test('anyone may enqueue, from a simple trigger too, and only the owner runs jobs', () => {
  const { sim, owner, bo, cy, runs, errors } = teamWorld();
  owner.JobBroker.install();
  bo.edit({ value: 'edit' });
  const id = cy.JobBroker.enqueue('work', 'menu');
  cy.run('jobEventHandler');
  sim.advance('6m');
  expect(dataOf(runs)).toEqual(['edit', 'menu']);
  expect(usersOf(runs)).toEqual([owner.user]);
  expect(bo.JobBroker.getJob(id).state).toBe('succeeded');
  expect([...bo.triggers, ...cy.triggers]).toEqual([]);
  expect(errors()).toEqual([]);
});

test('before install, a colleague’s enqueue is refused with the mend', () => {
  const { bo, broker } = teamWorld();
  const refusal = { code: 'NO_WAKE_UP', message: expect.stringContaining('install()') };
  expect(thrownBy(() => bo.edit({ value: 1 }))).toMatchObject(refusal);
  expect(thrownBy(() => bo.JobBroker.enqueue('work'))).toMatchObject(refusal);
  expect(broker.listJobs()).toEqual([]);
});

test('24 colleagues at once have each job run once, and share unique keys', () => {
  const { sim, owner, runs } = teamWorld();
  owner.JobBroker.install();
  for (const n of range(24)) {
    const options = { unique: true, delay: '1m' };
    owner.as(`user${n}@example.com`).start('enqueueEach', [{ n }, { n: 24 }], options);
  }
  sim.advance('10m');
  expect(numbersOf(runs)).toEqual(range(25));
});

test('a new owner takes over, and the old owner’s triggers remove themselves', () => {
  const { sim, owner, bo, cy, runs } = teamWorld();
  owner.JobBroker.install();
  owner.JobBroker.enqueue('work', 'pending', { delay: '20m' });
  bo.JobBroker.install();
  cy.edit({ value: 'edit' });
  owner.JobBroker.enqueue('work', 'from the old owner');
  sim.advance('30m');
  expect(dataOf(runs)).toEqual(['edit', 'from the old owner', 'pending']);
  expect(usersOf(runs)).toEqual([bo.user]);
  expect(owner.triggers).toEqual([]);
  expect(bo.triggers).toHaveLength(1);
});

test('a change of owner in mid-batch repeats and overlaps nothing', () => {
  const { sim, owner, bo, runs } = teamWorld();
  owner.JobBroker.install();
  owner.JobBroker.enqueueMany('work', numbered(100, { ms: 2 * SECOND }));
  sim.runUntil(() => runs.length === 20);
  bo.JobBroker.install({ every: '1m' });
  sim.advance('10m');
  expect(numbersOf(runs)).toEqual(range(100));
  expect(mostAtOnce(runs)).toBe(1);
  expect(usersOf(runs.slice(30))).toEqual([bo.user]);
});

test('ownership can go there and back', () => {
  const { sim, owner, bo, runs } = teamWorld();
  for (const user of [owner, bo, owner]) user.JobBroker.install();
  bo.edit({ value: 1 });
  sim.advance('11m');
  expect(usersOf(runs)).toEqual([owner.user]);
  expect([owner.triggers.length, bo.triggers.length]).toEqual([1, 0]);
});

test('a colleague may pause, resume, cancel and run now', () => {
  const { sim, owner, bo, runs } = teamWorld();
  owner.JobBroker.install();
  const ids = [1, 2].map((n) => owner.JobBroker.enqueue('work', n, { delay: '5h' }));
  bo.JobBroker.pause();
  bo.JobBroker.cancel(ids[0]);
  bo.JobBroker.runNow(ids[1]);
  sim.advance('11m');
  expect(runs).toEqual([]);
  bo.JobBroker.resume();
  sim.advance('11m');
  expect(dataOf(runs)).toEqual([2]);
  expect(owner.triggers).toHaveLength(1);
});

test.each(['owner', 'bo'])('uninstall by %s strands no job', (who) => {
  const world = teamWorld();
  const { sim, owner, bo, runs } = world;
  owner.JobBroker.install();
  bo.JobBroker.enqueue('work', 'pending', { delay: '20m' });
  world[who].JobBroker.uninstall();
  sim.advance('30m');
  expect(dataOf(runs)).toEqual(['pending']);
  expect([...owner.triggers, ...bo.triggers]).toEqual([]);
  expect(thrownBy(() => bo.edit({ value: 1 })).code).toBe('NO_WAKE_UP');
});

test('a colleague is told when the owner’s wake-up has long stopped', () => {
  const { sim, owner, bo } = teamWorld();
  owner.JobBroker.install();
  sim.advance('10m');
  owner.deleteTriggers();
  sim.advance('3d');
  expect(thrownBy(() => bo.edit({ value: 1 })).code).toBe('NO_WAKE_UP');
});

test('a colleague is not refused after a quiet day', () => {
  const { sim, owner, bo, runs } = teamWorld();
  owner.JobBroker.install({ every: '30m' });
  sim.advance('26h');
  bo.edit({ value: 1 });
  sim.advance('31m');
  expect(runs).toHaveLength(1);
});

test('the host’s own script properties are untouched', () => {
  const { sim, owner, bo } = teamWorld();
  owner.properties('script').set('apiKey', 'abc');
  owner.JobBroker.install();
  bo.JobBroker.enqueueMany('work', numbered(300), { idempotent: true });
  sim.advance('10m');
  owner.JobBroker.uninstall();
  expect(owner.properties('script').get('apiKey')).toBe('abc');
  expect(bo.properties().keys()).toEqual([]);
});

test('a worker that starts without sharedStore says so, and strands nothing', () => {
  const { sim, owner, bo, runs, setSource, errors } = teamWorld();
  owner.JobBroker.install();
  bo.edit({ value: 1 });
  setSource(SOURCE);
  sim.advance('30m');
  const message = expect.stringMatching(/sharedStore.*top level/s);
  expect(errors()[0]).toMatchObject({ code: 'SETTINGS_MISSING', message });
  setSource(SOURCE + SHARED_STORE);
  sim.advance('65m');
  expect(dataOf(runs)).toEqual([1]);
});

test('private jobs from before sharedStore was set are not stranded in silence', () => {
  const { sim, runs, broker, setSource, errors } = createWorld(SOURCE);
  broker.enqueue('work', 'private', { delay: '20m' });
  setSource(SOURCE + SHARED_STORE);
  broker.install();
  sim.advance('2h');
  expect(runs.length + errors().length).toBeGreaterThan(0);
});

test('a worker that starts at any moment of install() leaves the store its owner', () => {
  for (const step of range(30)) {
    const source = `${SOURCE + SHARED_STORE}
      function install() { JobBroker.install(); }
      function click() { JobBroker.work(globalThis); }`;
    const { sim, host, broker, runs } = createWorld(source, { seed: 15 * step + 1 });
    host.start('install');
    sim.advance(15 * step);
    host.start('click');
    sim.advance('20s');
    broker.enqueue('work', step);
    sim.advance('7m');
    expect(dataOf(runs)).toEqual([step]);
  }
});
