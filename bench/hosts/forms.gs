/* global ran */
/** One small program for each feature. Each `begin` function leads to `count` calls of `ran`. */

const API = 'https://api.example.com/';

JobBroker.configure({
  fetcher: UrlFetchApp,
  dailyRuntime: '5h',
  timeZone: 'Europe/Paris',
  queues: { api: { concurrency: 100 }, events: { concurrency: 5 } },
});

function jobEventHandler(event) {
  return JobBroker.consumeJob(event, globalThis);
}

const numbers = (count) => Array.from({ length: count }, (_, n) => n);
const sheetNamed = (name) => SpreadsheetApp.getActive().getSheetByName(name);

function note(key) {
  ran(key);
}

const leads = JobBroker.defineRows('leads', {
  sheet: () => sheetNamed('Leads'),
  queue: 'api',
  async run(row, job) {
    const response = await job.fetch(API + row.Number);
    note(row.Number);
    return { Answer: response.getContentText() };
  },
});

function beginRows() {
  leads.start();
}

async function fetches(n, job) {
  await job.fetch(API + n);
  note(n);
}

function beginFetch(count) {
  JobBroker.enqueueMany(fetches, numbers(count), { queue: 'api' });
}

function appendRows(rows) {
  const sheet = sheetNamed('Log');
  const [last, size] = [sheet.getLastRow(), sheet.getMaxRows()];
  if (last + rows.length > size) sheet.insertRowsAfter(size, 1000);
  sheet.getRange(last + 1, 1, rows.length, 1).setValues(rows);
}

async function appends(n, job) {
  await job.together(appendRows, [n]);
  note(n);
}

function beginTogether(count) {
  JobBroker.enqueueMany(appends, numbers(count), { queue: 'api' });
}

async function takesSteps(count, job) {
  for (const n of numbers(count)) await job.step('note', () => note(n));
}

function beginSteps(count) {
  JobBroker.enqueue(takesSteps, count);
}

async function maps(count, job) {
  await job.map(note, numbers(count));
}

function beginMap(count) {
  JobBroker.enqueue(maps, count);
}

async function calls(count, job) {
  for (const n of numbers(count)) await job.call(note, n);
}

function beginCalls(count) {
  JobBroker.enqueue(calls, count);
}

async function waits(n, job) {
  const token = job.tokenFor('decision');
  await job.step('ask', () => JobBroker.enqueue(approves, token, { delay: '10m' }));
  await job.waitFor('decision', { timeout: '1d' });
  await job.step('tell', () => note(n));
}

function approves(token) {
  return JobBroker.redeem(token, 'yes');
}

function beginApprovals(count) {
  JobBroker.enqueueMany(waits, numbers(count));
}

function beginGroups(count) {
  for (const n of numbers(count))
    JobBroker.enqueue(note, n, { queue: 'events', group: `customer-${n % (count / 4)}` });
}

function beginWork(count) {
  JobBroker.enqueueMany(note, numbers(count));
  JobBroker.work(globalThis);
}

function ships(order) {
  if (!order.address) throw new Error(`Order ${order.n} has no address.`);
  note(order.n);
}

function beginFailures(count) {
  const orders = numbers(count).map((n) => ({ n }));
  JobBroker.enqueueMany(ships, orders, { onComplete: mendsLast });
}

/** Finds the failures by name, shows them in the dashboard, corrects one and cancels new work. */
function mendsLast({ failed, total }) {
  if (failed < total) return;
  const token = /data-token="(.*?)"/.exec(JobBroker.dashboard().getContent())[1];
  const lists = ['failed', 'history'].map((name) => ({ name, limit: 20 }));
  JobBroker.handleDashboard({ token, call: 'refresh', lists });
  JobBroker.handleDashboard({ token, call: 'find', query: { text: 'Order 0 ', limit: 20 } });
  const [last, ...rest] = JobBroker.listJobs({ name: 'ships', state: 'failed', limit: total });
  for (const { data } of rest) note(data.n);
  JobBroker.retry(last.id, { data: { ...last.data, address: 'Here' } });
  JobBroker.enqueueMany(note, numbers(total), { queue: 'events', delay: '1h' });
  JobBroker.cancel({ queue: 'events' });
}

function beginCalendar(count) {
  const holidays = numbers(100).map((n) => `${2030 + n}-12-25`);
  for (const n of numbers(count))
    JobBroker.schedule(`pay-${n}`, note, n)
      .monthly('first weekday')
      .at('9am')
      .except(holidays)
      .times(1)
      .start();
}
