const { DAY, SECOND, killAtRun, range } = require('../support/runs');
const { thrownBy } = require('../support/world');
const { API, FETCHING, createRowsWorld, domains, ownersOf, sheetOf } = require('./world');

const [A, B, C, D] = domains(4);
const REPORT = `function report(counts) { record(counts); }`;
const FAILS_UNTIL_MENDED = `
  run(row, job) {
    record(row.Domain, job.attempt);
    if (row.Company === 'bad') throw new Error('No such company');
    return { Company: 'Owner of ' + row.Domain };
  },`;

test('defining makes no service call', () => {
  const { sim, host } = createRowsWorld(sheetOf(1));
  host.evaluate('1');
  expect(sim.counts.calls).toBe(0);
});

test.each([
  [`sheet: 'Leads'`, /"sheet" of defineRows must be a function/],
  [`were: () => true`, /Did you mean "where"/],
  [`headerRow: 0`, /"headerRow"/],
  [`key: 'Id', status: ' id '`, /"key" and "status"/],
])('a definition with %s is refused', (definition, message) => {
  expect(thrownBy(createRowsWorld(sheetOf(1), definition).start).message).toMatch(message);
});

test('a run is a batch of its rows, which calls back once and leaves no trigger', () => {
  const { host, finish, ran, column } = createRowsWorld(sheetOf(3), '', { source: REPORT });
  const counts = { total: 3, succeeded: 3, failed: 0 };
  expect(finish({ onComplete: 'report' })).toMatchObject({
    name: 'leads',
    state: 'succeeded',
    counts,
  });
  expect(ran()).toEqual([A, B, C, counts]);
  expect(column('Company')).toEqual(ownersOf([A, B, C]));
  expect(host.triggers).toEqual([]);
});

test('a run with nothing to do completes', () => {
  const { finish, ran } = createRowsWorld(sheetOf(0), 'onComplete: report', { source: REPORT });
  expect(finish().state).toBe('succeeded');
  expect(ran()).toEqual([{ total: 0, succeeded: 0, failed: 0 }]);
});

test("listeners and callbacks hear of rows, and not of the run's own job", () => {
  const source = `
    JobBroker.on('succeeded', (job) => job.name === 'note' || record('heard ' + job.name));
    function note(result) { record(result.Company); }`;
  const { finish, ran } = createRowsWorld(sheetOf(1), 'onSuccess: note', { source });
  finish();
  expect(ran()).toEqual([A, 'heard leads', `Owner of ${A}`]);
});

test('the next run does only new rows and those whose status was cleared', () => {
  const { sheet, finish, ran } = createRowsWorld(sheetOf(3));
  const first = finish();
  sheet.set(3, 'Job status', '');
  sheet.set(4, 'Job status', 'Leave this one');
  sheet.appendRows([[D]]);
  const second = finish();
  expect(second.id).not.toBe(first.id);
  expect(second.counts.total).toBe(2);
  expect(ran()).toEqual([A, B, C, B, D]);
});

test('`where` leaves rows untouched, for a later start', () => {
  const { sheet, finish, ran } = createRowsWorld(
    sheetOf(3),
    `where: (row) => row.Company === 'go'`,
  );
  sheet.set(3, 'Company', 'go');
  finish();
  expect(sheet.values()[1]).toEqual([A, '', '', '']);
  sheet.set(2, 'Company', 'go');
  finish();
  expect(ran()).toEqual([B, A]);
});

test('with `key` and `status` of its own, a sheet gets no new column', () => {
  const rows = [['Domain', 'State', 'Company'], [A], [B, 'Sent'], [7]];
  const { sheet, finish } = createRowsWorld(rows, `key: 'domain', status: 'State'`);
  finish();
  expect(sheet.values().slice(1)).toEqual([
    [A, 'Done', `Owner of ${A}`],
    [B, 'Sent', ''],
    [7, 'Done', 'Owner of 7'],
  ]);
});

test('a key that is repeated in mid-run fails the run by name, after the other rows', () => {
  const world = createRowsWorld(sheetOf(2), `key: 'Domain'`, { sleep: 3000 });
  const id = world.start();
  world.sim.runUntil(() => world.runs.length === 1);
  world.sheet.appendRows([[C], [C], [D]]);
  world.sim.runUntilIdle();
  expect(world.ran()).toEqual([A, B, D]);
  expect(world.broker.getJob(id).state).toBe('failed');
  expect(world.errors()[0].message).toContain(`"${C}" in rows 4, 5`);
});

test('a row is read when its turn comes, and one that has gone counts only in the total', () => {
  const rows = sheetOf(6);
  const definition = `where: (row) => row.Company !== 'skip'`;
  const { sim, sheet, broker, start, runs, ran } = createRowsWorld(rows, definition, {
    sleep: 20_000,
  });
  const id = start();
  sim.runUntil(() => runs.length === 1);
  sheet.set(3, 'Domain', 'edited');
  sheet.set(5, 'Job status', 'Not this one');
  sheet.set(6, 'Company', 'skip');
  sheet.deleteRows(4);
  sheet.deleteRows(2);
  sheet.appendRows([['added']]);
  sim.runUntilIdle();
  expect(ran()).toEqual([A, 'edited', 'd5.example', 'added']);
  expect(broker.getJob(id)).toMatchObject({
    state: 'succeeded',
    counts: { total: 7, succeeded: 3, failed: 0 },
  });
});

test('a start at any moment of a run is followed by a look at the sheet', () => {
  const ids = new Set();
  for (let nth = 1, isLate = false; !isLate; nth++) {
    const { sim, host, sheet, start, ran } = createRowsWorld(sheetOf(1));
    const first = start();
    let [calls, second] = [0];
    sim.on('call', () => {
      if (++calls !== nth) return;
      sheet.appendRows([[B]]);
      second = host.start('start');
    });
    sim.runUntilIdle();
    isLate = !second;
    expect(ran()).toEqual(isLate ? [A] : [A, B]);
    if (second) ids.add(second.result === first);
  }
  expect([...ids]).toEqual([true, false]);
});

test('a row that is added while another waits for its retry does not wait for that', () => {
  const definition = `${FAILS_UNTIL_MENDED} retries: 1, backoff: '5h'`;
  const { sim, sheet, start, column } = createRowsWorld([...sheetOf(0), [A, 'bad']], definition);
  const id = start();
  sim.advance('10m');
  sheet.appendRows([[B]]);
  expect(start()).toBe(id);
  sim.advance('2m');
  expect(column('Job status')).toEqual(['Retrying: No such company', 'Done']);
  sim.runUntilIdle();
  expect(column('Job status')).toEqual(['Failed: No such company', 'Done']);
});

describe('failed rows', () => {
  function failTwo(definition = '') {
    const rows = [...sheetOf(1), [B, 'bad'], [C, 'bad']];
    const world = createRowsWorld(rows, FAILS_UNTIL_MENDED + definition, { source: REPORT });
    return { ...world, batch: world.finish() };
  }

  test('use their retries, fail the run, and are left alone by the next', () => {
    const { batch, ran, finish, errors } = failTwo('retries: 1');
    expect(batch).toMatchObject({ state: 'failed', counts: { total: 3, succeeded: 1, failed: 2 } });
    expect(errors().at(-1).message).toContain('No such company');
    finish();
    expect(ran().sort()).toEqual([A, B, B, C, C]);
  });

  test('are run again by retry(batch), as they are then', () => {
    const { sim, sheet, broker, batch, ran, column } = failTwo('onComplete: report');
    sheet.set(3, 'Company', '');
    expect(broker.retry(batch.id)).toBe(2);
    sim.runUntilIdle();
    expect(column('Job status')).toEqual(['Done', 'Done', 'Failed: No such company']);
    expect(ran().slice(4)).toEqual([B, C, { total: 3, succeeded: 2, failed: 1 }]);
  });

  test('can be retried one by one', () => {
    const { sim, sheet, broker, column } = failTwo();
    sheet.set(4, 'Company', '');
    const [last] = broker.listJobs({ state: 'failed' }).filter((job) => !job.counts);
    expect(broker.retry(last.id)).toBe(1);
    sim.runUntilIdle();
    expect(column('Job status')).toEqual(['Done', 'Failed: No such company', 'Done']);
  });

  test('are all retried from the sheet, though the store could not keep so many', () => {
    const { sim, sheet, broker, finish, column } = createRowsWorld(
      sheetOf(9000),
      `idempotent: true,
      run(row) {
        if (Date.now() < Date.parse('2027-01-05')) throw new Error(Math.random() + ' ' + Math.random());
      }`,
      { source: `JobBroker.configure({ log: 'none' });`, realTimeLimit: '2m' },
    );
    const { id, counts } = finish();
    expect(counts).toEqual({ total: 9000, succeeded: 0, failed: 9000 });
    expect(sheet.get(9001, 'Job status')).toMatch(/^Failed: 0\./);
    sim.advance('1d');
    expect(broker.retry(id)).toBe(9000);
    sim.runUntilIdle();
    expect(new Set(column('Job status'))).toEqual(new Set(['Done']));
    expect(broker.getJob(id).counts).toEqual({ total: 9000, succeeded: 9000, failed: 0 });
  });
});

test('a row that kills its execution twice is marked as failed, and not taken again', () => {
  const { finish, ran, column } = createRowsWorld(
    sheetOf(3),
    `run(row) {
      record(row.Domain);
      while (row.Domain === '${B}') Utilities.sleep(60000);
    }`,
  );
  expect(finish().counts).toEqual({ total: 3, succeeded: 2, failed: 1 });
  expect(column('Job status')).toEqual(['Done', expect.stringMatching(/^Failed: /), 'Done']);
  expect(ran()).toEqual([A, B, B, C]);
});

test('rows that expire are marked as failed', () => {
  const { finish, column } = createRowsWorld(sheetOf(2), `expiresAfter: '2m'`, { sleep: 150_000 });
  expect(finish().counts).toEqual({ total: 2, succeeded: 1, failed: 1 });
  expect(column('Job status')).toEqual(['Done', expect.stringMatching(/^Failed: .*expired/)]);
});

test('after a kill, rows that had finished are written without running again', () => {
  const world = createRowsWorld(sheetOf(8), '', { sleep: 500 });
  world.start();
  killAtRun(world, 6);
  expect(world.column('Company').filter(Boolean).length).toBeLessThan(5);
  world.sim.runUntilIdle();
  expect(world.ran()).toEqual(domains(8).toSpliced(5, 0, 'd5.example'));
  expect(world.column('Company')).toEqual(ownersOf(domains(8)));
});

test('a kill between the write and the save loses no child', () => {
  const run = `idempotent: true, run(row, job) { job.enqueue('work', row.Domain); }`;
  const { sim, finish, ran, column } = createRowsWorld(sheetOf(2), run);
  const stop = sim.on('call', ({ service, execution }) => {
    if (service === 'sheets' || !column('Job status').includes('Done')) return;
    stop();
    sim.kill(execution);
  });
  finish();
  expect(new Set(ran())).toEqual(new Set([A, B]));
});

describe('a row with a child, and with cells that are too large for the store', () => {
  const CELLS = { A: 'a'.repeat(45_000), B: 'b'.repeat(45_000), C: 'c'.repeat(45_000) };
  const createLargeWorld = (more = '') =>
    createRowsWorld(
      [['Domain', 'A', 'B', 'C'], [A]],
      `${more}
      run(row, job) {
        record('row');
        job.enqueue('work', 'child');
        return { A: 'a'.repeat(45000), B: 'b'.repeat(45000), C: 'c'.repeat(45000) };
      },`,
    );

  test('runs once, and so does its child', () => {
    const { finish, ran, sheet } = createLargeWorld();
    expect(finish().state).toBe('succeeded');
    expect(ran()).toEqual(['row', 'child']);
    expect(sheet.records()).toMatchObject([{ ...CELLS, 'Job status': 'Done' }]);
  });

  test.each(['', 'where: (row) => !row.A,'])(
    'keeps that child through a kill that no checkpoint outlives %s',
    (where) => {
      const { sim, host, finish, ran, column, sheet } = createLargeWorld(where);
      const stop = sim.on('call', ({ service, execution }) => {
        if (service === 'sheets' || !column('A')[0]) return;
        stop();
        sim.kill(execution);
        host.cache().clear();
      });
      expect(finish().state).toBe('succeeded');
      expect(ran()).toEqual(['row', 'row', 'child']);
      expect(sheet.records()).toMatchObject([{ ...CELLS, 'Job status': 'Done' }]);
    },
  );
});

test('a row that says Done stays so, though a second kill came before its save', () => {
  const { sim, finish, runs, column } = createRowsWorld(sheetOf(1), 'idempotent: true');
  const stop = sim.on('call', ({ service, execution }) => {
    const isFirstRun = runs.length === 1 && runs[0].execution === execution;
    const isWritten = service !== 'sheets' && column('Job status')[0] === 'Done';
    if (isWritten) stop();
    if (isFirstRun || isWritten) sim.kill(execution);
  });
  expect(finish().state).toBe('succeeded');
  expect(column('Job status')).toEqual(['Done']);
});

test('a run goes on after two kills while its sheet is being scanned', () => {
  const { sim, finish, ran } = createRowsWorld(sheetOf(2));
  let kills = 0;
  sim.on('call', ({ service, execution }) => {
    if (service === 'sheets' && execution.kind === 'trigger' && kills++ < 2) sim.kill(execution);
  });
  expect(finish().state).toBe('succeeded');
  expect(ran()).toEqual([A, B]);
});

test('cancelling stops a run, and the next start does the rest', () => {
  const { sim, broker, start, finish, runs, ran } = createRowsWorld(sheetOf(30), '', {
    sleep: 4000,
  });
  const id = start();
  sim.runUntil(() => runs.length === 5);
  expect(broker.cancel(id)).toBe(true);
  sim.runUntilIdle();
  expect(runs.length).toBeLessThan(10);
  expect(broker.getJob(id).state).toBe('cancelled');
  finish();
  expect(ran()).toEqual(domains(30));
});

test('a row whose job is cancelled is not taken again by its run', () => {
  const { sim, broker, start, runs, ran } = createRowsWorld(sheetOf(3), '', { sleep: 20_000 });
  const id = start();
  sim.runUntil(() => runs.length === 1);
  broker.cancel(broker.listJobs({ batch: id }).at(-1).id);
  sim.runUntilIdle();
  expect(ran()).toEqual([A, B]);
});

test('options of `start` go before those of the definition', () => {
  const source = `JobBroker.configure({ queues: { slow: { rateLimit: { count: 1, per: '1h' } } } });`;
  const { sim, finish, runs } = createRowsWorld(sheetOf(2), `queue: 'default'`, { source });
  const from = sim.now;
  finish({ queue: 'slow', delay: '10m' });
  expect(runs.map(({ at }) => Math.floor((at - from) / 600_000))).toEqual([1, 7]);
});

test('a schedule starts a run at each firing', () => {
  const { sim, host, sheet, runs } = createRowsWorld(sheetOf(1));
  host.evaluate(`leads.schedule('nightly').daily('02:00').start()`);
  sim.advance('1d');
  sheet.appendRows([[B]]);
  sim.advance('2d');
  expect(runs.map(({ data, at }) => [data, new Date(at).toISOString().slice(8, 15)])).toEqual([
    [A, '05T02:0'],
    [B, '06T02:0'],
  ]);
});

test('`run` may be a workflow, which writes when it ends', () => {
  const { sim, start, ran, column } = createRowsWorld(
    sheetOf(2),
    `async run(row, job) {
      const Company = await job.step('ask', () => (record(row.Domain), 'Owner of ' + row.Domain));
      await job.sleep('1d');
      return { Company };
    }`,
  );
  start();
  sim.advance('23h');
  expect(column('Job status')).toEqual(['', '']);
  sim.runUntilIdle();
  expect(ran()).toEqual([A, B]);
  expect(column('Company')).toEqual(ownersOf([A, B]));
});

test('rows that fetch share their calls, and each has its own outcome', () => {
  const source = `JobBroker.configure({ queues: { default: { concurrency: 300 } } });`;
  const { sim, finish, column } = createRowsWorld(sheetOf(1500), FETCHING, { source });
  sim.onFetch(`${API}d7.example`, () => ({ status: 404 }));
  expect(finish().counts).toEqual({ total: 1500, succeeded: 1499, failed: 1 });
  expect(column('Company')).toEqual(ownersOf(domains(1500)).with(7, ''));
  expect(column('Job status')[7]).toMatch(/^Failed: .*404/);
  expect(sim.counts.fetchRequests).toBe(1500);
  expect(sim.counts.byService.fetch).toBeLessThan(30);
});

test('250 mails on a quota of 100 a day go once each, and show within about 10 s', () => {
  const addresses = range(250).map((n) => `guest${n}@example.com`);
  const { sim, sheet, start } = createRowsWorld(
    [['Email'], ...addresses.map((it) => [it])],
    `run(row) { MailApp.sendEmail(row.Email, 'Hello', 'Text'); }`,
  );
  start();
  for (const count of [1, 60, 100, 101, 250]) {
    sim.runUntil(() => sim.mail.length >= count, { limit: 2 * DAY });
    sim.advance(sim.mail[count - 1].time + 12 * SECOND - sim.now);
    expect(sheet.get(count + 1, 'Job status')).toBe('Done');
  }
  sim.runUntilIdle();
  expect(sim.mail.map(({ to }) => to)).toEqual(addresses);
});

test('a sheet that the store could not hold is done in a small part of it', () => {
  const { sim, host, finish, column } = createRowsWorld(
    sheetOf(25_000),
    `idempotent: true, onComplete: report, run: (row) => ({ Company: 'Owner of ' + row.Domain })`,
    { source: REPORT, realTimeLimit: '2m' },
  );
  let stored = 0;
  sim.on('call', () => (stored = Math.max(stored, host.properties().size)));
  expect(finish().counts).toEqual({ total: 25_000, succeeded: 25_000, failed: 0 });
  expect(column('Company')).toEqual(ownersOf(domains(25_000)));
  expect(stored).toBeLessThan(100_000);
});

test('rows whose jobs are lost to a damaged store are found again in the sheet', () => {
  const { sim, host, start, runs, column } = createRowsWorld(sheetOf(4500), 'idempotent: true');
  start();
  sim.runUntil(() => runs.length > 0);
  const properties = host.properties();
  const pages = properties.keys().filter((key) => /\.\d+$/.test(key));
  expect(pages.length).toBeGreaterThan(0);
  pages.filter((_, index) => index % 2 === 0).forEach((key) => properties.delete(key));
  sim.runUntilIdle();
  // The run's own record may have been lost as well.
  start();
  sim.runUntilIdle();
  expect(column('Company')).toEqual(ownersOf(domains(4500)));
  expect(runs).toHaveLength(4500);
});

test('two definitions share a sheet and its ids, each with a status of its own', () => {
  const source = `
    const sizes = JobBroker.defineRows('sizes', {
      sheet: () => SpreadsheetApp.getActive().getSheetByName('Leads'),
      status: 'Size status',
      run: (row) => ({ Size: row.Domain.length }),
    });`;
  const { sim, host, start, column } = createRowsWorld(sheetOf(3), '', { source });
  start();
  host.evaluate('sizes.start()');
  sim.runUntilIdle();
  expect(column('Company')).toEqual(ownersOf([A, B, C]));
  expect(column('Size')).toEqual([10, 10, 10]);
  expect([...column('Job status'), ...column('Size status')]).toEqual(Array(6).fill('Done'));
});

test('`work` does a run in the execution that starts it', () => {
  const { host, column } = createRowsWorld(sheetOf(3));
  host.evaluate('leads.start(); JobBroker.work(globalThis)');
  expect(column('Company')).toEqual(ownersOf([A, B, C]));
});
