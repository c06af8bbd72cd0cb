/** Every figure that a table can show: its heading, its unit and the unit's size. */
const { KB, SECOND } = require('./numbers');

const count = (heading, more) => ({ heading, unit: '', size: 1, ...more });
const seconds = (heading) => ({ heading, unit: ' s', size: SECOND });
const milliseconds = (heading) => ({ heading, unit: ' ms', size: 1 });
const kilobytes = (heading) => ({ heading, unit: ' KB', size: KB });
const ratio = (heading) => ({ heading, unit: '×', size: 1 });

module.exports = {
  total: seconds('In all'),
  span: seconds('First job to last'),
  calls: count('Calls'),
  callsPerJob: count('Calls a job'),
  propertyCallsPerJob: count('On properties'),
  triggerCalls: count('Trigger calls'),
  runtime: seconds('Trigger runtime'),
  triggers: count('Triggers'),
  time: milliseconds('Time'),
  slowest: milliseconds('Slowest'),
  lateness: seconds('Late by'),
  bytes: kilobytes('Read and written'),
  stored: kilobytes('Stored'),
  rowBytes: count('Bytes a row'),
  held: count('Jobs held', { moreIsBetter: true }),
  busiestWindow: count('Most starts in a window'),
  runs: count('Runs'),
  runtimePerDay: seconds('Trigger runtime a day'),
  propertyQuotaPerDay: count('Property quota a day'),
  busy: seconds('All executions'),
  longestExecution: seconds('Longest execution'),
  againstFirst: ratio('Against the first row'),
  sheetCalls: count('Sheets calls'),
  statusDelay: seconds('Status shows within'),
  growth: ratio('Growth'),
  enqueueTime: seconds('Enqueue'),
  floor: seconds('Floor'),
  runtimeToFloor: ratio('Runtime to floor'),
  totalToFloor: ratio('Elapsed to floor'),
  extraRequests: count('Requests repeated'),
  memory: { heading: 'Memory', unit: ' MB', size: KB * KB },
  formGap: ratio('Slowest form to fastest'),
  timeGrowth: ratio('Time growth'),
  cpuGrowth: ratio('CPU growth'),
  memoryGrowth: ratio('Memory growth'),
  size: kilobytes('Size'),
  firstLoad: milliseconds('First load'),
  laterLoad: milliseconds('Later loads'),
  cpu: seconds('CPU'),
};
