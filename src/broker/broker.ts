import { DATA_LIMIT, OVERFLOW_DATA_LIMIT, type Realm } from '../common/data';
import type { AttemptResult } from '../model/attempt-result';
import type { Job } from '../model/job';
import type { Payload } from '../model/payload';
import { ASYNC_QUEUE, DEFAULT_QUEUE } from '../model/job-spec';
import type { Limits } from '../model/limits';
import { JobBrokerError } from '../common/errors';
import { type HostFunction, resolveName } from '../common/function-names';
import type { Events } from '../common/public-types';
import type { CloudTasks } from '../platform/cloud-tasks';
import { Folder } from '../platform/folder';
import { scriptZone, type Services, userServices } from '../platform/services';
import { Store } from '../storage/store';

export interface Settings extends Limits {
  isConfigured: boolean;
  log: 'errors' | 'all' | 'none';
  triggerFunction?: string;
  timeZone?: string;
  fetcher?: GoogleAppsScript.URL_Fetch.UrlFetchApp;
  sharedStore?: () => Services;
  cloudTasks?: CloudTasks;
  overflow?: () => GoogleAppsScript.Drive.Folder;
}

/** Lets a definition do in bulk what its jobs need before and after they run. */
export interface ClaimHooks {
  /** Gets the claimed jobs, and returns the results of those that need not or cannot be run. */
  before(jobs: Job[], read: (data: Payload | undefined) => unknown): AttemptResult[];
  /** Gets the results that are about to be saved, and may change their outcomes. */
  after(results: [Job, AttemptResult][]): void;
}

export interface Definition {
  run: HostFunction;
  hooks?: ClaimHooks;
  /** Returns the data for the handler, or throws. */
  validate?: (input: unknown) => unknown;
  /** Job options as the host wrote them. */
  defaults: Record<string, unknown>;
}

export type Scope = 'private' | 'shared';

/** All that one execution knows. Globals do not outlive an execution, so neither does this. */
export interface Broker {
  settings: Settings;
  definitions: Map<string, Definition>;
  /** The name for each object that `define` has returned. */
  definedNames: Map<unknown, string>;
  listeners: Map<keyof Events, HostFunction[]>;
  /** Time spent in listeners so far. */
  listenerTime: number;
  stores: Partial<Record<Scope, Store>>;
  startedAt: number;
  /** The host's, once `consumeJob` has been given it. */
  realm: Realm;
  /** The `nextSeq` that our last commit left. A higher one means that others are enqueueing. */
  seenSeq?: number;
  /** A control call was made, which a worker in this execution heeds at once. */
  interrupted?: boolean;
  /** The seq of the job whose handler is running at this moment. */
  currentJob?: number;
  /** Why this execution could not create a trigger. It need not wait to learn that again. */
  triggerFailure?: string;
  /** It could not make all the triggers for further workers, and will not try again. */
  cannotScale?: boolean;
}

export function createBroker(): Broker {
  const queues = new Map([
    [DEFAULT_QUEUE, { concurrency: 1 }],
    [ASYNC_QUEUE, { concurrency: 10 }],
  ]);
  return {
    settings: { queues, log: 'errors', isConfigured: false },
    definitions: new Map(),
    definedNames: new Map(),
    listeners: new Map(),
    listenerTime: 0,
    stores: {},
    startedAt: Date.now(),
    realm: globalThis,
  };
}

export function scopeOf(broker: Broker): Scope {
  return broker.settings.sharedStore ? 'shared' : 'private';
}

export function storeOf(broker: Broker, scope = scopeOf(broker)): Store {
  const { sharedStore, overflow } = broker.settings;
  return (broker.stores[scope] ??= new Store(
    scope === 'shared' && sharedStore ? sharedStore() : userServices(),
    overflow && new Folder(overflow),
  ));
}

export function dataLimitOf({ settings }: Broker): number {
  return settings.overflow ? OVERFLOW_DATA_LIMIT : DATA_LIMIT;
}

/** The function that a stored name stands for, and for a dotted path its object. */
export function findFunction({ definitions, realm }: Broker, name: string) {
  const defined = definitions.get(name);
  return defined ? { run: defined.run, owner: undefined } : resolveName(realm, name);
}

/** The zone for rules and dates that name none, if it is known. */
export function knownZoneOf({ settings }: Broker): string | undefined {
  return settings.timeZone ?? scriptZone();
}

export function zoneOf(broker: Broker): string {
  const zone = knownZoneOf(broker);
  if (zone) return zone;
  throw new JobBrokerError(
    'SETTINGS_MISSING',
    "Google does not tell the library your script's time zone. Give it at the top level of the " +
      'script: JobBroker.configure({ timeZone: Session.getScriptTimeZone() }).',
  );
}

export function triggerFunctionOf({ settings }: Broker): string {
  return settings.triggerFunction ?? 'jobEventHandler';
}
