/**
 * The model test at length, on every core.
 *
 *   npm run soak                              10,000 seeds and the month
 *   npm run soak -- --from 500 --seeds 100    only these seeds; `--cores 1` spares the others
 *   npm run soak -- --seeds 0 --month         only the month
 *   npm run soak -- --replay 512              one seed's program, and all that happens in it
 */
const { fork } = require('node:child_process');
const { availableParallelism } = require('node:os');
const { parseArgs } = require('node:util');
const { tryMonth } = require('./month');
const { MINUTE } = require('./random');
const { seedsFrom, trySeed } = require('./seeds');
const { timelineOf } = require('./timeline');

const MONTH = 'month';

function readFlags() {
  const text = { type: 'string' };
  const options = {
    from: text,
    seeds: text,
    cores: text,
    replay: text,
    month: { type: 'boolean' },
  };
  const { month, ...numbers } = parseArgs({ options }).values;
  for (const [name, value] of Object.entries(numbers)) {
    if (!/^\d+$/.test(value) || (name === 'cores' && Number(value) === 0)) {
      throw new Error(`--${name} cannot be "${value}": it takes a whole number.`);
    }
    numbers[name] = Number(value);
  }
  const defaults = { from: 1, seeds: 10_000, cores: availableParallelism() };
  return { ...defaults, ...numbers, month: month ?? numbers.seeds === undefined };
}

function attempt(task) {
  const { world, violations, peaks } = task === MONTH ? tryMonth(1) : trySeed(task);
  const { sim, trace, faults } = world;
  const counts = {
    executions: sim.executions.length,
    runs: trace.runs.length,
    faults: faults.strikes.length,
  };
  return { task, violations, peaks, counts };
}

/** Hands the tasks to processes as they come free. */
function attemptAll(tasks, cores, onResult) {
  const serve = (resolve, reject) => {
    // Optimised code is thrown away with each execution's realm, so making it only costs time.
    const child = fork(__filename, { execArgv: ['--no-opt'] });
    const sendNext = () => (tasks.length > 0 ? child.send(tasks.shift()) : child.disconnect());
    child.on('message', (result) => (onResult(result), sendNext()));
    child.on('exit', (code) => (code === 0 ? resolve() : reject(new Error('A process crashed.'))));
    sendNext();
  };
  return Promise.all(Array.from({ length: cores }, () => new Promise(serve)));
}

const inWords = ({ executions, runs, faults }) =>
  `${executions} executions, ${runs} runs of jobs, ${faults} faults`;

async function soak({ from, seeds, cores, month }) {
  const began = Date.now();
  const totals = { executions: 0, runs: 0, faults: 0 };
  let [done, failed] = [0, 0];
  const tasks = [...(month ? [MONTH] : []), ...seedsFrom(from, seeds)];
  await attemptAll(tasks, cores, ({ task, violations, peaks, counts }) => {
    if (violations.length > 0) {
      failed++;
      const name = task === MONTH ? 'The month' : `npm run soak -- --replay ${task}`;
      console.log([`FAILED ${name}`, ...violations.slice(0, 5)].join('\n  '));
    }
    if (task === MONTH) {
      const minutes = Math.ceil(peaks.triggerRuntime / MINUTE);
      const busiest = `${peaks.properties} property calls and ${minutes} minutes of trigger time`;
      return console.log(`The month: ${inWords(counts)}. At most ${busiest} a day.`);
    }
    for (const name of Object.keys(totals)) totals[name] += counts[name];
    if (++done % 500 === 0 || done === seeds) console.log(`${done} seeds: ${inWords(totals)}.`);
  });
  console.log(`${failed} failed, in ${Math.round((Date.now() - began) / 1000)} s.`);
  return failed === 0;
}

function replay(seed) {
  const { world, violations } = trySeed(seed);
  console.log(JSON.stringify(world.program), JSON.stringify(world.sim.unknowns));
  console.log([timelineOf(world), ...violations].join('\n'));
  return violations.length === 0;
}

async function main() {
  const flags = readFlags();
  const passed = flags.replay === undefined ? await soak(flags) : replay(flags.replay);
  process.exitCode = passed ? 0 : 1;
}

if (process.send) process.on('message', (task) => process.send(attempt(task)));
else void main();
