import { ENTRY, EXIT } from '@skein/flow'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { loadEditor, openTab, serverWith } from './support/editor-tab.ts'

/*
 * Two tabs edit one draft at random. Each edit writes a mark that no other does, so a lost edit is a missing mark.
 * A mark may go only when someone overwrites or deletes it, undoes their own, or chooses the other side of a conflict.
 */

const editors = [await loadEditor(), await loadEditor()]
const marksIn = (value) => JSON.stringify(value ?? '').match(/mark\d+/g) ?? []
const missingFrom = (after, before) => marksIn(before).filter((mark) => !marksIn(after).includes(mark))
const pick = (list, n) => list[n % list.length]
const draftOf = (tab) => tab.getSnapshot().draft

const NO_AGENTS = { agents: [], models: [], knowledge: [], mcpServers: [] }
const START = {
  format: 1,
  slug: 'flow',
  inputs: { task: { type: 'string' } },
  steps: [
    { name: 'first', kind: 'llm', model: 'fast', prompt: '<<input.task>>' },
    { name: 'second', kind: 'llm', model: 'fast', prompt: '<<step.first.output>>' },
  ],
  outputs: { reply: '<<step.second.output>>' },
}

/** Each takes the tab, a step of its draft, a new mark and a number to choose by. */
const GESTURES = {
  write: (tab, step, mark, n) => tab.setStepValue(step, [pick(['prompt', 'system', 'note'], n)], mark),
  refer: (tab, step, mark, n) =>
    tab.setStepValue(step, ['system'], `${mark} <<step.${pick(tab.stepNames(tab.getDocument()), n)}.output>>`),
  add(tab, _step, mark, n) {
    tab.add({ name: 'llm', kind: 'llm', model: 'fast', prompt: mark }, { x: (n % 2) * 300, y: 0 })
    tab.selectNode(tab.stepNames(tab.getDocument()).at(-1))
  },
  remove: (tab, step) => tab.edit((document) => tab.removeSteps(document, [step])),
  rename: (tab, step, _mark, n) => tab.rename(step, pick(['llm', 'first', 'sort', 'judge'], n)),
  renameInput(tab, _step, _mark, n) {
    const rename = { side: 'input', from: Object.keys(tab.getDocument().inputs)[0], to: pick(['task', 'q'], n) }
    tab.edit((agent) => tab.renameAcross({ catalog: NO_AGENTS, agent, callers: [], ...rename }).agent ?? agent)
  },
  describeInput: (tab, _step, mark) =>
    tab.setDocumentValue(['inputs', Object.keys(tab.getDocument().inputs)[0], 'description'], mark),
  move: (tab, step, _mark, n) => tab.edit((document) => tab.moveNodes(document, { [step]: { x: n * 8, y: 200 } })),
  select: (tab, step) => tab.selectNodes([...new Set([...tab.getSelectedNodes(), step, ENTRY])]),
  selectEdges: (tab) => tab.useSelectionStore.setState({ edges: tab.edgesOf(tab.getDocument()).map(({ id }) => id) }),
}

const TYPING = {
  beginLine: (text) => (text.includes('descr\n') ? text : `descr\n${text.replace(/^description: .*\n/m, '')}`),
  finishLine: (text, mark) => text.replace(/^descr$/m, `description: ${mark}`),
  retype: (text, mark, n) => text.replace(new RegExp(`${pick(marksIn(text), n)}\\b`), mark),
  retypeName: (text, _mark, n) => text.replace(/name: .*/, `name: ${pick(['sort', 'typed'], n)}`),
}

const OFTEN = ['write', 'write', 'add', 'undo', 'undo', 'redo', 'finishLine', 'sync', 'sync', 'sync', 'sync', 'sync']
const ACTIONS = [...Object.keys(GESTURES), ...Object.keys(TYPING), ...OFTEN, 'loseAnswer', 'reopenOffline']
const scripts = fc.array(fc.tuple(fc.nat(1), fc.constantFrom(...ACTIONS), fc.nat(99), fc.nat(99)), {
  minLength: 20,
  maxLength: 60,
  size: 'max',
})

const met = { conflicts: 0, yamlConflicts: 0, yamlMerges: 0, undosBesideOthers: 0, lostAnswers: 0, recoveries: 0 }

async function play(script) {
  const server = serverWith(START)
  const tabs = editors.map((editor) => openTab(editor, server))
  const written = [new Set(), new Set()]
  const givenUp = [new Set(), new Set()]
  let marks = 0
  const giveUp = (who, gone) => {
    for (const mark of gone) givenUp[who].add(mark)
  }
  const unasked = (gone) => gone.filter((mark) => !givenUp.some((set) => set.has(mark)))
  const lostOnServer = []
  server.onSave = (draft) => lostOnServer.push(...unasked(missingFrom(draft, server.draft)))

  function choose(who, conflicts, n) {
    const [side, other] = n % 2 ? ['mine', 'theirs'] : ['theirs', 'mine']
    giveUp(
      who,
      conflicts.flatMap((conflict) => marksIn(conflict[other])),
    )
    return Object.fromEntries(conflicts.map(({ key }) => [key, side]))
  }

  async function sync(who, n, start = (tab) => tab.sync.pull()) {
    const tab = tabs[who]
    await start(tab).catch(() => {})
    for (let asked = 0; tab.status().state === 'conflict'; asked++) {
      expect(asked, 'questions about one merge').toBeLessThan(5)
      met.conflicts++
      tab.sync.resolve(choose(who, tab.status().conflicts, n))
      await tab.sync.flush().catch(() => {})
    }
  }

  function type(who, text, n) {
    const tab = tabs[who]
    const [before, shown] = [draftOf(tab), tab.yaml()]
    giveUp(who, missingFrom(text, shown))
    tab.typeYaml(text)
    const conflicts = tab.useTypedYaml.getState().typed?.obstacle?.conflicts
    if (conflicts) tab.resolveYaml(choose(who, conflicts, n))
    met.yamlConflicts += Number(Boolean(conflicts))
    met.yamlMerges += Number(!tab.hasUnappliedYaml() && missingFrom(shown, before).length > 0)
    expect(unasked(missingFrom(draftOf(tab), before)), 'lost to the YAML view').toEqual([])
  }

  function discardText(who) {
    giveUp(
      who,
      missingFrom(draftOf(tabs[who]), tabs[who].yaml()).filter((mark) => written[who].has(mark)),
    )
    tabs[who].discardYaml()
  }

  async function act([who, action, n, m]) {
    const tab = tabs[who]
    const before = draftOf(tab)
    const mark = `mark${++marks}`
    if (action in GESTURES) {
      const step = pick(tab.stepNames(before), n)
      if (step || action === 'add') GESTURES[action](tab, step, mark, m)
      giveUp(who, missingFrom(draftOf(tab), before))
    } else if (action in TYPING) type(who, TYPING[action](tab.yaml(), mark, n), m)
    else if (action === 'undo' || action === 'redo') {
      tab[action]()
      const gone = missingFrom(draftOf(tab), before)
      expect(
        gone.filter((one) => !written[who].has(one) && !givenUp[who].has(one)),
        `lost to ${action}`,
      ).toEqual([])
      giveUp(who, gone)
      met.undosBesideOthers += Number(gone.length > 0 && marksIn(before).some((one) => written[1 - who].has(one)))
    } else if (action === 'loseAnswer') {
      tab.loses = 'answer'
      await sync(who, m, () => tab.sync.flush())
      met.lostAnswers += Number(tab.status().state === 'offline')
      tab.loses = undefined
    } else if (action === 'reopenOffline') {
      discardText(who)
      tab.loses = 'request'
      await tab.close().catch(() => met.recoveries++)
      tabs[who] = openTab(editors[who], server)
      await sync(who, m, (opened) => opened.sync.recover(tab.kept ? [{ ...tab.kept, release() {} }] : []))
    } else await sync(who, m)
    if (marksIn([draftOf(tab), tab.yaml()]).includes(mark)) written[who].add(mark)
  }

  function expectSoundSelection(tab) {
    const { nodes, edges } = tab.useSelectionStore.getState()
    expect([ENTRY, EXIT, ...tab.stepNames(tab.getDocument())]).toEqual(expect.arrayContaining(nodes))
    expect(tab.edgesOf(tab.getDocument()).map(({ id }) => id)).toEqual(expect.arrayContaining(edges))
  }

  try {
    for (const action of script) {
      await act(action)
      tabs.forEach(expectSoundSelection)
      expect(lostOnServer, 'acknowledged, and then lost').toEqual([])
    }
    for (const who of [0, 1]) discardText(who)
    for (const who of [0, 1, 0]) await sync(who, script.length)
    expect(tabs.map((tab) => [tab.status().state, draftOf(tab)])).toEqual(tabs.map(() => ['saved', server.draft]))
    expect(
      unasked(
        missingFrom(
          server.draft,
          written.map((set) => [...set]),
        ),
      ),
      'made, and then lost',
    ).toEqual([])
  } finally {
    await Promise.allSettled(tabs.map((tab) => tab.close()))
  }
}

test('no edit vanishes unless someone chose so, and the selection names only what exists', async () => {
  // Saves happen only where the script says.
  vi.useFakeTimers()
  await fc.assert(fc.asyncProperty(scripts, play), { seed: 13, numRuns: 200 })
  vi.useRealTimers()
  for (const [kind, count] of Object.entries(met)) expect(count, kind).toBeGreaterThan(3)
})
