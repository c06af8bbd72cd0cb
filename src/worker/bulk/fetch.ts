/** Sends many jobs' requests in one `fetchAll`, and gives each an outcome of its own. */
import type { Broker } from '../../broker/broker';
import { JobBrokerError, messageOf } from '../../common/errors';
import { isDailyQuota } from '../../common/quota';
import { kindOf, refusal } from '../../common/wording';
import type { Job } from '../../model/job';
import { AT_ONCE, MOST_SLOTS } from '../../model/timing';
import { sleep } from '../../platform/services';
import { DAY, MINUTE, SECOND } from '../../time/duration';
import type { Answer } from '../attempt/waits';
import {
  noAnswerError,
  statusError,
  tellsOfNoAnswer,
  unknownOutcomeError,
  withoutSecrets,
} from './fetch-errors';

type Response = GoogleAppsScript.URL_Fetch.HTTPResponse;
export type FetchParams = GoogleAppsScript.URL_Fetch.URLFetchRequestOptions & {
  timeoutSeconds?: number;
};

export interface FetchItem {
  url: string;
  params: FetchParams;
  timeout: number;
  /** Sending it twice does no harm. */
  isSafe: boolean;
  host: string;
  /** Its job's last attempt ended with a request that had no answer. */
  isDoubted: boolean;
  /** Set once a call that carried it has failed: the most requests that its next call may have. */
  company?: number;
}

/** Each request that was sent, with its answer unless it is to be sent again. */
type Answers = Map<FetchItem, Answer | undefined>;

const DEFAULT_TIMEOUT = MINUTE;
/** One request with no answer fails its whole call, so calls are this small while that goes on. */
const CAUTIOUS_SIZE = 16;
const CLEAN_CALLS_TO_GROW = 6;
const LEAST_TIMEOUT = 5 * SECOND;
/** A request that times out with this much left would do no better in another execution. */
const AMPLE_TIME = 4 * MINUTE;
/** The wait after a 429 that names none, the longest that is sat out, and how often. */
const THROTTLE = { usual: 30 * SECOND, longest: MINUTE, tries: 4 };

/** Whether the payload is a form's fields, and not text, bytes or a Blob. */
function isForm(payload: unknown): payload is object {
  return (
    kindOf(payload) === 'Object' &&
    !('getBytes' in (payload as object) || 'getBlob' in (payload as object))
  );
}

/** Checks the arguments of `job.fetch`. */
export function fetchItemOf(broker: Broker, job: Job, url: unknown, given: unknown): FetchItem {
  const code = 'INVALID_ARGUMENT';
  if (!broker.settings.fetcher) {
    // Naming the service here would give every host its scope.
    const line = `JobBroker.configure({ fetcher: ${['UrlFetch', 'App'].join('')} });`;
    throw new JobBrokerError(
      'SETTINGS_MISSING',
      `job.fetch needs this line at the top level of the script: ${line}`,
    );
  }
  if (typeof url !== 'string' || url.trim() === '')
    throw refusal('The URL of job.fetch', 'text', url, { code });
  if (given != null && kindOf(given) !== 'Object') {
    throw refusal('The parameters of job.fetch', 'an object', kindOf(given), { code });
  }
  const params = { ...(given as FetchParams | undefined) };
  // The handler, or the next job, may change these before the request is sent.
  if (params.headers) params.headers = { ...params.headers };
  if (isForm(params.payload)) params.payload = { ...params.payload };
  const timeout = Number(params.timeoutSeconds ?? DEFAULT_TIMEOUT / SECOND) * SECOND;
  if (!(timeout > 0))
    throw refusal('"timeoutSeconds"', 'a positive number', params.timeoutSeconds, { code });
  const method = String(params.method ?? (params.payload ? 'post' : 'get'))
    .trim()
    .toLowerCase();
  if (params.method) params.method = method as FetchParams['method'];
  return {
    url: url.trim(),
    params,
    timeout,
    isSafe: job.policy.idempotent === true || method === 'get',
    host: url.replace(/^[^/]*\/\/|[/?#][^]*/g, ''),
    isDoubted: tellsOfNoAnswer(job.errors[job.errors.length - 1]?.message),
  };
}

/** How long the server asks us to wait, if it does. */
function throttleOf(response: Response): number | undefined {
  const status = response.getResponseCode();
  if (status !== 429 && status !== 503) return undefined;
  const headers = Object.entries(response.getHeaders() as Record<string, unknown>);
  const text = String(headers.find(([name]) => /^retry-after$/i.test(name))?.[1]).trim();
  const wait = /^[\d.]+$/.test(text) ? Number(text) * SECOND : Date.parse(text) - Date.now();
  if (!isNaN(wait)) return Math.min(DAY, Math.max(0, wait));
  return status === 429 ? THROTTLE.usual : undefined;
}

function answerOf({ url, params }: FetchItem, response: Response): Answer {
  const isError = response.getResponseCode() >= 400 && !params.muteHttpExceptions;
  return isError ? { error: statusError(url, response) } : { value: response };
}

function longestTimeoutOf(items: FetchItem[]): number {
  return items.reduce((longest, { timeout }) => Math.max(longest, timeout), 0);
}

export class Fetcher {
  /** A server has asked that nothing be sent before this time. */
  heldUntil = 0;
  /** How many calls in a row a server has throttled, and the requests that it turned away. */
  private strikes = 0;
  private readonly turnedAway = new Map<FetchItem, Response>();
  /** Whether each host answered when it was last asked. */
  private readonly hosts = new Map<string, boolean>();
  /** The most requests for the next call. It shrinks after trouble, and then grows back. */
  private size = MOST_SLOTS;
  /** The calls that have worked since one failed, and the requests blamed since one worked. */
  private cleanCalls = 0;
  private culprits = 0;
  /** How long the last call that worked took, and the longest that any did. */
  lastTook = 0;
  private slowest?: number;

  constructor(private readonly broker: Broker) {}

  /**
   * Sends some of the waiting requests, oldest first. Nothing, if too little time is left. `reserve`
   * is the time that their jobs will need after the call.
   */
  send(
    waiting: FetchItem[],
    timeLeft: number,
    reserve: number,
  ): { answers: Answers; took: number } | undefined {
    // A longer hold has failed the requests that met it, and holds back only new jobs.
    const wait = this.strikes > 0 ? Math.max(0, this.heldUntil - Date.now()) : 0;
    const left = timeLeft - wait;
    // A call can be cut down to the time of one request.
    const needed = Math.min(this.lastTook, longestTimeoutOf(waiting));
    if (left < Math.max(LEAST_TIMEOUT, needed)) return undefined;
    sleep(wait);
    const { items, limit } = this.fitToTime(this.choose(waiting), left, reserve);
    const requests = items.map(({ url, params, timeout }) => {
      const timeoutSeconds = Math.max(1, Math.floor(Math.min(timeout, limit) / SECOND));
      return { ...params, url, timeoutSeconds, muteHttpExceptions: true };
    });
    const began = Date.now();
    let responses;
    try {
      responses = this.broker.settings.fetcher?.fetchAll(requests) ?? [];
    } catch (error) {
      const took = Date.now() - began;
      const wasCutShort =
        took >= limit - SECOND && longestTimeoutOf(items) > limit && timeLeft < AMPLE_TIME;
      return { answers: this.afterFailure(items, error, wasCutShort), took };
    }
    this.lastTook = Date.now() - began;
    this.slowest = Math.max(this.slowest ?? 0, this.lastTook);
    this.culprits = 0;
    if (++this.cleanCalls % CLEAN_CALLS_TO_GROW === 0 || this.size < CAUTIOUS_SIZE) {
      this.size = Math.min(MOST_SLOTS, 2 * this.size);
    }
    return { answers: this.afterResponses(items, responses, waiting), took: this.lastTook };
  }

  /** The requests for the next call. */
  private choose(waiting: FetchItem[]): FetchItem[] {
    // One request finds out whether a server that throttled is ready again.
    const probe = this.strikes > 0 && waiting.find((item) => this.turnedAway.has(item));
    // One that is likely to fail its call goes alone, and so takes no other with it.
    const mayFail = ({ host, isDoubted }: FetchItem) =>
      this.hosts.has(host) ? !this.hosts.get(host) : isDoubted;
    const alone = probe || waiting.find(mayFail);
    if (alone) return [alone];
    const suspects = waiting.filter(({ company }) => company !== undefined);
    const least = Math.min(...suspects.map(({ company = 0 }) => company));
    // A request that cannot be repeated never travels with one that may fail the call again.
    if (least < CAUTIOUS_SIZE)
      return suspects
        .filter(({ company }) => company === least)
        .slice(0, Math.min(least, this.size));
    return (suspects.length > 0 ? waiting.filter(({ isSafe }) => isSafe) : waiting).slice(
      0,
      this.size,
    );
  }

  /** Cuts the call, or its timeouts, so that it ends in time even if every request hangs. */
  private fitToTime(
    items: FetchItem[],
    left: number,
    reserve: number,
  ): { items: FetchItem[]; limit: number } {
    const timeout = longestTimeoutOf(items);
    const share = (left - reserve) / Math.ceil(items.length / AT_ONCE);
    const isQuick = share >= 2 * Math.max(LEAST_TIMEOUT, this.slowest ?? Infinity);
    const mayBeCut = items.every(({ isSafe, company }) => isSafe && company === undefined);
    if (share >= timeout || (isQuick && mayBeCut)) return { items, limit: share };
    return {
      items: items.slice(0, AT_ONCE * Math.max(1, Math.floor((left - reserve) / timeout))),
      limit: left,
    };
  }

  private afterResponses(items: FetchItem[], responses: Response[], waiting: FetchItem[]): Answers {
    const answers: Answers = new Map();
    const waits: number[] = [];
    items.forEach((item, index) => {
      const response = responses[index] as Response;
      const wait = throttleOf(response);
      this.hosts.set(item.host, true);
      answers.set(item, wait === undefined ? answerOf(item, response) : undefined);
      if (wait === undefined) return void this.turnedAway.delete(item);
      this.turnedAway.set(item, response);
      waits.push(wait);
    });
    if (waits.length === 0) {
      this.strikes = 0;
      return answers;
    }

    // A server that took only a part of the call would turn away as much of the next.
    if (waits.length < items.length) {
      this.size = Math.min(this.size, Math.max(AT_ONCE, items.length - waits.length));
      this.cleanCalls = 0;
    }
    // A server that keeps asking for a second is given longer each time.
    this.strikes++;
    const wait = Math.max(...waits, this.strikes > 1 ? 2 ** this.strikes * SECOND : SECOND);
    this.heldUntil = Math.max(this.heldUntil, Date.now() + wait);
    if (wait <= THROTTLE.longest && this.strikes <= THROTTLE.tries) return answers;
    for (const item of waiting) {
      const response = this.turnedAway.get(item);
      if (response) answers.set(item, answerOf(item, response));
    }
    this.turnedAway.clear();
    this.strikes = 0;
    return answers;
  }

  /**
   * The whole call threw, and all its requests may have been sent. `wasCutShort`: it ran into a
   * timeout that we had shortened, which is no server's fault.
   */
  private afterFailure(items: FetchItem[], thrown: unknown, wasCutShort: boolean): Answers {
    const message = messageOf(thrown);
    const cause = withoutSecrets(
      message,
      items.map(({ url }) => url),
    );
    // With no quota or no permission, nothing was sent and nothing would be. The names of the quota
    // and of the scope are the same in every language.
    if (isDailyQuota(cause) || /: urlfetch\.$|googleapis\.com\/auth\//.test(cause)) {
      return new Map(
        items.map((item) => [item, { error: new JobBrokerError('FETCH_FAILED', cause) }]),
      );
    }
    const named = items.filter(({ url }) => `${message} `.includes(` ${url} `));
    const culprits = items.length === 1 ? items : named.length === 1 ? named : [];
    if (!wasCutShort) for (const { host } of culprits) this.hosts.set(host, false);
    const company = Math.min(
      CAUTIOUS_SIZE,
      culprits.length > 0 ? Infinity : Math.ceil(items.length / 2),
    );
    // A request that was sent alone because it might fail says nothing about the others.
    if (items.length > 1 || items[0]?.company) {
      // In an outage each call names one more culprit, and all the others in it are wasted.
      this.culprits += culprits.length;
      this.size = Math.min(CAUTIOUS_SIZE, this.culprits > 2 ? Math.ceil(this.size / 2) : this.size);
      this.cleanCalls = 0;
    }
    return new Map(
      items.map((item): [FetchItem, Answer | undefined] => {
        if (!item.isSafe) return [item, { error: unknownOutcomeError(item.url, cause) }];
        if (culprits.includes(item) && !wasCutShort)
          return [item, { error: noAnswerError(item.url, cause) }];
        item.company = company;
        return [item, undefined];
      }),
    );
  }
}
