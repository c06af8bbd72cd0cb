/** Makes the random program of a seed. Each is small, so that its faults meet its features. */
const { enqueue, enqueueMany, schedule } = require('./calls');
const { hardshipOf } = require('./hardships');
const { randomJob, withOptions } = require('./jobs');
const { createRandom, MINUTE, SECOND } = require('./random');
const { randomRows } = require('./rows');
const { WAITING_WEIGHTS, WAITING_WISHES } = require('./waiting-wishes');

const byTime = (a, b) => a.at - b.at;

/** Each gives the calls of one thing that a user wants. They are made in order, some time apart. */
const WISHES = {
  job: (key, job, { maybe }) => [
    enqueue(key, withOptions(job, maybe(0.1, { expiresAfter: MINUTE }))),
  ],
  batch(key, job, { between, chance, maybe }) {
    const length = between(2, job.run === 'quick' ? 14 : job.run.startsWith('long') ? 2 : 5);
    const bytes = Math.min(job.bytes ?? 0, 4000);
    const describe = () => ({ ...job, bytes, fails: chance(0.4) ? job.fails : 0 });
    return [enqueueMany(key, length, describe, maybe(0.7, { onComplete: 'onComplete' }))];
  },
  schedule(key, job, { between, pick }) {
    const every = pick(20 * SECOND, MINUTE, 7 * MINUTE);
    const rule = { every, times: between(2, 3), missed: pick('once', 'skip', 'all') };
    return [schedule(key, withOptions({ ...job, ...rule }, { delay: undefined }))];
  },
  duplicates(key, job, { maybe }) {
    const options = { unique: key, ...maybe(0.4, { uniqueFor: 5 * MINUTE }) };
    return ['a', 'b', 'c'].map((nth) => enqueue(key + nth, withOptions(job, options)));
  },
  debounce: (key, job) =>
    ['a', 'b', 'c'].map((nth) => enqueue(key + nth, withOptions(job, { id: key, replace: true }))),
  retry: (key) => [enqueue(key, { isFatal: true, fails: 1 }), { name: 'retry', target: key }],
  pause(key, job, { chance }) {
    const queue = chance(0.6) ? job.options.queue : undefined;
    return [{ name: 'pause', queue }, enqueue(key, job), { name: 'resume', queue }];
  },
  ...WAITING_WISHES,
  // More than the properties hold, so that pages go to files.
  flood: (key) => [enqueueMany(key, 16, () => ({ bytes: 20_000 }), { onComplete: 'onComplete' })],
  mail: (key, { options: { queue } }) => [enqueue(key, { mails: 1, options: { queue } })],
  endless: (key, { options: { queue } }) => [enqueue(key, { run: 'endless', options: { queue } })],
};

const WISH_WEIGHTS = {
  ...{ job: 34, batch: 26, schedule: 10, duplicates: 7, debounce: 7 },
  ...{ retry: 4, pause: 7, mail: 2, endless: 0.5 },
};

function randomCalls(random, settings, number) {
  const wish = random.weighted({
    ...WISH_WEIGHTS,
    ...(!settings.dailyRuntime && WAITING_WEIGHTS),
    flood: settings.overflow ? 4 : 0,
  });
  const key = `${wish}${number}`;
  const calls = WISHES[wish](key, randomJob(random, settings), random, settings);
  if (['job', 'batch', 'schedule', 'requests', 'workflows'].includes(wish) && random.chance(0.2)) {
    const name = wish === 'schedule' ? 'cancel' : random.pick('cancel', 'cancel', 'runNow');
    calls.push({ name, target: key });
  }
  return calls;
}

function randomVisits(random, settings) {
  const { between, chance, pick } = random;
  const other = chance(0.2) ? pick({ user: 1 }, settings.shared ? { user: 1 } : { host: 1 }) : {};
  const start = settings.shared ? 5 * SECOND : 0;
  const visits = settings.shared ? [{ at: 0, calls: [{ name: 'install' }] }] : [];
  for (let number = between(2, 5); number > 0; number--) {
    const who = settings.shared ? { user: between(0, 1), simple: chance(0.4) } : {};
    const by = chance(0.4) ? { ...who, ...other } : who;
    // A simple trigger cannot reach Drive.
    by.simple &&= !settings.overflow;
    let at = start + pick(0, 0, between(0, 2000), between(0, 90 * SECOND));
    let gap = 0;
    // A call may ask to come well `after` the one before, or at the same moment if it `races`.
    for (const { after = 0, races, ...call } of randomCalls(random, settings, number)) {
      at += races ? 0 : gap + after;
      // Calls at the same moment mostly share an execution, which is cheaper, and sometimes race.
      const shared = visits.find(
        (it) => it.at === at && it.user === by.user && it.host === by.host,
      );
      if (shared && chance(races ? 0.3 : 0.6)) shared.calls.push(call);
      else visits.push({ ...by, at, calls: [call] });
      gap = pick(0, between(0, 3000), between(0, 100 * SECOND));
    }
  }
  return visits;
}

function randomFault({ between, pick, weighted }, { overflow, tasks }, { fetches, isLong }) {
  const mostCalls = {
    ...{ '': 90, 'properties.setProperty': 16, 'properties.setProperties': 3 },
    ...{ 'properties.deleteProperty': 3, triggers: 8, cache: 10, lock: 30 },
    ...(overflow && { drive: 8 }),
    ...((tasks || fetches) && { fetch: 4 }),
  };
  const on = pick('', 'properties.setProperty', ...Object.keys(mostCalls));
  const scale = isLong ? pick(1, 3) : 1;
  const at = {
    on,
    nth: between(1, scale * mostCalls[on]),
    when: pick('before', 'after', undefined),
  };
  const few = { nth: between(1, 4), times: between(1, 3) };
  const lasts = pick(5 * SECOND, MINUTE, 4 * MINUTE);
  const faults = [
    [20, { kind: 'kill', ...at }],
    [10, { kind: 'killRun', nth: between(1, scale * 12) }],
    [fetches ? 12 : 0, { kind: 'kill', ...at, on: 'fetch', nth: between(1, 5) }],
    [14, { kind: 'throw', ...at }],
    [14, { kind: 'throw', ...at, burst: pick(2, 4, 8, 12) }],
    [6, { kind: 'throw', ...at, lasts }],
    [
      5,
      { kind: 'exhaust', quota: pick('properties', 'triggerRuntime'), nth: between(1, 90), lasts },
    ],
    [3, { kind: 'exhaust', quota: pick('mail', 'fetch'), nth: 1, lasts: 4 * MINUTE }],
    [6, { kind: 'loseCache' }],
    [2, { kind: 'missCache', ...few }],
    [7, { kind: 'loseFiring', ...few }],
    [4, { kind: 'doubleFiring', ...few }],
    [3, { kind: 'disableTrigger', ...few }],
    [tasks ? 10 : 0, { kind: 'httpError', status: pick(403, 429, 503), when: at.when, ...few }],
    [tasks ? 10 : 0, { kind: 'errorPage', ...few }],
  ];
  return faults[weighted(faults.map(([weight]) => weight))][1];
}

function withRows(program, random) {
  const { rows, visits, faults } = randomRows(random, program);
  return {
    ...{ ...program, rows },
    visits: [...program.visits, ...visits].sort(byTime),
    faults: [...program.faults, ...faults],
  };
}

/** Some callers go on to run jobs, and some come only for that. A simple trigger has no time to. */
function withWork(program, { between, chance, maybe, pick }) {
  const work = () => maybe(0.4, { for: pick(1, 10, 30, 120) * SECOND });
  const visits = program.visits.flatMap((visit) => {
    const at = visit.at + pick(0, between(0, 20 * SECOND), between(0, 8 * MINUTE));
    const click = { ...visit, at, simple: false, calls: [], work: work() };
    const own = !visit.simple && chance(0.4) ? { ...visit, work: work() } : visit;
    return chance(0.2) ? [own, click] : [own];
  });
  return { ...program, visits: visits.sort(byTime) };
}

function randomProgram(seed) {
  const random = createRandom(seed);
  const { between, chance, maybe, pick } = random;
  const rateLimit = { count: between(3, 8), per: pick(10 * SECOND, MINUTE) };
  const {
    visits: moreVisits = [],
    faults: moreFaults = [],
    ...hardship
  } = hardshipOf(seed, random) ?? {};
  const settings = {
    queues: {
      wide: { concurrency: between(2, 3) },
      broad: { concurrency: between(4, 12), ...maybe(0.25, { rateLimit }) },
      ...maybe(0.5, { limited: { concurrency: between(1, 2), rateLimit } }),
    },
    ...{ shared: chance(0.1), overflow: chance(0.15), tasks: chance(0.15) },
    ...hardship,
  };
  const visits = [...moreVisits, ...randomVisits(random, settings)].sort(byTime);
  const text = JSON.stringify(visits);
  const traits = {
    fetches: text.includes('"rounds"'),
    isLong: /"rounds"|"plan"|"group"/.test(text),
  };
  const faults = Array.from({ length: between(1, 4) }, () => randomFault(random, settings, traits));
  faults.push(...moreFaults);
  // A quota is known by its English text. The simulator's seed decides the other unknowns.
  const mails = visits.some(({ calls }) => calls.some(({ job }) => job?.mails));
  const locale = !mails && chance(0.3) ? 'de' : 'en';
  const unknowns = { intlTimeZones: chance(0.9), libraryUsesHostTimeZone: chance(0.5) };
  return { seed, locale, ...settings, unknowns, ownTrigger: chance(0.1), visits, faults };
}

/** Rows and `work` each have their own draws, so that they leave the rest of a program as it is. */
function generate(seed) {
  let program = randomProgram(seed);
  if (seed % 5 === 1) program = withRows(program, createRandom(`rows ${seed}`));
  if (seed % 3 === 1) program = withWork(program, createRandom(`work ${seed}`));
  return program;
}

module.exports = { generate };
