import type {
  Events,
  Finding,
  JobInfo,
  PauseTarget,
  ScheduleInfo,
  Stats,
} from '../common/public-types';
import type { ScheduleBuilder } from './schedule-builder';
import type {
  Accepted,
  AnyRow,
  BatchOptions,
  DataAnd,
  DefinedJob,
  DefinedRows,
  Definition,
  DelayedJobBroker,
  Duration,
  JobFilter,
  JobOptions,
  Passed,
  ResultOf,
  RowsDefinition,
  RunOptions,
  Runs,
  Settings,
} from './types';

/**
 * Every public call. The build makes one top-level library function from each method, with this
 * JSDoc and with the parameters that its `@param` tags name.
 */
export interface JobBrokerApi {
  /**
   * Runs the jobs that are due. Call it from `jobEventHandler`.
   * @param {Object} event The trigger's event.
   * @param {Object} host Your script's `globalThis`.
   */
  consumeJob(event: unknown, host: object): void | Promise<void>;

  /**
   * Runs the jobs that are due in this execution, such as a menu click, with no wait for a trigger.
   * @param {Object} host Your script's `globalThis`.
   * @param {Object} [options] `for`: how long to go on starting jobs, such as '30s'.
   */
  work(host: object, options?: { for?: Duration }): void | Promise<void>;

  /**
   * Runs the jobs that are due if the request is a Cloud Tasks wake-up. Call it first in `doPost`.
   * @param {Object} event The request.
   * @param {Object} host Your script's `globalThis`.
   * @return {Object} What `doPost` should return, or `null` for any other request.
   */
  consumeRequest(event: unknown, host: object): GoogleAppsScript.HTML.HtmlOutput | null;

  /**
   * Checks the set-up on the real platform, logs what it finds and says how to mend it.
   * @param {Object} host Your script's `globalThis`.
   * @return {Object[]} The findings: `check`, `level`, `message` and `mend`.
   */
  doctor(host: object): Finding[];

  /**
   * Stores one job, and makes sure that a wake-up will run it.
   * @param {Function|string|Array} runs A named global function, its name, or a chain of these.
   * @param {Object} [data] JSON values and Dates, passed to the function.
   * @param {Object} [options] Such as `delay`, `queue`, `retries` and `id`.
   * @return {string} The job's id.
   */
  enqueue<Data>(runs: Runs<Data>, ...rest: DataAnd<Data, JobOptions>): string;

  /**
   * Stores one job for each item: all of them or none.
   * @param {Function|string|Array} runs A named global function, its name, or a chain of these.
   * @param {Array} items The data of each job.
   * @param {Object} [options] As for `enqueue`, and `onComplete`.
   * @return {string} The batch's id.
   */
  enqueueMany<Data>(
    runs: Runs<Data>,
    items: readonly NoInfer<Data>[],
    options?: BatchOptions,
  ): string;

  /**
   * Stores a job on the queue `async`, where up to 10 run side by side.
   * @param {Function} callback A named global function.
   * @param {Object} [parameter] Passed to the function through JSON.
   * @return {string} The job's id.
   */
  enqueueAsyncJob<T>(callback: (parameter: T) => unknown, parameter?: Passed<T>): string;

  /**
   * Prepares a job for a later time; `performLater(callback, parameter)` stores it.
   * @param {Date} date When to run it.
   * @return {Object} An object with `performLater`, which returns the job's id.
   */
  createDelaydJob<T = unknown>(date: Date): DelayedJobBroker<T>;

  /**
   * Begins a schedule. Add a rule such as `daily('09:00')`, then call `start()`.
   * @param {string} id The schedule's name. Starting it again replaces its rule.
   * @param {Function|string|Array} runs A named global function, its name, or a chain of these.
   * @param {Object} [data] Passed to the function at each firing.
   * @param {Object} [options] Such as `queue` and `retries`, for each firing.
   * @return {Object} The builder.
   */
  schedule<Data>(
    id: string | number,
    runs: Runs<Data>,
    ...rest: DataAnd<Data, RunOptions>
  ): ScheduleBuilder;

  /**
   * Gives a job a stable name, a check on its data and default options. Call it at the top level.
   * @param {string} name The name that is stored with each job.
   * @param {Object} definition `run`, and optionally `validate` and job options.
   * @return {Object} `enqueue`, `enqueueMany` and `schedule` for this job.
   */
  define<Data, Input = Data, Returned = unknown>(
    name: string,
    definition: Definition<Input, Data, Returned>,
  ): DefinedJob<Accepted<Input, Data>, ResultOf<Returned>>;

  /**
   * Defines work for every row of a sheet. Call it at the top level.
   * @param {string} name The name that is stored with each row's job.
   * @param {Object} definition `sheet` and `run`, and optionally `where`, `key`, `status`, `headerRow` and job options.
   * @return {Object} `start` and `schedule` for runs over the sheet.
   */
  defineRows<Row extends object = AnyRow>(
    name: string,
    definition: RowsDefinition<Row>,
  ): DefinedRows;

  /**
   * Declares queues and other settings. Call it at the top level.
   * @param {Object} settings Such as `queues`, `dailyRuntime` and `sharedStore`.
   */
  configure(settings: Settings): void;

  /**
   * Adds a listener. Call it at the top level.
   * @param {string} event Such as `'succeeded'` or `'failed'`.
   * @param {Function} listener Called in the execution where the event happens.
   */
  on<Name extends keyof Events>(event: Name, listener: (subject: Events[Name]) => unknown): void;

  /**
   * Looks up a job or a batch.
   * @param {string} id What `enqueue` or `enqueueMany` returned.
   * @return {Object} The job, or `null` if it is unknown or has left the history.
   */
  getJob<Data = unknown>(id: string | number): JobInfo<Data> | null;

  /**
   * Lists jobs: unfinished ones oldest first, then failed and finished ones newest first.
   * @param {Object} [filter] `queue`, `state`, `batch`, `name` and `limit` (100 unless given).
   * @return {Object[]} The jobs.
   */
  listJobs(filter?: JobFilter): JobInfo[];

  /**
   * Lists the schedules that have not ended, soonest first.
   * @return {Object[]} The schedules.
   */
  listSchedules(): ScheduleInfo[];

  /**
   * Counts jobs by state, and reports storage, trigger time and the next wake-up.
   * @return {Object} The figures.
   */
  stats(): Stats;

  /**
   * Cancels a job, a batch or a schedule, discards a failed job, or empties a queue.
   * @param {string|Object} target Its id, or `{ queue }`.
   * @return {boolean} Whether there was anything to cancel.
   */
  cancel(target: string | number | { queue: string }): boolean;

  /**
   * Runs failed jobs again.
   * @param {string|Object} target The id of a job or batch, or `{ queue }`.
   * @param {Object} [options] `data`: corrected data for one job.
   * @return {number} How many jobs will run again.
   */
  retry(target: string | number | { queue: string }, options?: { data?: unknown }): number;

  /**
   * Sends a signal to a workflow. One that comes before its `job.waitFor` is kept for it.
   * @param {string} id The job's id.
   * @param {string} name The signal's name.
   * @param {Object} [data] What `job.waitFor` gives; `true` unless given.
   * @return {boolean} Whether an unfinished job took it.
   */
  signal(id: string | number, name: string, data?: unknown): boolean;

  /**
   * Sends the signal that a token from `job.tokenFor` stands for. It works only once.
   * @param {string} token The token, as from a link or a webhook.
   * @param {Object} [data] What `job.waitFor` gives; `true` unless given.
   * @return {boolean} Whether this call won: `false` for a token that is used up or too late.
   */
  redeem(token: string | null | undefined, data?: unknown): boolean;

  /**
   * Gives every result of a batch that has ended, in the items' order, or throws.
   * @param {string} batchId What `enqueueMany` returned.
   * @return {Array} The results.
   */
  results<Result = unknown>(batchId: string | number): Result[];

  /**
   * Runs a job next, or a schedule one extra time.
   * @param {string} id The id of the job or schedule.
   * @return {string} The job's id.
   */
  runNow(id: string | number): string;

  /**
   * Stops jobs from starting until `resume`.
   * @param {Object} [target] `{ queue }` or `{ schedule }`; everything unless given.
   */
  pause(target?: PauseTarget): void;

  /**
   * Undoes `pause`. With no target, it undoes every pause.
   * @param {Object} [target] `{ queue }` or `{ schedule }`; everything unless given.
   */
  resume(target?: PauseTarget): void;

  /**
   * Keeps a standing wake-up, for places that cannot create triggers. Safe to repeat.
   * @param {Object} [options] `every`: how often; 5 minutes unless given.
   */
  install(options?: { every?: Duration }): void;

  /** Removes the standing wake-up. Pending jobs still run. */
  uninstall(): void;

  /**
   * Makes the dashboard's page, for a sidebar or a dialog. It needs `jobDashboardHandler`.
   * @return {Object} An HtmlOutput for this user alone.
   */
  dashboard(): GoogleAppsScript.HTML.HtmlOutput;

  /**
   * Answers the dashboard's page. Return it from `jobDashboardHandler`.
   * @param {Object} request What the page sent.
   * @param {Object} [host] Your script's `globalThis`. With it, an open page runs due jobs at once.
   * @return {Object} The reply.
   */
  handleDashboard(request: unknown, host?: object): object;
}
