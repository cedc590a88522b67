import { expect, test } from 'vitest'
import { addStep, removeSteps, updateStep } from '../src/edit/index.ts'
import { withValueAt } from '../src/index.ts'
import { identify, merge } from '../src/merge/index.ts'
import { renameAcross, renameStep } from '../src/refactor/index.ts'
import { catalogOf } from './support.ts'

const model = (name, settings = {}) => ({ name, kind: 'llm', model: 'fast', prompt: '', ...settings })
const tool = (name) => ({ kind: 'code', name, source: 'return 1' })

// ask ──▶ check
const flow = {
  format: 1,
  slug: 'flow',
  inputs: { q: { type: 'string' } },
  steps: [
    model('ask', { prompt: '<<input.q>>', tools: [tool('one')] }),
    model('check', { prompt: '<<step.ask.output>>' }),
  ],
  outputs: { reply: '<<step.check.output>>' },
}

const set = (name, path, value) => (document) => updateStep(document, name, (step) => withValueAt(step, path, value))
const add = (step, at?) => (document) => addStep(document, step, at).document
const rename = (from, to) => (document) => renameStep(document, from, to).document
const renameField = (side, from, to) => (agent) =>
  renameAcross({ catalog: catalogOf(), agent, callers: [], side, from, to }).agent

/** Each side's edits are seen only by their result, as another tab's are. */
function merged(ours, others, choices?) {
  const base = identify(flow)
  const [mine, theirs] = [ours, others].map((edits) =>
    identify(
      edits.reduce((document, edit) => edit(document), flow),
      base,
    ),
  )
  const asked = merge({ base, mine, theirs })
  if (!choices) return asked
  return merge(
    { base, mine, theirs },
    { choices: Object.fromEntries(asked.conflicts.map(({ key }, i) => [key, choices[i]])) },
  )
}

/** For edits that do not conflict, whichever side made which. */
function expectMerged(ours, others, expected) {
  for (const { document, conflicts } of [merged(ours, others), merged(others, ours)]) {
    expect(conflicts).toEqual([])
    expect(document).toMatchObject(expected)
  }
}

test('two fields of one step are both kept', () => {
  expectMerged([set('ask', ['prompt'], 'A')], [set('ask', ['system'], 'B')], {
    steps: [{ prompt: 'A', system: 'B' }, {}],
  })
})

test('one field changed in two ways is a conflict until a side is chosen', () => {
  const edits = [[set('ask', ['prompt'], 'A'), set('ask', ['note'], 'Kept')], [set('ask', ['prompt'], 'B')]]
  expect(merged(...edits).conflicts).toMatchObject([{ path: ['steps', 'ask', 'prompt'], mine: 'A', theirs: 'B' }])
  expect(merged(...edits, ['theirs'])).toMatchObject({
    document: { steps: [{ prompt: 'B', note: 'Kept' }, {}] },
    conflicts: [],
  })
})

test('a rename and an edit are an edit of the renamed step, and new references follow', () => {
  expectMerged(
    [rename('ask', 'greet'), set('greet', ['note'], 'A')],
    [set('ask', ['system'], 'B'), set('check', ['prompt'], 'Is <<step.ask.output>> right?')],
    { steps: [{ name: 'greet', note: 'A', system: 'B' }, { prompt: 'Is <<step.greet.output>> right?' }] },
  )
})

test('an edit follows a rename, though a new step has taken the old name', () => {
  expectMerged([rename('check', 'judge'), add(model('check'))], [set('check', ['system'], 'B')], {
    steps: [{}, { name: 'judge', system: 'B' }, expect.not.objectContaining({ system: 'B' })],
  })
})

test('renamed inputs and outputs take the other side’s edits along', () => {
  expectMerged(
    [renameField('input', 'q', 'question'), renameField('output', 'reply', 'answer')],
    [set('ask', ['prompt'], 'Say <<input.q>>'), (now) => withValueAt(now, ['outputs', 'reply'], '<<input.q>>')],
    {
      inputs: { question: {} },
      steps: [{ prompt: 'Say <<input.question>>' }, {}],
      outputs: { answer: '<<input.question>>' },
    },
  )
})

test('two names for one step are a conflict, and references take the chosen one', () => {
  const edits = [[rename('ask', 'greet')], [rename('ask', 'open')]]
  expect(merged(...edits).conflicts).toMatchObject([{ mine: 'greet', theirs: 'open' }])
  expect(merged(...edits, ['theirs']).document.steps).toMatchObject([
    { name: 'open' },
    { prompt: '<<step.open.output>>' },
  ])
})

test('a step’s conversations go with the name that is chosen', () => {
  const remembering = set('ask', ['history'], { turns: 5 })
  const { document } = merged([remembering, rename('ask', 'greet')], [remembering, rename('ask', 'open')], ['theirs'])
  expect(document.originalNames).toEqual({ steps: { open: 'ask' } })
})

test('two new steps of one name are both kept, apart, each with its own readers', () => {
  const at = { x: 0, y: 0 }
  const side = (prompt, reader) => [add(model('llm', { prompt }), at), set(reader, ['system'], '<<step.llm.output>>')]
  const { document, conflicts } = merged(side('A', 'ask'), side('B', 'check'))
  expect(conflicts).toEqual([])
  expect(document.steps).toMatchObject([
    { system: '<<step.llm_2.output>>' },
    { system: '<<step.llm.output>>' },
    { name: 'llm', prompt: 'B' },
    { name: 'llm_2', prompt: 'A' },
  ])
  expect(document.layout.llm_2).not.toEqual(document.layout.llm)
})

test('a step that one side removed and the other edited is a conflict', () => {
  const edits = [[(now) => removeSteps(now, ['ask'])], [set('ask', ['system'], 'B')]]
  expect(merged(...edits).conflicts).toMatchObject([{ path: ['steps', 'ask'], mine: undefined }])
  expect(merged(...edits, ['mine']).document.steps).toMatchObject([{ name: 'check' }])
  expect(merged(...edits, ['theirs']).document.steps).toMatchObject([{ name: 'ask', system: 'B' }, { name: 'check' }])
})

test('a step that one side removed and the other renamed is a conflict', () => {
  const edits = [[(now) => removeSteps(now, ['ask'])], [rename('ask', 'reply')]]
  expect(merged(...edits).conflicts).toMatchObject([{ path: ['steps', 'reply'], mine: undefined }])
  expect(merged(...edits, ['mine']).document.steps).toMatchObject([{ name: 'check' }])
  expect(merged(...edits, ['theirs']).document.steps).toMatchObject([
    { name: 'reply' },
    { prompt: '<<step.reply.output>>' },
  ])
})

test('a step that was added in the place of a deleted one does not get its edits', () => {
  const replace = [(now) => removeSteps(now, ['check']), add(model('other', { prompt: 'New' }))]
  expect(merged(replace, [set('check', ['system'], 'B')]).conflicts).toMatchObject([{ path: ['steps', 'check'] }])
})

test('tools merge one by one, through a rename too', () => {
  const edit = set('ask', ['tools', 0, 'source'], 'return 2')
  expectMerged([edit], [set('ask', ['tools', 1], tool('two'))], {
    steps: [{ tools: [{ source: 'return 2' }, { name: 'two' }] }, {}],
  })
  expectMerged([edit], [set('ask', ['tools', 0, 'name'], 'uno')], {
    steps: [{ tools: [{ name: 'uno', source: 'return 2' }] }, {}],
  })
})

test('two new tools of one name are both kept, and never made into one', () => {
  const addTool = (settings) => set('ask', ['tools', 1], { ...tool('tool'), ...settings })
  const { document, conflicts } = merged([addTool({ source: 'return 2' })], [addTool({ description: 'Theirs' })])
  expect(conflicts).toEqual([])
  expect(document.steps[0].tools).toEqual([
    tool('one'),
    { ...tool('tool'), description: 'Theirs' },
    { ...tool('tool_2'), source: 'return 2' },
  ])
  expectMerged([addTool({})], [addTool({})], { steps: [{ tools: [tool('one'), tool('tool')] }, {}] })
})

test('two new arms of one name are both kept, each with the steps that run on it', () => {
  const arm = (name, right) => ({ name, if: { left: '<<input.q>>', op: 'eq', right } })
  const base = identify(add({ name: 'route', kind: 'branch', arms: [arm('yes', 1)] })(flow))
  const side = (right, gated) =>
    identify(set(gated, ['when'], 'route.arm')(set('route', ['arms', 1], arm('arm', right))(base.document)), base)
  const { document, conflicts } = merge({ base, mine: side(2, 'ask'), theirs: side(3, 'check') })
  expect(conflicts).toEqual([])
  expect(document.steps).toMatchObject([
    { when: 'route.arm_2' },
    { when: 'route.arm' },
    { arms: [arm('yes', 1), arm('arm', 3), arm('arm_2', 2)] },
  ])
})

test("an edit follows a renamed tool beside a new one, and never goes to a tool that took a removed one's place", () => {
  const edit = set('ask', ['tools', 0, 'description'], 'Mine')
  const other = { ...tool('two'), source: 'return 2' }
  expectMerged([edit], [set('ask', ['tools'], [tool('uno'), other])], {
    steps: [{ tools: [{ name: 'uno', description: 'Mine' }, other] }, {}],
  })
  expect(merged([edit], [set('ask', ['tools'], [other])]).conflicts).toMatchObject([
    { path: ['steps', 'ask', 'tools', 'one'], theirs: undefined },
  ])
})

test('two gates are never mixed', () => {
  const { conflicts } = merged(
    [set('check', ['when'], { any: ['a.x', 'a.y'] })],
    [set('check', ['when'], { all: ['a.x', 'b.x'] })],
  )
  expect(conflicts).toMatchObject([{ path: ['steps', 'check', 'when'] }])
})

test('removing the last tool keeps one that the other side added', () => {
  expectMerged([set('ask', ['tools'], undefined)], [set('ask', ['tools', 1], { ...tool('two'), source: '2' })], {
    steps: [{ tools: [{ name: 'two' }] }, {}],
  })
})

test('taking back the only noted rename keeps the note of the other side’s rename', () => {
  const remembering = { ...flow, steps: flow.steps.map((step) => ({ ...step, history: { turns: 5 } })) }
  const base = identify(rename('ask', 'greet')(remembering))
  const [mine, theirs] = [rename('greet', 'ask'), rename('check', 'judge')].map((edit) =>
    identify(edit(base.document), base),
  )
  const { document, conflicts } = merge({ base, mine, theirs })
  expect({ conflicts, noted: document.originalNames }).toEqual({ conflicts: [], noted: { steps: { judge: 'check' } } })
})

test('an edit follows a renamed field of a step, and never goes to another field in its place', () => {
  const base = identify(add({ name: 'shape', kind: 'transform', value: { x: 'Old', y: 1 } })(flow))
  const side = (value) => identify(set('shape', ['value'], value)(base.document), base)
  const [edited, renamed] = [side({ x: 'New', y: 1 }), side({ text: 'Old', y: 1 })]
  for (const sides of [
    { mine: edited, theirs: renamed },
    { mine: renamed, theirs: edited },
  ]) {
    const { document, conflicts } = merge({ base, ...sides })
    expect({ conflicts, value: document.steps[2].value }).toEqual({ conflicts: [], value: { text: 'New', y: 1 } })
  }
  expect(merge({ base, mine: edited, theirs: side({ other: '', y: 1 }) }).conflicts).toMatchObject([
    { path: ['steps', 'shape', 'value', 'x'], theirs: undefined },
  ])
})

test('a step that one side wires to an arm follows the other side’s rename of it', () => {
  const arms = [{ name: 'yes', if: { left: '<<input.q>>', op: 'notEmpty' } }]
  const base = identify(add({ name: 'route', kind: 'branch', arms })(flow))
  const [wired, renamed] = [set('ask', ['when'], 'route.yes'), set('route', ['arms', 0, 'name'], 'filled')].map(
    (edit) => identify(edit(base.document), base),
  )
  for (const sides of [
    { mine: wired, theirs: renamed },
    { mine: renamed, theirs: wired },
  ])
    expect(merge({ base, ...sides })).toMatchObject({
      conflicts: [],
      document: { steps: [{ when: 'route.filled' }, {}, { arms: [{ name: 'filled' }] }] },
    })
})
