import { expect, test } from 'vitest'
import {
  addStep,
  connect,
  copySteps,
  findStep,
  pasteSteps,
  removeBrokenUse,
  removeEdge,
  removeSteps,
  stepsRunningDifferently,
  updateStep,
} from '../src/edit/index.ts'
import { Compiler, describeProblem, ENTRY, EXIT, withValueAt } from '../src/index.ts'
import { agent, branch, call, catalogOf, string, transform } from './support.ts'

const compiler = new Compiler(catalogOf(agent('mailer', { inputs: { text: string } })))
const problemsOf = (document) => compiler.check(document).problems
const origin = { x: 0, y: 0 }

// route.billing ─▶ refund ─▶ notify      draft ─▶ review ─▶ send ─▶ log      draft ─▶ Exit
const lookup = { kind: 'http', name: 'lookup', description: 'Finds', params: { id: string } }
const document = agent('flow', {
  inputs: { question: string },
  steps: [
    branch('route', ['billing']),
    transform('refund', { sum: 1 }, { when: 'route.billing' }),
    transform('notify', { text: 'Paid <<step.refund.sum>>' }),
    {
      name: 'draft',
      kind: 'llm',
      model: 'fast',
      prompt: '<<input.question>>',
      tools: [{ ...lookup, url: 'https://example.com/<<arg.id>>' }],
    },
    { name: 'review', kind: 'approval', message: 'Send it?', after: ['draft'] },
    call('send', 'mailer', { text: '<<step.draft.output>>' }, { when: 'review.approved' }),
    transform('log', {}, { after: ['send'] }),
  ],
  outputs: { reply: '<<step.draft.output>>' },
})
const without = (step, path) => updateStep(document, step, (before) => withValueAt(before, path, undefined))

test('the agent starts without a problem', () => {
  expect(problemsOf(document)).toEqual([])
})

const NO_DRAFT = 'There is no step draft. Read another step, or remove the reference.'
const CHOOSE = 'Choose another arm, or remove the condition.'

test.each([
  [
    'a step',
    removeSteps(document, ['draft', ENTRY, EXIT]),
    [
      'flow, step review, after: There is no step draft. Wait for another step, or for none.',
      `flow, step send, input.text: ${NO_DRAFT}`,
      `flow, outputs.reply: ${NO_DRAFT}`,
    ],
  ],
  ['a branch', removeSteps(document, ['route']), [`flow, step refund, when: There is no step route. ${CHOOSE}`]],
  ['an approval', removeSteps(document, ['review']), [`flow, step send, when: There is no step review. ${CHOOSE}`]],
  ['an arm', without('route', ['arms', 0]), [`flow, step refund, when: route has no arm billing. ${CHOOSE}`]],
  [
    'an input',
    { ...document, inputs: undefined },
    ['flow, step draft, prompt: input has no field question. Read another field, or remove the reference.'],
  ],
  [
    "a tool's parameter",
    without('draft', ['tools', 0, 'params']),
    ['flow, step draft, tools[0].url: arg has no field id. Read another field, or remove the reference.'],
  ],
  [
    'the branch from a paste',
    pasteSteps(agent('flow'), copySteps(document, ['refund']), origin).document,
    [`flow, step refund, when: There is no step route. ${CHOOSE}`],
  ],
])('deleting %s leaves errors that say how to mend them, and each can be removed', (_what, deleted, expected) => {
  const problems = problemsOf(deleted)
  expect(problems.map(describeProblem)).toEqual(expected)
  const left = problemsOf(problems.reduce(removeBrokenUse, deleted))
  expect(left.filter(({ code }) => code.startsWith('unknown-'))).toEqual([])
})

test('removing one broken use leaves the other alternatives, references and arms', () => {
  const step = transform(
    't',
    { v: '<<step.gone.v ?? input.question>> and <<step.gone.w>>' },
    { when: { all: [{ any: ['route.billing', 'route.sales'] }, 'review.approved'] } },
  )
  const broken = { ...document, steps: [...document.steps, step] }
  const [first, , arm] = problemsOf(broken)
  expect(findStep([first, arm].reduce(removeBrokenUse, broken), 't')).toMatchObject({
    value: { v: '<<input.question>> and <<step.gone.w>>' },
    when: { all: ['review.approved', 'route.billing'] },
  })
})

test.each([
  [{ from: 'draft', to: EXIT }, 'empty-value', 'outputs.reply'],
  [{ from: ENTRY, to: 'draft' }, 'empty-value', 'prompt'],
  [{ from: 'draft', to: 'send' }, 'missing-input', 'input.text'],
])('deleting the wire %j reports what it emptied', (edge, code, field) => {
  expect(problemsOf(removeEdge(document, edge))).toMatchObject([{ code, field }])
})

test('a revision that exists is not warned of empty values', () => {
  expect(compiler.check({ ...document, outputs: { reply: '' } }, { isStored: true }).problems).toEqual([])
})

test('the steps that a deleted wire ungates are known', () => {
  const changedBy = (edge) => stepsRunningDifferently(document, removeEdge(document, edge))
  expect(changedBy({ from: 'refund', to: 'notify' })).toEqual(['notify'])
  expect(changedBy({ from: 'route', arm: 'billing', to: 'refund' })).toEqual(['refund', 'notify'])
  expect(changedBy({ from: 'send', to: 'log' })).toEqual([])
})

test('a new step does not inherit the readers of a deleted one', () => {
  expect(addStep(removeSteps(document, ['route']), branch('route', ['billing'])).name).toBe('route_2')
  const read = agent('flow', { steps: [transform('a')], outputs: { v: '<<step.a_2>>' } })
  const clip = { steps: [transform('a', { v: '<<step.a_3>>' })] }
  expect(pasteSteps(read, clip, origin).names).toEqual(['a_4'])
})

test('a wire takes the place of a reference to a deleted step', () => {
  const deleted = removeSteps(document, ['draft'])
  const knowledge = { checked: compiler.check(deleted), agents: compiler }
  const wired = connect(deleted, { node: ENTRY, field: 'question' }, { node: EXIT }, knowledge).document
  expect(wired.outputs).toEqual({ reply: '<<input.question>>' })
})
