import { InMemoryTaskStore } from '@modelcontextprotocol/sdk/experimental/tasks'
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js'
import { expect, onTestFinished, test, vi } from 'vitest'
import * as z from 'zod'
import { sendJson, serve } from '../support/scripted-model.ts'
import { as, portTo, start } from './support.ts'

vi.setConfig({ testTimeout: 30_000 })

/** The SDK's server with the tool `research`, which must be a task. `onPoll` decides how the task goes on. */
async function researcher(onPoll, timing?) {
  const store = new InMemoryTaskStore()
  const capabilities = { tasks: { cancel: {}, requests: { tools: { call: {} } } } }
  const server = new McpServer({ name: 'researcher', version: '1' }, { capabilities, taskStore: store })
  server.experimental.tasks.registerToolTask(
    'research',
    { inputSchema: { topic: z.string() } },
    { createTask: async (_, { taskStore }) => ({ task: await taskStore.createTask({ pollInterval: 1 }) }) },
  )
  server.registerTool('plain', {}, () => ({ content: [{ type: 'text', text: 'At once' }] }))
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: () => 'only' })
  await server.connect(transport)
  const { url, requests, close } = await serve(async ({ body }, response, _, incoming) => {
    if (body.method === 'tasks/get') await onPoll(store, body.params.taskId, response)
    if (!response.headersSent) await transport.handleRequest(incoming, response, body || undefined)
  })
  onTestFinished(close)
  const port = portTo({ url, headers: {} }, timing)
  return {
    statuses: () => store.getAllTasks().map(({ status }) => status),
    calls: () => requests.filter(({ body }) => body.method === 'tools/call').length,
    call: (tool = 'research', signal?) => port.callTool('lab', tool, { topic: 'bees' }, as('ada', signal)),
  }
}

test('a tool that needs a task is called as one, in a session that has not listed it', async () => {
  const { call } = await researcher((store, id) =>
    store.storeTaskResult(id, 'completed', { content: [{ type: 'text', text: 'Bees dance' }] }),
  )
  expect(await call()).toEqual({ text: 'Bees dance', isError: false })
  expect((await call('plain')).text).toBe('At once')
})

test.each([
  [(store, id) => store.storeTaskResult(id, 'failed', { content: [{ type: 'text', text: 'No bees' }] }), 'No bees'],
  [(store, id) => store.updateTaskStatus(id, 'failed', 'Out of credit'), 'The task failed: Out of credit'],
  [(store, id) => store.updateTaskStatus(id, 'cancelled'), 'The task was cancelled'],
])('a task that does not complete is an error with its cause (%#)', async (onPoll, text) => {
  expect(await (await researcher(onPoll)).call()).toEqual({ text, isError: true })
})

test('an abort cancels the task', async () => {
  const stop = new AbortController()
  const { call, statuses } = await researcher(() => stop.abort('stopped'))
  await expect(call('research', stop.signal)).rejects.toBe('stopped')
  await vi.waitFor(() => expect(statuses()).toEqual(['cancelled']), 20_000)
})

test('a task that exceeds its timeout is unanswered', async () => {
  const { call } = await researcher(() => {}, { callTimeoutMs: 300 })
  await expect(call()).rejects.toMatchObject({ code: 'timeout', unanswered: true })
})

test('a task whose session is lost is unanswered, and is not started again', async () => {
  const { call, calls } = await researcher((_store, _id, response) => sendJson(response, 404, {}))
  await expect(call()).rejects.toMatchObject({ unanswered: true, message: expect.stringContaining('began the task') })
  expect(calls()).toBe(1)
})

test('a tool that needs a task is not offered by a server that has none', async () => {
  const { port } = await start({ slow: { execution: { taskSupport: 'required' } }, quick: {} })
  expect(await port.listTools('tickets', as())).toMatchObject([{ name: 'quick' }])
})
