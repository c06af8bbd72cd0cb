/** How a stored name leads to one of the host's functions, and never to a built-in. */

export type HostFunction = (this: unknown, ...args: unknown[]) => unknown;

export const HOW_TO_DECLARE =
  'Declare it at the top level with "function" or "var". A "const", "let" or "class" is hidden ' +
  'from libraries; name those with JobBroker.define(), also at the top level. For a method, give ' +
  'its path, such as "Billing.send".';

const PATH = /^[\p{L}_$][\p{L}\p{M}\p{N}_$]*(\.[\p{L}_$][\p{L}\p{M}\p{N}_$]*)*$/u;
const ESCAPES = ['constructor', 'prototype', '__proto__', 'globalThis'];
const BUILT_IN_OBJECTS = ['JobBroker', 'console', 'JSON', 'Math', 'Reflect', 'Intl', 'Atomics'];

/** A global that a script made with `function` or `var` cannot be deleted. */
function isDeclared(name: string): boolean {
  return Object.getOwnPropertyDescriptor(globalThis, name)?.configurable === false;
}

function isNative(value: unknown): boolean {
  if (typeof value !== 'function') return false;
  return /\{\s*\[native code\]\s*\}\s*$/.test(Function.prototype.toString.call(value));
}

function member(owner: unknown, key: string): unknown {
  return (owner as Record<string, unknown> | null | undefined)?.[key];
}

// Described, not listed: a library that names a service is given its scope.
const SERVICE_LIKE = /(App|Service)$|^(Utilities|Session|Logger)$/;
/** Google's services are there before any script is, unlike a host's own `InvoiceService`. */
const SERVICES = Object.getOwnPropertyNames(globalThis).filter(
  (name) =>
    SERVICE_LIKE.test(name) && typeof member(globalThis, name) === 'object' && !isDeclared(name),
);

/** Whether `name` could be the name or dotted path of a function that the host wrote. */
export function isHostName(name: string): boolean {
  if (name.length > 200 || !PATH.test(name)) return false;
  const keys = name.split('.');
  const root = keys[0] as string;
  if ([...BUILT_IN_OBJECTS, ...SERVICES].includes(root)) return false;
  if (keys.some((key) => ESCAPES.includes(key))) return false;
  return !isNative(member(globalThis, root));
}

/** The function at `name` on the host's global object, and for a dotted path its object. */
export function resolveName(
  host: object,
  name: string,
): { run: HostFunction; owner?: unknown } | undefined {
  if (!isHostName(name)) return undefined;
  const keys = name.split('.');
  const owner = keys.slice(0, -1).reduce<unknown>(member, host);
  const run = member(owner, keys[keys.length - 1] as string);
  if (typeof run !== 'function' || isNative(run)) return undefined;
  return { run: run as HostFunction, owner: keys.length > 1 ? owner : undefined };
}

export function functionNamesOf(host: object): string[] {
  return Object.keys(host).filter(
    (name) => isHostName(name) && typeof member(host, name) === 'function',
  );
}
