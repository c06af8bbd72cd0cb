/** Each feature as a library, a pasted file and a bundle, at its usual size and ten times that. */
const { buildSync } = require('esbuild');
const { readFileSync } = require('node:fs');
const { createSimulator } = require('../../dist/testing');
const { listOf, sum } = require('../numbers');
const { cpuTime } = require('../trial');

const textOf = (path) => readFileSync(require.resolve(path), 'utf8');

function bundle() {
  const contents = `import { JobBroker } from '../../dist/index.mjs'; globalThis.JobBroker = JobBroker;`;
  const stdin = { contents, resolveDir: __dirname };
  const options = { stdin, bundle: true, minify: true, target: 'es2019', write: false };
  return buildSync(options).outputFiles[0].text;
}

/** What stands before the host's own code in each form. */
const FORMS = { library: () => '', pasted: () => textOf('../../dist/JobBroker.js'), bundle };

function play(seed, form, begin, count) {
  const sim = createSimulator({ seed, account: 'workspace', now: '2027-01-31T20:00:00Z' });
  const done = [];
  const host = sim.addHost({
    source: `${FORMS[form]()}\n${textOf('../hosts/forms.gs')}`,
    library: form === 'library',
    services: { ran: (key) => void done.push(key) },
    sheets: { Leads: [['Number'], ...listOf(count, (n) => [n])], Log: [] },
  });
  sim.onFetch('https://api.example.com/', () => ({ body: 'Answer', time: '2s' }));
  const cpu = cpuTime();
  host.run(begin, count);
  sim.runUntilIdle({ limit: '3d' });
  if (done.length !== count || new Set(done).size !== count) {
    throw new Error(`Expected ${count} runs as a ${form}, and saw ${done.length}.`);
  }
  const busy = sum(sim.executions.map(({ start, end }) => end - start));
  return { calls: sim.counts.calls, busy, cpu: cpuTime() - cpu };
}

function inEveryForm(begin, count, isTenfold) {
  return (seed, above) => {
    const costs = Object.keys(FORMS).map((form) => play(seed, form, begin, count));
    const [library, usual] = [costs[0], isTenfold ? above.at(-1) : undefined];
    const times = costs.map(({ busy }) => busy);
    return {
      ...library,
      formGap: Math.max(...times) / Math.min(...times),
      timeGrowth: usual && library.busy / usual.busy,
      cpuGrowth: usual && library.cpu / usual.cpu,
    };
  };
}

const FEATURES = [
  ['rows that fetch', 'beginRows', 200],
  ['jobs with `job.fetch`', 'beginFetch', 200],
  ['jobs with `job.together`', 'beginTogether', 200],
  ['steps', 'beginSteps', 100],
  ['items of `job.map`', 'beginMap', 200],
  ['uses of `job.call`', 'beginCalls', 20],
  ['approvals by token', 'beginApprovals', 20],
  ['jobs in groups of 4', 'beginGroups', 60],
  ['jobs done by `work`', 'beginWork', 200],
  ['failures, found in the dashboard and by name', 'beginFailures', 100],
  ['calendar schedules with 100 holidays', 'beginCalendar', 10],
];

const LINEAR = 12.5;

const forms = {
  seeds: 1,
  columns: ['calls', 'busy', 'formGap', 'timeGrowth', 'cpu', 'cpuGrowth'],
  rows: FEATURES.flatMap(([what, begin, count]) =>
    [count, 10 * count].map((size) => ({
      label: `${size.toLocaleString('en')} ${what}`,
      measure: inEveryForm(begin, size, size > count),
      targets: { formGap: 1.05, ...(size > count && { timeGrowth: LINEAR }) },
    })),
  ),
};

module.exports = { forms };
