/** What the rest of the library needs of a schedule's rule. */
export { awakeMsPerDay } from './awake';
export { describeRule } from './describe-rule';
export { firstFiring, latestFiring, nextFiring } from './firings';
export type { Rule } from './stored-rule';
