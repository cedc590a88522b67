import { afterAll, expect, test } from 'vitest'
import { fixCallTree, restoreCallTree } from '../src/agents/registry/call-tree.ts'
import { agent, startSkein } from './support/index.ts'

const skein = await startSkein()
afterAll(skein.stop)

const fix = async (root) => fixCallTree(await skein.scope(), root)
const save = (...agents) => skein.ok('POST', '/agents:import', { agents })

/** parent → child, deployed; and parent → child r1, pinned. */
async function family() {
  const child = agent({ outputs: { v: 'one' } })
  const call = { kind: 'subagent', agent: child.slug }
  const parent = agent({
    steps: [
      { name: 'live', ...call },
      { name: 'pinned', ...call, revision: 1 },
    ],
    outputs: { v: '<<step.live.v>>' },
  })
  await skein.deploy(child, parent)
  const canary = (percent) => skein.api('POST', `/agents/${child.slug}:canary`, { percent })
  const chosen = async (more = {}) => (await fix({ agent: parent.slug, ...more })).agents(child.slug).revision
  return { child, parent, canary, chosen }
}

test('a tree is the same after edits, deploys, deletions and a restart', async () => {
  const { child, parent, chosen } = await family()
  expect(await chosen()).toBe(1)
  await skein.deploy({ ...child, outputs: { v: 'two' } })
  await save({ ...child, outputs: { v: 'draft' } })
  const trees = [
    await fix({ agent: parent.slug }),
    await fix({ agent: parent.slug, revision: 'draft', drafts: [child.slug] }),
  ]
  for (const { slug } of [parent, child]) await skein.ok('DELETE', `/agents/${slug}`)
  await skein.restart()
  const seen = []
  for (const { snapshot } of trees) {
    const tree = await restoreCallTree(await skein.scope(), snapshot)
    seen.push([tree.agent.revision, ...[undefined, 1].map((pin) => tree.agents(child.slug, pin).document.outputs.v)])
  }
  expect(seen).toEqual([
    [1, 'two', 'one'],
    [null, 'draft', 'one'],
  ])
})

test('a draft with errors, or one that does not suit its caller, cannot run', async () => {
  const { child, parent, chosen } = await family()
  await save({ ...child, outputs: { w: 1 } })
  await expect(chosen({ drafts: [child.slug] })).rejects.toMatchObject({ status: 422, code: 'unknown-field' })
  await save({ ...parent, stpes: [] })
  await expect(chosen({ revision: 'draft' })).rejects.toMatchObject({ code: 'invalid-document' })
  expect(await chosen()).toBe(1)
})

test('what is not there is named', async () => {
  const a = agent()
  await save(a)
  await expect(fix({ agent: 'nobody' })).rejects.toMatchObject({ status: 404, message: 'There is no agent nobody' })
  await expect(fix({ agent: a.slug })).rejects.toThrow('is not deployed')
  await expect(fix({ agent: a.slug, revision: 3 })).rejects.toThrow('has no revision 3')
  expect((await skein.api('POST', `/agents/${a.slug}:canary`, { percent: 5 })).status).toBe(404)
})

test("a canary gets its share of other agents' calls, stable for a session as the share grows", async () => {
  const { child, canary, chosen } = await family()
  await save({ ...child, outputs: { v: 'two' } })
  const sessions = Array.from({ length: 400 }, (_, i) => `s${i}`)
  async function onCanary() {
    const revisions = await Promise.all(sessions.map((sessionId) => chosen({ sessionId })))
    return sessions.filter((_, i) => revisions[i] === 2)
  }
  expect((await canary(25)).body).toEqual({ slug: child.slug, revision: 2 })
  const quarter = await onCanary()
  expect(Math.abs(quarter.length - 100)).toBeLessThan(40)
  expect(new Set(await Promise.all(sessions.map(() => chosen())))).toEqual(new Set([1, 2]))
  expect((await canary(60)).body.revision).toBe(2)
  expect(await onCanary()).toEqual(expect.arrayContaining(quarter))
  await canary(100)
  expect([await chosen(), await chosen({ revision: 'draft' }), await chosen({ canaries: false })]).toEqual([2, 1, 1])
  await canary(0)
  expect(await onCanary()).toEqual([])
  expect((await skein.trpc.agents.revisions.query(child))[0]).toMatchObject({
    revision: 2,
    deployedAt: null,
    status: null,
  })
})

test('a canary must suit its callers, and deploying it promotes it', async () => {
  const { child, canary, chosen } = await family()
  await save({ ...child, outputs: {} })
  expect((await canary(1)).body.code).toBe('breaks-caller')
  expect((await canary(101)).body.code).toBe('invalid-input')
  await save({ ...child, outputs: { v: 'two' } })
  await canary(1)
  await skein.ok('POST', `/agents/${child.slug}/2:deploy`)
  expect(await skein.ok('GET', `/agents/${child.slug}`)).toMatchObject({ deployed: 2, canary: null })
  expect(await chosen()).toBe(2)
})
