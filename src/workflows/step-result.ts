/**
 * How a step's result is stored and given back. A step such as `() => sheet.appendRow(row)` returns
 * a Sheet without meaning to, so that is no error until the handler uses the value.
 */
import type { Broker } from '../broker/broker';
import type { Json } from '../common/data';
import { JobBrokerError } from '../common/errors';
import { describe, kindOf } from '../common/wording';
import { valueOf } from '../jobs/job-info';
import type { EntryFields } from '../model/log-entry';
import type { View } from '../transactions/transaction';
import { encodeResult, isServiceObject } from '../worker/attempt/outcome';

/** Stored in place of such a result. No data is encoded as this, since a leading `~` is doubled. */
const NOT_STORED = '~service';
/** The tag of the value that the handler is then given. */
const PLACEHOLDER = 'NotStored';

/** Throws if the value was meant as a result and cannot be stored. */
export function encodeStepResult(broker: Broker, value: unknown): Json | undefined {
  if ((value as { getResponseCode?: unknown } | undefined)?.getResponseCode) {
    throw new Error(
      'A step cannot return a response. Return its getContentText(), or what you need of that.',
    );
  }
  return [value].flat().some(isServiceObject) ? NOT_STORED : encodeResult(broker, value);
}

export function isPlaceholder(value: unknown): boolean {
  return kindOf(value) === PLACEHOLDER;
}

/** A value that may be awaited and returned, and throws at any other use. */
function placeholderFor(step: string): unknown {
  const get = (_: unknown, key: string | symbol) => {
    if (key === 'then') return undefined;
    if (key === Symbol.toStringTag) return PLACEHOLDER;
    throw new JobBrokerError(
      'INVALID_DATA',
      `The step ${describe(step)} returned a Sheet, a file or the like, which cannot be stored. ` +
        'Return its id or what you need of it.',
    );
  };
  return new Proxy({}, { get });
}

export function resultOf(view: View, { name, result }: EntryFields): unknown {
  const isLeftOut = result && 'value' in result && result.value === NOT_STORED;
  return isLeftOut ? placeholderFor(name) : valueOf(view, result);
}
