const { createWorld, thrownBy } = require('../support/world');
const { configured } = require('../support/runs');

const SOURCE = configured({ queues: { mail: {} } });

/** Each row is host code and the words that its error must have, in order. */
function refuses(code, rows) {
  test.each(rows)(`${code}: %s`, (call, ...words) => {
    const { sim, host } = createWorld(SOURCE);
    const error = thrownBy(() => host.evaluate(call));
    const escaped = words.map((word) => word.replace(/[.*+?^${}()|[\]\\]/g, '\\$&'));
    const message = expect.stringMatching(new RegExp(escaped.join('.*'), 'is'));
    expect({ code: error.code, message: error.message }).toEqual({ code, message });
    expect(error.message.length).toBeLessThan(600);
    expect(sim.counts.bytesWritten.properties).toBe(0);
    expect(host.triggers).toEqual([]);
  });
}
const inCall = (template, rows) =>
  rows.map(([part, ...words]) => [template.replace('…', () => part), ...words]);

describe('what to run', () => {
  refuses('INVALID_FUNCTION', [
    ...inCall('JobBroker.enqueue(…)', [
      ['() => {}', 'anonymous'],
      ['function () {}', 'anonymous'],
      ['work.bind(null)', 'anonymous'],
      ['', 'function', 'undefined'],
      ['42', 'function', '42'],
      ["''", 'function'],
      ["'work()'", 'work()'],
      ['[]', 'chain', '0'],
      ['[work, () => {}]', 'anonymous'],
      ['[work, undefined]', 'undefined'],
      ['[{ run: () => {} }]', 'anonymous'],
      ["[{ name: 'x' }]", 'step 1', 'function'],
      ['parseInt', 'parseInt'],
      ['work, 1, { onSuccess: () => {} }', 'onSuccess', 'anonymous'],
      ['work, 1, { onFailure: function () {} }', 'onFailure', 'anonymous'],
      ["work, 1, { onFailure: 'eval' }", 'onFailure', 'eval'],
    ]),
    ['JobBroker.enqueueAsyncJob(() => {}, {})', 'anonymous'],
    ['JobBroker.createDelaydJob(new Date()).performLater(() => {}, {})', 'anonymous'],
  ]);
});

describe('a slip that could be read in another way', () => {
  refuses('INVALID_ARGUMENT', [
    ['JobBroker.enqueueMany([1, 2], work)', 'items', 'function comes before the items'],
  ]);
  refuses('INVALID_OPTION', [['JobBroker.work(globalThis, { for: 30 })', '"for"', 'milliseconds']]);
});

describe('data', () => {
  refuses(
    'INVALID_DATA',
    inCall('JobBroker.enqueue(work, …)', [
      ['{ rows: [1, { format() {} }] }', 'data.rows[1].format', 'function'],
      ['{ total: NaN }', 'data.total', 'NaN'],
      ['[1 / 0]', 'data[0]', 'Infinity'],
      ["{ on: new Date('soon') }", 'data.on', 'invalid'],
      ['{ seen: new Set() }', 'data.seen', 'Set'],
      ['{ by: new Map() }', 'data.by', 'Map'],
      ['{ test: /a/ }', 'data.test'],
      ['{ big: BigInt(1) }', 'data.big'],
      ['{ mark: Symbol() }', 'data.mark'],
      ['{ store: CacheService.getUserCache() }', 'data.store'],
      ["{ 'Due date': NaN }", 'Due date'],
      ['((it) => ((it.a.self = it), it))({ a: {} })', 'data.a.self'],
      ['Array(50000).fill().reduce((inner) => [inner], [])', 'deep'],
    ]),
  );
  refuses('DATA_TOO_LARGE', [
    ["JobBroker.enqueue(work, 'x'.repeat(150000))", '100 KB', 'overflow'],
    ["JobBroker.enqueueMany(work, [1, '語'.repeat(50000)])", '[1]', '100 KB'],
  ]);
  refuses('INVALID_DATA', [
    ['{ const it = {}; it.self = it; JobBroker.enqueueAsyncJob(work, it); }', 'self', 'cycle'],
  ]);
});

describe('job options', () => {
  refuses('INVALID_OPTION', [
    ...inCall('JobBroker.enqueue(work, 1, { … })', [
      ["dealy: '5m'", 'dealy', 'delay'],
      ['retry: 3', 'retry', 'retries'],
      ["delay: 'soon'", 'delay', 'soon'],
      ["delay: '5'", 'delay', 'unit'],
      ["delay: '1,5h'", 'delay', '1,5h'],
      ['delay: -1', 'delay', '-1'],
      ['delay: NaN', 'delay', 'NaN'],
      ['delay: Infinity', 'delay', 'Infinity'],
      ['delay: 1e18', 'delay'],
      ['delay: new Date()', 'delay', 'runAt'],
      ["delay: '5m', runAt: new Date()", 'delay', 'runAt'],
      ["runAt: new Date('soon')", 'runAt', 'invalid'],
      ["runAt: '03/04/2027'", 'runAt', '03/04/2027'],
      ["runAt: '2027-02-30'", 'runAt', '2027-02-30'],
      ["runAt: ''", 'runAt'],
      ['retries: -1', 'retries', '-1'],
      ['retries: 1.5', 'retries', 'whole', '1.5'],
      ['retries: true', 'retries', 'true'],
      ["priority: 'high'", 'priority', 'number', 'high'],
      ['priority: NaN', 'priority', 'NaN'],
      ["backoff: 'exponential'", 'backoff', 'exponential'],
      ["backoff: { inital: '1s' }", 'inital', 'initial'],
      ["backoff: { initial: '1h', max: '1m' }", 'max', 'initial', '1m'],
      ['timeout: 0', 'timeout', '0'],
      ["expiresAfter: 'never ever'", 'expiresAfter', 'never ever'],
      ["idempotent: 'maybe'", 'idempotent', 'maybe'],
      ["id: ''", 'id'],
      ['id: {}', 'id', 'object'],
      ["id: 'x'.repeat(20000)", 'id'],
      ['replace: true', 'replace', 'id'],
      ["uniqueFor: '10m'", 'uniqueFor', 'unique'],
      ['unique: {}', 'unique', 'object'],
      ['onComplete: work', 'onComplete'],
    ]),
    ["JobBroker.createDelaydJob(new Date('soon')).performLater(work, {})", 'invalid'],
    ['JobBroker.createDelaydJob().performLater(work, {})', 'date', 'undefined'],
    ["JobBroker.enqueue(work, 1, '5m')", 'options', '5m'],
    ["JobBroker.enqueueMany(work, [1], { id: 'a', replace: true })", 'replace'],
    ["JobBroker.enqueue([{ run: work, dealy: '5m' }])", 'dealy', 'delay'],
  ]);
  refuses('UNKNOWN_QUEUE', [
    ["JobBroker.enqueue(work, 1, { queue: 'mial' })", 'mial', 'mail'],
    ["JobBroker.enqueue(work, 1, { queue: 'constructor' })", 'constructor'],
    ["JobBroker.pause({ queue: 'mial' })", 'mial', 'mail'],
    ["JobBroker.retry({ queue: 'mial' })", 'mial', 'mail'],
    ["JobBroker.listJobs({ queue: 'mial' })", 'mial', 'mail'],
  ]);
});

describe('settings', () => {
  refuses(
    'INVALID_OPTION',
    inCall('JobBroker.configure({ … })', [
      ['queue: {}', 'queue', 'queues'],
      ["queues: ['mail']", 'queues', 'array'],
      ['queues: { a: { concurency: 2 } }', 'concurency', 'concurrency'],
      ['queues: { a: { concurrency: 0 } }', 'concurrency', '0'],
      ['queues: { a: { rateLimit: 20 } }', 'rateLimit', '20'],
      ['queues: { a: { rateLimit: { count: 20 } } }', 'per'],
      ["queues: { a: { rateLimit: { count: 0, per: '1m' } } }", 'count', '0'],
      ['queues: { a: { rateLimit: { count: 1, per: 0 } } }', 'per', '0'],
      ["queues: { '': {} }", 'queue'],
      ["dailyRuntime: 'lots'", 'dailyRuntime', 'lots'],
      ['dailyRuntime: 60', 'dailyRuntime', '60'],
      ["log: 'verbose'", 'log', 'errors', 'verbose'],
      ["triggerFunction: 'my handler'", 'triggerFunction', 'my handler'],
      ['sharedStore: {}', 'sharedStore', 'function'],
      ["overflow: 'folder id'", 'overflow', 'function'],
    ]),
  );
  refuses('INVALID_OPTION', [
    [
      `JobBroker.configure({ sharedStore: () => ({ properties: PropertiesService.getScriptProperties() }) });
      JobBroker.install()`,
      'sharedStore',
      'lock',
    ],
    ["JobBroker.define('a', { run: work, retry: 1 })", 'retry', 'retries'],
    ["JobBroker.define('a', { run: work, validate: {} })", 'validate'],
    ["JobBroker.define('a', {})", 'run'],
    ["JobBroker.install({ every: '7m' })", 'every', '5', '10'],
    ["JobBroker.install({ evry: '5m' })", 'evry', 'every'],
    ["JobBroker.listJobs({ state: 'faild' })", 'state', 'failed'],
    ['JobBroker.listJobs({ limit: -1 })', 'limit', '-1'],
  ]);
});

describe('other arguments', () => {
  refuses('INVALID_ARGUMENT', [
    ["JobBroker.enqueueMany(work, 'abc')", 'array', 'abc'],
    ['JobBroker.enqueueMany(work)', 'array', 'undefined'],
    ["JobBroker.define('', { run: work })", 'name'],
    ["JobBroker.define('a', { run: work }); JobBroker.define('a', { run() {} })", 'already'],
    ["JobBroker.on('suceeded', work)", 'suceeded', 'succeeded'],
    ["JobBroker.on('failed')", 'function', 'undefined'],
    ['JobBroker.getJob()', 'id', 'undefined'],
    ['JobBroker.cancel({})', 'id', 'object'],
    ['JobBroker.retry()', 'id'],
    ['JobBroker.consumeJob({})', 'globalThis'],
    ["JobBroker.pause('mail')", 'queue'],
    ['JobBroker.pause({})', 'queue'],
    ['JobBroker.pause({ queue: undefined })', 'queue'],
  ]);
  refuses('UNKNOWN_QUEUE', [["JobBroker.resume({ queue: 'mial' })", 'mial', 'mail']]);
});

test.each([
  ["job.snooze('soon')", /snooze.*soon/],
  ["job.snooze('1m', { wholeQeue: true })", /wholeQeue.*wholeQueue/],
  ["job.progress('half')", /half/],
  ['job.enqueue(() => {})', /anonymous/],
])('%s fails the job with the reason', (call, message) => {
  const { sim, broker } = createWorld(`function handler(data, job) { ${call}; }`);
  const id = broker.enqueue('handler');
  sim.runUntilIdle();
  expect(broker.getJob(id).error).toMatch(message);
});
