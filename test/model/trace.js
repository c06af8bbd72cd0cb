const { createRandom } = require('./random');
const { bodyOf, serve } = require('./server');

/** The key of the job, batch or schedule that a call adds. */
const keyAddedBy = (call) => call.key ?? call.job?.key;

/**
 * Records the calls that a program makes, the runs of its jobs and steps, their requests, the
 * moves of its workflows, and its calls of `work`. `standIn` is the host's side. Turns order what
 * happens in one instant.
 */
function createTrace(sim, seed, onRun) {
  const calls = [];
  const runs = [];
  const requests = [];
  const moves = [];
  const workings = [];
  const ids = new Map();
  /** For each execution: the last call that it made, and the turn at which it last began work. */
  const lastCalls = new Map();
  const lastBegun = new Map();
  let turn = 0;
  const began = (list, entry) =>
    list.push({ ...entry, start: sim.now, turn: ++turn, execution: sim.current }) - 1;
  const ended = (entry, ending) =>
    Object.assign(entry, ending, { end: sim.now, endTurn: ++turn, returned: true });
  function arrived(number) {
    const { execution, sendings } = requests[number];
    sendings.push({ time: sim.now, call: lastCalls.get(execution) });
    lastBegun.set(execution, ++turn);
    return requests[number];
  }
  sim.on('call', (call) => lastCalls.set(call.execution, call));
  serve(sim, arrived);
  const standIn = {
    noise: createRandom(seed).noise,
    idOf: (key) => ids.get(key) ?? key,
    callBegan: (call) => began(calls, call),
    callEnded(number, ending) {
      const call = ended(calls[number], ending);
      if (keyAddedBy(call) && call.result) ids.set(keyAddedBy(call), call.result);
    },
    runBegan(run) {
      const number = began(runs, { ...run, mailLeft: sim.quota('mail', sim.current.user).left });
      if (!run.endsPlan) lastBegun.set(sim.current, turn);
      onRun(number + 1);
      return number;
    },
    runEnded: (number, ending) => void ended(runs[number], ending),
    requestBegan: (run, request) =>
      began(requests, { ...request, run: runs[run], number: requests.length, sendings: [] }),
    requestEnded: (number, ending) => void ended(requests[number], ending),
    bulkCalled: (numbers) =>
      numbers.map((number) => (arrived(number).met === 'well' ? bodyOf(number) : null)),
    moveBegan: (move) => began(moves, move),
    moveEnded: (number, ending) => void ended(moves[number], ending),
    workBegan: (options) => void began(workings, options),
    lastRunOf: (key) => runs.findLastIndex((run) => run.key === key),
    tokenOf: (key) => runs.find((run) => run.key === key)?.token,
    failuresOf: (key, move) =>
      runs.filter((run) => run.key === key && run.move === move && run.outcome === 'error').length,
  };
  /** A run that was left waiting ended with its last request. All else lasted as its execution did. */
  function close() {
    for (const [run, own] of groupBy(requests, (request) => request.run)) {
      const sent = own.flatMap(({ sendings }) => sendings.map(({ time }) => time));
      if (own.some(({ returned }) => !returned)) run.end ??= Math.max(own.at(-1).start, ...sent);
      Object.assign(run, { waits: true, firstSent: sent.length > 0 && Math.min(...sent) });
    }
    for (const entry of [...calls, ...runs, ...requests]) entry.end ??= entry.execution.end;
    for (const run of runs) run.wasPassed = run.endTurn < lastBegun.get(run.execution);
    for (const call of calls) {
      const isUnknown = !call.returned || call.code === 'OUTCOME_UNKNOWN';
      call.answer = isUnknown ? 'unknown' : call.code ? 'refused' : 'accepted';
    }
  }
  return { calls, runs, requests, moves, workings, standIn, close };
}

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

const firstStart = ({ spans }) => spans[0]?.start ?? Infinity;
const lastEnd = ({ spans }) => Math.max(...spans.map(({ end }) => end));

module.exports = { createTrace, firstStart, groupBy, keyAddedBy, lastEnd };
