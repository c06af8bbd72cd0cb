import { resolveName } from '../../common/function-names';
import { idsOf } from '../../model/wake-ups';
import { DAY, HOUR } from '../../time/duration';
import { overdueRoles, runtimeResumesAt } from '../../wakeups/plan';
import { plural } from '../../common/wording';
import { missingConsentUrl, withRetry } from '../../platform/services';
import { createTrigger, listTriggers, TRIGGER_SLOTS } from '../../platform/triggers';
import { scopeOf, storeOf, triggerFunctionOf } from '../../broker/broker';
import { ownsTriggers, stateIn } from '../../wakeups/ownership';
import { transact } from '../../transactions/transact';
import type { Transaction } from '../../transactions/transaction';
import { type Check, error, ok, warning } from './check';

/** A recurring trigger behind, a ticker in front, and one being replaced. */
const SLOTS_NEEDED = 3;
const FREE_SLOTS = 'Delete triggers that you no longer need, on the Triggers page of the editor.';

const triggerFunction: Check = {
  name: 'trigger function',
  mend: 'Pass globalThis to doctor().',
  run(broker, host) {
    const name = triggerFunctionOf(broker);
    const mend = `Declare at the top level: function ${name}(event) { JobBroker.consumeJob(event, globalThis); }`;
    const found = resolveName(host, name);
    if (!found) return error(`The script has no function "${name}", so no job can run.`, mend);
    if (/consumeJob\(\s*(\w*\s*\)|globalThis\b)/.test(String(found.run))) {
      return error(`"${name}" does not pass the event and then globalThis to consumeJob.`, mend);
    }
    return String(found.run).includes('consumeJob')
      ? ok(`"${name}" calls consumeJob.`)
      : warning(
          `"${name}" does not call consumeJob itself; it must call something that does.`,
          mend,
        );
  },
};

const noConsent = (url: string) =>
  error(
    'Consent is missing for a permission that the script asks for. Jobs that need it will fail.',
    `Open ${url} to see which, or run ScriptApp.requireAllScopes(ScriptApp.AuthMode.FULL) from the ` +
      'editor. Tick every box, and then retry the jobs that have failed.',
  );

/** It needs the lock, so that no trigger of a worker's appears meanwhile and is taken for this one. */
function tryTrigger(handler: string): void {
  const before = listTriggers().map(({ id }) => id);
  try {
    withRetry('Creating a trigger', () => createTrigger(handler, { at: Date.now(), every: HOUR }));
  } finally {
    const made = listTriggers().filter(
      ({ id, clockHandler }) => clockHandler === handler && !before.includes(id),
    );
    for (const trigger of made) trigger.remove();
  }
}

const permissions: Check = {
  name: 'permissions',
  mend:
    'Run doctor() from the editor and accept the prompt. If appsscript.json lists oauthScopes, ' +
    'add https://www.googleapis.com/auth/script.scriptapp.',
  run(broker) {
    const listed = listTriggers();
    const consentUrl = missingConsentUrl();
    if (consentUrl !== undefined) return noConsent(consentUrl);
    if (listed.length >= TRIGGER_SLOTS) return ok('Triggers can be listed.');
    try {
      storeOf(broker).lock.hold(() => tryTrigger(triggerFunctionOf(broker)));
    } catch (thrown) {
      // An add-on may have one time-based trigger, hourly at most. If ours is that one, all is well.
      const [only, other] = listed.filter(({ clockHandler }) => clockHandler);
      const { standing, backstop } = stateIn(broker, scopeOf(broker)).wake;
      const ours = standing ?? backstop;
      if (other || !only || ours?.id !== only.id || (ours.every ?? 0) < HOUR) throw thrown;
      return ok('No second trigger can be created, as in an add-on. The one in place serves.');
    }
    return ok('Triggers can be created and deleted.');
  },
};

const slots: Check = {
  name: 'trigger slots',
  mend: permissions.mend,
  run(broker) {
    const { wake } = stateIn(broker, scopeOf(broker));
    const ours = [...idsOf(wake), ...(wake.retired ?? [])];
    const others = listTriggers().filter(({ id }) => !ours.includes(id)).length;
    const free = TRIGGER_SLOTS - others;
    const message = `The script's own triggers leave ${free} of ${TRIGGER_SLOTS} slots, and JobBroker needs ${SLOTS_NEEDED}.`;
    if (free >= SLOTS_NEEDED) return ok(message);
    return (free > 0 ? warning : error)(message, FREE_SLOTS);
  },
};

const wakeUps: Check = {
  name: 'wake-ups',
  mend: 'Mend the other findings, then run doctor() again.',
  run(broker) {
    // The commit mends the triggers, so what they were is noted before it.
    const noteBefore = (tx: Transaction) => {
      const { wake } = tx.state;
      const overdue = overdueRoles(wake, tx.now);
      const hasLiveBackstop =
        Boolean(wake.standing ?? wake.backstop) &&
        !overdue.some((it) => it === 'standing' || it === 'backstop');
      return { isOwn: ownsTriggers(tx, scopeOf(broker)), before: idsOf(wake), hasLiveBackstop, tx };
    };
    const { isOwn, before, hasLiveBackstop, tx } = transact(broker, 'change', noteBefore, {
      wakeUps: () => ({ audit: true }),
    });
    const { state, now } = tx;
    // The check of the jobs says why the triggers are silent.
    if (runtimeResumesAt(state, broker.settings, now) !== undefined) return [];
    if (!isOwn) {
      return hasLiveBackstop
        ? ok('Another account runs the shared store.')
        : error(
            'The shared store has no working wake-up.',
            'Call JobBroker.install() as the account that should run its jobs.',
          );
    }
    const listed = listTriggers().map(({ id }) => id);
    const after = idsOf(state.wake);
    if (overdueRoles(state.wake, now).length > 0 || after.some((id) => !listed.includes(id))) {
      return error('A trigger is overdue or was deleted, and could not be replaced.', FREE_SLOTS);
    }
    const { lateAt = 0, standing } = state.wake;
    if (!standing && lateAt > now - DAY) {
      return warning(
        'A trigger was overdue in the last day and has been replaced. Jobs may have started late.',
        'Call JobBroker.install() from a menu or the editor. Its trigger does not depend on any that a worker makes.',
      );
    }
    if (before.every((id) => after.includes(id))) {
      return ok(`${plural(after.length, 'trigger')} in place, none overdue.`);
    }
    return warning(
      'A trigger was overdue or had been deleted. It has been replaced.',
      "Leave JobBroker's triggers in place. If this recurs, look on the Executions page for a used-up daily quota.",
    );
  },
};

export const TRIGGER_CHECKS = [triggerFunction, permissions, slots, wakeUps];
