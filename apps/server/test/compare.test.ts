import { afterAll, expect, test } from 'vitest'
import { agent, startSkein } from './support/index.ts'

const skein = await startSkein()
afterAll(skein.stop)

test('two runs are matched step by step, through a sub-agent and a loop', async () => {
  const inputs = { list: { type: 'array' } }
  const same = { name: 'same', kind: 'transform', value: { n: 1 } }
  const inner = agent({
    inputs,
    steps: [same, { name: 'each', kind: 'transform', forEach: { in: '<<input.list>>' }, value: { n: '<<item>>' } }],
  })
  const outer = agent({
    inputs,
    steps: [{ name: 'call', kind: 'subagent', agent: inner.slug, input: { list: '<<input.list>>' } }],
  })
  await skein.deploy(inner, outer)
  const run = (list) => skein.ok('POST', `/agents/${outer.slug}:execute`, { input: { list } })
  const [a, b] = [await run([1, 2]), await run([1, 5, 3])]

  async function below(pair?, { trpc } = skein) {
    const sides = { a: { runId: a.id, span: pair?.a.row.id ?? 0 }, b: { runId: b.id, span: pair?.b.row.id ?? 0 } }
    return (await trpc.compare.children.query(sides)).items
  }
  const verdicts = (pairs) => pairs.map(({ key, differs }) => [key, ...differs].join(' '))

  const [call] = await below()
  expect(call).toMatchObject({ differs: ['input'], a: { run: { name: inner.slug } } })
  const steps = await below(call)
  expect(verdicts(steps).sort()).toEqual(['each input output', 'same'])
  expect(verdicts(await below(steps.find(({ key }) => key === 'each')))).toEqual([
    '[1] input output',
    '[2] presence',
    '[0]',
  ])
  await expect(below(undefined, await skein.otherOrg())).rejects.toThrow('There is no run')
})

test('a step that is alike in both runs is marked if something below it is not', async () => {
  const inner = (n) => ({ slug: 'inner', format: 1, steps: [{ name: 'make', kind: 'transform', value: { n } }] })
  const outer = agent({ steps: [{ name: 'call', kind: 'subagent', agent: 'inner' }] })
  const run = async () => ({ runId: (await skein.ok('POST', `/agents/${outer.slug}:execute`, {})).id, span: 0 })
  const differs = async (a, b) => (await skein.trpc.compare.children.query({ a, b })).items[0].differs
  await skein.deploy(inner(1), outer)
  const [first, second] = [await run(), await run()]
  await skein.deploy(inner(2))
  expect(await differs(first, second)).toEqual([])
  expect(await differs(first, await run())).toEqual(['inside'])
})
