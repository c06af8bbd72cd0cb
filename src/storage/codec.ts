/** Every stored text is `<format>:<checksum>:<j or z><JSON, plain or compressed>`. */
import { JobBrokerError } from '../common/errors';
import { compress, expand } from '../platform/text';
import { fromBase85, toBase85 } from './base85';

export const FORMAT = 2;

export interface Decoded<T> {
  value: T;
  /** The format in which it was written, which may be an older one. */
  format: number;
}

/** A loop of its own, so that an engine which speeds it up in mid-run can keep that code. */
function fnv1a(text: string): number {
  const { imul } = Math;
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < text.length; at++) hash = imul(hash ^ text.charCodeAt(at), 0x1000193);
  return hash;
}

/** It tells an edited text from one that we wrote. */
function checksum(text: string): string {
  return (fnv1a(text) >>> 0).toString(16).padStart(8, '0');
}

export function encodeText(json: string, form: 'plain' | 'compressed'): string {
  const body = form === 'plain' ? `j${json}` : `z${toBase85(compress(json))}`;
  return `${FORMAT}:${checksum(body)}:${body}`;
}

export function damaged(message: string): JobBrokerError {
  return new JobBrokerError('STORE_DAMAGED', message);
}

/** Reads a stored text. Trailing spaces are padding. */
export function decodeText<T>(text: string | null | undefined, what: string): Decoded<T> {
  if (text === null || text === undefined) throw damaged(`${what} was deleted.`);
  const [head = '', digits, sum] = /^([1-9]\d{0,2}):([0-9a-f]{8}):/.exec(text) ?? [];
  const format = Number(digits);
  if (format > FORMAT) {
    throw new JobBrokerError(
      'NEWER_FORMAT',
      `The jobs were stored in format ${format} by a newer JobBroker, and this one reads format ` +
        `${FORMAT}. Nothing was changed. Update the library.`,
    );
  }
  const body = text.slice(head.length).trimEnd();
  if (sum !== checksum(body)) throw damaged(`${what} was edited.`);
  const json = body[0] === 'z' ? expand(fromBase85(body.slice(1))) : body.slice(1);
  return { value: JSON.parse(json) as T, format };
}
