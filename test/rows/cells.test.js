const { createRowsWorld, domains, ownersOf, sheetOf } = require('./world');

const TRICKY = ['=1+1', '+49 30', '007', '1/2', '50%', 'TRUE', "'quoted", '1e5', 'March 3', '~1'];

test('text stays text, from `run` and from an error', () => {
  const { sheet, finish, column } = createRowsWorld(
    [['N'], ...TRICKY.map((_, n) => [n]), [-1]],
    `run({ N }) {
      if (N < 0) throw new Error('=HYPERLINK("x")');
      return { Text: ${JSON.stringify(TRICKY)}[N] };
    }`,
  );
  finish();
  expect(column('Text')).toEqual([...TRICKY, '']);
  expect(column('Job status').at(-1)).toBe('Failed: =HYPERLINK("x")');
  expect(sheet.formulas().flat().join('')).toBe('');
});

test('numbers, booleans and Dates stay what they are, `null` empties and `undefined` leaves', () => {
  const { sheet, finish } = createRowsWorld(
    [
      ['Due', 'Emptied', 'Left'],
      [new Date('2027-03-01T10:00Z'), 'a', 'b'],
    ],
    `run: (row) => ({
      Zero: 0, No: false, IsDate: row.Due instanceof Date, Later: new Date(+row.Due + 60000),
      Emptied: null, Left: undefined,
    })`,
  );
  finish();
  expect(sheet.records()).toMatchObject([
    {
      Zero: 0,
      No: false,
      IsDate: true,
      Later: new Date('2027-03-01T10:01Z'),
      Emptied: '',
      Left: 'b',
    },
  ]);
});

test.each([
  ['{ Company: { name: 1 } }', /an object for "Company"/],
  ['{ Company: [1] }', /an array of 1 for "Company"/],
  ['{ Company: NaN }', /NaN for "Company"/],
  ['{ Company: new Date(NaN) }', /an invalid Date/],
  [`{ Company: 'x'.repeat(50001) }`, /50001 characters/],
  [`'Acme'`, /must return cells by header/],
  [`{ 'job status': 'Sent' }`, /"job status"/],
  [`{ 'Job id': 7 }`, /"Job id"/],
])('returning %s fails that row alone, with no retry', (returned, message) => {
  const { finish, column, runs } = createRowsWorld(
    sheetOf(3),
    `retries: 2,
    run(row) {
      record(row.Domain);
      return row.Domain === 'd1.example' ? ${returned} : { Company: 'ok' };
    }`,
  );
  expect(finish().counts).toEqual({ total: 3, succeeded: 2, failed: 1 });
  expect(column('Job status')).toEqual(['Done', expect.stringMatching(message), 'Done']);
  expect(column('Company')).toEqual(['ok', '', 'ok']);
  expect(runs).toHaveLength(3);
});

describe('a `run` that assigns to its row', () => {
  test.each([
    ['run(row) { row.Result = 1; }', 'Result'],
    [`async run(row) { row.company = await 'Acme'; }`, 'Company'],
  ])('and returns nothing fails, and says why: %s', (run, header) => {
    const { finish, column } = createRowsWorld(sheetOf(1), run);
    expect(finish()).toMatchObject({ counts: { failed: 1 } });
    expect(column('Job status')[0]).toMatch(new RegExp(`^Failed: .*"${header}".*"return row"`));
  });

  test.each([
    ['row', { Company: 'Acme', Result: 1 }],
    ['{}', { Company: '' }],
  ])('and returns %s has that written', (returned, cells) => {
    const run = `run(row) { row.company = 'Acme'; row.Result = 1; return ${returned}; }`;
    const { sheet, finish } = createRowsWorld(sheetOf(1), run);
    finish();
    expect(sheet.records()).toMatchObject([{ ...cells, 'Job status': 'Done' }]);
  });
});

test('cells that are full to the limit are written, though the store could not hold them', () => {
  const { finish, column, runs } = createRowsWorld(
    sheetOf(12),
    `run(row) {
      record(row.Domain);
      const noise = () => Array.from({ length: 5000 }, () => Math.random().toFixed(10).slice(2)).join('');
      return { A: noise(), B: noise(), C: noise() };
    }`,
  );
  expect(finish().counts).toEqual({ total: 12, succeeded: 12, failed: 0 });
  expect(column('C').map((text) => text.length)).toEqual(Array(12).fill(50_000));
  expect(runs).toHaveLength(12);
});

test("a value that the sheet's own rule refuses fails that row alone", () => {
  const { sheet, finish, column, runs } = createRowsWorld(sheetOf(6));
  sheet.validate('Company', (value) => !/d[24]/.test(value));
  expect(finish().counts).toEqual({ total: 6, succeeded: 4, failed: 2 });
  const failed = (cell) => expect.stringMatching(`^Failed: .*${cell}`);
  expect(column('Job status')).toEqual([
    'Done',
    'Done',
    failed('B4'),
    'Done',
    failed('B6'),
    'Done',
  ]);
  expect(column('Company').filter(Boolean)).toEqual(
    ownersOf(domains(6)).filter((it) => !/[24]/.test(it)),
  );
  expect(runs).toHaveLength(6);
});

test('a row lists its own columns, and reads them in any case', () => {
  const { finish, runs } = createRowsWorld(
    [
      [' Domain ', 'Size'],
      ['a', 3],
    ],
    `async run(row) {
      const { size } = await row;
      record([JSON.stringify(row), row.DOMAIN, size, 'domain' in row, 'Owner' in row, row['Job status']]);
    }`,
  );
  finish();
  expect(runs[0].data).toEqual(['{"Domain":"a","Size":3}', 'a', 3, true, false, '']);
});

test('reading a column that does not exist throws, and names those that do', () => {
  const { finish, column } = createRowsWorld(sheetOf(1), `run: (row) => ({ Company: row.Domian })`);
  finish();
  expect(column('Job status')[0]).toMatch(/^Failed: .*no column "Domian".*"Domain", "Company"/);
});
