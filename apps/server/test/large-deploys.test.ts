import { afterAll, expect, test } from 'vitest'
import { registryOf } from '../src/agents/registry/registry.ts'
import { importAgents } from '../src/agents/transfer/import.ts'
import { evaluationGate } from '../src/evaluations/gate/enforce.ts'
import { evalsOf } from './support/evals.ts'
import { agent, startSkein } from './support/index.ts'
import { call } from './support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
const scope = await skein.scope()

const deployedOf = async ({ slug }, client = skein) => (await client.ok('GET', `/agents/${slug}`)).deployed

/** Deploys, and does `meanwhile` once every check has passed and before anything is written. */
function deployPausing(agents, meanwhile, more = {}) {
  const pause = async () => {
    await meanwhile()
    return async () => {}
  }
  const app = { ...scope.app, deployGuards: [...scope.app.deployGuards, pause] }
  return importAgents({ ...scope, app }, { agents, deploy: true, ...more })
}

test("a deploy's transaction takes as many statements for fifty agents as for one", async () => {
  async function statementsFor(count) {
    let statements = 0
    const counting = (tx) =>
      new Proxy(tx, {
        get(target, name) {
          if (name === 'transaction') return (work) => work(counting(tx))
          if (name !== 'orgId' && name !== 'dialect') statements++
          return target[name]
        },
      })
    const db = { ...scope.db, transaction: (work) => scope.db.transaction((tx) => work(counting(tx))) }
    const agents = Array.from({ length: count }, () => agent())
    await importAgents({ ...scope, db }, { agents, deploy: true })
    expect(await deployedOf(agents.at(-1))).toBe(1)
    return statements
  }
  const forOne = await statementsFor(1)
  expect(forOne).toBeGreaterThan(0)
  expect(await statementsFor(50)).toBe(forOne)
})

test('a caller that arrives while a deploy is checked is held to what that deploy leaves', async () => {
  const callee = agent({ outputs: { old: 1 } })
  const caller = agent({ steps: [call('sub', callee, {})], outputs: { read: '<<step.sub.old>>' } })
  await skein.deploy(callee)
  let arriving
  await deployPausing([{ ...callee, outputs: { renamed: 1 } }], () => {
    arriving = importAgents(scope, { agents: [caller], deploy: true }).catch((error) => error)
  })
  expect(await arriving).toMatchObject({ status: 422, message: expect.stringContaining('old') })
})

test('a gate that is set while a deploy is checked refuses all of it', async () => {
  const [target, beside] = [agent(), agent()]
  await skein.deploy(target)
  await evalsOf(skein).put(target, [{ input: {}, expected: {} }])
  const setGate = () => skein.ok('PUT', `/agents/${target.slug}/gate`, { dataset: 'golden', minPassRate: 1 })
  await expect(deployPausing([beside, { ...target, name: 'New' }], setGate)).rejects.toMatchObject({ code: 'stale' })
  expect(await deployedOf(target)).toBe(1)
  expect((await skein.api('GET', `/agents/${beside.slug}`)).status).toBe(404)
})

test('only a dataset that the gate asked about makes a deploy stale, and none does with an override', async () => {
  const { put, draft, evaluate } = evalsOf(skein)
  const [target, unrelated] = [agent({ outputs: { n: 1 } }), agent({ outputs: { n: 1 } })]
  const passing = (count) => Array(count).fill({ input: {}, expected: { n: 1 } })
  await skein.deploy(target, unrelated)
  await put(target, passing(1))
  await skein.ok('PUT', `/agents/${target.slug}/gate`, { dataset: 'golden', minPassRate: 1, callers: true })
  async function evaluated(name) {
    await draft({ ...target, name })
    await evaluate(target)
    return [{ ...target, name }]
  }
  await deployPausing(await evaluated('Second'), () => put(unrelated, passing(1)))
  const third = await evaluated('Third')
  await expect(deployPausing(third, () => put(target, passing(2)))).rejects.toMatchObject({ code: 'stale' })
  await deployPausing(third, () => put(target, passing(3)), { override: 'Urgent' })
  expect(await deployedOf(target)).toBe(3)
})

test('a rollback goes through though a gate is set meanwhile', async () => {
  const target = agent()
  await skein.deploy(target)
  await skein.deploy({ ...target, name: 'Second' })
  await evalsOf(skein).put(target, [{ input: {}, expected: {} }])
  const planned = [{ slug: target.slug, revision: 1, document: target, isNew: false }]
  const onRelease = await evaluationGate(scope, await registryOf(scope), planned)
  await skein.ok('PUT', `/agents/${target.slug}/gate`, { dataset: 'golden', minPassRate: 1 })
  await expect(onRelease(scope)).resolves.toBeUndefined()
})

test('another organization keeps its own agent of the same slug, in its list too', async () => {
  const [target, other] = [agent({ name: 'First' }), await skein.otherOrg()]
  const listed = async (client) => (await client.ok('GET', '/agents')).agents.find(({ slug }) => slug === target.slug)
  await evalsOf(other).draft({ ...target, name: 'Theirs' })
  await skein.deploy(target)
  expect(await listed(skein)).toMatchObject({ name: 'First', deployed: 1 })
  await skein.deploy({ ...target, name: 'Second' })
  expect(await listed(skein)).toMatchObject({ name: 'Second', deployed: 2, changed: false })
  expect(await listed(other)).toMatchObject({ name: 'Theirs', deployed: null })
})
