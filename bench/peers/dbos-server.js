// DBOS behind the barest HTTP server, for bench/server/postgres.js. It takes and answers what Skein's `:execute` does.
import { once } from 'node:events'
import { createServer, get } from 'node:http'
import { json } from 'node:stream/consumers'
import { DBOS } from '@dbos-inc/dbos-sdk'

const [url, role, executorID, echoUrl] = process.argv.slice(2)
/** Its queue and a wait for another process's result both poll, once a second by default. */
const POLL_MS = 20

const threeSteps = (name, step) =>
  DBOS.registerWorkflow(
    async (input) => {
      let value = input
      for (const name of ['s0', 's1', 's2']) value = await DBOS.runStep(() => step(value), { name })
      return value
    },
    { name },
  )

const workflows = {
  three: threeSteps('three', async ({ v }) => ({ v })),
  calls: threeSteps('calls', async ({ v }) => json((await once(get(`${echoUrl}/${v}`), 'response'))[0])),
}

DBOS.setConfig({
  name: 'bench',
  systemDatabaseUrl: url,
  executorID,
  logLevel: 'error',
  runAdminServer: false,
  listenQueues: role === 'worker' ? ['runs'] : [],
})
await DBOS.launch()
await DBOS.registerQueue('runs', { minPollingIntervalMs: POLL_MS })

async function run(workflow, input) {
  if (role !== 'front') return workflow(input)
  const handle = await DBOS.startWorkflow(workflow, { queueName: 'runs' })(input)
  return handle.getResult({ pollingIntervalMs: POLL_MS })
}

const server = createServer(async (request, response) => {
  const workflow = workflows[request.url.match(/(\w+):execute/)[1]]
  response.end(JSON.stringify({ output: await run(workflow, (await json(request)).input) }))
})
server.listen(0, '127.0.0.1', () => process.send(`http://127.0.0.1:${server.address().port}`))
