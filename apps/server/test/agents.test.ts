import { afterAll, expect, onTestFinished, test } from 'vitest'
import { agent, startSkein, unique } from './support/index.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { agents } = skein.trpc

const constant = (v) => agent({ outputs: { v } })
const callerOf = (child, more = {}) =>
  agent({ steps: [{ name: 'c', kind: 'subagent', agent: child.slug, ...more }], outputs: { v: '<<step.c.v>>' } })
const importing = (documents, deploy = false) => skein.api('POST', '/agents:import', { agents: documents, deploy })
const refusal = (call) =>
  call.then(
    () => 'not refused',
    (error) => error.data,
  )

test('a new organization has every example deployed, on the simulated model', async () => {
  const own = await startSkein({ examples: true })
  onTestFinished(own.stop)
  const list = (await own.ok('GET', '/agents')).agents
  expect(list.filter(({ deployed, changed }) => deployed !== 1 || changed)).toEqual([])
  expect(list.find(({ slug }) => slug === 'classifier').usedBy).toEqual(['support-router'])
  await own.ok('DELETE', '/agents/support-router')
  await own.restart()
  expect((await own.ok('GET', '/agents')).agents).toHaveLength(list.length - 1)
})

test('a draft is kept with its errors, and a stale save gets the current one back', async () => {
  const slug = unique('draft')
  await agents.create.mutate({ slug })
  expect(await refusal(agents.create.mutate({ slug }))).toMatchObject({ httpStatus: 409, code: 'agent-exists' })
  const draft = { z: '\u0000', format: 1, slug, steps: 'broken' }
  expect(await agents.saveDraft.mutate({ slug, draft, version: 1 })).toEqual({ slug, version: 2 })
  expect(await agents.saveDraft.mutate({ slug, draft, version: 1 })).toEqual({ slug, version: 2 })
  expect(await refusal(agents.saveDraft.mutate({ slug, draft, version: 1, isFirstTry: true }))).toMatchObject({
    code: 'stale-draft',
  })
  expect(await refusal(agents.saveDraft.mutate({ slug, draft: { slug }, version: 1 }))).toMatchObject({
    httpStatus: 409,
    code: 'stale-draft',
    details: { draft, version: 2 },
  })
  expect(JSON.stringify((await agents.get.query({ slug })).draft)).toBe(JSON.stringify(draft))
  expect(await refusal(agents.deploy.mutate({ slugs: [slug] }))).toMatchObject({
    httpStatus: 422,
    code: 'invalid-document',
  })
})

test('a duplicate has the draft under its own slug, and no revisions', async () => {
  const a = constant(1)
  await skein.deploy(a)
  const { slug } = await agents.duplicate.mutate({ from: a.slug, slug: unique('copy') })
  expect(await agents.get.query({ slug })).toMatchObject({ draft: { ...a, slug }, deployed: null })
})

test('revisions: numbered, kept when equal, rolled back and restored', async () => {
  const a = constant('one')
  const { slug } = a
  const revisionOf = async (document) => (await skein.deploy(document)).agents[0].revision
  expect(await revisionOf(a)).toBe(1)
  expect(await revisionOf({ outputs: a.outputs, slug, format: 1 })).toBe(1)
  expect((await importing([{ ...a, outputs: { v: 'two' } }])).body).toEqual({
    agents: [{ slug, revision: null }],
    warnings: [],
  })
  await agents.deploy.mutate({ slugs: [slug], note: 'Second' })
  expect(await skein.ok('POST', `/agents/${slug}/1:deploy`)).toEqual({ slug, revision: 1 })
  expect(await agents.revisions.query({ slug })).toMatchObject([
    { revision: 2, author: 'admin', note: 'Second', status: null, deployedAt: expect.any(String) },
    { revision: 1, status: 'deployed' },
  ])
  expect(await revisionOf({ ...a, outputs: { v: 'three' } })).toBe(3)
  await agents.restore.mutate({ slug, revision: 1 })
  expect(await agents.get.query({ slug })).toMatchObject({ draft: a, deployed: 3, changed: true })
  expect(await skein.ok('GET', `/agents/${slug}/1`)).toEqual(a)
  for (const revision of ['4', '0', 'x', '1e99'])
    expect((await skein.api('GET', `/agents/${slug}/${revision}`)).status).toBe(404)
})

test('a deploy that breaks a caller changes nothing, and its preview says whom', async () => {
  const child = constant(1)
  const parent = callerOf(child)
  const top = callerOf(parent)
  await skein.deploy(top, parent, child, callerOf(child, { revision: 1 }))
  const renamed = { ...child, outputs: { w: 2 } }
  const bystander = constant(1)
  expect((await importing([bystander, renamed], true)).body).toMatchObject({
    status: 409,
    code: 'breaks-caller',
    problems: [{ agent: parent.slug, step: 'c' }],
  })
  expect((await skein.api('GET', `/agents/${bystander.slug}`)).status).toBe(404)
  expect((await agents.get.query(child)).draft).toEqual(child)

  await importing([renamed])
  expect(await agents.previewDeploy.query({ slugs: [child.slug] })).toMatchObject({
    ok: false,
    agents: [{ revision: 2, isNew: true, deployed: { revision: 1, document: child } }],
    callers: [
      { slug: parent.slug, broken: true },
      { slug: top.slug, broken: false },
    ],
  })

  const mended = { slug: parent.slug, draft: { ...parent, outputs: { v: '<<step.c.w>>' } } }
  expect(
    await refusal(agents.deploy.mutate({ slugs: [child.slug], drafts: [{ ...mended, version: 7 }] })),
  ).toMatchObject({ code: 'stale-draft' })
  expect((await agents.get.query(child)).deployed).toBe(1)
  await agents.deploy.mutate({ slugs: [child.slug], drafts: [{ ...mended, version: 1 }] })
  expect((await skein.api('POST', `/agents/${child.slug}/1:deploy`)).status).toBe(409)
})

test('of two deploys that are each sound but break together, one is refused', async () => {
  const child = constant(1)
  await skein.deploy(child)
  const answers = await Promise.all([importing([{ ...child, outputs: {} }], true), importing([callerOf(child)], true)])
  expect(answers.filter(({ status }) => status === 200)).toHaveLength(1)
  const many = await Promise.all([2, 3, 4, 5].map((v) => skein.deploy({ format: 1, slug: 'raced', outputs: { v } })))
  expect(many.map((answer) => answer.agents[0].revision).sort()).toEqual([1, 2, 3, 4])
})

test('an agent cannot be deleted while a live one calls it, by step, pin or tool', async () => {
  const child = constant(1)
  const tools = [{ kind: 'agent', agent: child.slug }]
  const callers = [
    callerOf(child),
    callerOf(child, { revision: 1 }),
    agent({ steps: [{ name: 'c', kind: 'llm', model: 'simulated', prompt: 'Go', tools }] }),
  ]
  await skein.deploy(child, ...callers)
  await importing([callerOf(child)])
  expect(
    (await agents.usedBy.query(child))
      .filter(({ revision }) => revision)
      .map(({ via }) => via)
      .sort(),
  ).toEqual(['step', 'step', 'tool'])
  for (const caller of callers) {
    const { status, body } = await skein.api('DELETE', `/agents/${child.slug}`)
    expect([status, body.detail]).toEqual([409, expect.stringContaining(caller.slug)])
    await agents.delete.mutate(caller)
  }
  await skein.ok('DELETE', `/agents/${child.slug}`)
  await agents.create.mutate({ slug: child.slug })
  expect(await agents.revisions.query(child)).toEqual([])
})

test('an import of drafts keeps their errors, and lists them', async () => {
  const { status, body } = await importing([agent({ format: '1' })])
  expect([status, body.errors]).toMatchObject([200, [{ code: 'invalid-document', field: 'format' }]])
})

test('an import refuses what it cannot store, and says which document', async () => {
  const a = constant(1)
  for (const bad of [
    null,
    'text',
    [],
    { format: 1 },
    { format: 1, slug: 'Not A Slug' },
    { format: 1, slug: 7 },
    { format: 1, slug: ['a'] },
    { ...a, name: 'Another' },
  ]) {
    expect((await importing([a, bad])).body, JSON.stringify(bad)).toMatchObject({
      status: 422,
      code: 'invalid-document',
    })
  }
  expect((await importing([a, {}])).body.detail).toContain('agents[1]')
  expect((await importing([agent({ steps: Array(2001).fill({}) })])).body.code).toBe('limit-exceeded')
  expect((await skein.api('GET', `/agents/${a.slug}`)).status).toBe(404)
})

test('an export carries sub-agents to another organization, whose preview lists what it lacks', async () => {
  await skein.ok('PUT', '/models/fast', { provider: 'simulated', model: 'simulated' })
  await skein.ok('PUT', '/secrets/TOKEN', { value: 'never-exported' })
  const child = agent({
    steps: [
      { name: 'ask', kind: 'llm', model: 'fast', prompt: 'Go' },
      { name: 'call', kind: 'http', url: 'https://example.com', headers: { a: '<<secret.TOKEN>>' } },
    ],
    outputs: { v: 1 },
  })
  const parent = callerOf(child)
  await skein.deploy(parent, child)
  const bundle = await skein.ok('GET', `/agents/${parent.slug}/export`)
  expect(bundle).toEqual({ agents: [parent, child] })

  const other = await skein.otherOrg()
  expect((await other.api('GET', `/agents/${parent.slug}/1`)).status).toBe(404)
  expect(await other.trpc.agents.previewImport.query(bundle)).toMatchObject({
    agents: [{ effect: 'new' }, { effect: 'new' }],
    missing: { agents: [], models: ['fast'], secrets: ['TOKEN'] },
  })
  await other.ok('POST', '/agents:import', bundle)
  expect(await other.trpc.agents.list.query()).toHaveLength(2)
})

test("the editor's catalog has the revisions that drafts pin, and drafts that stand in", async () => {
  const child = constant(1)
  for (const v of [1, 2, 3]) await skein.deploy({ ...child, outputs: { v } })
  await importing([callerOf(child, { revision: 1 }), { ...child, outputs: { v: 4 } }])
  const catalog = await agents.catalog.query({ draftOverrides: [child.slug] })
  const entry = catalog.agents.find(({ slug }) => slug === child.slug)
  expect(entry.revisions.map(({ revision }) => revision).sort()).toEqual([1, 3])
  expect([entry.draftOverride.outputs.v, catalog.models.includes('simulated')]).toEqual([4, true])
})
