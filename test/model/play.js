/**
 * Plays a program in the simulator. A program is plain data:
 *
 *   seed, unknowns, locale, quotas   for the simulator
 *   queues, shared, overflow, tasks  JobBroker's settings, as is `dailyRuntime`
 *   isCrowded                        whether the store may be full at times
 *   visits                           executions: `{ at, user, host, simple, calls, work }`
 *   rows                             see rows.js
 *   faults                           see faults.js
 *
 * The calls, and the descriptions of jobs in them, are those that the host's files understand.
 */
const { readFileSync } = require('node:fs');
const { createSimulator } = require('../../dist/testing');
const { enqueue } = require('./calls');
const { createColleague } = require('./colleague');
const { isWoken } = require('./deaths');
const { createFaults } = require('./faults');
const { HOUR, MINUTE } = require('./random');
const { createTrace } = require('./trace');

const HOST = ['host.gs', 'host-requests.gs', 'host-rows.gs', 'host-workflows.gs']
  .map((name) => readFileSync(require.resolve(`./${name}`), 'utf8'))
  .join('\n');
const USERS = ['user@example.com', 'colleague@example.com'];
const OWN_PROPERTY = ['setting', 'of the host'];
const OWN_FILE = 'Notes of the host';

function setUp(program, library) {
  const { seed, unknowns, locale, quotas, queues, dailyRuntime, shared, rows } = program;
  const sim = createSimulator({ seed, unknowns, locale, quotas, library });
  const faults = createFaults(sim, program.faults);
  const trace = createTrace(sim, seed, faults.onRun);
  const folder = program.overflow && sim.drive.createFolder('Overflow');
  if (folder) sim.drive.createFile(OWN_FILE, 'text', folder);
  const taskQueue = program.tasks && sim.cloudTasks.createQueue();
  const settings = JSON.stringify({
    queues,
    dailyRuntime,
    shared,
    folderId: folder?.id,
    taskQueue,
    rows: rows && { key: rows.key, options: rows.options },
  });
  const source = `${HOST}\nconfigure(${settings});`;
  const standIn = {
    ...trace.standIn,
    spreadsheetId: () => hosts[0].spreadsheetId,
    // The sheet is asked last, since a write that missed may have put an id in the wrong row.
    rowOf: (key, id) =>
      trace.runs.find((run) => run.id === id && run.key.startsWith('row'))?.key ??
      colleague.sheet.records().find((row) => row[rows.key ?? 'Job id'] === key)?.Name,
  };

  const hosts = [];
  const stores = new Map();
  const hostOf = ({ host = 0, user = 0 }) =>
    (hosts[host] ??= sim.addHost({ source, services: { trace: standIn } })).as(USERS[user]);
  const nameOf = ({ scriptId, user }) => `${scriptId} ${shared ? USERS[0] : user}`;
  for (const visit of program.visits) {
    const user = shared ? 0 : (visit.user ?? 0);
    const host = hostOf({ ...visit, user });
    const properties = host.properties(shared ? 'script' : 'library-user');
    properties.set(...OWN_PROPERTY);
    const name = nameOf({ scriptId: host.scriptId, user: USERS[user] });
    stores.set(name, { host, properties, user: USERS[user] });
  }
  const storeOf = (execution) => stores.get(nameOf(execution));
  const colleague = rows && createColleague(sim, hostOf({}), faults, rows);
  const world = { program, sim, faults, trace, folder, colleague, hostOf, storeOf };
  return { ...world, stores: [...stores.values()] };
}

function makeVisits({ program, sim, hostOf }) {
  const start = sim.now;
  for (const visit of program.visits) {
    sim.advance(Math.max(0, start + (visit.at ?? 0) - sim.now));
    try {
      if (visit.work) hostOf(visit).start('visitAndWork', visit.calls, visit.work);
      else hostOf(visit)[visit.simple ? 'runSimple' : 'start']('visit', visit.calls);
    } catch (error) {
      if (error.code !== 'KILLED') throw error;
    }
  }
}

/** Until nothing is left to happen but the firings of a standing wake-up. */
function drain({ program, sim, stores }, isInstalled) {
  const limit = program.drainsWithin ?? 12 * HOUR;
  if (!isInstalled) return sim.runUntilIdle({ limit });
  const until = sim.now + limit;
  // The look is no call: a call would mend the wake-ups that are under test.
  const isBusy = () =>
    sim.executions.some(({ outcome }) => outcome === 'running') ||
    stores.some(({ host }) => host.triggers.length > 1);
  do sim.advance(6 * MINUTE);
  while (isBusy() && sim.now < until);
}

const hasWork = ({ waiting, delayed, blocked, running, schedules }) =>
  waiting + delayed + blocked + running + schedules > 0;

/** Does what a user would still have to do once the faults are over. */
function windUp(world) {
  const { program, sim, faults, trace, stores } = world;
  const visitAll = (calls) => stores.forEach(({ host }) => host.run('visit', calls));
  const isUninstalled = ({ name, code, returned }) => name === 'install' && (code || !returned);
  if (trace.calls.some(isUninstalled)) visitAll([{ name: 'install' }]);
  const pauses = trace.calls.filter(({ name }) => name === 'pause');
  if (pauses.length > 0) visitAll(pauses.map(({ queue }) => ({ name: 'resume', queue })));
  for (const { job, execution } of trace.calls.filter((call) => call.job?.lastWord)) {
    world.storeOf(execution).host.run('visit', [job.lastWord]);
  }
  const wasDisabled = faults.strikes.some(({ kind }) => kind === 'disableTrigger');
  if (wasDisabled) {
    sim.advance(63 * MINUTE);
    visitAll([{ name: 'stats' }]);
    drain(world, program.shared);
  }
  // Some things wait for the next worker: a disabled trigger that a killed caller made, and the
  // pages left by a call that was cut short and needed no trigger: a cancel, or one during a pause.
  const mayLeavePages = ({ name, returned, code, execution }) =>
    (name === 'cancel' || pauses.length > 0) &&
    (!returned || code === 'SERVICE_FAILED') &&
    !sim.executions.some(
      (it) =>
        isWoken(it) && it.start > execution.end && world.storeOf(it) === world.storeOf(execution),
    );
  if (wasDisabled || trace.calls.some(mayLeavePages)) {
    stores.forEach(({ host }, index) => host.run('visit', [enqueue(`closing${index}`)]));
  }
  if (program.shared) {
    const until = sim.now + 12 * HOUR;
    while (hasWork(stores[0].host.JobBroker.stats()) && sim.now < until) drain(world, true);
    visitAll([{ name: 'uninstall' }]);
  }
  drain(world, false);
}

/** Returns the world as the program has left it, for `check`. */
function play(program, { library, watch } = {}) {
  const world = setUp(program, library);
  const { sim, faults, stores } = world;
  if (program.ownTrigger) stores[0].host.run('addOwnTrigger');
  const stopWatching = watch?.(sim);
  try {
    faults.start();
    makeVisits(world);
    drain(world, program.shared);
    stopWatching?.();
    faults.stop();
    windUp(world);
    for (const store of stores) {
      // Taken first, since any call may clear up.
      store.left = { triggers: [...store.host.triggers], properties: store.properties.toObject() };
      Object.assign(store, store.host.run('inspect'));
    }
  } catch (error) {
    world.breakdown = error.message;
  }
  sim.close();
  world.trace.close();
  return world;
}

module.exports = { play, hasWork, OWN_FILE, OWN_PROPERTY };
