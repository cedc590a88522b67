import { Compiler, documentToYaml } from '@skein/flow'
import { deleteOldProposals } from '@skein/store/assistant'
import { afterAll, describe, expect, test } from 'vitest'
import { assistantDocument, OPERATIONS } from '../../src/builder/assistant/document.ts'
import { calls, endedProposal, propose, says, scriptAssistant, writes } from '../support/assistant.ts'
import { evalsOf } from '../support/evals.ts'
import { agent, startSkein } from '../support/index.ts'
import { receiver } from '../support/receiver.ts'
import { gate, never, until } from '../support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { trpc } = skein
const { ask, close, stop } = trpc.assistant

const greeting = (document, text) => ({ ...document, outputs: { ...document.outputs, text } })
const broken = (document) => greeting(document, '<<input.nobody>>')
const savedDraft = async ({ slug }) => (await trpc.agents.get.query({ slug })).draft
const proposalOf = ({ slug }, client = trpc) => client.assistant.proposal.query({ agent: slug })
const refusalOf = (request) =>
  request.then(
    () => 'not refused',
    ({ data }) => data.code,
  )
const firstMessage = (body) => body.messages[1].content

async function greeter(more = {}) {
  const document = agent({ inputs: { name: { type: 'string' } }, steps: [], outputs: { text: 'Hi' }, ...more })
  await evalsOf(skein).draft(document)
  return {
    document,
    request: { agent: document.slug, text: 'Greet by name' },
    wanted: greeting(document, 'Hi <<input.name>>'),
  }
}

test('its document compiles, but for a slug that no agent can have', () => {
  const catalog = {
    agents: [],
    models: ['smart'],
    knowledge: [],
    mcpServers: ['builder'],
    connections: { builder: { kind: 'openapi', operations: OPERATIONS } },
  }
  const document = assistantDocument('smart', 1)
  expect(new Compiler(catalog).check({ ...document, slug: 'assistant' }).problems).toEqual([])
  expect(new Compiler(catalog).check(document).problems).toMatchObject([{ field: 'slug' }])
})

describe('a proposal', () => {
  test('holds the changed copy, and the saved draft stays as it was', async () => {
    const { document, request, wanted } = await greeter()
    const model = await scriptAssistant(skein, writes(wanted), says('It greets by name.'))
    const proposal = await propose(trpc, request)
    expect(proposal).toMatchObject({
      ...{ state: 'ready', error: null, cutShort: false, problems: [], measurement: null },
      ...{ before: { draft: document }, after: { draft: wanted } },
      turns: [{ text: request.text, answer: 'It greets by name.', usage: { costUsd: 0.0004 } }],
    })
    expect(await savedDraft(document)).toEqual(document)

    const { messages, tools } = model.requests[0].body
    expect(messages[0].content).toContain('<<step.')
    expect(messages[1].content).toContain(documentToYaml(document))
    expect(tools.map((tool) => tool.function.name)).not.toContain('measure_proposal')

    await close.mutate({ id: proposal.id })
    expect(await proposalOf(document)).toBeNull()
    expect(await savedDraft(document)).toEqual(document)
  })

  test('is unchanged if the model only says that it has changed it', async () => {
    await scriptAssistant(skein, says('Done, it is all changed.'))
    expect((await propose(trpc, (await greeter()).request)).state).toBe('unchanged')
  })

  test('gets another round with the problems, when the model ends on an error', async () => {
    const { document, request, wanted } = await greeter()
    const write = (body) => writes(firstMessage(body).includes('unknown-field') ? wanted : broken(document))
    const model = await scriptAssistant(skein, write, says('Done.'))
    expect(await propose(trpc, request)).toMatchObject({ state: 'ready', after: { draft: wanted } })
    expect(model.requests).toHaveLength(4)
  })

  test('that never compiles is given up after three rounds', async () => {
    const { document, request } = await greeter()
    const model = await scriptAssistant(skein, writes(broken(document)), says('It compiles.'))
    expect(await propose(trpc, request)).toMatchObject({
      ...{ state: 'gave-up', error: { code: 'does-not-compile' } },
      problems: [{ code: 'unknown-field' }],
    })
    expect(model.requests).toHaveLength(6)
  })

  test.each([
    ['max-iterations', calls('search_catalog')],
    ['over-budget', { ...calls('search_catalog'), usage: [1_000_000, 0] }],
    ['model-error', { status: 400 }],
  ])('that is cut short by %s keeps a copy that compiles, and says so', async (code, reply) => {
    const { request, wanted } = await greeter()
    await scriptAssistant(skein, writes(wanted), reply)
    const cutShort = { cutShort: true, error: { code } }
    expect(await propose(trpc, request)).toMatchObject({ state: 'ready', after: { draft: wanted }, ...cutShort })

    await scriptAssistant(skein, writes(broken(wanted)), reply)
    const state = code === 'model-error' ? 'failed' : 'gave-up'
    expect(await propose(trpc, { ...request, replace: true })).toMatchObject({ state, ...cutShort })
  })

  test('tells what the assistant is doing, and can be stopped and continued', async () => {
    const { document, request, wanted } = await greeter()
    const model = await scriptAssistant(skein, writes(wanted), never)
    const { id } = await ask.mutate(request)
    await until(() => expect(model.requests).toHaveLength(2))
    expect(await proposalOf(document)).toMatchObject({ state: 'working', activity: 'Thinking' })
    expect(await refusalOf(ask.mutate({ ...request, continues: id }))).toBe('assistant-busy')
    await stop.mutate({ id })
    expect(await proposalOf(document)).toMatchObject({
      state: 'ready',
      cutShort: true,
      error: { code: 'cancelled' },
      after: { draft: wanted },
    })

    const next = await scriptAssistant(skein, says('It was done.'))
    expect(await propose(trpc, { ...request, text: 'Go on', continues: id })).toMatchObject({ id, state: 'ready' })
    expect(next.lastSent()[1].content).toMatch(/Greet by name\nYou did not finish.*Hi <<input.name>>.*Go on$/s)
  })

  test('is not lost to another request, unless that says so', async () => {
    const { document, request, wanted } = await greeter()
    await scriptAssistant(skein, writes(wanted), says('Done.'))
    const both = await Promise.all([refusalOf(ask.mutate(request)), refusalOf(ask.mutate(request))])
    expect(both.sort()).toEqual(['not refused', 'proposal-open'])
    const { id } = await endedProposal(trpc, document.slug)
    expect(await refusalOf(ask.mutate({ ...request, replace: true, dataset: 'none' }))).toBe('not-found')
    expect((await proposalOf(document)).id).toBe(id)
    expect((await propose(trpc, { ...request, replace: true })).id).not.toBe(id)
  })

  test('takes in what was saved meanwhile when it is continued, unless that conflicts', async () => {
    const { document, request, wanted } = await greeter()
    const { slug } = document
    await scriptAssistant(skein, writes(wanted), says('Done.'))
    const { id } = await propose(trpc, request)
    await scriptAssistant(skein, says('Nothing more.'))

    const described = { ...document, description: 'Greets' }
    const yaml = { text: `# Mine.\n${documentToYaml(described)}` }
    await trpc.agents.saveDraft.mutate({ slug, draft: described, yaml, version: 1 })
    const merged = await propose(trpc, { ...request, continues: id })
    expect(merged.before.draft).toEqual(described)
    expect(merged.after.draft).toEqual({ ...wanted, description: 'Greets' })
    expect(merged.after.yaml.text).toContain('# Mine.')

    await trpc.agents.saveDraft.mutate({ slug, draft: greeting(described, 'Ahoy'), version: 2 })
    const { before, after } = await propose(trpc, { ...request, continues: id })
    expect({ before, after }).toEqual({ before: merged.before, after: merged.after })
  })

  test('can be read after its run was deleted, and is itself deleted after 30 days', async () => {
    const { db } = await skein.scope()
    const [read, unread] = [await greeter(), await greeter()]
    await scriptAssistant(
      skein,
      (body) => writes(firstMessage(body).includes(`${read.document.slug},`) ? read.wanted : unread.wanted),
      says('Done.'),
    )
    const seen = await propose(trpc, read.request)
    const { id, runId } = await ask.mutate(unread.request)
    await until(async () => expect((await skein.ok('GET', `/runs/${runId}`)).status).toBe('succeeded'))
    await db.run.deleteMany({ where: { id: { in: [runId, seen.turns[0].runId] } } })
    await db.proposalTurn.updateMany({ where: { runId }, data: { askedAt: 0 } })
    expect(await proposalOf(read.document)).toEqual(seen)
    expect(await proposalOf(unread.document)).toMatchObject({ state: 'ready', error: { code: 'run-lost' } })

    await db.proposal.updateMany({ where: { id }, data: { askedAt: Date.now() - 31 * 86_400_000 } })
    await deleteOldProposals(skein.app().unbound)
    expect(await proposalOf(unread.document)).toBeNull()
    expect(await proposalOf(read.document)).toEqual(seen)
  })
})

describe('rights', () => {
  test('nobody else sees, continues, stops or closes a proposal', async () => {
    const { document, request } = await greeter()
    await scriptAssistant(skein, never)
    const [owner, other] = [skein.member('editor').trpc, skein.member('builder').trpc]
    const { id, runId } = await owner.assistant.ask.mutate(request)
    expect(await proposalOf(document, other)).toBeNull()
    for (const { assistant } of [other, trpc]) {
      expect(await refusalOf(assistant.ask.mutate({ ...request, continues: id }))).toBe('not-found')
      expect(await refusalOf(assistant.stop.mutate({ id }))).toBe('not-found')
      expect(await refusalOf(assistant.close.mutate({ id }))).toBe('not-found')
    }
    expect(await refusalOf(other.runs.cancel.mutate({ id: runId }))).toBe('forbidden')
    expect((await proposalOf(document, owner)).state).toBe('working')
    await owner.assistant.close.mutate({ id })
    expect((await skein.ok('GET', `/runs/${runId}`)).status).toBe('cancelled')
  })

  test.each([
    ['the role is lowered', (id) => trpc.team.setRole.mutate({ id, role: 'viewer' }), 1],
    ['the member is removed', (id) => trpc.team.remove.mutate({ id }), 0],
    ['the agent is deleted', (_id, slug) => skein.ok('DELETE', `/agents/${slug}`), 0],
  ])('the work ends at its next call once %s', async (_name, change, proposals) => {
    const { request, wanted } = await greeter()
    const { open, opened } = gate()
    const model = await scriptAssistant(skein, () => opened.then(() => writes(wanted)))
    const { id, runId } = await skein.member('editor').trpc.assistant.ask.mutate(request)
    await until(() => expect(model.requests).toHaveLength(1))
    await change((await trpc.runs.get.query({ id: runId })).startedBy.id, request.agent)
    open()
    await until(async () => expect((await skein.ok('GET', `/runs/${runId}`)).status).toBe('cancelled'))
    const { db } = await skein.scope()
    expect(await db.proposal.findMany({ where: { id } })).toMatchObject(Array(proposals).fill({ copyVersion: 1 }))
    expect(model.requests).toHaveLength(1)
  })
})

test('its run is a test run of no agent, which has usage, tells nobody and cannot be replayed', async () => {
  const { request } = await greeter({ slug: 'skein-assistant' })
  await skein.ok('PUT', '/webhooks/all', { url: (await receiver()).url })
  const model = await scriptAssistant(skein, calls('read_guide'), { status: 400 })
  const { runId } = (await propose(trpc, request)).turns[0]

  const { db } = await skein.scope()
  expect(await db.run.findFirst({ where: { id: runId } })).toMatchObject({
    source: 'assistant',
    test: true,
    status: 'failed',
  })
  expect((await skein.ok('GET', '/runs?agent=skein-assistant')).runs).toEqual([])
  expect((await skein.ok('GET', '/runs?source=assistant')).runs[0].id).toBe(runId)
  expect(JSON.stringify(await skein.ok('GET', `/runs/${runId}/trace`))).toContain('read_guide')
  expect(await db.usageHour.count({ where: { model: model.name } })).toBeGreaterThan(0)
  expect(await db.webhookDelivery.count()).toBe(0)
  expect((await skein.api('POST', `/runs/${runId}:replay`, {})).body.code).toBe('assistant-run')
})
