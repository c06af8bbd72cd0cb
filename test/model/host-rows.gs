/* global trace, callBack, dataOf */
// Each row has the description of a job in its column Job, and is run as that job would be.

let rowsDefinition;

function defineRows({ key, options }) {
  rowsDefinition = JobBroker.defineRows('rows', {
    sheet: () => SpreadsheetApp.openById(trace.spreadsheetId()).getSheetByName('Rows'),
    where: (row) => row.Wanted,
    run: runRow,
    onComplete: 'onRowsComplete',
    key,
    ...options,
  });
}

const startRows = () => rowsDefinition.start();

/** The result has the number of the row's last run, which shows whether it is a stale one. */
function runRow(row, job) {
  const data = dataOf(JSON.parse(row.Job));
  const cellsOf = (result) =>
    result && { Result: `${data.key} ${trace.lastRunOf(data.key)} ${data.text}`.trim() };
  const result = globalThis[data.run](data, job);
  return result instanceof Promise ? result.then(cellsOf) : cellsOf(result);
}

function onRowsComplete(counts, batch) {
  callBack(this, `rows ${batch.id}:onComplete`, counts);
}
