/* global trace, defineRows, startRows */
// The host script of every program. It makes the program's calls and tells `trace` what it sees.

function jobEventHandler(event) {
  JobBroker.consumeJob(event, globalThis);
}

function doPost(event) {
  return JobBroker.consumeRequest(event, globalThis);
}

function configure({ queues, dailyRuntime, shared, folderId, taskQueue, rows }) {
  const settings = { queues, dailyRuntime, fetcher: UrlFetchApp };
  if (folderId) settings.overflow = () => DriveApp.getFolderById(folderId);
  if (taskQueue) {
    const webAppUrl = ScriptApp.getService().getUrl();
    settings.cloudTasks = { queue: taskQueue, webAppUrl };
  }
  if (shared) {
    settings.sharedStore = () => ({
      properties: PropertiesService.getScriptProperties(),
      lock: LockService.getScriptLock(),
      cache: CacheService.getScriptCache(),
    });
  }
  JobBroker.configure(settings);
  if (rows) defineRows(rows);
}

/** A job's data is its own description, with as much text that does not compress as that asks. */
function dataOf(job) {
  return { ...job, secret: 'confidential', text: job.bytes ? trace.noise(job.bytes) : '' };
}

function runsOf({ run, steps = 1, stepDelay }) {
  const later = stepDelay ? { run, delay: stepDelay } : run;
  return steps > 1 ? [run, ...Array(steps - 1).fill(later)] : run;
}

/** The firings of a schedule all have the same data, and a row's data is only its key. */
function keyOf(data, id) {
  if (typeof data === 'string') return trace.rowOf(data, id);
  return data.every ? `${data.key}@${id}` : data.key;
}

const CALLS = {
  enqueue: ({ job }) => JobBroker.enqueue(runsOf(job), dataOf(job), job.options),
  enqueueMany: ({ key, items, options }) =>
    JobBroker.enqueueMany(runsOf(items[0]), items.map(dataOf), {
      ...items[0].options,
      ...options,
      id: key,
    }),
  schedule: ({ job }) =>
    JobBroker.schedule(job.key, runsOf(job), dataOf(job), job.options)
      .interval(job.every)
      .times(job.times)
      .missed(job.missed ?? 'once')
      .start(),
  startRows: () => startRows(),
  cancel: ({ target }) => JobBroker.cancel(trace.idOf(target)),
  retry: ({ target }) => JobBroker.retry(trace.idOf(target)),
  runNow: ({ target }) => JobBroker.runNow(trace.idOf(target)),
  signal: ({ target, signal, data }) => JobBroker.signal(target, signal, data),
  redeem: ({ target, data }) => JobBroker.redeem(trace.tokenOf(target), data),
  pause: ({ queue }) => JobBroker.pause(queue && { queue }),
  resume: ({ queue }) => JobBroker.resume(queue && { queue }),
  install: () => JobBroker.install(),
  uninstall: () => JobBroker.uninstall(),
  stats: () => void JobBroker.stats(),
  wait: ({ ms }) => Utilities.sleep(ms),
};

function visit(calls) {
  for (const call of calls) {
    const number = trace.callBegan(call);
    try {
      trace.callEnded(number, { result: CALLS[call.name](call) });
    } catch (error) {
      trace.callEnded(number, { code: error.code ?? 'NO_CODE', message: error.message });
    }
  }
}

function visitAndWork(calls, options) {
  visit(calls);
  trace.workBegan(options);
  return JobBroker.work(globalThis, options);
}

function addOwnTrigger() {
  ScriptApp.newTrigger('visit').forSpreadsheet('sheet').onEdit().create();
}

/** The job that looks for a run's rows is the only one with no data. */
function inspect() {
  const failed = JobBroker.listJobs({ state: 'failed', limit: 10000 }).map(({ data, ...job }) => ({
    ...job,
    key: job.name.startsWith('on') ? undefined : data ? keyOf(data, job.id) : 'scan',
    bytes: data?.text?.length,
  }));
  return { stats: JobBroker.stats(), failed };
}

/** Decides what a run comes to, as the job's description asks. */
function outcomeOf(data, job, place) {
  const { fails = 0, failsAt = 0, snooze } = data;
  const snoozeLeft = job.scheduledFor.getTime() + snooze - Date.now();
  if (snoozeLeft > 0) return { outcome: 'snooze', wait: snoozeLeft };
  for (let sent = 0; sent < data.mails; sent++) {
    try {
      MailApp.sendEmail('reader@example.com', 'Report', 'Text');
    } catch ({ message }) {
      return { outcome: message.includes('for one day') ? 'quota' : 'error', message };
    }
  }
  if (place !== failsAt || job.attempt > fails) return { outcome: 'ok' };
  return { outcome: data.isFatal ? 'fatal' : 'error', message: 'It went wrong.' };
}

function addChildren(job, child, key) {
  for (let nth = 0; nth < (child.width ?? 1); nth++) {
    job.enqueue(runsOf(child), dataOf({ ...child, key: `${key}.${nth}` }), child.options);
  }
}

/** A run is a plain job, a step of a chain, or a generator's work between two yields. */
function beginRun(data, job, part = 0) {
  const key = keyOf(data, job.id);
  const { step = 0, plan } = data;
  const slot = job.scheduledFor.getTime();
  const { id, attempt } = job;
  const bytes = data.text.length;
  return trace.runBegan({ key, id, step, part, attempt, slot, bytes, endsPlan: Boolean(plan) });
}

function endRun(number, data, job, part, lacksAnswer = false) {
  const key = keyOf(data, job.id);
  const { step = 0, child } = data;
  const ending = lacksAnswer
    ? { outcome: 'error', message: 'A request failed.' }
    : outcomeOf(data, job, step + part);
  // A failed attempt adds children too, which must be dropped. Each snooze has children of its own.
  const childKey = `${key}/${ending.outcome === 'snooze' ? `snooze${number}` : part}`;
  if (child && step === 0) addChildren(job, child, childKey);
  trace.runEnded(number, { ...ending, childKey });
  if (ending.outcome === 'snooze') return job.snooze(ending.wait);
  if (ending.outcome === 'fatal') return job.fail(ending.message);
  if (ending.outcome !== 'ok') throw new Error(ending.message);
  const handsOn = step + 1 < data.steps || data.bytes > 1000;
  return handsOn ? { ...data, step: step + 1 } : { key };
}

function work(data, job, ms, part = 0) {
  const number = beginRun(data, job, part);
  for (let left = ms; left > 0; left -= 300000) Utilities.sleep(Math.min(left, 300000));
  return endRun(number, data, job, part);
}

// The time budget goes by function, so each keeps to its usual time.
function quick(data, job) {
  return work(data, job, 20);
}

function mailing(data, job) {
  return work(data, job, 20);
}

function slow(data, job) {
  return work(data, job, 4000);
}

function long(data, job) {
  return work(data, job, 200000);
}

function endless(data, job) {
  return work(data, job, Infinity);
}

async function awaiting(data, job) {
  await null;
  return work(data, job, 300);
}

function* inParts(data, job, ms) {
  for (let part = job.cursor ?? 0; part < data.parts; part++) {
    if (!work(data, job, ms, part)) return;
    yield part + 1;
  }
}

function* quickParts(data, job) {
  yield* inParts(data, job, 3000);
}

function* longParts(data, job) {
  yield* inParts(data, job, 100000);
}

function callBack({ id, attempt }, key, told) {
  const number = trace.runBegan({ key, id, step: 0, part: 0, attempt, bytes: 0, told });
  trace.runEnded(number, { outcome: 'ok' });
}

function onSuccess(result, job) {
  callBack(this, `${keyOf(job.data, job.id)}:onSuccess`, { cell: result?.Result });
}

function onFailure({ timeout }, job) {
  callBack(this, `${keyOf(job.data, job.id)}:onFailure`, { timeout });
}

function onComplete(counts, batch) {
  callBack(this, `${batch.id}:onComplete`, counts);
}
