/** A sheet as people keep it, what a colleague may do to it, and a check that nothing was harmed. */
const { range } = require('../support/runs');

const HEADERS = ['Domain', 'Rank', '', 'Company', 'Length', 'Status', 'Job status', 'Job id'];

/**
 * `open` rows to do, scattered among `finished` ones that have results, formulas and, every other
 * time, an id. The third column has notes and no header. Without `isKnown` our columns are missing.
 */
function leads({ open, finished = 0, isKnown = finished > 0 }) {
  const total = open + finished;
  const every = Math.min(Math.floor(total / open), 3);
  const rows = range(total).map((n) => {
    const isOpen = n % every === 0 && n / every < open;
    const company = n % 4 === 1 ? { formula: `=LOOKUP(${n})`, value: `Found ${n}` } : `Old ${n}`;
    const length = { formula: `=LEN(A${n})`, value: n };
    const own = isOpen ? [] : ['Done', n % 2 ? `old-${n}` : ''];
    const cells = [`d${n}.example`, (n * 7919) % 10007, `note ${n}`];
    return [...cells, isOpen ? '' : company, length, `theirs ${n}`, ...own];
  });
  return [isKnown ? HEADERS : HEADERS.slice(0, 6), ...rows];
}

const headerRowOf = (sheet) => sheet.values().findIndex((row) => row.includes('Domain')) + 1;
const columnOf = (sheet, header) => sheet.values()[headerRowOf(sheet) - 1].indexOf(header) + 1;
const move = (header, to) => (sheet) => {
  const from = columnOf(sheet, header);
  if (from) sheet.moveColumn(from, to);
};

const CHANGES = {
  sorts: (sheet) => sheet.sort('Rank'),
  'sorts by our status': (sheet) => sheet.sort(columnOf(sheet, 'Job status') || 1),
  'inserts empty rows': (sheet) => sheet.insertRows(2, 3),
  'inserts a title': (sheet) => sheet.insertRows(1, [['Leads']]),
  'deletes a row': (sheet) => sheet.deleteRows(2),
  'inserts a column': (sheet) => sheet.insertColumn(1),
  'moves the output column': move('Company', 1),
  'moves a column of formulas': move('Length', 1),
  'moves the status column': move('Job status', 2),
  'moves the id column': move('Job id', 1),
};

/** Each row's cells by header, with formulas in place of their values, by the row's domain. */
function cellsByDomain(sheet) {
  const [values, formulas] = [sheet.values(), sheet.formulas()];
  const top = values.findIndex((row) => row.includes('Domain'));
  const headers = values[top];
  const rows = values.map((row, at) => {
    const cells = row.map((value, column) => [headers[column], formulas[at][column] || value]);
    const byHeader = {};
    for (const [header, value] of cells.filter(([, it]) => it !== '')) {
      // Several columns may have no header.
      byHeader[header] = header in byHeader ? `${byHeader[header]}, ${value}` : value;
    }
    return byHeader;
  });
  const named = rows.filter((row, at) => at > top && Object.keys(row).length > 0);
  return {
    above: values.slice(0, top).flat().filter(Boolean),
    headers: headers.filter(Boolean).sort(),
    rows: new Map(named.map((row, at) => [row.Domain ?? `no domain ${at}`, row])),
  };
}

/** What is wrong with a sheet after a run that was to put "Owner of <domain>" in each open row. */
function harmDone(before, sheet, { deleted = [], above = [], givesIds = true } = {}) {
  const after = cellsByDomain(sheet);
  const harm = [];
  const compare = (what, found, expected) => {
    const text = (it) => JSON.stringify(Object.entries(it ?? {}).sort());
    if (text(found) !== text(expected)) harm.push(`${what}: ${text(found)}, not ${text(expected)}`);
  };
  compare('above the header', after.above, above);
  compare('headers', after.headers, HEADERS.filter(Boolean).sort());
  for (const domain of new Set([...before.rows.keys(), ...after.rows.keys()])) {
    const [was, is] = [before.rows.get(domain), after.rows.get(domain)];
    const result = {
      Company: `Owner of ${domain}`,
      'Job status': 'Done',
      ...(givesIds && { 'Job id': is?.['Job id'] }),
    };
    const expected = was?.['Job status'] ? was : was && { ...was, ...result };
    compare(domain, is, deleted.includes(domain) ? undefined : expected);
  }
  return harm.slice(0, 3);
}

/** Gives a test for the calls that apply a write, before which a change makes it miss. */
function appliesWrite() {
  const previous = new Map();
  return ({ name, execution }) => {
    const wasWrite = previous.get(execution) === 'sheets.setValues';
    previous.set(execution, name);
    return wasWrite && name !== 'sheets.setValues';
  };
}

/** Has the colleague make a change just before the `nth` Sheets call that `counts`. */
function changeBefore(sim, sheet, nth, change, counts = () => true) {
  const before = cellsByDomain(sheet);
  const seen = { calls: 0 };
  sim.on('call', (call) => {
    if (call.service !== 'sheets' || !counts(call) || ++seen.calls !== nth) return;
    if (change === 'deletes a row') seen.deleted = [sheet.get(2, 'Domain')];
    if (change === 'inserts a title') seen.above = ['Leads'];
    CHANGES[change](sheet);
  });
  return { seen, harm: (givesIds) => harmDone(before, sheet, { ...seen, givesIds }) };
}

module.exports = { CHANGES, appliesWrite, cellsByDomain, changeBefore, harmDone, leads };
