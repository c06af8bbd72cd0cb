/** Reads what a job runs: a function, a name, a dotted path or a chain. */
import type { Broker } from '../broker/broker';
import { readId, readOptions } from '../common/checks';
import { JobBrokerError } from '../common/errors';
import { isHostName } from '../common/function-names';
import { kindOf, refusal } from '../common/wording';
import type { ChainStep } from '../model/job-spec';
import { parseDuration } from '../time/duration';

const LONGEST_CHAIN = 50;
const code = 'INVALID_FUNCTION';

/** A function written inside an options object is named after its key, but is no global. */
function isAnonymous(given: { name: string }): boolean {
  const { name } = given;
  if (!['run', 'onSuccess', 'onFailure', 'onComplete'].includes(name)) {
    return name === '' || name === 'anonymous' || name.startsWith('bound ');
  }
  return !/^(async\s+)?function[\s*]+\w/.test(Function.prototype.toString.call(given));
}

/** Only a name is stored, so another execution must be able to find the function by it. */
export function readFunctionName(broker: Broker, given: unknown, what: string): string {
  const { definitions, definedNames } = broker;
  const value = definedNames.get(given) ?? given;
  if (typeof value === 'function' && isAnonymous(value)) {
    throw new JobBrokerError(
      code,
      `${what} is anonymous, so a later execution could not find it. Declare it at the top ` +
        'level with a name, or give it one with JobBroker.define().',
    );
  }
  const name = typeof value === 'function' ? value.name : value;
  if (typeof name === 'string' && (definitions.has(name.trim()) || isHostName(name.trim()))) {
    return name.trim();
  }
  throw refusal(what, 'a function that your script declares or defines, or its name', name, {
    code,
  });
}

function readStep(broker: Broker, value: unknown, what: string): ChainStep {
  const run = (given: unknown) => readFunctionName(broker, given, what);
  if (kindOf(value) !== 'Object' || broker.definedNames.has(value)) return { run: run(value) };
  if (!('run' in (value as object))) {
    const hint = ' The function comes before the data.';
    throw refusal(what, 'a function, a name or { run }', value, { code, hint });
  }
  const step = readOptions(value, 'a step', { run, name: readId, delay: parseDuration });
  return { ...step, run: step.run ?? run(undefined) };
}

export function readSteps(broker: Broker, runs: unknown): ChainStep[] {
  if (!Array.isArray(runs)) return [readStep(broker, runs, 'The function to run')];
  if (runs.length === 0 || runs.length > LONGEST_CHAIN) {
    throw refusal('A chain', `1 to ${LONGEST_CHAIN} steps`, runs, { code });
  }
  return Array.from(runs, (step, index) =>
    readStep(broker, step, `Step ${index + 1} of the chain`),
  );
}
