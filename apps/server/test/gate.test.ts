import { afterAll, expect, test } from 'vitest'
import { evalsOf, labelled, labeller } from './support/evals.ts'
import { agent, startSkein } from './support/index.ts'
import { call, until } from './support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { path, draft, put, evaluate } = evalsOf(skein)

const CASES = labelled({ a: 'A', b: 'B', c: 'C', d: 'D' })
/** Gets these inputs wrong, and the others right. */
const missing = ({ slug }, wrong) => labeller(`'${wrong}'.includes(text) ? '?' : text.toUpperCase()`, { slug })
const callerOf = (target, more = {}) =>
  agent({
    inputs: { text: { type: 'string' } },
    steps: [call('sub', target, { text: '<<input.text>>' })],
    outputs: { label: '<<step.sub.label>>' },
    ...more,
  })

async function gated(rules, target = missing(agent(), '')) {
  await skein.deploy(target)
  await put(target, CASES)
  await skein.ok('PUT', `/agents/${target.slug}/gate`, { dataset: 'golden', ...rules })
  return target
}
const tryDeploy = (...agents) => skein.api('POST', '/agents:import', { agents, deploy: true })
const refused = (detail) => ({ status: 409, body: { code: 'gate-failed', detail: expect.stringContaining(detail) } })
const UNEVALUATED = refused('has not been evaluated')

test('every way to deploy needs a good enough result', async () => {
  const target = await gated({ minPassRate: 0.75 })
  const worse = missing(target, 'ab')
  const ways = () => [
    tryDeploy(worse),
    skein.api('POST', `/agents/${target.slug}:deploy`),
    skein.api('POST', `/agents/${target.slug}:canary`, { percent: 10 }),
  ]
  await draft(worse)
  for (const answer of await Promise.all(ways())) expect(answer).toMatchObject(UNEVALUATED)
  await evaluate(target)
  for (const answer of await Promise.all(ways())) expect(answer).toMatchObject(refused('2 of 4 cases of golden (50%)'))
  await expect(skein.trpc.agents.deploy.mutate({ slugs: [target.slug] })).rejects.toThrow('the gate requires 75%')

  const enough = missing(target, 'a')
  await draft(enough)
  await evaluate(target)
  const moved = { layout: { label: { x: 1, y: 2 } }, ...enough }
  expect((await tryDeploy(moved)).body.agents).toEqual([{ slug: target.slug, revision: 2 }])
})

test('a result stops counting when the cases, the scorers or a sub-agent change', async () => {
  const child = missing(agent(), '')
  await skein.deploy(child)
  const parent = { ...(await gated({ minPassRate: 1 }, callerOf(child))), name: 'Edited' }
  await draft(parent)
  await evaluate(parent)
  await put(parent, CASES.slice(1))
  expect(await tryDeploy(parent)).toMatchObject(UNEVALUATED)
  await put(parent, CASES, { scorers: [{ type: 'contains', field: 'label' }] })
  expect(await tryDeploy(parent)).toMatchObject(UNEVALUATED)
  await put(parent, CASES.toReversed(), { scorers: [] })
  const changed = missing(child, 'z')
  expect(await tryDeploy(parent, changed)).toMatchObject(UNEVALUATED)

  await draft(changed)
  await evaluate(parent, { drafts: [child.slug] })
  expect((await tryDeploy(parent, changed)).status).toBe(200)
})

test('a rollback skips the gate, and a revision that was only a canary does not', async () => {
  const target = missing(agent(), 'abcd')
  await skein.deploy(target)
  await skein.deploy(missing(target, ''))
  await draft(missing(target, 'z'))
  await skein.ok('POST', `/agents/${target.slug}:canary`, { percent: 5 })
  await gated({ minPassRate: 1 }, missing(target, ''))
  const promote = () => skein.api('POST', `/agents/${target.slug}/3:deploy`)
  expect(await promote()).toMatchObject(UNEVALUATED)
  await expect(skein.trpc.agents.setCanaryShare.mutate({ slug: target.slug, percent: 100 })).rejects.toThrow('gate')
  expect((await skein.api('POST', `/agents/${target.slug}/1:deploy`)).status).toBe(200)
  await evaluate(target, { revision: 3 })
  expect((await promote()).status).toBe(200)
})

test('no regression compares case by case with the deployed revision', async () => {
  const target = await gated({ noRegression: true }, missing(agent(), 'ab'))
  const traded = missing(target, 'c')
  await draft(traded)
  await evaluate(target)
  expect(await tryDeploy(traded)).toMatchObject(refused('as it is deployed (r1)'))
  await evaluate(target, { revision: 1 })
  expect((await tryDeploy(traded)).body.checks).toMatchObject([{ status: 'failed', cases: [{ input: { text: 'c' } }] }])
  await draft(missing(target, 'a'))
  await evaluate(target)
  expect((await tryDeploy(missing(target, 'a'))).status).toBe(200)
})

test("one call runs the callers' datasets at any distance, and the gate names those that get worse", async () => {
  const child = await gated({ callers: true })
  const parent = callerOf(child)
  const [grandparent, content] = [callerOf(parent), callerOf(child)]
  const pinned = callerOf(child, { steps: [call('sub', child, { text: '<<input.text>>' }, { revision: 1 })] })
  await skein.deploy(parent, grandparent, content, pinned)
  for (const caller of [grandparent, pinned]) await put(caller, CASES)
  await put(content, CASES.slice(1))
  const worse = missing(child, 'a')
  await draft(worse)
  expect(await tryDeploy(worse)).toMatchObject(UNEVALUATED)

  const request = { slugs: [child.slug] }
  expect(await skein.trpc.evals.runChecks.mutate(request)).toEqual({ started: 4 })
  await until(async () => {
    const checks = await skein.trpc.evals.checks.query(request)
    expect(Object.fromEntries(checks.map(({ agent, status }) => [agent, status]))).toEqual({
      [grandparent.slug]: 'failed',
      [content.slug]: 'passed',
    })
  })
  expect(await tryDeploy(worse)).toMatchObject(refused(`${grandparent.slug}, which calls ${child.slug}, passes 3 of 4`))
})

test('only an admin overrides or loosens a gate, and the reason is kept', async () => {
  const target = await gated({ minPassRate: 0.5 })
  const { slug } = target
  await draft(missing(target, 'abcd'))
  const builder = skein.member('builder').trpc
  const setRate = (minPassRate) => builder.evals.setGate.mutate({ slug, gate: { dataset: 'golden', minPassRate } })
  await expect(builder.agents.deploy.mutate({ slugs: [slug], override: 'Urgent' })).rejects.toThrow('Ask an admin')
  await expect(builder.evals.setGate.mutate({ slug, gate: null })).rejects.toThrow('Ask an admin')
  await expect(setRate(0.25)).rejects.toThrow('Ask an admin')
  await setRate(0.75)
  expect((await skein.api('DELETE', path(target))).status).toBe(409)
  expect((await skein.api('POST', `/agents/${slug}:deploy`, { override: ' ' })).status).toBe(422)
  await skein.ok('POST', `/agents/${slug}:deploy`, { override: 'The outage comes first' })
  expect(await skein.ok('GET', `/agents/${slug}/gate`)).toMatchObject({
    gate: { minPassRate: 0.75 },
    overrides: [
      { revision: 2, reason: 'The outage comes first', refusals: [expect.stringContaining('not been evaluated')] },
    ],
  })
})
