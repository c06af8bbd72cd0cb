/** Checks the sheet that a run of rows leaves, and what its `onComplete` was told. */
const { cellsOf } = require('./colleague');
const { lastEnd } = require('./trace');

/** The cells that a row must end with, beside those that were typed. */
function outputOf({ trace }, { key, job, fate, runs, failure }, found) {
  if (fate === 'failed') return { 'Job status': `Failed: ${failure?.error}` };
  if (fate !== 'succeeded') return {};
  const [, , text = ''] = String(found.Result).split(' ');
  const ending = text.length === (job.bytes ?? 0) ? text : `and ${job.bytes} bytes`;
  const result = `${key} ${trace.runs.indexOf(runs.at(-1))} ${ending}`.trim();
  return { Result: result, 'Job status': 'Done' };
}

function checkSheet(world, jobs, report) {
  const { sheet, typed } = world.colleague;
  const records = sheet.records();
  if (records.length !== typed.length) report(`${records.length} rows, not ${typed.length}`);
  for (const row of typed) {
    const { key } = row.job;
    const found = records.find(({ Name }) => Name === key) ?? {};
    const job = jobs.find((it) => it.key === key);
    const expected = { ...cellsOf(row), ...(job && outputOf(world, job, found)) };
    for (const [header, value] of Object.entries(expected)) {
      const [is, not] = [found[header] ?? '', value].map((it) => String(it).slice(0, 80));
      if ((found[header] ?? '') !== value) report(`${key} has the ${header} "${is}", not "${not}"`);
    }
    const [heard] = jobs.find((it) => it.key === `${key}:onSuccess`)?.runs ?? [];
    if (heard && heard.told.cell !== found.Result) report(`${key} gave onSuccess another result`);
  }
  const ids = records.map((record) => record['Job id']).filter(Boolean);
  if (new Set(ids).size < ids.length) report('two rows have one id');
}

/** A handler is not told which run its row is of, so the runs' counts are added up. */
function checkCounts({ members, callbacks, deadScans }, report) {
  const told = callbacks.flatMap(({ runs }) => runs.at(-1) ?? []);
  if (told.length < callbacks.length) return;
  const ended = [
    ...members.filter(({ fate }) => fate),
    ...deadScans.map(() => ({ fate: 'failed' })),
  ];
  const count = (wanted) => ended.filter(({ fate }) => fate === wanted).length;
  const counts = { total: ended.length, succeeded: count('succeeded'), failed: count('failed') };
  for (const [name, expected] of Object.entries(counts)) {
    const sum = told.reduce((total, run) => total + run.told[name], 0);
    if (sum !== expected) report(`onComplete was told ${name}: ${sum}, not ${expected}`);
  }
  const late = members.find((job) => job.fate && told.every(({ start }) => start < lastEnd(job)));
  if (late) report(`no onComplete came after ${late.key}`);
}

function checkRows(world, { jobs, rows }, report) {
  if (!rows) return;
  const say = (message) => report('rows', message);
  checkSheet(world, jobs, say);
  checkCounts(rows, say);
}

module.exports = { checkRows };
