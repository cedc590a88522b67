import { expect, test } from 'vitest'
import { inOriginalNames, inPresentNames, originalName } from '../src/index.ts'
import { identify, merge } from '../src/merge/index.ts'
import { renameAcross, renameStep } from '../src/refactor/index.ts'
import { agent, call, catalogOf, string, transform } from './support.ts'

const object = (fields, more = {}) => ({ type: 'object', fields, ...more })
const listOf = (items) => ({ type: 'array', items })
const model = (name, more) => ({ name, kind: 'llm', model: 'fast', prompt: '', ...more })
const inDrafts = (rename, own, ...callers) =>
  renameAcross({ catalog: catalogOf(), agent: own, callers, from: 'a', to: 'b', ...rename })

/** `named(key)` gives the agent and its callers as they are with the field under that name. */
function expectFollowed(rename, named) {
  const [own, ...callers] = named('b')
  expect(inDrafts(rename, ...named('a'))).toEqual({ ok: true, agent: own, callers })
}

test('a field of a result is followed, and no other of its name', () => {
  expectFollowed({ side: 'step', step: 'x', within: ['value'] }, (key) => [
    agent('own', {
      inputs: { a: object({ a: string }) },
      steps: [transform('x', { [key]: '<<input.a>>' }), transform('y', { a: 1 })],
      outputs: { all: `{{ step.x.${key}.a ?? step.y.a }}` },
    }),
  ])
})

test('a field is followed through the rounds of a loop', () => {
  expectFollowed({ side: 'step', step: 'x', within: ['value'] }, (key) => {
    const repeat = { max: 2, until: { left: `<<loop.result.${key}>>`, op: 'empty' } }
    return [
      agent('own', {
        steps: [transform('x', { [key]: `<<loop.previous.${key}>>` }, { repeat })],
        outputs: { each: `<<step.x.items[*].${key}>>`, last: `<<step.x.last.${key}>>` },
      }),
    ]
  })
})

test.each([
  ['an argument', [], (key) => ({ [key]: string }), ''],
  ['a field of an argument', ['order', 'fields'], (key) => ({ order: object({ [key]: string }) }), 'order.'],
])("%s is followed in its own tool's settings only", (_, below, paramsOf, parent) => {
  const tool = (name, key) => ({
    ...{ kind: 'http', name, params: paramsOf(key) },
    url: `https://a.test/<<arg.${parent}${key}>>`,
  })
  expectFollowed({ side: 'step', step: 'x', within: ['tools', 1, 'params', ...below] }, (key) => [
    agent('own', { steps: [model('x', { tools: [tool('one', 'a'), tool('two', key)] })] }),
  ])
})

test("a nested input is followed into loops, defaults, callers' mappings and their tools' guards", () => {
  expectFollowed({ side: 'input', within: ['order', 'fields', 'items', 'items', 'fields'] }, (key) => [
    agent('own', {
      inputs: {
        order: object(
          { a: string, items: listOf(object({ [key]: string })) },
          { default: { a: '', items: [{ [key]: '' }] } },
        ),
      },
      steps: [transform('x', { v: `<<item.${key}>> <<input.order.a>>` }, { forEach: { in: '<<input.order.items>>' } })],
      outputs: { first: `<<input.order.items[0].${key}>>` },
    }),
    agent('caller', {
      steps: [
        call('c', 'own', { order: { a: 'kept', items: [{ [key]: 'one' }, { [key]: 'two' }] } }),
        model('m', {
          tools: [{ kind: 'agent', agent: 'own', approval: { message: `<<arg.order.items[*].${key}>>` } }],
        }),
      ],
    }),
  ])
})

test('a nested field of a result is followed into the callers that it is handed up to', () => {
  expectFollowed({ side: 'step', step: 'x', within: ['output', 'ticket', 'fields'] }, (key) => [
    agent('own', {
      steps: [model('x', { output: { ticket: object({ [key]: string }) } })],
      outputs: { ticket: '<<step.x.ticket>>', a: `<<step.x.ticket.${key}>>` },
    }),
    agent('caller', { steps: [call('c', 'own')], outputs: { v: `<<step.c.ticket.${key}>> <<step.c.a>>` } }),
  ])
})

test('what could not follow is refused, with the reason', () => {
  const own = agent('own', {
    inputs: { order: object({ a: string }), other: object({ a: string }) },
    steps: [transform('either', { v: '<<input.order ?? input.other>>' })],
  })
  const rename = { side: 'input', within: ['order', 'fields'] }
  expect(inDrafts(rename, own, agent('caller', { steps: [call('c', 'own', { order: '<<input.o>>' })] })).reason).toBe(
    'The step c of caller passes a whole object as order. Map its fields one by one first',
  )
  expect(inDrafts(rename, { ...own, outputs: { v: '<<step.either.v.a>>' } }).reason).toBe(
    'In own, step.either.v.a may read this a or another one',
  )
  expect(inDrafts({ side: 'input', from: 'order', to: 'other' }, own).reason).toBe(
    'There is already an input named other',
  )
  expect(inDrafts({ side: 'input' }, own).reason).toBe('a is no longer there')
})

const live = agent('own', { inputs: { q: string, who: object({ nm: string }) }, outputs: { who: '<<input.who>>' } })
const renamed = (document, from, to, within) =>
  renameAcross({ catalog: catalogOf(live), agent: document, callers: [], side: 'input', from, to, within }).agent

test('a live name is noted once, however often it changes, and not at all once it is back', () => {
  const twice = renamed(renamed(live, 'q', 'qestion'), 'qestion', 'question')
  expect(twice.originalNames).toEqual({ inputs: { question: 'q' } })
  expect(renamed(twice, 'question', 'q')).toEqual(live)
})

test('naming a new field leaves no note, unless something stored names it', () => {
  const draft = { ...live, inputs: { ...live.inputs, a: string } }
  expect(renamed(draft, 'a', 'b').originalNames).toBeUndefined()
  const used = [{ part: 'inputs', path: 'a' }]
  expect(inDrafts({ side: 'input', used }, draft).agent.originalNames).toEqual({ inputs: { b: 'a' } })
})

test('stored values are found after a nested field and its parent are renamed, in outputs too', () => {
  const document = renamed(renamed(live, 'nm', 'name', ['who', 'fields']), 'who', 'customer')
  const stored = { q: 1, who: [{ nm: 'Ann' }] }
  expect(inPresentNames(document, 'inputs', stored)).toEqual({ q: 1, customer: [{ name: 'Ann' }] })
  expect(inOriginalNames(document, 'inputs', { q: 1, customer: [{ name: 'Ann' }] })).toEqual(stored)
  expect(inPresentNames(document, 'outputs', { who: { nm: 'Ann' } })).toEqual({ who: { name: 'Ann' } })
})

test('two inputs that swap names keep their own values', () => {
  const swapped = renamed(renamed(renamed(live, 'q', 'spare'), 'who', 'q'), 'spare', 'who')
  expect(inPresentNames(swapped, 'inputs', { q: 'of q', who: 'of who' })).toEqual({ who: 'of q', q: 'of who' })
})

test("a new step under a name that was given up does not get the renamed step's conversations", () => {
  const chat = model('chat', { history: { turns: 5 } })
  const { document } = renameStep(agent('own', { steps: [chat] }), 'chat', 'reply')
  const added = { ...document, steps: [...document.steps, chat] }
  const keys = (of) => of.steps.map(({ name }) => originalName(of, 'steps', name))
  expect(keys(added)).toEqual(['chat', 'reply'])
  expect(keys(renameStep(added, 'chat', 'sum_up').document)).toEqual(keys(added))
})

test('through any five renames and additions, each step keeps its own stored name', () => {
  const NAMES = ['a', 'b', 'c', 'd']
  const chat = (name) => model(name, { history: { turns: 1 } })
  const keysOf = (document) => document.steps.map(({ name }) => originalName(document, 'steps', name))
  let checked = 0
  function explore(document, depth) {
    const taken = document.steps.map(({ name }) => name)
    for (const free of depth === 0 ? [] : NAMES.filter((name) => !taken.includes(name))) {
      const added = { ...document, steps: [...document.steps, chat(free)] }
      for (const next of [added, ...taken.map((name) => renameStep(document, name, free).document)]) {
        expect(keysOf(next).slice(0, taken.length)).toEqual(keysOf(document))
        expect(new Set(keysOf(next)).size).toBe(next.steps.length)
        checked++
        explore(next, depth - 1)
      }
    }
  }
  explore(agent('own', { steps: [chat('a')] }), 5)
  expect(checked).toBeGreaterThan(1000)
})

test('two people who each rename a live input both keep their notes in a merge', () => {
  const base = identify(live)
  const [mine, theirs] = [renamed(live, 'q', 'question'), renamed(live, 'who', 'customer')].map((one) =>
    identify(one, base),
  )
  const { document, conflicts } = merge({ base, mine, theirs })
  expect({ conflicts, note: document.originalNames }).toEqual({
    conflicts: [],
    note: { inputs: { question: 'q', customer: 'who' } },
  })
})
