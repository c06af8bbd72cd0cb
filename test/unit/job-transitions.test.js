const fc = require('fast-check');
const { newJob, stateOf } = require('../../src/model/job.ts');
const { fallDue, transitionJob } = require('../../src/model/job-transitions.ts');
const { indexKeysOf } = require('../../src/storage/keys.ts');
const { pack, unpack } = require('../../src/storage/packing.ts');

const NOW = 1_800_000_000_000;
const DAY = 86_400_000;

function added(policy = {}, { steps = [{ run: 'send' }], runAt = NOW } = {}) {
  const job = newJob(7, { spec: { steps, queue: 'default', policy }, createdAt: NOW, runAt }, {});
  return transitionJob(job, { type: 'add', isBehind: false }, NOW);
}
const ran = (job, outcome, { at = NOW, advance } = {}) =>
  transitionJob(job, { type: 'ran', outcome, at, advance }, at);
const error = (message = 'no') => ({ type: 'error', message });
const quota = { type: 'quota', error: error('Quota.') };

test('a job is ready, scheduled or blocked as it is added, and falls due by time alone', () => {
  const later = added({}, { runAt: NOW + 5 });
  expect([stateOf(added()), stateOf(later)]).toEqual(['waiting', 'delayed']);
  expect([fallDue(later, NOW + 4), fallDue(later, NOW + 5)].map(stateOf)).toEqual([
    'delayed',
    'waiting',
  ]);
  expect(stateOf(transitionJob(later, { type: 'add', isBehind: true }, NOW))).toBe('blocked');
});

test('errors use up retries, and the last five are kept', () => {
  let job = added({ retries: 6, backoff: 1000 });
  for (let attempt = 1; attempt <= 6; attempt++) job = ran(job, error(`no ${attempt}`));
  expect(job).toMatchObject({ status: { type: 'scheduled' }, runAt: NOW + 1000 });
  job = ran(job, error('last'));
  expect(stateOf(job)).toBe('failed');
  expect(job.errors.map(({ attempt }) => attempt)).toEqual([3, 4, 5, 6, 7]);
});

test('a final error leaves its retries unused', () => {
  expect(stateOf(ran(added({ retries: 3 }), { ...error(), final: true }))).toBe('failed');
});

test('retries count from the last new cursor, and not from a yield that shows no progress', () => {
  const failedOnce = ran(added({ retries: 1 }), error());
  const after = (moved) => stateOf(ran(failedOnce, error(), { advance: { moved } }));
  expect([after('cursor'), after('yield'), after(undefined)]).toEqual([
    'delayed',
    'failed',
    'failed',
  ]);
});

test('a first death is free, and a second is a timeout, unless the job has moved on', () => {
  const rescued = ran(added(), { type: 'died' });
  expect(rescued).toMatchObject({ status: { type: 'ready' }, errors: [] });
  expect(ran(rescued, { type: 'died' })).toMatchObject({
    status: { as: 'failed' },
    errors: [{ timeout: true }],
  });
  expect(stateOf(ran(rescued, { type: 'died' }, { advance: { moved: 'yield' } }))).toBe('waiting');
});

test('no death counts against a row that only waits to be written', () => {
  const waiting = ran(added(), { type: 'noSheet', ms: 0, unwritten: { type: 'done' } });
  expect(ran(ran(waiting, { type: 'died' }), { type: 'died' })).toEqual(waiting);
});

test('a daily quota earns one restart, and an idempotent job a day of them', () => {
  const twice = (policy, at) => ran(ran(added(policy), quota), quota, { at });
  expect(ran(added(), quota).status).toEqual({ type: 'blocked', on: { type: 'quota' } });
  expect(twice({}, NOW + DAY).errors[0].message).toMatch(/Divide the work/);
  expect(stateOf(twice({ idempotent: true }, NOW + DAY))).toBe('blocked');
  expect(stateOf(twice({ idempotent: true }, NOW + DAY + 1))).toBe('failed');
});

test('a job that still lacks room asks for more each time', () => {
  const lacks = (job) => ran(job, { type: 'noRoom', bytes: 1000 });
  expect(lacks(lacks(added())).status.on).toEqual({ type: 'room', bytes: 1500 });
});

test('a chain hands each result on, and gives each step its own retries', () => {
  const steps = [{ run: 'first' }, { run: 'second', delay: 50 }];
  const job = ran(ran(added({ retries: 1 }, { steps }), error()), {
    type: 'done',
    result: { value: 3 },
  });
  expect(job).toMatchObject({ data: { value: 3 }, checkpoint: { step: 1 }, runAt: NOW + 50 });
  expect(stateOf(ran(job, error()))).toBe('delayed');
  expect(stateOf(ran(job, { type: 'done' }))).toBe('succeeded');
});

test('a retry by hand keeps the cursor and the errors, and may correct the data', () => {
  const failed = ran(added(), error(), { advance: { cursor: { value: 40 } } });
  const event = { type: 'reopen', isBehind: false, content: { data: { value: 'right' } } };
  expect(transitionJob(failed, event, NOW + DAY)).toMatchObject({
    status: { type: 'ready' },
    data: { value: 'right' },
    checkpoint: { cursor: 40 },
    errors: [{ message: 'no' }],
    runAt: NOW + DAY,
  });
});

test('trimming makes errors that differ only in ids alike, and keeps the status', () => {
  const trimmed = (id) =>
    transitionJob(ran(added(), error(`HTTP 503 for req_${id}`)), { type: 'trimErrors' }, NOW);
  expect(trimmed('a1b2').errors).toEqual(trimmed('9z8y').errors);
  expect(trimmed('a1b2').errors[0].message).toBe('HTTP 503 for …');
});

test('whatever happens, a job is never changed in place and is stored as it is', () => {
  const outcomes = fc.constantFrom(
    ...[
      error(),
      quota,
      { type: 'died' },
      { type: 'done' },
      { type: 'running' },
      { type: 'snoozed', ms: 9 },
    ],
    ...[
      { type: 'suspended', elapsed: 5 },
      { type: 'noRoom', bytes: 9 },
      { type: 'waits', until: NOW + 9 },
    ],
    { type: 'waits', what: 'a signal', until: NOW + 9 },
  );
  const check = (list) => {
    let job = added({ retries: 2, backoff: 7 }, { steps: [{ run: 'a' }, { run: 'b' }] });
    for (const outcome of list) {
      if (job.status.type === 'finished') return;
      const [before, text] = [job, JSON.stringify(job)];
      job = ran(transitionJob(job, { type: 'unblock' }, NOW), outcome, {
        advance: { startedAt: NOW },
      });
      const stored = unpack(JSON.parse(JSON.stringify(pack(job))), job.seq, NOW);
      expect(JSON.stringify(before)).toBe(text);
      expect(stored).toEqual(job);
      expect(indexKeysOf(stored)).toEqual(indexKeysOf(job));
    }
  };
  fc.assert(fc.property(fc.array(outcomes), check), { seed: 1, numRuns: 100 });
});
