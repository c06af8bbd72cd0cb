/** Checks the answers that a workflow's moves were given, each time that its handler was called. */
const { mayLackRoom } = require('./check-room');
const { hasDied } = require('./deaths');
const { groupBy } = require('./trace');
const { movesOf } = require('./waiting-jobs');

const textOf = ({ value, error, items }) => JSON.stringify({ value, error, items });

/** Each gets a move, the first time that it was asked, and one of the answers to it. */
const ANSWER_CHECKS = {
  step({ move, answer, workflow: { spans }, trace }) {
    const own = spans.filter((run) => run.move === move.path && run.turn < answer.endTurn);
    const last = own.at(-1);
    const number = trace.runs.indexOf(last);
    if (last?.outcome === 'ok') return answer.value === number ? undefined : "not its last run's";
    if (!answer.error?.startsWith(`Run ${number} `)) return "not its last run's";
    const failures = own.filter(({ outcome }) => outcome === 'error').length;
    return failures > move.options.retries ? undefined : 'though it had a retry left';
  },
  sleep: ({ move, asked, answer }) => (answer.end < asked.start + move.ms ? 'early' : undefined),
  waitFor({ move, asked, answer }) {
    if (answer.error) return 'which is no signal';
    return answer.value === null && answer.end < asked.start + move.timeout ? 'early' : undefined;
  },
  call: checkResults,
  map: checkResults,
};

function checkResults({ move, answer, workflow, byKey }) {
  const children = move.children.map((_, nth) => byKey.get(`${workflow.key}/${move.path}.${nth}`));
  if (children.some(({ fate, mayStop }) => !fate && !mayStop)) return 'before its children ended';
  const results = children.map(({ key, job, fate }) =>
    fate === 'succeeded' ? `${key} ${job.bytes}` : null,
  );
  const hasFailed = results.includes(null);
  if (workflow.isCramped && answer.error) return undefined;
  if (hasFailed !== Boolean(answer.error)) return `though its children gave ${results}`;
  const given = answer.value ?? answer.items;
  if (move.type === 'call' && hasFailed) return undefined;
  return JSON.stringify(given) === JSON.stringify(results) ? undefined : `not ${results}`;
}

/** Returns the last answer to the move, which is the one that stands. */
function checkMove(world, context, asks, report) {
  const { move, workflow } = context;
  const answers = asks.filter(({ returned }) => returned);
  answers.forEach((answer, nth) => {
    const say = (wrong) => report(`got ${textOf(answer)} for ${move.type} ${move.path}, ${wrong}`);
    const wrong = ANSWER_CHECKS[move.type]?.({ ...context, asked: asks[0], answer });
    if (wrong) say(wrong);
    const before = answers[nth - 1];
    const mayDiffer = !before || workflow.isCramped || hasDied(world, before.execution);
    if (!mayDiffer && textOf(before) !== textOf(answer)) say(`after ${textOf(before)}`);
  });
  return answers.at(-1);
}

/** `waits` are those for one name that were answered, in order. */
function checkSignals(sent, waits, report) {
  const unheard = sent.filter(({ answer, result }) => answer !== 'refused' && result !== false);
  const isTaken = ({ answer }) => answer === 'accepted';
  for (const { move, asks, answer } of waits) {
    const heard = unheard.find(({ data }) => data === answer.value);
    if (heard) unheard.splice(unheard.indexOf(heard), 1);
    else if (answer.value !== null) report(`got ${answer.value} twice, or without its being sent`);
    const deadline = heard ? heard.start : asks[0].start + move.timeout;
    const missed = unheard.find((call) => isTaken(call) && call.end <= deadline);
    if (missed) report(`got ${answer.value} for ${move.path}, and not ${missed.data}`);
  }
}

/** Whether a wait for this call's signal had timed out, and the next had not begun. */
function isTooLate({ signal, start, end }, made) {
  const waits = made.filter(({ move }) => move.name === signal);
  const hasTimedOut = ({ asks }) => asks.some((ask) => ask.value === null && ask.end <= end);
  return waits.some((wait, nth) => hasTimedOut(wait) && !(waits[nth + 1]?.asks[0]?.start < start));
}

/** A signal is turned away only if the job is not there, or its token is used or comes too late. */
function checkSenders(calls, { call: added, spans, mayStop, failure }, made, report) {
  const redeems = calls.filter(({ name }) => name === 'redeem');
  if (redeems.filter(({ result }) => result).length > 1) report('had its token redeemed twice');
  const mayBeUsed = redeems.some(({ result, answer }) => result || answer === 'unknown');
  const tokens = spans.filter(({ token }) => token);
  if (tokens.some(({ token }) => token !== tokens[0].token)) report('was given two tokens');
  for (const call of mayStop || failure ? [] : calls) {
    const { name, start, end, result } = call;
    if (name === 'redeem' && isTooLate(call, made)) continue;
    const isKnown = name === 'signal' ? added.end <= start : tokens[0]?.end < start && !mayBeUsed;
    const isUnfinished = spans.some((run) => run.move === 'start' && run.start > end);
    if (result === false && isKnown && isUnfinished) report(`turned away a ${name}`);
  }
}

function checkWorkflow(world, workflow, byKey, report) {
  const { trace } = world;
  const { key, job } = workflow;
  const asksByPath = groupBy(
    trace.moves.filter((move) => move.key === key),
    ({ path }) => path,
  );
  const made = movesOf(job.plan).map((move) => {
    const asks = asksByPath.get(move.path) ?? [];
    return { move, asks, answer: checkMove(world, { move, workflow, byKey, trace }, asks, report) };
  });
  const sent = trace.calls.filter(({ target, signal }) => signal && target === key);
  checkSenders(sent, workflow, made, report);
  const waits = made.filter(({ move, answer }) => move.type === 'waitFor' && answer);
  for (const [name, ofName] of groupBy(waits, ({ move }) => move.name)) {
    checkSignals(
      sent.filter(({ signal }) => signal === name),
      ofName,
      report,
    );
  }
}

function checkWorkflows(world, { jobs }, report) {
  const byKey = new Map(jobs.map((it) => [it.key, it]));
  for (const it of jobs.filter(({ job }) => job.plan)) {
    const workflow = { ...it, isCramped: mayLackRoom(world, it) };
    checkWorkflow(world, workflow, byKey, (text) => report('workflow', `${it.key} ${text}`));
  }
}

module.exports = { checkWorkflows };
