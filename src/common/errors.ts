/** Stable names for what went wrong: `instanceof` does not cross a library's boundary. */
export type ErrorCode =
  | 'INVALID_ARGUMENT'
  | 'INVALID_OPTION'
  | 'INVALID_FUNCTION'
  | 'INVALID_DATA'
  | 'INVALID_SCHEDULE'
  | 'NO_FIRING_LEFT'
  | 'DATA_TOO_LARGE'
  | 'UNKNOWN_QUEUE'
  | 'NOT_FOUND'
  | 'STORE_FULL'
  | 'STORE_BUSY'
  | 'STORE_DAMAGED'
  | 'NEWER_FORMAT'
  | 'SERVICE_FAILED'
  | 'QUOTA_EXCEEDED'
  | 'OUTCOME_UNKNOWN'
  | 'NO_WAKE_UP'
  | 'SETTINGS_MISSING'
  | 'SHEET_UNUSABLE'
  | 'JOBS_FAILED'
  | 'FETCH_FAILED';

/** V8 keeps ten frames. Ours alone can be as many, which would leave out the host's call. */
const STACK_FRAMES = 40;
const V8Error = Error as ErrorConstructor & {
  stackTraceLimit?: number;
  captureStackTrace?: (error: Error, above: object) => void;
};

export class JobBrokerError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
    this.name = 'JobBrokerError';
    const usual = V8Error.stackTraceLimit;
    V8Error.stackTraceLimit = STACK_FRAMES;
    V8Error.captureStackTrace?.(this, JobBrokerError);
    V8Error.stackTraceLimit = usual;
  }
}

export function hasCode(error: unknown, ...codes: ErrorCode[]): error is JobBrokerError {
  return error instanceof JobBrokerError && codes.includes(error.code);
}

/** The message of whatever was thrown, from any realm. */
export function messageOf(thrown: unknown): string {
  try {
    const message = (thrown as { message?: unknown } | null | undefined)?.message;
    if (typeof message === 'string' && message) return message;
    const isPlain = Object.prototype.toString.call(thrown) === '[object Object]';
    return isPlain ? JSON.stringify(thrown) : String(thrown);
  } catch {
    return 'a value that cannot be shown';
  }
}
