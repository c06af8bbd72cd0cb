/** The two optional services, tried for real. */
import { resolveName } from '../../common/function-names';
import { postToWebApp } from '../../platform/cloud-tasks';
import { randomId } from '../../platform/text';
import { storeOf } from '../../broker/broker';
import { ANSWER } from '../../worker/web-request';
import { sendTask, tasksIn, wakeUpBody } from '../../wakeups/cloud-tasks';
import { transact } from '../../transactions/transact';
import { type Check, error, ok } from './check';

const overflow: Check = {
  name: 'overflow',
  mend: 'Check that "overflow" returns a folder that exists and that this account may edit.',
  run(broker) {
    const { folder } = storeOf(broker).blobs;
    if (!folder) return [];
    const name = `JobBroker-probe-${randomId()}`;
    folder.write(name, name);
    const read = folder.read(name);
    folder.remove(name);
    return read === name
      ? ok('Files can be written, read and removed.')
      : error('A file did not keep its text.', this.mend);
  },
};

const cloudTasks: Check = {
  name: 'cloud tasks',
  mend:
    'Check that the queue exists, that this account may add tasks to it, that the Cloud Tasks API ' +
    "is enabled in the script's Cloud project, and that appsscript.json lists its scope.",
  run(broker) {
    const settings = broker.settings.cloudTasks;
    if (!settings) return [];
    // A number that is not pending is answered, but starts no worker.
    const tasks = transact(broker, 'change', ({ state }) => {
      tasksIn(state).sent++;
      return tasksIn(state);
    });
    sendTask(settings, tasks, tasks.sent, Date.now());
    return ok('Tasks can be created.');
  },
};

const webApp: Check = {
  name: 'web app',
  mend:
    'Begin doPost with: const reply = JobBroker.consumeRequest(event, globalThis); if (reply) ' +
    'return reply; Then deploy a new version that executes as this account and that anyone can access.',
  run(broker, host) {
    const settings = broker.settings.cloudTasks;
    if (!settings) return [];
    if (!resolveName(host, 'doPost')) return error('The script has no doPost.', this.mend);
    const tasks = transact(broker, 'change', ({ state }) => tasksIn(state));
    return postToWebApp(settings, wakeUpBody(tasks, 0)).includes(ANSWER)
      ? ok('The web app answers wake-ups.')
      : error('The web app did not answer a signed wake-up.', this.mend);
  },
};

export const EXTRA_CHECKS = [overflow, cloudTasks, webApp];
