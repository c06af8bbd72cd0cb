/** Each section is one table: its `columns`, its `rows` and how many `seeds` they run. */
module.exports = {
  ...require('./throughput'),
  ...require('./rows'),
  ...require('./enqueue'),
  ...require('./waiting'),
  ...require('./storage'),
  ...require('./features'),
  ...require('./schedules'),
  ...require('./overflow'),
  ...require('./tasks'),
  ...require('./shapes'),
  ...require('./fetch'),
  ...require('./workflows'),
  ...require('./forms'),
  ...require('./control'),
  ...require('./load'),
};
