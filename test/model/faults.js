/** Sets a program's faults on the simulator, and keeps a list of those that struck. */

const matches = (call, on) => !on || on === call.name || on === call.service;

function createFaults(sim, faults) {
  /** Each is `{ kind, time }`, with `execution` and `call` where it struck one. */
  const strikes = [];
  /** Executions whose calls are not struck for now. */
  const spared = new Set();
  let quietAt = 0;
  const note = (kind, more) => strikes.push({ kind, time: sim.now, ...more }) > 0;

  /**
   * Strikes the nth call that matches, then `burst - 1` more of its execution and service. The count
   * begins after so many `writes` to Sheets.
   */
  function onCalls({ kind, on, nth, when, burst = 1, lasts, writes = 0 }) {
    let seen = 0;
    let first;
    const isStruck = (call) => {
      if (writes > 0) {
        writes -= Number(call.name === 'sheets.setValues');
        return false;
      }
      if (!first) return matches(call, on) && ++seen === nth && (first = call);
      if (call.service !== first.service) return false;
      if (lasts) return sim.now < first.time + lasts;
      return call.execution === first.execution && --burst > 0;
    };
    const strike = (call) => {
      if (spared.has(call.execution) || !isStruck(call)) return false;
      quietAt = Math.max(quietAt, first.time + (lasts ?? 0));
      return note(kind, { execution: call.execution, call });
    };
    sim.faults[kind]({ on: strike, when, times: Infinity });
  }

  function onOccasions({ kind, nth, times = 1, ...rule }) {
    let seen = 0;
    const on = (subject) =>
      ++seen >= nth && seen < nth + times && note(kind, { url: subject?.url });
    sim.faults[kind]({ ...rule, on, times: Infinity });
  }

  const arm = {
    kill: onCalls,
    throw: onCalls,
    killRun: () => undefined,
    disableTriggersFromTriggers({ kind }) {
      const on = ({ createdBy }) => createdBy.kind === 'trigger' && note(kind);
      sim.faults.disableTrigger({ on, times: Infinity });
    },
    loseCache: () =>
      sim.on('end', ({ outcome }) => {
        if (outcome === 'killed' && note('loseCache')) sim.faults.loseCache();
      }),
    exhaust({ quota, nth, lasts }) {
      let seen = 0;
      const stop = sim.on('call', ({ execution }) => {
        if (++seen < nth) return;
        stop();
        sim.faults.exhaust(quota, { user: execution.user, for: lasts });
        quietAt = Math.max(quietAt, sim.now + lasts);
        note('exhaust', { quota, until: sim.now + lasts });
      });
      stops.push(stop);
    },
  };
  const stops = [];
  let isArmed = false;
  return {
    strikes,
    spared,
    start() {
      isArmed = true;
      for (const fault of faults) (arm[fault.kind] ?? onOccasions)(fault);
    },
    onRun(number) {
      if (!isArmed || !faults.some(({ kind, nth }) => kind === 'killRun' && nth === number)) return;
      note('kill', { execution: sim.current });
      sim.kill();
    },
    /** Ends the faults, and waits out those that last. */
    stop() {
      isArmed = false;
      sim.faults.clear();
      for (const stop of stops) stop();
      sim.advance(Math.max(0, quietAt - sim.now));
    },
  };
}

module.exports = { createFaults };
