/** Errors' stacks, with the host's frames and without ours. */

interface Place {
  file: string;
  line: number;
  column: number;
}

const FRAME = /^\s+at (?:.*? \()?(.+?):(\d+):(\d+)\)?$/;
const MOST_FRAMES = 10;
const FRAME_LENGTH = 200;

/** A pasted or bundled copy shares a file with the host's code, and lies between these two. */
const first = new Error();
let last = first;
/** Where those two were made. */
let bounds: (Place | undefined)[] | undefined;

export function noteLastLine(madeThere: Error): void {
  last = madeThere;
}

function placeOf(frame: string): Place | undefined {
  const [, file, line, column] = FRAME.exec(frame) ?? [];
  return file === undefined ? undefined : { file, line: Number(line), column: Number(column) };
}

function isBefore(a: Place, b: Place): boolean {
  return a.line === b.line ? a.column < b.column : a.line < b.line;
}

function isOurs(place: Place, isLibrary: boolean): boolean {
  const [from, to] = (bounds ??= [first, last].map(({ stack }) =>
    placeOf(framesIn(stack)[0] ?? ''),
  ));
  if (!from || !to || place.file !== from.file) return false;
  return isLibrary || !(isBefore(place, from) || isBefore(to, place));
}

/** Anything may be thrown, also an object whose fields throw when they are read. */
function fieldsOf(thrown: unknown): Partial<Record<keyof Error, unknown>> {
  try {
    const { name, message, stack } = Object(thrown) as Error;
    return { name, message, stack };
  } catch {
    return {};
  }
}

/** The error's name and then the host's frames, a line each. Equal failures give equal text. */
export function hostStackOf(thrown: unknown, host: object): string | undefined {
  const { name, message, stack } = fieldsOf(thrown);
  if (typeof stack !== 'string') return undefined;
  // A message may hold lines that look like frames.
  const lines = stack.replace(String(message), '').split('\n').slice(1);
  const frames = lines.filter((line) => {
    const place = placeOf(line);
    return place && !place.file.startsWith('__GS_INTERNAL') && !isOurs(place, host !== globalThis);
  });
  const kept = frames.slice(0, MOST_FRAMES).map((frame) => frame.trim().slice(0, FRAME_LENGTH));
  return [String(name).replace(/\s+/g, ' ').slice(0, FRAME_LENGTH), ...kept].join('\n');
}

export function framesIn(stack: string | undefined): string[] {
  return stack?.split('\n').slice(1) ?? [];
}

/** The stack as JavaScript shows one. */
export function formatStack(stack: string, message: string): string {
  return [`${stack.split('\n', 1)[0]}: ${message}`, ...framesIn(stack)].join('\n    ');
}

/** For an error that we make later than the host's call which led to it, noted as `site`. */
export function withStackOf<T extends Error>(site: Error, error: T): T {
  error.stack = [`${error.name}: ${error.message}`, ...framesIn(site.stack)].join('\n');
  return error;
}
