import { afterAll, expect, test } from 'vitest'
import { agent, startSkein } from './support/index.ts'
import { knowledgeOf } from './support/knowledge.ts'
import { addModel } from './support/models.ts'

const skein = await startSkein()
afterAll(skein.stop)

async function newest() {
  const [{ action, subject, details }] = (await skein.ok('GET', '/audit')).entries
  return { action, subject, details }
}

const cases = [1, 2].map((n) => ({ input: { text: `case ${n}` }, expected: {} }))

/** It has run once, in the session `ada`, and kept a note, a value and a turn. */
async function remembering() {
  const model = await addModel(skein, ({ messages }) =>
    messages.at(-1).role === 'tool' ? { text: 'Noted' } : { calls: [['save_memory', { text: 'Likes tea' }]] },
  )
  const document = agent({
    inputs: { text: { type: 'string' } },
    steps: [
      { name: 'keep', kind: 'state', op: 'set', key: 'last', value: '<<input.text>>' },
      {
        name: 'chat',
        kind: 'llm',
        model: model.name,
        prompt: '<<input.text>>',
        history: { turns: 5 },
        tools: [{ kind: 'memory' }],
      },
    ],
  })
  await skein.deploy(document)
  await skein.ok('POST', `/agents/${document.slug}:execute`, { input: { text: 'Hello' }, sessionId: 'ada' })
  return document
}

test('a deleted agent is recorded with all that went with it', async () => {
  const [document, other] = [await remembering(), agent()]
  const { slug } = document
  const path = `/agents/${slug}`
  await skein.deploy({ ...document, name: 'Second' }, other)
  await skein.ok('PUT', `${path}/triggers/nightly`, { kind: 'schedule', cron: '0 3 1 1 *', input: { text: 'x' } })
  await skein.ok('PUT', '/webhooks/ended', { url: 'http://127.0.0.1:1/', agent: slug, events: ['run.failed'] })
  await skein.ok('PUT', `${path}/datasets/main`, { cases })
  await skein.ok('POST', `${path}/datasets/main:evaluate`, {})
  await skein.ok('PUT', `${path}/gate`, { dataset: 'main', minPassRate: 1 })
  const only = await skein.trpc.keys.create.mutate({ name: 'CI', agents: [slug] })
  const both = await skein.trpc.keys.create.mutate({ name: 'CI', agents: [slug, other.slug] })

  await skein.ok('DELETE', path)
  expect((await newest()).details).toEqual({
    deletedWith: {
      revisions: 2,
      triggers: ['nightly'],
      webhooks: ['ended'],
      datasets: ['main'],
      cases: 2,
      evaluations: 1,
      gates: 1,
      notes: 1,
      stateValues: 1,
      conversations: 1,
    },
    keysRevoked: [{ id: only.id, name: 'CI' }],
    keysNarrowed: [{ id: both.id, name: 'CI' }],
  })
  const [revoked] = (await skein.ok('GET', '/audit?area=key')).entries
  expect(revoked).toMatchObject({ action: 'key.revoked', details: { keyId: only.id } })

  await skein.trpc.agents.create.mutate({ slug, name: 'Empty' })
  await skein.ok('DELETE', path)
  expect(await newest()).toEqual({ action: 'agent.deleted', subject: slug, details: {} })
})

test('deleted memory is recorded by its amount alone, and nothing is if there was none', async () => {
  const { slug } = await remembering()
  const owner = { agent: slug, test: false }
  const deletes = [
    ['memory.notes-deleted', { notes: 1 }, () => skein.trpc.memory.deleteNotes.mutate(owner)],
    ['memory.state-deleted', { stateValues: 1 }, () => skein.trpc.memory.deleteState.mutate(owner)],
    [
      'memory.conversation-deleted',
      { turns: 1 },
      () => skein.trpc.sessions.delete.mutate({ sessionId: 'ada', test: false }),
    ],
  ] as const
  for (const [action, deletedWith, remove] of deletes) {
    await remove()
    await remove()
    expect(await newest()).toEqual({ action, subject: slug, details: { deletedWith } })
  }
})

test('so are a case, a dataset, and a trigger with its deliveries', async () => {
  const document = agent({ inputs: { text: { type: 'string' } } })
  const { slug } = document
  await skein.deploy(document)
  await skein.ok('PUT', `/agents/${slug}/datasets/main`, { cases, scorers: [] })
  const [at] = await skein.trpc.evals.cases.query({ slug, name: 'main', offset: 0, limit: 1 })
  await skein.trpc.evals.removeCase.mutate({ slug, name: 'main', at })
  expect(await newest()).toEqual({ action: 'dataset.case-deleted', subject: `${slug}/main`, details: {} })
  await skein.ok('DELETE', `/agents/${slug}/datasets/main`)
  expect(await newest()).toMatchObject({ action: 'dataset.deleted', details: { deletedWith: { cases: 1 } } })

  const hook = await skein.ok('PUT', `/agents/${slug}/triggers/in`, { kind: 'webhook', signature: 'none' })
  await skein.ok('POST', hook.path, { text: 'Hello' })
  await expect.poll(async () => (await skein.scope()).db.incomingDelivery.count()).toBe(1)
  await skein.ok('DELETE', `/agents/${slug}/triggers/in`)
  expect(await newest()).toMatchObject({ action: 'trigger.deleted', details: { deletedWith: { deliveries: 1 } } })
})

test('a dataset that is replaced is recorded, and one that is made, added to or sent again is not', async () => {
  const document = agent({ inputs: { text: { type: 'string' } } })
  await skein.deploy(document)
  const put = (body, query = '') => skein.ok('PUT', `/agents/${document.slug}/datasets/main${query}`, body)
  const before = await newest()
  await put({ cases })
  await put({ cases })
  await put({ cases: [{ input: { text: 'more' }, expected: {} }] }, '?mode=append')
  expect(await newest()).toEqual(before)

  await put({ cases })
  expect(await newest()).toEqual({
    action: 'dataset.replaced',
    subject: `${document.slug}/main`,
    details: { cases: 2, casesBefore: 3, scorersChanged: false },
  })
  await put({ cases, scorers: [{ type: 'time', maxMs: 1000 }] })
  expect((await newest()).details).toEqual({ cases: 2, casesBefore: 2, scorersChanged: true })
})

test('deletes are recorded of a document, a collection, and a connection with its operations', async () => {
  const { name, path, add, settled } = await knowledgeOf(skein).collection()
  const { documents } = await add(...['a', 'b', 'c'].map((name) => [`${name}.txt`, `About ${name}`]))
  await settled()
  await skein.ok('DELETE', `${path}/documents/${documents[0].id}`)
  expect(await newest()).toEqual({
    action: 'collection.document-deleted',
    subject: `${name}/a.txt`,
    details: { deletedWith: { passages: 1 } },
  })
  await skein.ok('DELETE', path)
  expect(await newest()).toEqual({
    action: 'collection.deleted',
    subject: name,
    details: { deletedWith: { documents: 2, passages: 2 } },
  })

  const paths = { '/orders': { get: { responses: { 200: { description: 'Orders' } } } } }
  const document = { openapi: '3.1.0', info: { title: 'Shop', version: '1' }, paths }
  await skein.ok('PUT', '/connections/shop', { kind: 'openapi', document, baseUrl: 'http://127.0.0.1:1' })
  await skein.ok('DELETE', '/connections/shop')
  expect(await newest()).toMatchObject({ action: 'connection.deleted', details: { deletedWith: { operations: 1 } } })
})
