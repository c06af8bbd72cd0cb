const { HARDSHIP_NAMES } = require('./hardships');
const { seedsFrom, trySeed } = require('./seeds');

/** In these, a request reaches its server at the very edge of a rate limit's window. */
const FOUND_BY_SOAK = [779, 813];

test('random programs under random faults keep every promise', () => {
  const broken = [];
  const seen = new Set();
  for (const seed of [...seedsFrom(1, 150), ...FOUND_BY_SOAK]) {
    const { world, violations } = trySeed(seed);
    broken.push(...violations.map((text) => `npm run soak -- --replay ${seed}: ${text}`));
    seen.add(world.program.hardship);
    for (const { kind } of world.faults.strikes) seen.add(kind);
    for (const { name, answer, code } of world.trace.calls) seen.add(name).add(answer).add(code);
    for (const { outcome } of world.trace.runs) seen.add(outcome);
    for (const { method, met, code } of world.trace.requests) seen.add(method).add(met).add(code);
    for (const { name, result } of world.trace.calls) seen.add(`${name} ${result}`);
    for (const { type } of world.trace.moves.filter(({ returned }) => returned)) seen.add(type);
    for (const { name } of world.colleague?.made ?? []) seen.add(name);
    for (const row of world.colleague?.sheet.records() ?? []) seen.add(row['Job status']);
    for (const { execution } of world.trace.runs) seen.add(execution.function);
    for (const [name, value] of Object.entries(world.sim.unknowns)) seen.add(`${name} ${value}`);
  }
  expect(broken).toEqual([]);

  // A run that met nothing would pass as well.
  const unknowns = Object.keys(trySeed(1).world.sim.unknowns);
  const wanted = [
    ...['kill', 'throw', 'exhaust', 'loseCache', 'loseFiring', 'doubleFiring', 'disableTrigger'],
    ...['enqueue', 'enqueueMany', 'schedule', 'cancel', 'retry', 'runNow', 'pause', 'install'],
    ...['accepted', 'refused', 'unknown', 'ok', 'error', 'fatal', 'snooze'],
    ...[...HARDSHIP_NAMES, 'STORE_FULL', 'quota', 'disableTriggersFromTriggers'],
    ...['get', 'post', 'together', 'badly', 'never', 'hanging', 'busily', 'OUTCOME_UNKNOWN'],
    ...['step', 'sleep', 'waitFor', 'call', 'map', 'all', 'race'],
    ...['signal true', 'signal false', 'redeem true', 'redeem false'],
    ...['startRows', 'sort', 'insert', 'append', 'Done', 'Failed: It went wrong.', 'visitAndWork'],
    ...unknowns.flatMap((name) => [`${name} true`, `${name} false`]),
  ];
  expect(wanted.filter((name) => !seen.has(name))).toEqual([]);
}, 300_000);
