import { afterAll, expect, test } from 'vitest'
import { propose, says } from '../support/assistant.ts'
import { startSkein } from '../support/index.ts'
import { addModel } from '../support/models.ts'

const skein = await startSkein()
afterAll(skein.stop)

const request = { agent: 'new', text: 'Build it', replace: true }
const unpriced = { provider: 'openai-compatible', model: 'local', baseUrl: 'http://127.0.0.1:1' }

async function newOrg() {
  const org = await skein.otherOrg()
  await org.trpc.agents.create.mutate({ slug: 'new' })
  return { org, assistant: org.trpc.assistant, settings: () => org.trpc.assistant.settings.query() }
}

test('with no real chat model it says what to set up', async () => {
  const { org, assistant, settings } = await newOrg()
  await org.ok('PUT', '/models/vectors', { ...unpriced, model: 'nomic-embed-text' })
  expect(await settings()).toMatchObject({ model: null, maxCostUsd: 1, choices: [] })
  await expect(assistant.ask.mutate(request)).rejects.toMatchObject({
    message: expect.stringContaining('An admin can add one under Models'),
    data: { code: 'assistant-not-set-up' },
  })
  await expect(assistant.setSettings.mutate({ model: 'simulated' })).rejects.toThrow('no real chat model')
})

test('the only real model is taken unasked, and of two an admin must choose', async () => {
  const { org, assistant, settings } = await newOrg()
  const { name } = await addModel(org, () => says('Hello.'))
  expect(await settings()).toMatchObject({ model: name, chosen: null, missing: null })
  expect((await propose(org.trpc, request)).turns[0].answer).toBe('Hello.')

  await org.ok('PUT', '/models/local', unpriced)
  expect(await settings()).toMatchObject({ model: null, choices: ['local', name], unpriced: ['local'] })
  await expect(assistant.ask.mutate(request)).rejects.toThrow('An admin must choose')
})

test('a choice is audited, is not overwritten unseen, and passes to no other model when its own is deleted', async () => {
  const { org, assistant, settings } = await newOrg()
  for (const name of ['one', 'two']) await org.ok('PUT', `/models/${name}`, unpriced)
  const { version: basedOn } = await settings()
  await assistant.setSettings.mutate({ model: 'one', maxCostUsd: 0.25, basedOn })
  await expect(assistant.setSettings.mutate({ model: 'two', basedOn })).rejects.toMatchObject({
    data: { code: 'stale' },
  })
  expect((await org.ok('GET', '/audit?area=assistant')).entries).toMatchObject([
    { action: 'assistant.changed', subject: 'one', details: { maxCostUsd: 0.25 } },
  ])

  await org.ok('DELETE', '/models/one')
  expect(await settings()).toMatchObject({ model: null, chosen: 'one', choices: ['two'] })
  await expect(assistant.ask.mutate(request)).rejects.toThrow('one, was deleted')
})

test('the monthly budget binds it', async () => {
  const { org } = await newOrg()
  const model = await addModel(org, () => ({ text: 'Dear.', usage: [500_000, 0] }))
  await org.ok('PUT', '/budget', { limitUsd: 0.1 })
  await propose(org.trpc, request)
  expect(await propose(org.trpc, request)).toMatchObject({
    error: { code: 'over-budget', message: expect.stringContaining('month') },
  })
  expect(model.requests).toHaveLength(1)
})
