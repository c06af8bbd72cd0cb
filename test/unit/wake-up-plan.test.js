const { emptyState } = require('../../src/model/state.ts');
const {
  isNearQuota,
  noteFiring,
  overdueRoles,
  planWakeUps,
  runtimeResumesAt,
} = require('../../src/wakeups/plan.ts');

const NOW = 1_800_000_000_000;
const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const ticker = { id: '1', at: NOW, every: MINUTE };
const backstop = { id: '2', at: NOW, every: HOUR };
const alarm = { id: '3', at: NOW + HOUR };
const dueAlarm = { id: '3', at: NOW };
const rolesOf = (plan) =>
  Object.keys(plan)
    .filter((role) => plan[role])
    .sort()
    .join(' ');

test.each([
  ['nothing is pending', { ticker, backstop }, undefined, {}, ''],
  ['work is due', {}, NOW, {}, 'backstop ticker'],
  ['a caller adds far work', { ticker, backstop }, NOW + DAY, {}, 'backstop ticker'],
  [
    'a worker leaves far work',
    { ticker, backstop },
    NOW + DAY,
    { slowDown: true },
    'alarm backstop',
  ],
  [
    'a worker leaves near work',
    { ticker, backstop },
    NOW + MINUTE,
    { slowDown: true },
    'backstop ticker',
  ],
  ['an earlier alarm is set', { alarm, backstop }, NOW + DAY, {}, 'alarm backstop'],
  ['a caller finds the alarm due', { alarm: dueAlarm, backstop }, NOW, {}, 'alarm backstop ticker'],
  [
    'a worker finds it due',
    { alarm: dueAlarm, backstop },
    NOW,
    { isWorker: true },
    'backstop ticker',
  ],
  ['work has no known time', { backstop }, Infinity, {}, 'backstop'],
  ['the standing trigger ticks', { standing: ticker }, NOW, {}, 'standing'],
  ['the day’s quota is near', { ticker, backstop }, NOW, { oneShotsOnly: true }, 'alarm backstop'],
])('when %s', (_, live, need, options, roles) => {
  expect(rolesOf(planWakeUps(live, need, NOW, options))).toBe(roles);
});

test('an alarm is never set more than 20 days ahead', () => {
  expect(planWakeUps({}, NOW + 400 * DAY, NOW, { slowDown: true }).alarm.at).toBe(NOW + 20 * DAY);
});

test('a trigger is overdue two minutes after it should have fired', () => {
  const at = (minutes) => overdueRoles({ ticker, backstop, alarm }, NOW + minutes * MINUTE);
  expect([at(3), at(4), at(63)]).toEqual([[], ['ticker'], ['ticker', 'backstop', 'alarm']]);
});

describe('a firing', () => {
  function fired(wake, uid) {
    const copy = structuredClone(wake);
    noteFiring(copy, NOW + HOUR, uid);
    return copy;
  }

  test('of the backstop does not pass for that of an alarm that is due', () => {
    expect(fired({ backstop, alarm }, '2')).toMatchObject({ alarm, backstop: { at: NOW + HOUR } });
  });

  test.each(['3', 3, undefined])('with the id %j uses up the alarm', (uid) => {
    expect(fired({ backstop, alarm }, uid)).toEqual({ backstop, retired: ['3'] });
  });

  test.each([
    ['2', '9'],
    ['9', '2'],
  ])(
    'of trigger %s keeps it, and retires the other of a predecessor and its successor',
    (uid, other) => {
      const wake = fired({ backstop, predecessor: { ...backstop, id: '9' } }, uid);
      expect(wake).toEqual({
        backstop: { ...backstop, id: uid, at: NOW + HOUR },
        retired: [other],
      });
    },
  );
});

test('the day’s trigger time is near its end after an hour, and spent once triggers fall silent', () => {
  const state = (minutes) => ({
    ...emptyState(),
    runtime: [[NOW, minutes * MINUTE]],
    wake: { alarm },
  });
  expect([isNearQuota(state(59), {}, NOW), isNearQuota(state(61), {}, NOW)]).toEqual([false, true]);
  expect(isNearQuota(state(61), { dailyRuntime: 6 * HOUR }, NOW)).toBe(false);
  const resumesAt = (minutes, hours) => runtimeResumesAt(state(minutes), {}, NOW + hours * HOUR);
  expect([resumesAt(90, 1), resumesAt(30, 2), resumesAt(90, 2)]).toEqual([
    undefined,
    undefined,
    NOW + DAY,
  ]);
});
