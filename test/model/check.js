const { checkCallers } = require('./check-callers');
const { checkFaults } = require('./check-faults');
const { checkGroups } = require('./check-groups');
const { checkJobs } = require('./check-jobs');
const { checkLeftovers } = require('./check-leftovers');
const { checkQuotas } = require('./check-quotas');
const { checkRequests } = require('./check-requests');
const { checkRoom } = require('./check-room');
const { checkRows } = require('./check-rows');
const { checkWorkflows } = require('./check-workflows');
const { reckon } = require('./expected');

/** The promises that a played program shows broken, each as `rule: what happened`. */
function check(world) {
  if (world.breakdown) return [`breakdown: ${world.breakdown}`];
  const violations = [];
  const report = (rule, message) => violations.push(`${rule}: ${message}`);
  const expected = reckon(world, report);
  checkJobs(world, expected, report);
  checkGroups(world, expected, report);
  checkRequests(world, expected, report);
  checkWorkflows(world, expected, report);
  checkRows(world, expected, report);
  checkCallers(world, report);
  checkFaults(world, expected, report);
  checkRoom(world, expected, report);
  checkQuotas(world, expected, report);
  checkLeftovers(world, report);
  return violations;
}

module.exports = { check };
