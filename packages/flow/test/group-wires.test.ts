import { expect, test } from 'vitest'
import { connect, edgesOf, findStep, insertOnEdge, refusalOfNode, removeEdge } from '../src/edit/index.ts'
import { Compiler, ENTRY, EXIT } from '../src/index.ts'
import { agent, branch, catalogOf, codesOf, contextOf, group, string, transform } from './support.ts'

const links = { type: 'array', items: { type: 'object', fields: { link: string } } }
const flow = (...steps) => agent('flow', { inputs: { q: string, links }, steps, outputs: {} })
const wired = (document, source, node, port?) => connect(document, source, { node, port }, contextOf(document))
const model = (name) => ({ name, kind: 'llm', model: 'fast', prompt: 'Say' })
const forEach = { in: '<<input.links>>' }
const giving = (name) => transform(name, { v: '<<input.q>>', n: 1 })

// each[ inner[ a ]  ask ]   last
const nested = flow(group('each', [group('inner', [giving('a')]), model('ask')], {}, { forEach }), model('last'))

test('a wire out of groups passes through one output of each, however often it is drawn', () => {
  const source = { node: 'a', field: 'v' }
  const { document } = wired(nested, source, 'last')
  expect(document.steps).toMatchObject([
    { outputs: { v: '<<step.inner.v>>' }, steps: [{ outputs: { v: '<<step.a.v>>' } }, {}] },
    { prompt: 'Say <<step.each.items[*].v>>' },
  ])
  expect(wired(document, source, 'last').document).toBe(document)
  expect(wired(document, source, EXIT).document).toEqual({ ...document, outputs: { v: '<<step.each.items[*].v>>' } })
  expect(codesOf(document)).toEqual([])
})

test('a whole node adds only the outputs that its wire uses', () => {
  const { document } = wired(nested, { node: 'a' }, 'ask')
  expect(findStep(document, 'inner').outputs).toEqual({ v: '<<step.a.v>>' })
})

test('beyond a loop a value is a list', () => {
  const before = flow(...nested.steps, group('more', [], {}, { forEach: { in: '' } }))
  expect(findStep(wired(before, { node: 'a', field: 'n' }, 'more').document, 'more').forEach.in).toBe(
    '<<step.each.items[*].n>>',
  )
  const file = flow(group('each', [transform('a', { f: '<<item>>' })], {}, { forEach: { in: '' } }), {
    name: 'read',
    kind: 'document',
    file: '',
  })
  expect(wired(file, { node: 'a', field: 'f' }, 'read', 'file').refusal).toContain('f does not fit file')
})

test('a wire to a step’s own group adds an output, and one from outside fills its list or orders it', () => {
  const before = flow(giving('z'), group('each', [giving('a')], { blank: '' }, { forEach: { in: '' } }))
  const each = (source) => findStep(wired(before, source, 'each').document, 'each')
  expect(each({ node: 'a', field: 'v' })).toMatchObject({ forEach: { in: '' }, outputs: { blank: '<<step.a.v>>' } })
  expect(each({ node: ENTRY })).toMatchObject({ forEach, outputs: { blank: '' } })
  expect(each({ node: 'z' })).toMatchObject({ after: ['z'], outputs: { blank: '' } })
  expect(wired(before, { node: 'a', field: 'v' }, 'each', 'for each').refusal).toBe(
    'each needs its list before its steps run',
  )
})

test('a loop’s member is wired from its group, drawn as an edge of its own, and removed alone', () => {
  const member = wired(nested, { node: 'each', loop: 'item', field: 'link' }, 'ask').document
  const both = wired(member, { node: 'each', loop: 'index' }, 'ask').document
  expect(findStep(both, 'ask').prompt).toBe('Say <<item.link>> <<index>>')
  const edges = edgesOf(both).filter(({ to }) => to === 'ask')
  expect(edges).toMatchObject([
    { from: 'each', loop: 'item' },
    { from: 'each', loop: 'index' },
  ])
  expect(findStep(removeEdge(both, edges[0]), 'ask').prompt).toBe('Say  <<index>>')
})

test('a round reads the one before', () => {
  const repeat = { until: { left: '<<loop.result.v>>', op: 'notEmpty' }, max: 2 }
  const before = flow(group('rounds', [model('ask')], { v: '<<step.ask.output>>' }, { repeat }))
  const { document } = wired(before, { node: 'rounds', loop: 'previous', field: 'v' }, 'ask')
  expect(findStep(document, 'ask').prompt).toBe('Say <<loop.previous.v>>')
  expect(edgesOf(document).map(({ id }) => id)).toEqual(['ask->rounds', 'rounds:previous->ask'])
})

test('a wire that cannot cross says why', () => {
  const deep = group('deep', [model('ask')], {}, { forEach })
  const { document } = wired(
    flow(group('each', [branch('route', ['x']), giving('a'), deep], {}, { forEach }), model('last')),
    { node: 'a', field: 'v' },
    'last',
  )
  const item = { node: 'each', loop: 'item' }
  expect([
    refusalOfNode(document, { node: 'route', arm: 'x' }, 'last'),
    refusalOfNode(document, { node: 'route', arm: 'x' }, 'each'),
    refusalOfNode(document, { node: 'last' }, 'ask'),
    refusalOfNode(document, { node: 'each' }, 'a'),
    refusalOfNode(document, item, 'last'),
    refusalOfNode(document, item, 'ask'),
  ]).toEqual([
    expect.stringContaining('An arm cannot be followed out of each'),
    expect.stringContaining('An arm cannot be followed out of each'),
    'That would make a cycle: each → last → each',
    'each has no result until all within it has ended',
    'Only the steps within each can read its item',
    'Within deep, item is that of its own loop',
  ])
})

test('what follows an approval is gated once: by its group, or beyond the approval’s group by a condition', () => {
  const ok = { name: 'ok', kind: 'approval', message: 'Go?' }
  const comment = { node: 'ok', field: 'comment' }
  const within = wired(flow(ok, group('g', [model('ask')], {}, { when: 'ok.approved' })), comment, 'ask').document
  expect(findStep(within, 'ask').when).toBeUndefined()
  const beyond = wired(flow(group('g', [ok]), model('ask')), comment, 'ask').document
  expect(findStep(beyond, 'ask').if).toEqual({ left: '<<step.g.approved>>', op: 'eq', right: true })
  expect([...codesOf(within), ...codesOf(beyond)]).toEqual([])
})

test('a wire leaves an if alone, and removing the edge clears its operand', () => {
  const before = flow(giving('a'), { ...model('ask'), if: { left: '<<step.a.n>>', op: 'eq', right: '' } })
  const { document } = wired(before, { node: 'a', field: 'v' }, 'ask')
  expect(findStep(document, 'ask').if).toEqual(before.steps[1].if)
  expect(findStep(removeEdge(document, { from: 'a', to: 'ask' }), 'ask').if.left).toBe('')
})

test('a step that is put on an edge within a group goes there', () => {
  const each = group(
    'each',
    [{ ...model('ask'), prompt: '<<item.link>>' }],
    { said: '<<step.ask.output>>' },
    { forEach },
  )
  const inserted = (edge) => insertOnEdge(flow(each, model('new')), edge, 'new', new Compiler(catalogOf())).document
  expect(inserted({ from: 'each', to: 'ask', loop: 'item' }).steps).toMatchObject([
    { steps: [{ prompt: '<<step.new.output>>' }, { prompt: 'Say <<item.link>>' }] },
  ])
  expect(inserted({ from: 'ask', to: 'each' }).steps).toMatchObject([
    { steps: [{}, { prompt: 'Say <<step.ask.output>>' }], outputs: { said: '<<step.new.output>>' } },
  ])
})
