import { afterAll, expect, test } from 'vitest'
import { evalsOf } from './support/evals.ts'
import { agent, startSkein } from './support/index.ts'

const skein = await startSkein()
afterAll(skein.stop)

const saying = (child, v) => ({ ...child, outputs: { v } })
/** Calls `child` once for each pin, and joins the answers. `undefined` follows the deployed revision. */
const callerOf = ({ slug }, ...pins) =>
  agent({
    steps: pins.map((revision, i) => ({ name: `c${i}`, kind: 'subagent', agent: slug, ...(revision && { revision }) })),
    outputs: { v: pins.map((_, i) => `<<step.c${i}.v>>`).join(' ') },
  })
async function withRevisions(org, values, child = agent()) {
  for (const v of values) await org.deploy(saying(child, v))
  return child
}
async function exported(...documents) {
  await skein.deploy(...documents)
  return skein.ok('GET', `/agents/${documents[0].slug}/export`)
}
const together = (...bundles) => ({
  agents: bundles.flatMap(({ agents }) => agents),
  pinned: bundles.flatMap(({ pinned = [] }) => pinned),
})
const deploy = (org, bundle) => org.ok('POST', '/agents:import', { ...bundle, deploy: true })
const answer = async (org, { slug }) => (await org.ok('POST', `/agents/${slug}:execute`, { input: {} })).output.v
const revisionCount = async (org, { slug }) => (await org.ok('GET', `/agents/${slug}/revisions`)).revisions.length

test('pins and a call of the deployed revision answer elsewhere as they did, and a second import adds nothing', async () => {
  const child = await withRevisions(skein, ['one', 'two', 'three', 'four'])
  const parent = callerOf(child, 3, undefined, 2, 4)
  const bundle = await exported(parent)
  const other = await skein.otherOrg()
  for (const _twice of [1, 2]) {
    await deploy(other, bundle)
    expect(await answer(other, parent)).toBe('three four two four')
    expect([await revisionCount(other, child), await revisionCount(other, parent)]).toEqual([3, 1])
  }
})

test('a pin never runs the revision that has its number elsewhere, and leaves that agent as it is', async () => {
  const child = await withRevisions(skein, ['one', 'two', 'three'])
  const parent = callerOf(child, 1, 2)
  const bundle = await exported(parent)
  const other = await skein.otherOrg()
  await withRevisions(other, ['two', 'theirs'], child)
  expect(await other.trpc.agents.previewImport.query(bundle)).toMatchObject({
    agents: [{ effect: 'new' }, { effect: 'kept' }],
    pins: [
      { revision: 1, here: 3, fate: 'added' },
      { revision: 2, here: 1, fate: 'found' },
    ],
  })
  await other.ok('POST', '/agents:import', bundle)
  await other.ok('POST', `/agents/${parent.slug}:deploy`, {})
  expect([await answer(other, parent), await answer(other, child)]).toEqual(['one two', 'theirs'])
  expect((await other.ok('GET', `/agents/${child.slug}`)).draft).toEqual(saying(child, 'theirs'))
})

test("a pinned revision's own pins follow too", async () => {
  const leaf = await withRevisions(skein, ['one', 'two', 'three'])
  const middle = callerOf(leaf, 2)
  await skein.deploy(saying(middle, 'first'))
  await skein.deploy(middle)
  const top = callerOf(middle, 2)
  const other = await skein.otherOrg()
  await deploy(other, await exported(top))
  expect(await answer(other, top)).toBe('two')
})

test('exports that share a sub-agent import together, whether they pin it or follow it', async () => {
  const child = await withRevisions(skein, ['one', 'two'])
  const parents = [callerOf(child, 1), callerOf(child, undefined), callerOf(child, undefined)]
  const bundles = []
  for (const parent of parents) bundles.push(await exported(parent))
  const other = await skein.otherOrg()
  await deploy(other, together(...bundles))
  expect(await Promise.all(parents.map((parent) => answer(other, parent)))).toEqual(['one', 'two', 'two'])

  const differing = await other.api('POST', '/agents:import', { agents: [saying(child, 'a'), saying(child, 'b')] })
  expect(differing.body.detail).toContain('is given twice, and differs')
})

test('an agent that one export pins is still deployed from its own export beside it', async () => {
  const child = await withRevisions(skein, ['one'])
  const pinning = await exported(callerOf(child, 1))
  const other = await skein.otherOrg()
  await withRevisions(other, ['theirs'], child)
  const bundle = together(pinning, await skein.ok('GET', `/agents/${child.slug}/export`))
  await deploy(other, bundle)
  expect(await answer(other, child)).toBe('theirs')
  await deploy(other, { ...bundle, wanted: [0, 2] })
  expect(await answer(other, child)).toBe('one')
})

test("a pin without its document keeps meaning the organization's own revision", async () => {
  const child = await withRevisions(skein, ['one', 'two'])
  const parent = callerOf(child, 1)
  const bundle = { agents: [parent, saying(child, 'three')] }
  expect((await skein.trpc.agents.previewImport.query(bundle)).pins).toMatchObject([{ here: 1, fate: 'unchecked' }])
  await deploy(skein, bundle)
  expect([await answer(skein, parent), await answer(skein, child)]).toEqual(['one', 'three'])
})

test('a refused import adds no revision: for an error, a gate, or a draft that changed since the preview', async () => {
  const child = await withRevisions(skein, ['one'])
  const bundle = await exported(callerOf(child, 1))
  const other = await skein.otherOrg()
  await withRevisions(other, ['theirs'], child)
  const refusal = async (body) => (await other.api('POST', '/agents:import', body)).body.code

  const broken = agent({ outputs: { v: '<<step.gone>>' } })
  expect(await refusal({ ...together(bundle, { agents: [broken] }), deploy: true })).toBe('unknown-step')
  expect(await refusal({ ...bundle, pinned: [{ revision: 1, document: saying(child, '<<step.gone>>') }] })).toBe(
    'unknown-step',
  )

  const { versions } = await other.trpc.agents.previewImport.query(bundle)
  await other.trpc.agents.create.mutate({ slug: bundle.agents[0].slug })
  expect(await refusal({ ...bundle, versions })).toBe('agent-exists')

  await evalsOf(other).put(child, [{ input: {}, expected: { v: 'theirs' } }])
  await other.ok('PUT', `/agents/${child.slug}/gate`, { dataset: 'golden', minPassRate: 1 })
  expect(await refusal(bundle)).toBe('gate-failed')
  expect(await revisionCount(other, child)).toBe(1)
})

test('an export names what it leaves out, and the preview what only a pinned revision needs', async () => {
  await skein.ok('PUT', '/models/old', { provider: 'simulated', model: 'simulated' })
  const child = agent({ steps: [{ name: 'ask', kind: 'llm', model: 'old', prompt: 'Go' }], outputs: { v: 'one' } })
  await skein.deploy(child)
  await skein.deploy({ ...child, steps: [] })
  const parent = callerOf(child, 1, undefined)
  const bundle = await exported(parent)
  await evalsOf(skein).put(child, [{ input: {} }])
  expect(await skein.trpc.agents.previewExport.query({ slug: parent.slug, parts: [] })).toMatchObject({
    bundle,
    needs: [{ kind: 'model', name: 'old' }],
    staying: [{ kind: 'dataset', name: 'golden', agent: child.slug }],
  })
  const other = await skein.otherOrg()
  expect((await other.trpc.agents.previewImport.query(bundle)).missing.models).toEqual(['old'])
  expect((await other.api('POST', '/agents:import', { ...bundle, deploy: true })).status).toBeGreaterThan(400)
  expect((await other.ok('POST', '/agents:import', bundle)).errors).toMatchObject([{ code: 'unknown-model' }])
})

test('imported drafts can be evaluated before any of them is deployed', async () => {
  const leaf = saying(agent(), 'draft')
  const middle = callerOf(leaf, undefined)
  const top = callerOf(middle, undefined)
  const { draft, put, evaluate } = evalsOf(skein)
  await draft(top, middle, leaf)
  await put(top, [{ input: {}, expected: { v: 'draft' } }])
  expect(await evaluate(top)).toMatchObject({ status: 'succeeded', passed: 1 })
})
