import { afterAll, expect, test } from 'vitest'
import { createKey } from '../src/access/keys/service.ts'
import { permissionsOf } from '../src/access/rights/roles.ts'
import { evalsOf, labelled, labeller } from './support/evals.ts'
import { agent, restClient, startSkein } from './support/index.ts'
import { call, until } from './support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { path, put, cases } = evalsOf(skein)
const editor = skein.member('editor').trpc
const keyWith = async (...rights) =>
  restClient(skein.origin, 'default', (await createKey(await skein.scope(), { name: 'k', rights })).key)
const untilStatus = (id, status) => until(async () => expect((await editor.runs.get.query({ id })).status).toBe(status))

test('the earlier roles keep their rights', () => {
  const reading = ['agents:read', 'runs:read']
  expect(permissionsOf('viewer')).toEqual(reading)
  expect(permissionsOf('approver')).toEqual([...reading, 'approvals:decide'])
  expect(permissionsOf('builder')).toEqual(
    expect.arrayContaining([
      ...reading,
      'approvals:decide',
      'runs:execute',
      'agents:write',
      'agents:deploy',
      'knowledge:write',
    ]),
  )
  expect(permissionsOf('constructor')).toEqual([])
})

test('a key with only agents:write or runs:execute does all that it did, also to the dataset of a gate', async () => {
  const target = labeller('text')
  await skein.deploy(target)
  await put(target, labelled({ a: 'a' }))
  await skein.ok('PUT', `/agents/${target.slug}/gate`, { dataset: 'golden', minPassRate: 1 })
  const [writer, runner, drafter] = [
    await keyWith('agents:write'),
    await keyWith('runs:execute'),
    await keyWith('drafts:write'),
  ]
  const replace = ({ api }) => api('PUT', path(target), { cases: labelled({ b: 'b' }) })
  const form = new FormData()
  form.set('file', new File(['text'], 'notes.txt'))
  expect({
    imports: (await writer.api('POST', '/agents:import', { agents: [target] })).status,
    replaces: (await replace(writer)).status,
    evaluates: (await runner.api('POST', `${path(target)}:evaluate`, {})).status,
    uploads: (await runner.raw('POST', '/files', form)).status,
    narrowKeyReplaces: (await replace(drafter)).status,
  }).toEqual({ imports: 200, replaces: 200, evaluates: 200, uploads: 200, narrowKeyReplaces: 403 })
})

test('an editor imports drafts, but neither deploys them nor adds a revision for a pin', async () => {
  const sub = agent()
  const caller = agent({ steps: [{ ...call('sub', sub), revision: 1 }] })
  const refusal = 'Your role, editor, cannot deploy agents. Ask a builder or an admin.'
  await expect(editor.agents.import.mutate({ agents: [sub], deploy: true })).rejects.toThrow(refusal)
  const pinned = [{ revision: 1, document: sub }]
  await expect(editor.agents.import.mutate({ agents: [caller, sub], pinned })).rejects.toThrow(refusal)
  expect((await editor.agents.import.mutate({ agents: [sub] })).agents).toEqual([{ slug: sub.slug, revision: null }])
})

test("an editor's rename in a draft reaches no live caller", async () => {
  const sub = labeller('text')
  const caller = agent({ steps: [call('sub', sub, { text: 'a' })], outputs: { label: '<<step.sub.label>>' } })
  await skein.deploy(sub, caller)
  const draft = {
    ...sub,
    name: 'Renamed',
    outputs: { tag: sub.outputs.label },
    originalNames: { outputs: { tag: 'label' } },
  }
  await editor.agents.saveDraft.mutate({ slug: sub.slug, draft, version: 1 })
  expect((await skein.ok('POST', `/agents/${caller.slug}:execute`, {})).output).toEqual({ label: 'a' })
})

test('an editor cancels and replays test runs, but no live ones, and decides the approvals of neither', async () => {
  const target = agent({ steps: [{ name: 'ask', kind: 'approval', message: 'Refund?' }] })
  await skein.deploy(target)
  const live = await skein.ok('POST', `/agents/${target.slug}:execute`, {})
  const { id } = await editor.runs.test.mutate({ agent: target.slug })
  await untilStatus(id, 'waiting')
  const [asked] = (await editor.approvals.list.query({ runId: id })).items
  await expect(editor.approvals.decide.mutate({ id: asked.id, approved: true })).rejects.toThrow(
    'Your role, editor, cannot decide approvals. Ask an approver, a builder or an admin.',
  )

  const refusal = 'cannot start, re-run or cancel live runs'
  await expect(editor.runs.cancel.mutate({ id: live.id })).rejects.toThrow(refusal)
  await skein.ok('POST', `/runs/${live.id}:cancel`)
  for (const revision of [null, 'draft']) {
    await expect(editor.replay.start.mutate({ runId: live.id, revision })).rejects.toThrow(refusal)
  }

  expect((await editor.runs.cancel.mutate({ id })).status).toBe('cancelled')
  const replayed = await editor.replay.start.mutate({ runId: id, revision: 1 })
  expect(await editor.runs.get.query(replayed)).toMatchObject({ source: 'test', revision: 1 })
})

test("an editor's test runs keep their own state, in deployed sub-agents too, and only that can be deleted", async () => {
  const sub = agent({ steps: [{ name: 'keep', kind: 'state', op: 'set', key: 'seen', value: 1 }] })
  const caller = agent({ steps: [call('sub', sub)] })
  await skein.deploy(sub, caller)
  await untilStatus((await editor.runs.test.mutate({ agent: caller.slug, revision: 1 })).id, 'succeeded')
  const counts = async () => {
    const { live, test } = await editor.memory.totals.query({ agent: sub.slug })
    return { live: live.state, test: test.state }
  }
  expect(await counts()).toEqual({ live: 0, test: 1 })

  await skein.ok('POST', `/agents/${caller.slug}:execute`, {})
  await expect(editor.memory.deleteState.mutate({ agent: sub.slug, test: false })).rejects.toThrow('live memory')
  await editor.memory.deleteState.mutate({ agent: sub.slug, test: true })
  await editor.memory.deleteNotes.mutate({ agent: sub.slug, test: true })
  await editor.sessions.delete.mutate({ sessionId: 'chat', test: true })
  expect(await counts()).toEqual({ live: 1, test: 0 })
})

test('an editor changes datasets, but none that a gate reads', async () => {
  const sub = labeller('text')
  const caller = labeller('text', { steps: [call('label', sub, { text: '<<input.text>>' })] })
  await skein.deploy(sub, caller)
  for (const target of [sub, caller]) await put(target, labelled({ a: 'a' }))
  const [added] = labelled({ b: 'b' })
  const gate = (rules) => skein.ok('PUT', `/agents/${sub.slug}/gate`, { dataset: 'golden', minPassRate: 1, ...rules })
  async function changesOf({ slug }) {
    const key = { slug, name: 'golden' }
    const [{ position, hash }] = await editor.evals.cases.query(key)
    const at = { position, hash }
    return [
      () => editor.evals.addCase.mutate({ ...key, case: added }),
      () => editor.evals.changeCase.mutate({ ...key, at, case: added }),
      () => editor.evals.removeCase.mutate({ ...key, at }),
      () => editor.evals.restoreCase.mutate({ ...key, at, case: added }),
      () => editor.evals.deleteDataset.mutate(key),
    ]
  }

  await gate({})
  for (const change of await changesOf(sub))
    await expect(change()).rejects.toThrow(`The gate of ${sub.slug} reads golden.`)
  await editor.evals.addCase.mutate({ slug: sub.slug, name: 'mine', case: added, isNewDataset: true })
  await editor.evals.addCase.mutate({ slug: caller.slug, name: 'golden', case: added })

  await gate({ callers: true })
  for (const change of await changesOf(caller))
    await expect(change()).rejects.toThrow(`every dataset of ${caller.slug}`)
  expect({ sub: (await cases(sub)).length, caller: (await cases(caller)).length }).toEqual({ sub: 1, caller: 2 })
})
