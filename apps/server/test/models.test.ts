import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { scriptedModel, sendJson, serve } from '@skein/connectors/scripted-model'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { agent, startSkein, unique } from './support/index.ts'

const skein = await startSkein()
afterAll(skein.stop)

const KEY = 'sk-a-key-that-must-stay-hidden'
const asking = (model, more) =>
  agent({ steps: [{ name: 'ask', kind: 'llm', model, prompt: 'Hi', ...more }], outputs: { a: '<<step.ask.output>>' } })
const run = ({ slug }, input) => skein.ok('POST', `/agents/${slug}:execute`, { input })

async function scripted(script = () => ({ text: 'Hello' })) {
  const model = await scriptedModel(script)
  onTestFinished(model.close)
  const name = unique('model')
  const put = (more) => skein.ok('PUT', `/models/${name}`, { ...model.config, ...more })
  await put({ apiKey: KEY })
  return { ...model, name, put, lastKey: () => model.requests.at(-1).headers.authorization }
}

test('a new organization has the simulated model, and none of another organization', async () => {
  const { name } = await scripted()
  const other = await skein.otherOrg()
  expect((await other.ok('GET', '/models')).models).toEqual([
    { name: 'simulated', provider: 'simulated', model: 'simulated', hasKey: false },
  ])
  expect((await other.api('DELETE', `/models/${name}`)).status).toBe(404)
})

test('a key reaches the provider, and neither an answer nor the disk in the clear', async () => {
  const model = await scripted()
  const caller = asking(model.name)
  await skein.deploy(caller)
  expect(await run(caller)).toMatchObject({ output: { a: 'Hello' }, usage: { costUsd: 0.0002 } })
  expect(model.lastKey()).toBe(`Bearer ${KEY}`)

  expect(JSON.stringify([await model.put(), await skein.trpc.models.list.query()])).not.toContain(KEY)
  const files = readdirSync(skein.data).map((name) => join(skein.data, name))
  expect(files.filter((path) => statSync(path).isFile() && readFileSync(path).includes(KEY))).toEqual([])
})

test('an edit keeps a key that is left out, but not for another address or provider', async () => {
  const model = await scripted()
  const caller = asking(model.name)
  await skein.deploy(caller)

  await model.put({ model: 'larger' })
  await run(caller)
  expect([model.requests.at(-1).body.model, model.lastKey()]).toEqual(['larger', `Bearer ${KEY}`])

  const elsewhere = { ...model.config, baseUrl: `${model.url}/elsewhere` }
  await skein.trpc.models.test.mutate({ name: model.name, config: elsewhere })
  expect(model.lastKey()).toBeUndefined()

  for (const change of [elsewhere, { provider: 'openai' }, { apiKey: '' }]) {
    await model.put({ apiKey: KEY })
    expect((await model.put(change)).hasKey).toBe(false)
  }
})

test.each([
  ['provider', { provider: 'other' }],
  ['baseUrl', { baseUrl: undefined }],
  ['baseUrl', { baseUrl: 'localhost:11434' }],
  ['baseUrl', { baseUrl: 'http://name:password@127.0.0.1/v1' }],
  ['preset', { preset: 'other' }],
  ['preset', { provider: 'google', preset: 'groq' }],
  ['baseUrl', { preset: 'azure', baseUrl: undefined }],
  ['apiKey', { apiKey: 'sk-…abcd' }],
  ['price.inputPerMTok', { price: { inputPerMTok: -1, outputPerMTok: 1 } }],
  ['api_key', { api_key: KEY }],
])('a wrong %s is refused by name', async (field, wrong) => {
  const config = { provider: 'openai-compatible', model: 'm', baseUrl: 'http://127.0.0.1/v1', ...wrong }
  expect(await skein.api('PUT', '/models/wrong', config)).toMatchObject({
    status: 422,
    body: { problems: [{ field }] },
  })
})

test('a preset gives its address, which a saved key does not follow to another preset', async () => {
  const put = (more) => skein.ok('PUT', '/models/hosted', { provider: 'openai-compatible', model: 'm', ...more })
  const groq = { preset: 'groq', baseUrl: 'https://api.groq.com/openai/v1', hasKey: true }
  expect(await put({ preset: 'groq', apiKey: KEY })).toMatchObject(groq)
  expect(await put({ baseUrl: groq.baseUrl })).toMatchObject(groq)
  expect(await put({ preset: 'deepseek' })).toMatchObject({ baseUrl: 'https://api.deepseek.com/v1', hasKey: false })
})

test('a run tries a connection again that was reset, and tells of what the provider did', async () => {
  const provider = await serve((_, response, nth) => {
    if (nth === 1) return response.socket.resetAndDestroy()
    const choices = [{ message: { content: 'Hello' }, finish_reason: 'paused' }]
    sendJson(response, 200, { choices, usage: { prompt_tokens: 4096, completion_tokens: 1 } })
  })
  onTestFinished(provider.close)
  await skein.ok('PUT', '/models/shaky', { provider: 'openai-compatible', model: 'm', baseUrl: provider.url })
  const caller = asking('shaky', { prompt: 'word '.repeat(9000) })
  await skein.deploy(caller)
  expect(await run(caller)).toMatchObject({
    output: { a: 'Hello' },
    warnings: [{ code: 'unknown-ending' }, { code: 'prompt-truncated' }],
  })
})

test('a model cannot be deleted while a live agent needs it', async () => {
  const { name } = await scripted()
  const caller = asking('simulated', { delegation: { inlineModels: [name] } })
  await skein.deploy(caller)
  expect(await skein.api('DELETE', `/models/${name}`)).toMatchObject({
    status: 409,
    body: { code: 'in-use', detail: expect.stringContaining(caller.slug) },
  })

  await skein.deploy({ ...caller, steps: [], outputs: {} })
  await skein.ok('DELETE', `/models/${name}`)
  await expect(skein.deploy(caller)).rejects.toThrow('unknown-model')
})

test('a model cannot be deleted while a knowledge collection embeds with it', async () => {
  await skein.ok('PUT', '/models/vectors', { provider: 'simulated', model: 'simulated' })
  await skein.ok('PUT', '/knowledge/handbook', { embeddingModel: 'vectors' })
  expect((await skein.api('DELETE', '/models/vectors')).body.detail).toContain('knowledge collection handbook')
})

test('Test reports the answer or the refusal', async () => {
  const { name, config, lastKey } = await scripted((_, nth) => (nth === 1 ? { text: 'Hello' } : { status: 401 }))
  const trial = (tried) => skein.trpc.models.test.mutate({ name, config: tried })
  expect(await trial(config)).toMatchObject({ ok: true, message: expect.stringContaining('Hello') })
  expect(lastKey()).toBe(`Bearer ${KEY}`)
  expect(await trial(config)).toMatchObject({ ok: false, message: expect.stringContaining('401: scripted refusal') })
})

test.each([
  ['llama3.2', 400, 'The template is broken', 'failed'],
  ['llama3.2', 500, 'Out of memory', 'failed'],
  ['nomic-embed-text', 400, 'Bad request', 'embeds'],
  ['ours', 400, '"ours" does not support chat', 'embeds'],
  ['ours', 404, 'Not found', 'embeds'],
])(
  'Test of %s, which embeds and answers a chat with %i "%s", shows that error',
  async (model, status, message, outcome) => {
    const { url, close } = await serve(({ path }, response) =>
      path === '/embeddings'
        ? sendJson(response, 200, { data: [{ embedding: [1, 0, 0] }] })
        : sendJson(response, status, { error: { message } }),
    )
    onTestFinished(close)
    const config = { provider: 'openai-compatible', model, baseUrl: url }
    const trial = await skein.trpc.models.test.mutate({ name: 'tried', config })
    expect(trial).toMatchObject({ outcome, ok: outcome === 'embeds', message: expect.stringContaining('3 dimensions') })
    expect(trial.message).toContain(`${status}: ${message}`)
  },
)

test.each([
  [{ text: '' }, 'no text'],
  [{ text: 'Hel', finish: 'length' }, 'token limit'],
  [{ text: 'Hel', finish: 'paused' }, 'paused'],
])('Test does not say that a model works whose reply is %j', async (reply, words) => {
  const { name, config } = await scripted(() => reply)
  expect(await skein.trpc.models.test.mutate({ name, config })).toMatchObject({
    ok: false,
    outcome: 'doubtful',
    message: expect.stringContaining(words),
  })
})

test('an uploaded file reaches the model as an attachment', async () => {
  const model = await scripted()
  const caller = { ...asking(model.name, { attachments: '<<input.notes>>' }), inputs: { notes: { type: 'file' } } }
  await skein.deploy(caller)
  const form = new FormData()
  form.set('file', new File(['Größe'], 'notes.txt', { type: 'text/plain' }))
  const { id } = await (await skein.raw('POST', '/files', form)).json()
  await run(caller, { notes: id })
  expect(model.requests[0].body.messages[0].content[0].text).toBe('Attached file "notes.txt":\nGröße')
})
