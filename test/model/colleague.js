/**
 * The sheet of a program's rows, and the person who works in it. Each change comes just before a
 * call to Sheets, `after` so many more of them, and may be followed by a visit with its `calls`.
 */

/** A row's cells by header, as they are typed in. */
const cellsOf = ({ job, rank, isWanted, status = '' }) => ({
  ...{ Name: job.key, Rank: rank, Wanted: isWanted, Job: JSON.stringify(job) },
  ...{ Result: status && 'from before', 'Job status': status },
});

function createColleague(sim, host, faults, { headers, rows, changes }) {
  const lineOf = (row) => headers.map((header) => cellsOf(row)[header]);
  const sheet = host.addSheet('Rows', [headers, ...rows.map(lineOf)]);
  const typed = rows.map((row) => ({ ...row, addedAt: 0 }));
  const made = [];
  const CHANGES = {
    sort: ({ descending }) => sheet.sort('Rank', { descending }),
    insert: ({ at, row }) => sheet.insertRows(at, [lineOf(row)]),
    append: ({ row }) => sheet.appendRows([lineOf(row)]),
  };

  // docs/rows.md promises no repair of a write that missed if a fault or a second change comes
  // during it. So whoever has the lock when rows move is spared both, until it lets go.
  const holders = new Map();
  const isStruck = (call) => faults.strikes.some((it) => it.call === call);
  const isExposed = (call) => faults.spared.has(call.execution) || isStruck(call);
  function watchLock(call) {
    const { name, execution } = call;
    if (name === 'lock.tryLock' || holders.has(execution)) holders.set(execution, call);
    if (name !== 'lock.releaseLock') return;
    holders.delete(execution);
    faults.spared.delete(execution);
  }

  // A write whose reading back failed lands unseen, whenever Sheets next answers its execution.
  const unapplied = new Set();
  const isAdrift = (execution) => execution.outcome === 'running' && !holders.has(execution);
  function watchWrites(call) {
    if (call.name === 'sheets.setValues') unapplied.add(call.execution);
    if (call.name === 'sheets.getValues' && !isStruck(call)) unapplied.delete(call.execution);
  }

  let waited = 0;
  sim.on('call', (call) => {
    const mayLandUnseen = [...unapplied].some(isAdrift);
    watchLock(call);
    watchWrites(call);
    const change = changes[made.length];
    if (call.service !== 'sheets' || !change || ++waited < change.after) return;
    const writers = [...holders.values()].filter(
      ({ service, execution }) => service === 'sheets' && execution.outcome === 'running',
    );
    if (change.name !== 'append') {
      if (mayLandUnseen || writers.some(isExposed)) return;
      for (const { execution } of writers) faults.spared.add(execution);
    }
    waited = 0;
    CHANGES[change.name](change);
    made.push({ ...change, time: sim.now });
    if (change.row) typed.push({ ...change.row, addedAt: sim.now });
    if (change.calls) host.start('visit', change.calls);
  });
  return { sheet, typed, made };
}

module.exports = { cellsOf, createColleague };
