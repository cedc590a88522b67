import { expect, test } from 'vitest'
import {
  connect,
  findStep,
  inputsOf,
  inputThatFits,
  nameForOperation,
  updateStep,
  withRequiredObjects,
} from '../src/edit/index.ts'
import { Compiler, ENTRY, typeOfValue, withValueAt } from '../src/index.ts'
import { identify, merge } from '../src/merge/index.ts'
import { extractSubAgent, inlineSubAgent, renameStep, withDrafts } from '../src/refactor/index.ts'
import { agent, catalogOf, string, transform } from './support.ts'

const optional = (field) => ({ ...field, required: false })
const object = (fields) => ({ type: 'object', fields })
const integer = { type: 'integer' }

const create = {
  name: 'create',
  summary: 'Create an issue',
  effect: 'once',
  input: {
    repo: string,
    dry: optional({ type: 'boolean' }),
    body: object({
      title: string,
      milestone: optional(integer),
      state: optional({ ...string, enum: ['open', 'closed'] }),
      author: optional(object({ login: string })),
    }),
  },
  result: object({ body: object({ number: integer, user: object({ 'avatar-url': string }) }) }),
}
const send = { ...create, input: { text: optional(string), html: optional(string) }, exactlyOneOf: ['text', 'html'] }
const catalog = { ...catalogOf(), connections: { hub: { kind: 'openapi', operations: { create, send }, lacks: {} } } }
const agents = new Compiler(catalog)

const inputs = { title: string, milestone: integer, count: integer }
const action = (input?, operation = 'create') => ({ name: 'file', kind: 'action', connection: 'hub', operation, input })
const flowOf = (...steps) => agent('flow', { inputs, steps })

test.each([
  [action(), ['repo', 'body.title']],
  [action({ body: { author: {}, milestone: 1 } }), ['repo', 'body.title', 'body.milestone', 'body.author.login']],
  [action({ body: '<<input.all>>', colour: 'red' }), ['repo', 'body', 'colour']],
  [action('<<input.all>>'), ['input']],
  [action({ body: { title: 'x' } }, 'unloaded'), ['body.title']],
  [action({}, 'send'), ['text', 'html']],
  [action({ html: 'x' }, 'send'), ['html']],
])('an action has ports for what is required or written: %j', (step, names) => {
  expect(inputsOf(flowOf(step), 'file', agents).ports.map(({ name }) => name)).toEqual(names)
})

test.each([
  ['count', 'body.title', { body: { title: '<<input.count>>' } }],
  ['title', undefined, { body: { title: '<<input.title>>' } }],
  ['milestone', undefined, { body: { milestone: '<<input.milestone>>' } }],
  // An optional input is filled only by its name.
  ['count', undefined, { repo: '<<input.count>>' }],
  [undefined, undefined, { body: { title: '<<input.title>>', milestone: '<<input.milestone>>' } }],
])('a wire from %s to %s of an action gives %j', (field, port, input) => {
  const flow = flowOf(action())
  const { document } = connect(
    flow,
    { node: ENTRY, field },
    { node: 'file', port },
    { checked: agents.check(flow), agents },
  )
  expect(findStep(document, 'file').input).toEqual(input)
})

test('a wire that fits only optional inputs offers them, nested ones too, and fills the one that is named', () => {
  const flow = flowOf(action({ repo: 'shop', body: { title: 'x' } }))
  const wire = (port?) =>
    connect(flow, { node: ENTRY, field: 'count' }, { node: 'file', port }, { checked: agents.check(flow), agents })
  const offered = wire().choices.map(({ name }) => name)
  expect([offered[0], offered.at(-1)]).toEqual(['body.milestone', 'body.author.login'])
  expect(offered).not.toContain('dry')
  expect(findStep(wire('body.author.login').document, 'file').input.body).toEqual({
    title: 'x',
    author: { login: '<<input.count>>' },
  })
})

test.each([
  ['PostRefunds', 'Create a refund.', 'create_refund'],
  ['sheets.values.append', 'Appends values to a spreadsheet.', 'appends_values'],
  ['GetRefunds', 'Returns a list of all refunds that you have created before', 'get_refunds'],
  ['GET /v1/orders/{id}', '', 'v1_orders_id'],
  ['2', '', 'action'],
])('a step for %s is given a short name', (name, summary, expected) => {
  expect(nameForOperation({ name, summary })).toBe(expected)
})

test('another operation keeps the values that it has a fitting place for', () => {
  const written = { repo: 'shop', owner: 'acme', dry: 'yes', body: { milestone: 3, state: 'gone', author: { id: 1 } } }
  expect(inputThatFits(written, create.input, typeOfValue)).toEqual({ repo: 'shop', body: { milestone: 3 } })
  expect(withRequiredObjects({ repo: 'shop' }, create.input)).toEqual({ repo: 'shop', body: {} })
})

test('an action is extracted, inlined and renamed with its nested references, and stays typed', () => {
  const flow = {
    ...flowOf(
      transform('draft', { title: '<<input.title>>' }),
      action({ repo: 'shop', body: { title: '<<step.draft.title>>' } }),
    ),
    outputs: { number: '<<step.file.body.number>>', user: '<<step.file.body.user>>' },
  }
  const extracted = extractSubAgent(catalog, flow, ['file'], { slug: 'filer' })
  const both = withDrafts(catalog, [extracted.agent])
  const inlined = inlineSubAgent(both, extracted.document, extracted.document.steps[1].name)
  for (const document of [extracted.document, inlined.document, renameStep(flow, 'draft', 'note').document]) {
    const { problems, outputs } = new Compiler(both).check(document)
    expect({ problems, outputs }).toEqual({ problems: [], outputs: agents.check(flow).outputs })
  }
})

test('two people edit two tools of one operation, and each adds a third', () => {
  const tool = (name?) => ({ kind: 'action', connection: 'hub', operation: 'create', ...(name && { name }) })
  const base = identify(flowOf({ name: 'ask', kind: 'llm', model: 'fast', prompt: '', tools: [tool(), tool('again')] }))
  const edited = (index, repo) => {
    const change = (step) =>
      withValueAt(
        { ...step, tools: [...step.tools, { ...tool('third'), description: repo }] },
        ['tools', index, 'input', 'repo'],
        repo,
      )
    return identify(updateStep(base.document, 'ask', change), base)
  }
  const { document, conflicts } = merge({ base, mine: edited(0, 'mine'), theirs: edited(1, 'theirs') })
  expect(conflicts).toEqual([])
  expect(document.steps[0].tools.map(({ name, input }) => [name, input?.repo])).toEqual([
    [undefined, 'mine'],
    ['again', 'theirs'],
    ['third', undefined],
    ['third_2', undefined],
  ])
})
