const { keyAddedBy } = require('./trace');

/** All that happened in a played program, one line an event, for reading after a failure. */
function timelineOf({ sim, trace, faults, colleague }) {
  const events = [
    ...sim.executions.flatMap((execution) => {
      const { kind, user, start, end, outcome, error, logs } = execution;
      return [
        [start, execution, `${kind} of ${user} starts`],
        ...logs.map(({ time, text }) => [time, execution, `logs ${text}`]),
        [end + 0.5, execution, `ends: ${error?.message ?? outcome}`],
      ];
    }),
    ...trace.calls.map((call) => [
      call.start,
      call.execution,
      `${call.name} ${keyAddedBy(call) ?? call.target ?? call.queue ?? ''}: ${call.answer} ` +
        `${call.code ?? call.result ?? ''} after ${call.end - call.start} ms`,
    ]),
    ...trace.runs.map(({ start, execution, key, move, step, part, attempt, outcome }) => [
      start,
      execution,
      `runs ${key}, ${move ?? `step ${step}, part ${part}, attempt ${attempt}`}: ${outcome ?? 'cut off'}`,
    ]),
    ...trace.requests.flatMap(({ run, execution, number, method, met, sendings, ...request }) => {
      const name = `${method} ${number} of ${run.key}`;
      return [
        ...sendings.map(({ time }) => [time, execution, `sends ${name}, to be met ${met}`]),
        [request.end, execution, `${name} gets ${request.body ?? request.message ?? 'nothing'}`],
      ];
    }),
    ...trace.moves
      .filter(({ returned }) => returned)
      .map(({ end, execution, key, path, value, error }) => [
        end,
        execution,
        `${key}, ${path} gets ${error ?? value}`,
      ]),
    ...trace.workings.map((it) => [
      it.start,
      it.execution,
      `works for ${it.for ?? 'any number of'} ms`,
    ]),
    ...(colleague?.made ?? []).map(({ time, name, row }) => [
      time,
      undefined,
      `COLLEAGUE ${name} ${row?.job.key ?? ''}`,
    ]),
    ...faults.strikes.map(({ time, execution, kind, call, quota }) => [
      time,
      execution,
      `FAULT ${kind} ${call?.name ?? quota ?? ''}`,
    ]),
  ];
  return events
    .sort(([a], [b]) => a - b)
    .map(
      ([time, it, text]) =>
        `${new Date(time).toISOString().slice(8, 23)} #${it?.id ?? '-'} ${text}`,
    )
    .join('\n');
}

module.exports = { timelineOf };
