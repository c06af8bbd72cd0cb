/* global JobBroker, noise */
const { readFileSync } = require('node:fs');
const path = require('node:path');
const { createSimulator } = require('../../dist/testing');
const { overflow } = require('../support/extras');
const { openSidebar } = require('./sidebar');

const MINUTE = 60_000;

test('the page is small, stands alone and holds no job', () => {
  const { host, broker } = openSidebar();
  broker.enqueue('work', 'a secret');
  host.run('showJobs');
  const { content, title } = host.screen.sidebars.at(-1);
  expect(title).toBe('Jobs');
  expect(Buffer.byteLength(content)).toBeLessThan(32_000);
  expect(content).not.toMatch(/https?:|src=|href=|url\(|@import|innerHTML|a secret|\{\{token/);
});

test("the manual's set-up opens a sidebar that gets answers", () => {
  const manual = readFileSync(path.join(__dirname, '../../docs/dashboard.md'), 'utf8');
  const host = createSimulator().addHost({ source: /```js\n([^]*?)```/.exec(manual)[1] });
  host.open();
  host.click('Show jobs');
  const [, token] = /data-token="([^"]+)"/.exec(host.screen.sidebars[0].content);
  const reply = host.runFromPage('jobDashboardHandler', { token, call: 'refresh', lists: [] });
  expect(reply.figures.waiting).toBe(0);
});

test("the manual's menu click runs its jobs before it returns", () => {
  const manual = readFileSync(path.join(__dirname, '../../docs/dashboard.md'), 'utf8');
  const sim = createSimulator();
  sim
    .addHost({ source: /## Working at once[^]*?```js\n([^]*?)```/.exec(manual)[1] })
    .run('onMenuClick');
  expect(sim.executions[0].logs.map(({ text }) => text)).toEqual(['Hello, Ada', 'Hello, Grace']);
});

test('it lists failed and delayed jobs and schedules, with no Date to spoil the reply', () => {
  const { sim, host, broker, refresh, rows } = openSidebar();
  host.evaluate(() => {
    JobBroker.enqueue('broken', { error: 'No such row', on: new Date(0) }, { id: 'row-7' });
    JobBroker.schedule('late', 'work').daily('20:00').start();
    JobBroker.schedule('early', 'work').daily('12:00').start();
  });
  const runAt = sim.now + 90 * MINUTE;
  broker.enqueue('work', null, { runAt });
  sim.advance('3m');
  const { figures } = refresh();
  expect(figures).toMatchObject({ failed: 1, delayed: 1, schedules: 2 });
  expect(figures.nextWakeUp).toBeGreaterThan(sim.now);
  expect(rows('failed')).toMatchObject([
    {
      ...{ label: 'row-7', name: 'broken', error: 'No such row' },
      data: '{"error":"No such row","on":"1970-01-01T00:00:00.000Z"}',
    },
  ]);
  expect(rows('delayed')).toMatchObject([{ name: 'work', at: runAt }]);
  expect(rows('schedules').map(({ label, at }) => [label, new Date(at).getUTCHours()])).toEqual([
    ['early', 12],
    ['late', 20],
  ]);
});

test.each([
  ['batches', (host) => host.run('addBatch', 'work', 1500, 10)],
  ['running', (host) => host.JobBroker.enqueue('long', { steps: 150 })],
])('the first estimate in %s is within a quarter of the time that was left', (list, start) => {
  const { sim, host, broker, model, refresh, rows } = openSidebar();
  const id = start(host);
  sim.advance('150s');
  do refresh();
  while (!model.lists[list]);
  const [row] = rows(list);
  const [estimate, from] = [row.left, sim.now];
  expect(row).toMatchObject({ id, state: 'running' });
  sim.runUntilIdle();
  expect(Math.abs(estimate / (broker.getJob(id).finishedAt - from) - 1)).toBeLessThan(0.25);
  refresh();
  expect(rows(list)).toEqual([]);
});

test("a long job's progress moves between its saves", () => {
  const { sim, broker, refresh, rows } = openSidebar();
  broker.enqueue('long', { steps: 100 });
  sim.advance('90s');
  const notes = Array.from({ length: 8 }, () => {
    sim.advance('2s');
    refresh();
    return rows('running')[0].note;
  });
  expect(new Set(notes).size).toBeGreaterThanOrEqual(6);
});

test("actions are the public calls, with their events and their errors' codes", () => {
  const { sim, broker, send, runs } = openSidebar("JobBroker.on('paused', (it) => record(it));");
  const [soon, never] = [1, 2].map((n) => broker.enqueue('work', n, { delay: '1d' }));
  expect(send({ call: 'pause', target: { queue: 'default' } })).toEqual({ kind: 'done' });
  expect(send({ call: 'runNow', target: soon }).result).toBe(soon);
  expect(send({ call: 'cancel', target: never }).result).toBe(true);
  expect(send({ call: 'runNow', target: never })).toMatchObject({ code: 'NOT_FOUND' });
  sim.advance('5m');
  expect(runs.map(({ data }) => data)).toEqual([{ queue: 'default' }]);
  send({ call: 'resume', target: { queue: 'default' } });
  sim.runUntilIdle();
  expect(runs.slice(1).map(({ data }) => data)).toEqual([1]);
});

test("a failed job's row names that job, not a newer one with the same id", () => {
  const { sim, broker, send, refresh, rows } = openSidebar();
  broker.enqueue('broken', { error: 'Old' }, { id: 'sync' });
  sim.runUntilIdle();
  broker.enqueue('work', null, { id: 'sync', delay: '1h' });
  refresh();
  send({ call: 'discard', target: rows('failed')[0].id });
  expect(broker.stats()).toMatchObject({ failed: 0, delayed: 1 });
});

test('a store that has moved on to its overflow folder is not called nearly full', () => {
  const { host, broker, refresh } = openSidebar(overflow);
  broker.pause();
  host.evaluate(() => {
    for (let n = 0; n < 45; n++) JobBroker.enqueue('work', noise(10_000) + 'x'.repeat(30_000));
  });
  const { storage, problems } = refresh().figures;
  expect(storage.used).toBeGreaterThan(0.86 * storage.limit);
  expect(problems).toEqual([]);
});
