/** Small readers for what hosts pass in. Each returns a clean value or throws a refusal. */
import { type ErrorCode, JobBrokerError } from './errors';
import type { HostFunction } from './function-names';
import { describe, kindOf, plural, refusal, suggestion } from './wording';

export type Reader<T> = (value: unknown, what: string) => T;
export type Read<Readers> = {
  [Key in keyof Readers]?: Readers[Key] extends Reader<infer T> ? T : never;
};

const ID_LENGTH = 200;

export const anything: Reader<unknown> = (value) => value;

export const flag: Reader<boolean> = (value, what) => {
  if (typeof value === 'boolean') return value;
  throw refusal(what, 'true or false', value);
};

export function wholeNumber(least: number, most: number): Reader<number> {
  return (value, what) => {
    const number = typeof value === 'string' && /^\s*-?\d+\s*$/.test(value) ? Number(value) : value;
    const isWhole = typeof number === 'number' && Number.isInteger(number);
    if (isWhole && number >= least && number <= most) return number;
    throw refusal(what, `a whole number from ${least} to ${most}`, value);
  };
}

/** A row number is as good an id as its text, and spaces around a cell's text mean nothing. */
export function readId(value: unknown, what: string, code?: ErrorCode): string {
  const isText = typeof value === 'string' || (typeof value === 'number' && isFinite(value));
  const id = isText ? String(value).trim() : '';
  if (id !== '' && id.length <= ID_LENGTH) return id;
  throw refusal(what, `a number or text of 1 to ${ID_LENGTH} characters`, value, { code });
}

export function hostFunction(value: unknown, what: string, code?: ErrorCode): HostFunction {
  if (typeof value === 'function') return value as HostFunction;
  throw refusal(what, 'a function', value, { code });
}

/** The choice that `typed` spells, whatever its letter case and the spaces around it. */
export function matchOf<T extends string>(typed: unknown, choices: readonly T[]): T | undefined {
  if (typeof typed !== 'string') return undefined;
  return choices.find((choice) => choice.toLowerCase() === typed.trim().toLowerCase());
}

export function oneOf<T extends string>(choices: readonly T[], code?: ErrorCode): Reader<T> {
  return (value, what) => {
    const choice = matchOf(value, choices);
    if (choice) return choice;
    const hint = typeof value === 'string' ? suggestion(value, choices) : '';
    throw refusal(what, `one of ${choices.map(describe).join(', ')}`, value, { hint, code });
  };
}

/** An option that is `null` counts as not given. */
export function givenEntries(value: unknown, what: string): [string, unknown][] {
  if (value === undefined || value === null) return [];
  if (kindOf(value) !== 'Object') throw refusal(what, 'an object', value);
  return Object.entries(value).filter(([, member]) => member !== undefined && member !== null);
}

/** Reads an object of options. `owner` is the call or option that they belong to. */
export function readOptions<Readers extends Record<string, Reader<unknown>>>(
  value: unknown,
  owner: string,
  readers: Readers,
): Read<Readers> {
  const known = Object.keys(readers);
  const read = givenEntries(value, `The options of ${owner}`).map(([key, member]) => {
    const reader = known.includes(key) ? readers[key] : undefined;
    if (reader) return [key, reader(member, `The option "${key}" of ${owner}`)];
    const hint = suggestion(key, known) || ` Its options are ${known.join(', ')}.`;
    throw new JobBrokerError('INVALID_OPTION', `${owner} has no option ${describe(key)}.${hint}`);
  });
  return Object.fromEntries(read) as Read<Readers>;
}

/** Whether these are the arguments that `forEach` or `map` gives: an item, its index and the array. */
function isFromLoop([item, index, array]: unknown[]): boolean {
  return Array.isArray(array) && typeof index === 'number' && array[index] === item;
}

/** Changes each call to refuse arguments that it has no place for. `prefix` goes before its name. */
export function refusingExtras<Calls extends object>(calls: Calls, prefix = ''): Calls {
  type Call = (...args: unknown[]) => unknown;
  const guarded = calls as Record<string, Call>;
  for (const name of Object.keys(calls)) {
    const call = guarded[name] as Call;
    guarded[name] = (...args) => {
      const hasExtras = args.slice(call.length).some((it) => it !== undefined && it !== null);
      if (!hasExtras || isFromLoop(args)) return call(...args);
      const message = `${prefix}${name} takes ${plural(call.length, 'argument')}, but got ${args.length}.`;
      throw new JobBrokerError('INVALID_ARGUMENT', message);
    };
  }
  return calls;
}
