/**
 * What the program's calls have asked for. Each job is owed a run (`isOwed`), may have one, or,
 * if it is not expected at all, must have none. A job that `mayStop` need not reach its end.
 */
const { hasDied } = require('./deaths');
const { follow, lostRunsOf } = require('./reference');
const { groupBy, keyAddedBy } = require('./trace');
const { movesOf } = require('./waiting-jobs');

const CALLBACKS = { succeeded: 'onSuccess', failed: 'onFailure' };

const runsOf = ({ path }, spans) => spans.filter(({ move }) => move === path);

/** Holds the jobs that the trace shows against those that were asked for. */
function reckon(world, report) {
  const { trace, stores, storeOf } = world;
  const runsByKey = groupBy(trace.runs, ({ key }) => key);
  const failedList = stores.flatMap((store) => store.failed);
  const failedByKey = new Map(failedList.map((job) => [job.key, job]));
  const effective = trace.calls.filter(
    ({ answer, result }) => answer !== 'refused' && result !== false && result !== 0,
  );
  const controls = groupBy(effective, ({ name, target }) => `${name} ${target}`);
  const callsOn = (name, key) => controls.get(`${name} ${key}`) ?? [];
  const hasTrace = (key) => runsByKey.has(key) || failedByKey.has(key);
  const idOf = (key) => (runsByKey.get(key)?.[0] ?? failedByKey.get(key))?.id;
  const isSurelySaved = ({ execution }) => !hasDied(world, execution);
  const jobs = [];
  // A callback's data does not say whose it is, so one that died twice cannot be told from another.
  let deadCallbacks = failedList.filter(({ key }) => key === undefined).length;

  function expectJob(key, job, terms) {
    // A workflow's start and its steps are spans too, but the reference does not follow them.
    const spans = runsByKey.get(key) ?? [];
    const runs = spans.filter(({ move }) => !move);
    const lostSteps = movesOf(job.plan)
      .filter(({ type }) => type === 'step')
      .flatMap((step) => lostRunsOf(step, runsOf(step, spans), isSurelySaved));
    const failure = failedByKey.get(key);
    const { expiresAfter, queue = terms.queue ?? 'default' } = job.options ?? {};
    const { problems, ...course } = follow(job, runs, terms);
    const hasExpired = expiresAfter && /expired/.test(failure?.error);
    const isOverQuota = failure && runs.at(-1)?.outcome === 'quota';
    const isCutShort = failure?.timeout || hasExpired || isOverQuota;
    const fate = isCutShort ? 'failed' : course.fate;
    const it = { ...terms, ...course, key, job, queue, spans, runs, lostSteps, failure, fate };
    if (failure?.timeout) it.charges++;
    jobs.push(it);

    for (const problem of problems) report('order', `${key} ${problem}`);
    if (hasExpired && failure.finishedAt <= terms.dueAt + expiresAfter && !terms.isHurried) {
      report('order', `${key} expired early`);
    }
    if (new Set(spans.map(({ id }) => id)).size > 1) report('repeat', `${key} was stored twice`);
    if (!fate && !terms.mayStop && (terms.isOwed || hasTrace(key))) {
      if (!(terms.isCallback && deadCallbacks-- > 0)) report('lost', `${key} never finished`);
    }
    // A full store may drop a schedule's failed firings, except for the latest.
    const mayBeDropped =
      job.every &&
      terms.store.stats.failedDropped > 0 &&
      failedList.some(
        (other) => other.key?.startsWith(`${job.key}@`) && other.finishedAt > runs.at(-1)?.end,
      );
    if (fate === 'failed' ? !failure && !terms.mayStop && !mayBeDropped : failure) {
      report('failure', `${key} has ${fate}, and the failed list says: ${failure?.error}`);
    }
    return [it, ...expectOffspring(it, isCutShort)];
  }

  function expectCallback(key, { store }, isOwed) {
    return expectJob(key, {}, { store, isOwed, isCallback: true })[0];
  }

  /** A cancel takes an expired job off the failed list, and then only the log shows how it ended. */
  function discardedFate({ key, mayStop, call }) {
    const line = `(${idOf(key) ?? call?.result}) failed: The job expired`;
    const isLogged = ({ logs }) => logs.some(({ text }) => text.includes(line));
    return mayStop && world.sim.executions.some(isLogged) ? 'failed' : undefined;
  }

  /** Expects the job's callback and children. Returns the children, and theirs. */
  function expectOffspring(parent, isCutShort) {
    const { key, job, kept, fate, store, queue, mayStop, batch } = parent;
    const callback = job.options?.[CALLBACKS[fate ?? discardedFate(parent)]];
    if (callback) expectCallback(`${key}:${callback}`, parent, !mayStop);
    const inherited = { store, queue, batch, cancels: batch?.cancels, mayStop: batch?.mayStop };
    if (job.plan) return movesOf(job.plan).flatMap((move) => expectOfMove(move, parent, inherited));
    if (!job.child) return [];
    const expectChildren = (run) => {
      // A snooze that was lost in a death looks the same as one that was saved.
      const mayBeLost = run.outcome === 'snooze' && hasDied(world, run.execution);
      const terms = {
        ...inherited,
        isOwed: !mayStop && !isCutShort && !mayBeLost,
        isHurried: batch?.isHurried,
        dueAt: run.start + (job.child.options?.delay ?? 0),
      };
      const keys = Array.from({ length: job.child.width ?? 1 }, (_, n) => `${run.childKey}.${n}`);
      return keys.flatMap((childKey) => expectJob(childKey, job.child, terms));
    };
    return kept
      .filter(({ step, outcome }) => step === 0 && ['ok', 'snooze'].includes(outcome))
      .flatMap(expectChildren);
  }

  /** Expects the children of a workflow's move. Returns those that join the workflow's batch. */
  function expectOfMove(move, parent, inherited) {
    const { key, spans, fate, store, queue, cancels, mayStop } = parent;
    const isAwaited = move.type === 'call' || move.type === 'map';
    const isMade = trace.moves.some((it) => it.key === key && it.path === move.path);
    const outcomes = runsOf(move, spans).map(({ outcome }) => outcome);
    if (!move.children || !(move.type === 'step' ? outcomes.includes('ok') : isMade)) return [];
    const terms = {
      ...(isAwaited ? { store, queue, cancels, mayStop } : inherited),
      isOwed: fate === 'succeeded' && !mayStop && outcomes.at(-1) !== 'error',
      dueAt: spans[0].start,
    };
    const children = move.children.flatMap((child, nth) =>
      expectJob(`${key}/${move.path}.${nth}`, child, terms),
    );
    return isAwaited ? [] : children;
  }

  function termsOf(call, { options }) {
    const key = keyAddedBy(call);
    const cancels = callsOn('cancel', key);
    return {
      ...{ call, cancels, store: storeOf(call.execution), mayStop: cancels.length > 0 },
      isOwed: call.answer === 'accepted',
      dueAt: call.start + (options?.delay ?? 0),
      isHurried: callsOn('runNow', key).length > 0,
      reopenedAt: callsOn('retry', key).map(({ start }) => start),
    };
  }

  /** Enqueues that share an id or a unique key. */
  const families = groupBy(
    effective.filter(({ name }) => name === 'enqueue'),
    ({ job, execution }) =>
      `${stores.indexOf(storeOf(execution))} ${job.options?.id ?? job.options?.unique ?? job.key}`,
  );

  function expectFamily(calls) {
    return calls.map((call) => {
      const terms = termsOf(call, call.job);
      const rivals = calls.filter((other) => other !== call);
      if (call.job.options?.replace) {
        terms.mayStop ||= rivals.some(({ end }) => end > call.start);
      } else {
        // It was a duplicate if the id that it got is that of a job which had not been saved yet.
        terms.isOwed &&= !rivals.some(({ job }) => idOf(job.key) === call.result);
      }
      return expectJob(call.job.key, call.job, terms)[0];
    });
  }

  function expectBatch(call) {
    const { key, items, options } = call;
    const batch = termsOf(call, items[0]);
    // All are stored or none.
    batch.isOwed ||= items.some((item) => hasTrace(item.key));
    const members = items.flatMap((item) => expectJob(item.key, item, { ...batch, batch }));
    const hasCallback = options?.onComplete && (batch.isOwed || batch.mayStop);
    const callback =
      hasCallback && expectCallback(`${key}:onComplete`, batch, batch.isOwed && !batch.mayStop);
    return { ...batch, key, members, callback };
  }

  function expectSchedule(call) {
    const { job } = call;
    const terms = termsOf(call, job);
    const firings = [...new Set([...runsByKey.keys(), ...failedByKey.keys()])]
      .filter((key) => key?.startsWith(`${job.key}@`) && !/[:/]/.test(key))
      .map((key) => expectJob(key, job, { ...terms, dueAt: runsByKey.get(key)?.[0].slot })[0]);
    return { ...terms, job, firings };
  }

  /** A row is owed a run if it was there for a start, or came before another row had its last run. */
  function expectRows(starts) {
    const { typed } = world.colleague;
    if (starts.length === 0) return { members: [], callbacks: [], deadScans: [] };
    const store = storeOf(starts[0].execution);
    const accepted = starts.filter(({ answer }) => answer === 'accepted');
    const open = typed.filter(({ isWanted, status }) => isWanted && !status);
    const seenUntil = Math.max(
      ...accepted.map(({ start }) => start),
      ...open.flatMap(({ job }) => runsByKey.get(job.key)?.at(-1).start ?? []),
    );
    // Like any job, a scan fails if it is killed twice. The rows that it would have found stay open.
    const deadScans = failedList
      .filter(({ key, timeout }) => key === 'scan' && timeout)
      .map(({ key }) => ({ key, charges: 1 }));
    const members = open.flatMap(({ job, addedAt }) => {
      const dueAt = Math.max(addedAt, starts[0].start + (job.options.delay ?? 0));
      const isOwed = addedAt < seenUntil && deadScans.length === 0;
      return expectJob(job.key, job, { store, dueAt, isOwed, isRow: true });
    });
    // A start whose answer was lost may have begun a run, whose id then shows only in its callback.
    const owed = new Set(accepted.map(({ result }) => `rows ${result}:onComplete`));
    const others = [...runsByKey.keys()]
      .filter((key) => key.startsWith('rows ') && !owed.has(key))
      .slice(0, starts.length - accepted.length);
    const callbacks = [...owed, ...others].map((key) => expectCallback(key, { store }, true));
    return { members, callbacks, deadScans };
  }

  const named = (name) => effective.filter((call) => call.name === name);
  return {
    families: [...families.values()].map(expectFamily),
    batches: named('enqueueMany').map(expectBatch),
    schedules: named('schedule').map(expectSchedule),
    rows: world.colleague && expectRows(named('startRows')),
    jobs,
  };
}

module.exports = { reckon };
