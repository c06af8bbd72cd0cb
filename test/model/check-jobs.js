/** Checks what was asked for: keys, batches, schedules, cancels, pauses and the queues' limits. */
const { SECOND } = require('./random');
const { firstStart, groupBy, lastEnd } = require('./trace');

/** A claimed run goes on for 10 s, and hiring help comes before it. */
const NEXT_SAVE = 30 * SECOND;

const isAccepted = ({ answer }) => answer === 'accepted';

function checkOneAtATime(jobs, report) {
  const started = jobs.filter(({ spans }) => spans.length > 0);
  started.sort((a, b) => firstStart(a) - firstStart(b));
  started.slice(1).forEach((job, index) => {
    const before = started[index];
    if (firstStart(job) < lastEnd(before)) report(`${job.key} overlaps ${before.key}`);
  });
}

function checkFamily(members, report) {
  const { replace, uniqueFor = 0 } = members[0].job.options ?? {};
  checkOneAtATime(members, report);
  const accepted = members.filter(({ call }) => isAccepted(call));
  for (const later of accepted) {
    const isHeard = ({ call, fate }) => fate && call.end >= later.call.start;
    if (replace && !members.some(isHeard)) report(`no job ran for ${later.key} or after it`);
    for (const first of accepted.filter(({ call }) => call.end <= later.call.start)) {
      const { end } = later.call;
      if (first === later || first.runs.length === 0) continue;
      if (replace && end < first.dueAt) report(`${first.key} ran though it was replaced`);
      const isTaken = end < Math.max(lastEnd(first), first.call.start + uniqueFor);
      if (!replace && isTaken && later.runs.length > 0) {
        report(`${later.key} ran though ${first.key} had its key`);
      }
    }
  }
}

function checkBatch({ key, members, callback, mayStop }, report) {
  if (!callback || mayStop) return;
  const stored = members.filter(({ fate }) => fate);
  const count = (wanted) => stored.filter(({ fate }) => fate === wanted).length;
  const counts = { total: stored.length, succeeded: count('succeeded'), failed: count('failed') };
  for (const { told, start } of callback.runs) {
    if (Object.keys(counts).some((name) => told[name] !== counts[name])) {
      report(`${key} completed with ${JSON.stringify(told)}, not ${JSON.stringify(counts)}`);
    }
    if (members.some((job) => lastEnd(job) > start)) report(`${key} completed before its jobs`);
  }
}

function checkSchedule({ job, firings, isOwed, mayStop }, report) {
  const { key, times, every, missed } = job;
  const mustFinish = !mayStop && (isOwed || firings.length > 0);
  if (firings.length > times || (mustFinish && firings.length < times)) {
    report(`${key} fired ${firings.length} times, not ${times}`);
  }
  const slots = firings.flatMap(({ runs }) => runs[0]?.slot ?? []).sort((a, b) => a - b);
  if (new Set(slots).size < slots.length) report(`${key} fired twice for one slot`);
  if (slots.some((slot) => (slot - slots[0]) % every !== 0)) report(`${key} has drifted`);
  if (missed === 'all' && slots.at(-1) - slots[0] >= times * every) report(`${key} skipped a slot`);
  checkOneAtATime(firings, report);
}

/** Whether a worker started this run when it should have known better. */
function ignores(run, call) {
  return (
    run.start > call.end && (run.execution.start > call.end || run.start > call.end + NEXT_SAVE)
  );
}

/** The end of a plan follows from the last answer, which may have been long on its way. */
const isStart = ({ endsPlan }) => !endsPlan;

function checkStops({ trace, storeOf }, jobs, report) {
  const named = (name) => trace.calls.filter((call) => call.name === name);
  for (const { key, spans, cancels = [] } of jobs) {
    const runs = spans.filter(isStart);
    if (cancels.filter(isAccepted).some((call) => runs.some((run) => ignores(run, call)))) {
      report(`${key} ran after it was cancelled`);
    }
  }
  for (const pause of named('pause').filter(isAccepted)) {
    const store = storeOf(pause.execution);
    const resumes = named('resume').filter(
      ({ queue, end, execution }) =>
        (!queue || queue === pause.queue) && end > pause.start && storeOf(execution) === store,
    );
    const until = Math.min(...resumes.map(({ start }) => start));
    for (const job of jobs) {
      const isPaused = job.store === store && (pause.queue ?? job.queue) === job.queue;
      if (
        isPaused &&
        job.spans.filter(isStart).some((run) => run.start < until && ignores(run, pause))
      ) {
        report(`${job.key} ran during a pause`);
      }
    }
  }
}

function checkLimits(jobs, { concurrency = 1, rateLimit } = {}, report) {
  // A run that takes no time comes before one that starts in the same millisecond.
  const byStart = (a, b) => a.start - b.start || a.end - b.end;
  let running = [];
  for (const run of jobs.flatMap(({ spans }) => spans).sort(byStart)) {
    running = [...running.filter(({ end }) => end > run.start), run];
    // A workflow's steps share its place.
    const keys = new Set(running.map(({ key, move, turn }) => (move ? key : `${key} (${turn})`)));
    if (keys.size > concurrency) report(`${[...keys]} ran at once`);
  }
  if (!rateLimit) return;
  // A generator that goes on from a `yield` has not started anew, nor need a workflow have.
  const starts = jobs.flatMap(({ job, spans }) =>
    job.plan
      ? spans.slice(0, 1)
      : spans.filter((run, nth) => run.part === 0 || run.attempt !== spans[nth - 1]?.attempt),
  );
  // The limit is there for the server, so it must hold for the first requests as they arrive too.
  for (const moment of ['start', 'firstSent']) {
    const runs = starts.filter((run) => run[moment]).sort((a, b) => a[moment] - b[moment]);
    const over = runs.find(
      (run, nth) => run[moment] - runs[nth - rateLimit.count]?.[moment] < rateLimit.per,
    );
    if (over) report(`${over.key} was over the rate limit at its ${moment}`);
  }
}

function checkJobs(world, { jobs, families, batches, schedules }, report) {
  const as = (rule) => (message) => report(rule, message);
  const expected = new Set(jobs.map(({ key }) => key));
  for (const key of new Set(world.trace.runs.map((run) => run.key))) {
    if (!expected.has(key)) report('unasked', `${key} ran, though it was refused or never stored`);
  }
  for (const { key, job, runs, store } of jobs) {
    if (runs.some(({ bytes }) => bytes !== (job.bytes ?? 0))) report('data', `${key} lost data`);
    const isStranger = ({ execution }) =>
      execution.user !== store.user || execution.scriptId !== store.host.scriptId;
    if (runs.some(isStranger)) report('privacy', `${key} ran for another user or host`);
  }
  for (const members of families) checkFamily(members, as('once'));
  for (const batch of batches) checkBatch(batch, as('batch'));
  for (const schedule of schedules) checkSchedule(schedule, as('schedule'));
  checkStops(world, jobs, as('control'));
  for (const ofStore of groupBy(jobs, ({ store }) => store).values()) {
    for (const [queue, ofQueue] of groupBy(ofStore, (job) => job.queue)) {
      checkLimits(ofQueue, world.program.queues?.[queue], as('limit'));
    }
  }
}

module.exports = { checkJobs };
