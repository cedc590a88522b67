import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  addStep,
  clipToText,
  connect,
  copySteps,
  edgesOf,
  findStep,
  insertOnEdge,
  isDrawable,
  pasteSteps,
  readClip,
  removeEdge,
  removeSteps,
} from '../src/edit/index.ts'
import { Compiler, ENTRY, EXIT, newStep } from '../src/index.ts'
import { agent, branch, call, catalogOf, string, transform } from './support.ts'

const number = { type: 'number' }
const scorer = agent('scorer', {
  inputs: { text: string, weight: { ...number, required: false } },
  outputs: { verdict: 'Fine: <<input.text>>', score: '<<input.weight ?? 1>>' },
})
const compiler = new Compiler(catalogOf(scorer))
const inputs = {
  message: string,
  count: number,
  tone: { ...string, enum: ['calm', 'very angry', 'other'] },
  scan: { type: 'file' },
}
const flow = (steps, outputs = {}) => agent('flow', { inputs, steps, outputs })

const wire = (document, source, target) =>
  connect(document, source, target, { checked: compiler.check(document), agents: compiler })
const wired = (document, source, target) => findStep(wire(document, source, target).document, target.node)
const input = (field) => ({ node: ENTRY, field })
const edgeIds = (document) => edgesOf(document).map(({ id }) => id)
const origin = { x: 0, y: 0 }

test('a new step gets a free name', () => {
  const document = flow([transform('a_b'), transform('a_b_2')])
  expect(addStep(document, transform('a-b')).name).toBe('a_b_3')
  expect(addStep(document, transform('constructor'), { x: 1.4, y: 2 }).document.layout).toEqual({
    constructor: { x: 1, y: 2 },
  })
})

describe('a wire', () => {
  const calling = flow([call('s', 'scorer')])

  test('fills the field that it is dropped on, if it fits', () => {
    expect(wired(calling, input('count'), { node: 's', port: 'text' }).input).toEqual({ text: '<<input.count>>' })
    expect(wire(calling, input('message'), { node: 's', port: 'weight' }).refusal).toBe(
      'message does not fit weight, which takes number: it is a string',
    )
  })

  test('on a node takes a free field of its own type, and overwrites none', () => {
    expect(wired(calling, input('count'), { node: 's' }).input).toEqual({ weight: '<<input.count>>' })
    const full = flow([call('s', 'scorer', { text: 'mine' })])
    expect(wire(full, input('message'), { node: 's' }).refusal).toBe('s has no free field that fits message')
  })

  test('adds to a prompt, attaches a file, and adds a key to a transform', () => {
    const document = flow([{ ...newStep('llm', 'ask'), prompt: 'Answer:' }, transform('t', { message: 1 })])
    expect(wired(document, input('message'), { node: 'ask' }).prompt).toBe('Answer: <<input.message>>')
    expect(wired(document, input('scan'), { node: 'ask' })).toMatchObject({
      prompt: 'Answer:',
      attachments: ['<<input.scan>>'],
    })
    expect(wired(document, input('message'), { node: 't' }).value).toEqual({
      message: 1,
      message_2: '<<input.message>>',
    })
  })

  test('gives a blank branch an arm for each choice but the last', () => {
    expect(wired(flow([newStep('branch', 'route')]), input('tone'), { node: 'route' }).arms).toEqual([
      { name: 'calm', if: { left: '<<input.tone>>', op: 'eq', right: 'calm' } },
      { name: 'very_angry', if: { left: '<<input.tone>>', op: 'eq', right: 'very angry' } },
    ])
  })

  test('joins paths that may be skipped with ??, and replaces any other value', () => {
    const steps = [branch('r', ['x']), transform('a', { v: 1 }, { when: 'r.x' }), transform('b', { v: 2 })]
    const joined = wire(flow(steps, { v: '{{ step.a.v ?? 0 }}' }), { node: 'b', field: 'v' }, { node: EXIT })
    expect(joined.document.outputs).toEqual({ v: '{{ step.a.v ?? step.b.v ?? 0 }}' })
    const replaced = wire(flow(steps, { v: '<<step.b.v>>' }), { node: 'a', field: 'v' }, { node: EXIT, port: 'v' })
    expect(replaced.document.outputs).toEqual({ v: '<<step.a.v>>' })
  })

  test('between whole nodes maps by name, or else sets the order', () => {
    const document = flow([
      transform('a', { other: 'x', text: 'y' }),
      call('s', 'scorer'),
      call('full', 'scorer', { text: 'x', weight: 1 }),
    ])
    expect(wired(document, { node: 'a' }, { node: 's' }).input).toEqual({ text: '<<step.a.text>>' })
    expect(wired(document, { node: 'a' }, { node: 'full' }).after).toEqual(['a'])
  })

  test('from an approval gates its target', () => {
    const document = flow([{ ...newStep('approval', 'ok'), data: 'x' }, transform('t')])
    expect(wired(document, { node: 'ok', field: 'data' }, { node: 't' }).when).toBe('ok.approved')
  })

  test('that would close a cycle is refused with the chain', () => {
    const document = flow([transform('a'), transform('b', {}, { after: ['a'] }), transform('c', { v: '<<step.b>>' })])
    expect(wire(document, { node: 'c', field: 'v' }, { node: 'a' }).refusal).toBe(
      'That would make a cycle: a → b → c → a',
    )
  })
})

describe('removing', () => {
  const steps = [
    branch('r', ['x', 'y']),
    transform('a', { v: 'x' }, { onError: 'continue' }),
    transform(
      't',
      { text: 'Was <<step.a.v>>!', either: '{{step.a.v ?? input.message ?? "none"}}', why: '<<error.a.message>>' },
      { when: { any: ['r.x', 'r.y'] }, after: ['a'] },
    ),
    call('s', 'scorer', { text: '<<step.a.v>>' }),
  ]
  const document = flow(steps, { v: '<<step.a.v>>' })

  test('an edge takes its own references and no others', () => {
    const { value, after } = findStep(removeEdge(document, { from: 'a', to: 't' }), 't')
    expect(value).toEqual({ text: 'Was !', either: '{{input.message ?? "none"}}', why: '<<error.a.message>>' })
    expect(after).toBeUndefined()
    expect(findStep(removeEdge(document, { from: 'r', to: 't', arm: 'x' }), 't').when).toBe('r.y')
  })

  test('by a cut, and pasting back, restores every edge', () => {
    const pasted = pasteSteps(removeSteps(document, ['a']), copySteps(document, ['a']), origin).document
    expect(edgeIds(pasted).sort()).toEqual(edgeIds(document).sort())
  })
})

describe('a step put on an edge', () => {
  const ends = [transform('a', { v: '<<input.message>>' }), transform('b', { v: 'Got <<step.a.v>>' })]
  const inserted = (step) => insertOnEdge(flow([...ends, step]), { from: 'a', to: 'b' }, step.name, compiler).document

  test('takes what the edge carried, and feeds its target', () => {
    expect(inserted(call('s', 'scorer')).steps.slice(1)).toMatchObject([
      { value: { v: 'Got <<step.s.verdict>>' } },
      { input: { text: '<<step.a.v>>' } },
    ])
  })

  test('gates the target if it has arms', () => {
    expect(inserted(newStep('approval', 'ok')).steps.slice(1)).toMatchObject([
      { value: { v: 'Got <<step.a.v>>' }, when: 'ok.approved' },
      { message: '<<step.a.v>>' },
    ])
  })
})

describe('pasting', () => {
  const document = flow([
    transform('a', { v: '<<input.message>>' }),
    transform('a_2', { v: '{{ step.a.v }} <<step.z.v>>' }, { after: ['a'] }),
    transform('z', { v: 1 }),
  ])
  const clip = readClip(clipToText(copySteps(document, ['a', 'a_2'])))

  test('gives free names, and references among the pasted follow', () => {
    const pasted = pasteSteps(document, clip, origin)
    expect(pasted.names).toEqual(['a_3', 'a_4'])
    expect(findStep(pasted.document, 'a_4')).toMatchObject({
      value: { v: '{{ step.a_3.v }} <<step.z.v>>' },
      after: ['a_3'],
    })
  })

  test('brings the inputs that the steps read', () => {
    expect(pasteSteps(agent('other'), clip, origin).document.inputs).toEqual({ message: string })
  })

  test('reads text as editors save it, and refuses what is no step', () => {
    expect(readClip(`\uFEFF${clipToText(clip).replaceAll('\n', '\r\n')}`)).toEqual(clip)
    expect(readClip('{"name": "t", "kind": "transform", "value": {}}').steps).toEqual([transform('t')])
    for (const text of ['Hello', '', 'steps: 3', '- { name: t, kind: nope }'])
      expect(() => readClip(text)).toThrow('Expected steps')
  })
})

test.each([
  [true, flow([transform('t', {}, { retry: { attempts: 0.5 }, stray: 1 })])],
  [true, flow([transform('t', {}, { when: 'no dot' })])],
  [false, flow([transform('t'), transform('t')])],
  [false, flow([{ name: 't', kind: 'branch' }])],
  [false, flow([{ name: 't', kind: 'nope' }])],
  [false, flow([transform(ENTRY)])],
  [false, null],
])('isDrawable is %s for %j', (expected, draft) => {
  expect(isDrawable(draft)).toBe(expected)
})

test('no series of wires makes a cycle or a misfit, and deleting an edge removes exactly that edge', {
  timeout: 60_000,
}, () => {
  const steps = [
    call('s', 'scorer'),
    call('u', 'scorer'),
    transform('t', { n: 1 }),
    newStep('branch', 'r'),
    newStep('approval', 'ok'),
  ]
  const nodes = [ENTRY, EXIT, ...steps.map(({ name }) => name)]
  const sources = [
    ...Object.keys(inputs).map(input),
    ...[ENTRY, 's', 'u', 't', 'r', 'ok'].map((node) => ({ node })),
    ...['s', 'u'].flatMap((node) => ['verdict', 'score'].map((field) => ({ node, field }))),
    { node: 'r', arm: 'otherwise' },
    { node: 'ok', arm: 'approved' },
  ]
  const target = fc.record({
    node: fc.constantFrom(...nodes),
    port: fc.constantFrom(undefined, 'text', 'weight', 'data'),
  })
  const wires = fc.array(fc.tuple(fc.constantFrom(...sources), target), { minLength: 4, maxLength: 15 })
  fc.assert(
    fc.property(wires, (drawn) => {
      const document = drawn.reduce((now, [from, to]) => wire(now, from, to).document ?? now, flow(steps))
      const mapped = compiler
        .check(document)
        .problems.filter(({ code, step }) => code === 'cycle' || (code === 'type-mismatch' && step !== 'r'))
      expect(mapped).toEqual([])
      for (const edge of edgesOf(document)) {
        expect(edgeIds(removeEdge(document, edge)).sort()).toEqual(
          edgeIds(document)
            .filter((id) => id !== edge.id)
            .sort(),
        )
      }
    }),
    { seed: 5, numRuns: 60 },
  )
})
