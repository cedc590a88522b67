import { expect, onTestFinished, test } from 'vitest'
import { ServerProcess } from '../../../chaos/server.js'
import { addModel, assistant } from '../../server/test/support/models.ts'
import { runsOf, service } from '../../server/test/support/runs.ts'

test('a conversation that has read more than fits in memory goes on after a wait', async () => {
  const server = await new ServerProcess({ nodeFlags: ['--max-old-space-size=128'] }).start()
  onTestFinished(() => server.remove())
  const { execute, decide, ended } = runsOf(server)
  const site = await service((_request, nth) => String(nth).padEnd(4_000_000, ' page'))
  const model = await addModel(server, ({ messages }) => {
    const results = messages.filter(({ role }) => role === 'tool').length
    if (results > 32) return { text: 'done' }
    return { calls: results < 32 ? Array(4).fill(['read', {}]) : [['ask', {}]] }
  })
  const read = { kind: 'http', name: 'read', url: site.url }
  const a = assistant(model, { tools: [read, { ...read, name: 'ask', approval: true }], maxIterations: 20 })
  await server.deploy(a)
  const run = await execute(a, { task: 'read' })
  await decide(run.waitingOn[0], { approved: true })
  expect([(await ended(run)).status, site.requests.length]).toEqual(['succeeded', 33])
})
