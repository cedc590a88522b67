import { expect, test } from 'vitest'
import { diff, extractSubAgent, inlineSubAgent, renameAcross, renameArm, renameStep } from '../src/refactor/index.ts'
import { agent, branch, call, catalogOf, string, transform } from './support.ts'

// one ──▶ two ──▶ three        route ─ yes ─▶ gated
const flow = agent('flow', {
  inputs: { text: string },
  steps: [
    transform('one', { v: '{{ input.text }}' }),
    transform('two', { v: '<<step.one.v>>!' }),
    transform('three', { v: '<<step.two.v>>?' }, { note: '<<step.two.v>>' }),
    branch('route', ['yes']),
    transform('gated', { v: 1 }, { when: 'route.yes', after: ['two'] }),
  ],
  outputs: { v: '<<step.three.v>>', g: '<<step.gated.v ?? step.two.v>>' },
  layout: { two: { x: 1, y: 2 } },
})

test('renaming a step follows references, after and layout, and leaves the rest alone', () => {
  const { document } = renameStep(flow, 'two', 'deux')
  expect(document).toMatchObject({
    outputs: { g: '<<step.gated.v ?? step.deux.v>>' },
    layout: { deux: { x: 1, y: 2 } },
  })
  expect([document.steps[2].value.v, document.steps[2].note, document.steps[4].after]).toEqual([
    '<<step.deux.v>>?',
    '<<step.two.v>>',
    ['deux'],
  ])
  expect(document.steps[0]).toBe(flow.steps[0])
  expect(renameStep(flow, 'two', 'one')).toEqual({ ok: false, reason: 'There is already a step named one' })
})

test('renaming an input keeps the marks that were typed', () => {
  const rename = { catalog: catalogOf(), agent: flow, callers: [], side: 'input', from: 'text', to: 'body' }
  expect(renameAcross(rename).agent.steps[0].value.v).toBe('{{ input.body }}')
})

test('renaming an arm follows when, and comparisons with the arm', () => {
  const asks = {
    name: 'asks',
    kind: 'branch',
    arms: [{ name: 'x', if: { left: '<<step.route.arm>>', op: 'in', right: ['yes', 'no'] } }],
  }
  const { steps } = renameArm({ ...flow, steps: [...flow.steps, asks] }, 'route', 'yes', 'oui').document
  expect([steps[3].arms[0].name, steps[4].when, steps[5].arms[0].if.right]).toEqual(['oui', 'route.oui', ['oui', 'no']])
})

test("renaming an arm keeps a tool's approval asking on that arm", () => {
  const approval = { if: { left: '<<step.route.arm>>', op: 'eq', right: 'yes' } }
  const asks = { name: 'asks', kind: 'llm', model: 'fast', prompt: 'go', tools: [{ kind: 'memory', approval }] }
  const { steps } = renameArm({ ...flow, steps: [...flow.steps, asks] }, 'route', 'yes', 'oui').document
  expect(steps.at(-1).tools[0].approval.if.right).toBe('oui')
})

test('renaming an output follows it through loops and other agents, but not through a pin', () => {
  const leaf = agent('leaf', { inputs: { a: { type: 'any' } }, outputs: { v: 1 } })
  const steps = [
    call('c', 'leaf', { a: 1 }, { forEach: { in: [1] } }),
    call('p', 'leaf', { a: 1 }, { revision: 1 }),
    transform('t', { v: '<<item.v>>' }, { forEach: { in: '<<step.c.items>>' } }),
  ]
  const middle = agent('middle', {
    steps,
    outputs: { v: '<<step.c.items[*].v>> <<step.p.v>> <<step.t.items[0].v>>', all: '<<step.c.items>>' },
  })
  const top = agent('top', { steps: [call('m', 'middle')], outputs: { v: '<<step.m.all[0].v>> <<step.m.v>>' } })
  const rename = { catalog: catalogOf(leaf, middle, top), agent: leaf, callers: [middle, top] }

  const { callers } = renameAcross({ ...rename, side: 'output', from: 'v', to: 'w' })
  expect(callers.map(({ outputs }) => outputs.v)).toEqual([
    '<<step.c.items[*].w>> <<step.p.v>> <<step.t.items[0].v>>',
    '<<step.m.all[0].w>> <<step.m.v>>',
  ])
  expect(callers[0].steps[2].value).toEqual({ v: '<<item.w>>' })
  const inputs = renameAcross({ ...rename, side: 'input', from: 'a', to: 'b' })
  expect(inputs.callers.map((caller) => caller.steps.map(({ input }) => input))).toEqual([
    [{ b: 1 }, { a: 1 }, undefined],
  ])
})

test('extracting infers inputs and outputs, and inlining gives the steps back', () => {
  const chain = { ...flow, steps: flow.steps.slice(0, 3), outputs: { v: '<<step.three.v>>' } }
  const { document, agent: part, step } = extractSubAgent(catalogOf(), chain, ['two'], { slug: 'my-part' })
  expect(part).toEqual(
    agent('my-part', {
      inputs: { v: string },
      steps: [transform('two', { v: '<<input.v>>!' })],
      outputs: { v: '<<step.two.v>>' },
    }),
  )
  expect([document.steps[1], document.steps[2].value]).toEqual([
    call('my_part', 'my-part', { v: '<<step.one.v>>' }),
    { v: '<<step.my_part.v>>?' },
  ])
  expect(inlineSubAgent(catalogOf(part), document, step).document).toEqual(chain)
})

test.each([
  [['one', 'three'], 'two runs between the selected steps'],
  [['route'], 'gated runs on an arm of route'],
  [['three', 'gated'], 'the step three would no longer be skipped in the same cases'],
])('extracting %j is refused', (names, reason) => {
  expect(extractSubAgent(catalogOf(), flow, names, { slug: 'part' }).reason).toContain(reason)
})

test.each([
  [{ retry: { attempts: 2 } }, {}, 'retry applies to all of part'],
  [{}, { limits: { maxCostUsd: 1 } }, 'limits of its own'],
  [{}, { steps: [{ name: 's', kind: 'state', op: 'get', key: 'k' }] }, 's keeps state'],
  [{}, { steps: [{ name: 'h', kind: 'http', url: 'https://example.com/<<context.user>>' }] }, 'would see context'],
])('inlining is refused, case %#', (settings, callee, reason) => {
  expect(
    inlineSubAgent(catalogOf(agent('part', callee)), agent('a', { steps: [call('c', 'part', {}, settings)] }), 'c')
      .reason,
  ).toContain(reason)
})

test.each([
  ['an output', { outputs: { v: '<<step.c.v>>' } }, []],
  ['a step with an alternative', {}, [transform('reader', { v: '<<step.c.v ?? "none">>' })]],
])('an input that a skipped call would have passed on stays hidden from %s after inlining', (_, more, readers) => {
  const echo = agent('echo', { inputs: { v: string }, outputs: { v: '<<input.v>>' } })
  const gated = call('c', 'echo', { v: '<<input.text>>' }, { when: 'route.yes' })
  const caller = agent('a', { inputs: { text: string }, steps: [branch('route', ['yes']), gated, ...readers], ...more })
  const { document } = inlineSubAgent(catalogOf(echo), caller, 'c')
  expect(document.steps[1]).toEqual(transform('c_input', { v: '<<input.text>>' }, { when: 'route.yes' }))
  expect(JSON.stringify(document.outputs ?? document.steps.at(-1))).toContain('<<step.c_input.v')
})

const withStep = (document, index, value) => ({
  ...document,
  steps: document.steps.with(index, { ...document.steps[index], value }),
})

test('a difference goes field by field, and ignores layout and order', () => {
  expect(diff(flow, { ...flow, steps: flow.steps.toReversed(), layout: {} })).toEqual([])
  expect(diff(flow, withStep({ ...flow, steps: flow.steps.slice(0, 4) }, 0, { v: 2 }))).toMatchObject([
    { node: 'one', type: 'changed', fields: [{ path: ['value', 'v'], before: '{{ input.text }}', after: 2 }] },
    { node: 'gated', type: 'removed' },
  ])
})
