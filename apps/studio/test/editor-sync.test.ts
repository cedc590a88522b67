import { Compiler } from '@skein/flow'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { changesBetween } from '../src/shared/code/text-changes.ts'
import { loadEditor, openTab, serverWith } from './support/editor-tab.ts'

const editors = [await loadEditor(), await loadEditor()]

const model = (name, settings = {}) => ({ name, kind: 'llm', model: 'fast', prompt: '', ...settings })
const flow = {
  format: 1,
  slug: 'flow',
  steps: [model('ask', { prompt: 'Hi' }), model('check', { prompt: '<<step.ask.output>>' })],
}

let server
let a
let b
beforeEach(() => {
  vi.useFakeTimers()
  server = serverWith(flow)
  ;[a, b] = editors.map((editor) => openTab(editor, server))
})
afterEach(async () => {
  await Promise.allSettled([a.close(), b.close()])
  vi.useRealTimers()
})

/** Each tab saves and takes in the other's edits. */
async function exchange() {
  for (const tab of [b, a, b]) await tab.sync.pull()
}

describe('groups', () => {
  const agents = new Compiler({ agents: [], models: ['fast'], knowledge: [], mcpServers: [] })
  function group(tab, names) {
    tab.edit((now) => tab.groupSteps(now, names, { context: { checked: agents.check(now), agents } }).document)
  }

  test('an edit and the selection follow a step that another tab grouped, and stay when that is undone', async () => {
    b.selectNode('ask')
    b.setStepValue('ask', ['system'], 'Theirs')
    group(a, ['ask'])
    await exchange()
    expect(server.draft.steps).toMatchObject([{ steps: [{ name: 'ask', system: 'Theirs' }] }, { name: 'check' }])
    a.undo()
    await exchange()
    await b.sync.pull()
    expect(b.getDocument().steps).toEqual([{ ...flow.steps[0], system: 'Theirs' }, flow.steps[1]])
    expect(b.getSelectedNodes()).toEqual(['ask'])
  })

  test('a step within a group that is renamed in the YAML view stays selected', () => {
    group(a, ['ask', 'check'])
    a.selectNode('ask')
    a.typeYaml(a.yaml().replaceAll('ask', 'greet'))
    expect(a.getSelectedNodes()).toEqual(['greet'])
  })
})

describe('saving', () => {
  test('steady typing is saved in few requests, without waiting for a pause', async () => {
    for (let i = 1; i <= 60; i++) {
      a.setStepValue('ask', ['prompt'], 'x'.repeat(i))
      await vi.advanceTimersByTimeAsync(100)
    }
    expect(server.version).toBe(2)
    await vi.runAllTimersAsync()
    expect(server).toMatchObject({ draft: { steps: [{ prompt: 'x'.repeat(60) }, {}] }, version: 3 })
  })

  test('a save whose answer was lost is no conflict with what is typed next, though another tab saved since', async () => {
    a.loses = 'answer'
    a.add(model('more', { prompt: 'He' }))
    await expect(a.flush()).rejects.toThrow('could not be saved')
    await b.sync.pull()
    b.setStepValue('ask', ['system'], 'Theirs')
    await b.flush()
    a.loses = undefined
    a.setStepValue('more', ['prompt'], 'Hello')
    await vi.runAllTimersAsync()
    expect(server.draft.steps).toMatchObject([{ system: 'Theirs' }, {}, { name: 'more', prompt: 'Hello' }])
    expect({ status: a.status(), kept: a.kept }).toEqual({ status: { state: 'saved' }, kept: undefined })
  })

  test.each(['flush', 'pull'])('two blank steps that were added in one place stay two after a %s', async (save) => {
    for (const tab of [a, b]) {
      tab.add(model('more'))
      tab.selectNode('more')
      await tab.sync[save]()
    }
    expect(b.stepNames(server.draft)).toEqual(['ask', 'check', 'more', 'more_2'])
    expect([a.getSelectedNodes(), b.getSelectedNodes()]).toEqual([['more'], ['more_2']])
  })

  test('two blank tools of one name stay two', async () => {
    for (const tab of [a, b]) {
      tab.setStepValue('ask', ['tools'], [{ kind: 'code', name: 'tool', source: '' }])
      await tab.flush()
    }
    expect(server.draft.steps[0].tools).toMatchObject([{ name: 'tool' }, { name: 'tool_2' }])
  })

  test('a step is not added twice when the save before a reload arrives after it', async () => {
    a.add(model('more'))
    a.loses = 'request'
    await expect(a.close()).rejects.toThrow()
    const { kept } = a
    a = openTab(editors[0], server)
    Object.assign(server, { draft: kept.sent, version: 2 })
    await a.sync.recover([{ ...kept, release() {} }])
    expect(a.stepNames(server.draft)).toEqual(['ask', 'check', 'more'])
  })

  test('the unsaved edits of two closed tabs both return', async () => {
    const leftovers = []
    for (const [tab, setting] of [
      [a, 'system'],
      [b, 'note'],
    ]) {
      tab.loses = 'request'
      tab.setStepValue('ask', [setting], setting)
      await expect(tab.close()).rejects.toThrow()
      leftovers.push({ ...tab.kept, release: vi.fn() })
    }
    a = openTab(editors[0], server)
    await a.sync.recover(leftovers)
    expect(server.draft.steps[0]).toMatchObject({ system: 'system', note: 'note' })
    expect(a.getDocument()).toEqual(server.draft)
    for (const { release } of leftovers) expect(release).toHaveBeenCalledOnce()
  })

  test.each([
    [
      'the same field',
      { ...flow, steps: flow.steps.with(0, model('ask', { prompt: 'Theirs' })) },
      ['steps', 'ask', 'prompt'],
    ],
    ['a draft too broken to draw', { steps: 3 }, []],
  ])('a conflict over %s saves nothing until the person chooses', async (_name, theirs, path) => {
    Object.assign(server, { draft: theirs, version: 2 })
    a.setStepValue('ask', ['prompt'], 'Mine')
    await expect(a.flush()).rejects.toThrow('changed elsewhere')
    expect(a.status().conflicts).toMatchObject([{ path }])
    expect(a.kept.draft.steps[0].prompt).toBe('Mine')
    expect(server.draft).toEqual(theirs)

    a.sync.resolve({ [a.status().conflicts[0].key]: 'mine' })
    await vi.runAllTimersAsync()
    expect(server.draft.steps[0].prompt).toBe('Mine')
  })
})

test('an edit that waited for the server keeps what came meanwhile, and gives way to a change of the same step', async () => {
  const base = a.getSnapshot()
  b.setStepValue('ask', ['system'], 'Theirs')
  await exchange()
  expect(a.editFrom(base, a.removeSteps(base.document, ['ask']))).toBe(false)
  expect(a.editFrom(base, a.removeSteps(base.document, ['check']))).toBe(true)
  expect(a.getDocument().steps).toMatchObject([{ name: 'ask', system: 'Theirs' }])
})

describe('undo', () => {
  test('takes back one’s own field, and leaves another tab’s field of the same step', async () => {
    a.setStepValue('ask', ['prompt'], 'Mine')
    b.setStepValue('ask', ['system'], 'Theirs')
    await exchange()
    a.undo()
    expect(a.step('ask')).toMatchObject({ prompt: 'Hi', system: 'Theirs' })
    a.redo()
    expect(a.step('ask')).toMatchObject({ prompt: 'Mine', system: 'Theirs' })
  })

  test('leaves a step that one added and another has worked on, and does not reach for an earlier edit', async () => {
    a.setStepValue('ask', ['note'], 'Earlier')
    a.add(model('more'))
    await exchange()
    await a.flush()
    await b.sync.pull()
    b.setStepValue('more', ['prompt'], 'Theirs')
    await exchange()
    a.undo()
    expect(a.getDocument()).toEqual(server.draft)
    a.undo()
    expect([a.step('ask').note, a.step('more').prompt]).toEqual([undefined, 'Theirs'])
  })

  test('finds one’s own step after a merge gave it another name', async () => {
    a.add(model('more', { prompt: 'Mine' }))
    a.selectNode('more')
    b.add(model('more', { prompt: 'Theirs' }))
    await exchange()
    expect(a.getSelectedNodes()).toEqual(['more_2'])
    a.undo()
    expect(a.getDocument().steps.slice(2)).toMatchObject([{ name: 'more', prompt: 'Theirs' }])
  })

  test('outlives a visit to another agent, but not the agent', async () => {
    a.setStepValue('ask', ['prompt'], 'Mine')
    await a.close()
    await openTab(editors[0], serverWith({ format: 1, slug: 'other' })).close()
    a = openTab(editors[0], server)
    a.undo()
    expect(a.step('ask').prompt).toBe('Hi')
    await a.close()
    a = openTab(editors[0], serverWith(flow))
    expect(a.useDocumentStore.getState()).toMatchObject({ past: [], future: [] })
  })

  test('asks before it takes back a change to several agents, and only then reaches the edit before', () => {
    const [back, again] = [vi.fn(() => true), vi.fn(() => true)]
    a.setStepValue('ask', ['prompt'], 'Mine')
    a.recordSharedChange('q to question', { key: 'question to q', start: back })
    a.undo()
    expect([back.mock.calls.length, a.step('ask').prompt]).toEqual([1, 'Mine'])
    a.recordSharedChange('question to q', { key: 'q to question', start: again })
    a.undo()
    expect(a.step('ask').prompt).toBe('Hi')
    a.redo()
    a.redo()
    expect(again).toHaveBeenCalledOnce()
  })

  test('drops an undone step from the selection, and follows an undone rename', () => {
    a.add(model('more'))
    a.selectNodes(['ask', 'more'])
    a.undo()
    expect(a.getSelectedNodes()).toEqual(['ask'])
    a.rename('ask', 'greet')
    expect(a.getSelectedNodes()).toEqual(['greet'])
    a.undo()
    expect(a.getSelectedNodes()).toEqual(['ask'])
  })
})

describe('the YAML view', () => {
  const typeLetters = (letters) => {
    for (const letter of letters) a.typeYaml(a.yaml().replace(/^descr.*/m, (line) => line + letter))
  }

  test('finishing a line keeps what the inspector and another tab did meanwhile, and the text as it was typed', async () => {
    a.typeYaml(a.yaml().replace('steps:', '# mine\ndescr\nsteps:'))
    await expect(a.flush()).rejects.toThrow('not applied yet')
    a.setStepValue('check', ['note'], 'Inspector')
    b.setStepValue('ask', ['system'], 'Other tab')
    await exchange()
    typeLetters('iption: Two words')
    await a.flush()
    expect(server.draft).toMatchObject({
      description: 'Two words',
      steps: [{ system: 'Other tab' }, { note: 'Inspector' }],
    })
    expect(a.yaml()).toMatch(/# mine\ndescription: Two words\n.*system: Other tab.*note: Inspector/s)
  })

  test('a half-typed line never reaches the draft', () => {
    a.typeYaml(`${a.yaml()}description:`)
    expect(a.useTypedYaml.getState().typed.obstacle.fault.message).toContain('description')
    expect(a.getSnapshot().draft).toEqual(flow)
  })

  test('asks when the text and the draft changed the same field', () => {
    a.typeYaml(a.yaml().replace('prompt: Hi', 'prompt: "Text'))
    a.setStepValue('ask', ['prompt'], 'Inspector')
    a.typeYaml(a.yaml().replace('"Text', '"Text"'))
    const [conflict] = a.useTypedYaml.getState().typed.obstacle.conflicts
    expect([conflict.mine, conflict.theirs, a.step('ask').prompt]).toEqual(['Text', 'Inspector', 'Inspector'])
    a.resolveYaml({ [conflict.key]: 'mine' })
    expect([a.step('ask').prompt, a.hasUnappliedYaml()]).toEqual(['Text', false])
  })

  test('changes above and below the cursor leave its line alone', () => {
    expect(changesBetween('a: 1\nb: typing\nc: 1\n', 'a: 2\nb: typing\nc: 1\nd: 4\n')).toEqual([
      { from: 3, to: 4, insert: '2' },
      { from: 20, to: 20, insert: 'd: 4\n' },
    ])
  })
})
