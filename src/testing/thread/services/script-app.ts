import { types } from 'node:util';
import { OAUTH_TOKEN, webAppUrl } from '../../shared/addresses';
import { DAY, HOUR, MINUTE } from '../../shared/duration';
import type { ListedTrigger } from '../../services/triggers';
import type { TriggerSpec } from '../../state/triggers';
import { authorizationMembers } from './authorization';
import { enumOf } from './enums';
import type { Realm } from '../realm';

/** What `deleteTrigger` sends for each Trigger object, whichever realm holds it. */
const deletions = new WeakMap<object, [id: string, origin: string]>();

function createEnums(realm: Realm) {
  const events = ['CLOCK', 'ON_OPEN', 'ON_EDIT', 'ON_FORM_SUBMIT', 'ON_CHANGE', 'ON_EVENT_UPDATED'];
  return {
    AuthMode: enumOf(realm, 'NONE', 'CUSTOM_FUNCTION', 'LIMITED', 'FULL'),
    EventType: enumOf(realm, ...events),
    TriggerSource: enumOf(realm, 'SPREADSHEETS', 'CLOCK', 'FORMS', 'DOCUMENTS', 'CALENDAR'),
  };
}

const enums = new WeakMap<Realm, ReturnType<typeof createEnums>>();

/** ScriptApp's enums, of which each realm has its own. */
export function scriptEnums(realm: Realm) {
  if (!enums.has(realm)) enums.set(realm, createEnums(realm));
  return enums.get(realm)!;
}

function triggerObject(realm: Realm, trigger: ListedTrigger, origin: 'created' | 'listed') {
  const { EventType, TriggerSource } = scriptEnums(realm);
  const object = realm.object('Trigger', {
    getUniqueId: () => trigger.id,
    getHandlerFunction: () => trigger.handler,
    getEventType: () => EventType[trigger.eventType],
    getTriggerSource: () => TriggerSource[trigger.source],
  });
  deletions.set(object, [trigger.id, origin]);
  return object;
}

function create(realm: Realm, spec: TriggerSpec) {
  return triggerObject(realm, realm.call('triggers', 'create', [spec]), 'created');
}

function clockBuilder(realm: Realm, handler: string) {
  const spec: TriggerSpec = { handler, eventType: 'CLOCK', source: 'CLOCK' };
  const setter =
    (method: string, field: 'after' | 'every' | 'atHour', unit: number, allowed?: number[]) =>
    (value: number) => {
      if (!Number.isFinite(value) || value < 0) {
        throw realm.badArguments(`ScriptApp.ClockTriggerBuilder.${method}`);
      }
      if (allowed && !allowed.includes(value)) {
        throw realm.exception(
          `The value you passed to ${method} was invalid. It must be one of ${allowed.join(', ')}.`,
        );
      }
      spec[field] = Math.trunc(value) * unit;
      return builder;
    };
  const builder: object = realm.object('ClockTriggerBuilder', {
    after: setter('after', 'after', 1),
    everyMinutes: setter('everyMinutes', 'every', MINUTE, [1, 5, 10, 15, 30]),
    everyHours: setter('everyHours', 'every', HOUR, [1, 2, 4, 6, 8, 12]),
    everyDays: setter('everyDays', 'every', DAY),
    atHour: setter('atHour', 'atHour', 1),
    at(date: unknown) {
      if (!types.isDate(date) || Number.isNaN(date.getTime())) {
        throw realm.badArguments('ScriptApp.ClockTriggerBuilder.at');
      }
      spec.at = date.getTime();
      return builder;
    },
    create() {
      const times = [spec.after, spec.at, spec.every].filter((time) => time !== undefined);
      if (times.length !== 1 || spec.every === 0) {
        throw realm.exception('A clock trigger needs one time or one recurrence interval.');
      }
      return create(realm, spec);
    },
  });
  return builder;
}

const BUILDERS = {
  SPREADSHEETS: {
    name: 'Spreadsheet',
    events: {
      onOpen: 'ON_OPEN',
      onEdit: 'ON_EDIT',
      onChange: 'ON_CHANGE',
      onFormSubmit: 'ON_FORM_SUBMIT',
    },
  },
  FORMS: { name: 'Form', events: { onFormSubmit: 'ON_FORM_SUBMIT' } },
};

function eventBuilder(realm: Realm, handler: string, source: keyof typeof BUILDERS) {
  const { name, events } = BUILDERS[source];
  let eventType: string | undefined;
  const on = (type: string) => () => {
    eventType = type;
    return builder;
  };
  const builder: object = realm.object(`${name}TriggerBuilder`, {
    ...Object.fromEntries(Object.entries(events).map(([method, type]) => [method, on(type)])),
    create() {
      if (eventType) return create(realm, { handler, eventType, source });
      throw realm.exception(`A ${name.toLowerCase()} trigger needs an event type.`);
    },
  });
  return builder;
}

export function createScriptApp(realm: Realm) {
  return realm.object('ScriptApp', {
    ...scriptEnums(realm),
    ...authorizationMembers(realm),
    getScriptId: () => realm.link.setting.scriptId,
    getOAuthToken: () => OAUTH_TOKEN,
    getService: () =>
      realm.object('Service', { getUrl: () => webAppUrl(realm.link.setting.scriptId) }),
    newTrigger(handler: unknown) {
      if (typeof handler !== 'string') throw realm.badArguments('ScriptApp.newTrigger');
      return realm.object('TriggerBuilder', {
        timeBased: () => clockBuilder(realm, handler),
        forForm: () => eventBuilder(realm, handler, 'FORMS'),
        forSpreadsheet: () => eventBuilder(realm, handler, 'SPREADSHEETS'),
      });
    },
    getProjectTriggers: () =>
      realm
        .call<ListedTrigger[]>('triggers', 'getProjectTriggers', [])
        .map((trigger) => triggerObject(realm, trigger, 'listed')),
    deleteTrigger(trigger: object) {
      const args = deletions.get(trigger);
      if (!args) throw realm.badArguments('ScriptApp.deleteTrigger');
      realm.call('triggers', 'deleteTrigger', args);
    },
  });
}

export function createSession(realm: Realm) {
  const { setting } = realm.link;
  const user = () => realm.object('User', { getEmail: () => setting.user });
  return realm.object('Session', {
    getScriptTimeZone: () =>
      realm.owner === 'library' ? setting.libraryTimeZone : setting.timeZone,
    getActiveUserLocale: () => setting.locale,
    getActiveUser: user,
    getEffectiveUser: user,
  });
}
