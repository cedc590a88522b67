import { allSteps, documentToYaml, ENTRY, EXIT, newAgent } from '@skein/flow'
import { updateStep } from '@skein/flow/edit'
import { identify, isSameSnapshot, snapshotOf, textOf } from '@skein/flow/merge'
import { describe, expect, test } from 'vitest'
import { previewOf } from '../src/editor/assistant/preview.ts'
import { graphOfDifference } from '../src/shared/graph/model/difference.ts'
import { overlaps } from '../src/shared/graph/model/geometry.ts'
import { boxesOf } from '../src/shared/graph/model/graph.ts'

const CATALOG = { agents: [], models: [], knowledge: [], mcpServers: [] }
const text = (name, value) => ({ name, kind: 'transform', value: { text: value } })
const agent = (steps, reply, more = {}) => ({ ...newAgent('desk'), steps, outputs: { reply }, ...more })
const LAYOUT = { [ENTRY]: { x: 0, y: 0 }, first: { x: 200, y: 30 }, last: { x: 420, y: 30 }, [EXIT]: { x: 640, y: 0 } }

const first = text('first', '<<input.task>>')
const last = text('last', 'Re: <<step.first.text>>')
const sign = text('sign', '<<step.last.text>>, the desk')
// Entry → first → last → Exit
const BEFORE = agent([first, last], '<<step.last.text>>', { layout: LAYOUT })
// Entry → first → last → sign → Exit, as a model writes it: with no layout
const SIGNED = agent([first, last, sign], '<<step.sign.text>>')

const opened = (draft, yaml = null) => snapshotOf(draft, identify(newAgent('desk')), yaml)
const preview = (after, current = BEFORE, before = BEFORE) =>
  previewOf({ before: { draft: before }, after: { draft: after } }, opened(current), CATALOG)
const changesOf = ({ changes }) => changes.map(({ node, type }) => `${type} ${node}`)
const withText = (document, name, value) => updateStep(document, name, () => text(name, value))

function overlapsIn(graph) {
  const boxes = [...boxesOf(graph)]
  return boxes.flatMap(([a, box], i) =>
    boxes.slice(i + 1).flatMap(([b, other]) => (overlaps(box, other) ? [[a, b]] : [])),
  )
}

describe('places', () => {
  test('steps stay, a new one stands beside what it reads, and Exit gives way', () => {
    const { next } = preview({ ...SIGNED, layout: { first: { x: 9, y: 9 }, sign: { x: 9, y: 9 } } })
    expect(next.document.layout).toEqual({ ...LAYOUT, sign: { x: 640, y: 30 }, [EXIT]: { x: 860, y: 0 } })
  })

  test('steps that are put between two others stand there, and the rest gives way', () => {
    const [one, two] = [text('one', '<<step.first.text>>'), text('two', '<<step.one.text>>')]
    const { next } = preview(agent([first, one, two, text('last', 'Re: <<step.two.text>>')], '<<step.last.text>>'))
    expect(next.document.layout).toEqual({
      ...LAYOUT,
      one: { x: 420, y: 30 },
      two: { x: 640, y: 30 },
      last: { x: 860, y: 30 },
      [EXIT]: { x: 1080, y: 0 },
    })
  })

  test('nothing gives way where the wires run leftwards', () => {
    const layout = { ...LAYOUT, last: { x: 0, y: 300 } }
    const steps = [first, text('one', '<<step.first.text>>'), text('last', 'Re: <<step.one.text>>')]
    const { next } = preview(agent(steps, '<<step.last.text>>'), { ...BEFORE, layout })
    expect(next.document.layout).toEqual({ ...layout, one: { x: 420, y: 30 } })
  })

  test('a renamed step keeps its place, and a move made meanwhile stays', () => {
    const renamed = agent([first, { ...last, name: 'answer' }], '<<step.answer.text>>')
    const { next } = preview(renamed, { ...BEFORE, layout: { ...LAYOUT, last: { x: 420, y: 300 } } })
    const { last: _, ...others } = LAYOUT
    expect(next.document.layout).toEqual({ ...others, answer: { x: 420, y: 300 } })
  })

  test('a step that goes into a group gets a place in its frame', () => {
    const group = { name: 'both', kind: 'group', steps: [last], outputs: { text: '<<step.last.text>>' } }
    const shown = preview(agent([first, group], '<<step.both.text>>'))
    const graph = graphOfDifference(shown, [], shown.details)
    expect(graph.places.get('first')).toEqual(LAYOUT.first)
    expect(overlapsIn(graph)).toEqual([['both', 'last']])
  })

  test('an agent that nobody arranged stays arranged automatically', () => {
    const blank = newAgent('desk')
    expect(preview({ ...SIGNED, layout: LAYOUT }, blank, blank).next.draft).toEqual(SIGNED)
  })
})

describe('a draft that changed meanwhile', () => {
  test('keeps both, and the difference is only the proposal', () => {
    const shown = preview(SIGNED, withText(BEFORE, 'first', 'Mine: <<input.task>>'))
    expect(changesOf(shown)).toEqual(['added sign', `changed ${EXIT}`])
    expect(shown.next.document.steps).toEqual([text('first', 'Mine: <<input.task>>'), last, sign])
    expect(shown).toMatchObject({ conflicts: [], newErrors: [], isAsProposed: false })
    expect(preview(SIGNED).isAsProposed).toBe(true)
  })

  test("the person's new step keeps its name and place beside one of the same name", () => {
    const place = { x: 200, y: 400 }
    const mine = { ...BEFORE, steps: [first, last, text('sign', 'mine')], layout: { ...LAYOUT, sign: place } }
    const { document } = preview(SIGNED, mine).next
    const theirs = document.steps.find((step) => step.value.text === sign.value.text)
    expect(document.steps).toContainEqual(text('sign', 'mine'))
    expect(document.outputs.reply).toBe(`<<step.${theirs.name}.text>>`)
    expect(document.layout).toMatchObject({ sign: place, [theirs.name]: { x: 640, y: 30 } })
  })

  test('a conflict is settled by a choice, also about a step that the draft no longer has', () => {
    const without = agent([first], '<<step.first.text>>')
    const shown = preview(withText(BEFORE, 'last', 'Dear <<step.first.text>>'), without)
    expect(shown.conflicts.map(({ path }) => path)).toEqual([['steps', 'last']])
    const settled = shown.withChoices({ [shown.conflicts[0].key]: 'theirs' })
    expect(settled).toMatchObject({ conflicts: [], changes: [] })
  })

  test('errors that neither side had are named, and those of the draft are not', () => {
    const broken = { ...text('broken', 'x'), after: ['nothing'] }
    const shown = preview(SIGNED, agent([first, broken], '<<step.last.text>>'))
    expect(shown.newErrors).toMatchObject([{ code: 'unknown-step', step: 'sign' }])
  })

  test('a draft that is too broken to draw is chosen as a whole', () => {
    const shown = preview(SIGNED, { slug: 'desk', steps: 'none' })
    expect(shown.conflicts.map(({ path }) => path)).toEqual([[]])
    expect(shown.next.document.steps).toEqual(SIGNED.steps)
  })
})

test('accepting a second time changes nothing', () => {
  const proposal = { before: { draft: BEFORE }, after: { draft: SIGNED } }
  const once = previewOf(proposal, opened(BEFORE), CATALOG).next
  for (const current of [once, opened(structuredClone(once.draft))]) {
    const again = previewOf(proposal, current, CATALOG)
    expect({ conflicts: again.conflicts, same: isSameSnapshot(again.next, current) }).toEqual({
      conflicts: [],
      same: true,
    })
  }
})

describe('comments', () => {
  const commented = (document, ...steps) => ({
    text: steps.reduce(
      (yaml, step) => yaml.replace(new RegExp(`( *)- name: ${step}\n`), `$1# About ${step}\n$&`),
      documentToYaml(document),
    ),
  })
  const before = { draft: BEFORE, yaml: commented(BEFORE, 'first') }
  const accepted = (yaml, now = before.yaml) =>
    textOf(previewOf({ before, after: { draft: SIGNED, yaml } }, opened(BEFORE, now), CATALOG).next).match(/#.*/g)

  test('stay although the model left them out', () => {
    expect(accepted(commented(SIGNED))).toEqual(['# About first'])
    expect(accepted(null)).toEqual(['# About first'])
  })

  test("the model's join those that were typed meanwhile", () => {
    const all = accepted(commented(SIGNED, 'first', 'sign'), commented(BEFORE, 'first', 'last'))
    expect(all).toEqual(['# About first', '# About last', '# About sign'])
  })
})

describe('a second look', () => {
  const concerns = (before, after) => preview(after, before, before).concerns.map(({ node, text }) => `${node} ${text}`)
  const ask = { name: 'ask', kind: 'approval', message: 'Send?' }
  const send = { name: 'send', kind: 'http', method: 'POST', url: 'https://shop.example/refund' }
  const guarded = agent([ask, { ...send, when: 'ask.approved' }], 'done')

  test('names a new effect, host, secret, connection and called agent', () => {
    const steps = [
      { ...send, headers: { authorization: '<<secret.SHOP_KEY>>' } },
      { name: 'get', kind: 'http', url: '<<input.task>>/page' },
      { name: 'rows', kind: 'sql', connection: 'orders', query: 'delete from orders' },
      { name: 'call', kind: 'subagent', agent: 'mailer' },
    ]
    expect(concerns(BEFORE, { ...BEFORE, steps: [...BEFORE.steps, ...steps] })).toEqual([
      'send has a new effect: POST https://shop.example/refund',
      'send sends requests to https://shop.example',
      'send reads the secret SHOP_KEY',
      'get sends requests to <<input.task>>',
      'rows has a new effect: SQL on orders',
      'rows uses the connection orders',
      'call runs the agent mailer, with any effects that it has',
    ])
  })

  test('says nothing of what a step did before, under whatever name', () => {
    const renamed = agent(
      [
        { ...ask, name: 'check' },
        { ...send, name: 'post', when: 'check.approved' },
      ],
      'done',
    )
    expect(concerns(guarded, renamed)).toEqual([])
  })

  test('names an approval that is removed, passed by or turned round', () => {
    const passed = 'send no longer waits for the approval ask'
    expect(concerns(guarded, agent([send], 'done'))).toEqual(['ask was an approval, and is removed', passed])
    expect(concerns(guarded, agent([ask, send], 'done'))).toEqual([passed])
    expect(concerns(guarded, agent([ask, { ...send, when: 'ask.rejected' }], 'done'))).toEqual([passed])
  })

  test('names a tool that no longer asks', () => {
    const tool = { kind: 'http', name: 'refund', method: 'POST', url: send.url }
    const withTool = (one) => agent([{ name: 'talk', kind: 'llm', model: 'echo', prompt: 'Hi', tools: [one] }], 'done')
    expect(concerns(withTool({ ...tool, approval: true }), withTool(tool))).toEqual([
      'talk no longer asks before it calls refund',
    ])
  })

  test('names the inputs and outputs that callers would meet, but not where an output comes from', () => {
    expect(concerns(BEFORE, SIGNED)).toEqual([])
    const changed = {
      ...BEFORE,
      inputs: { task: { type: 'number' }, to: { type: 'string' } },
      outputs: { answer: 'x' },
    }
    expect(concerns(BEFORE, changed)).toEqual([
      `${ENTRY} changes the input task`,
      `${ENTRY} gains the input to`,
      `${EXIT} gains the output answer`,
      `${EXIT} loses the output reply`,
    ])
  })
})

describe('the graph of a difference', () => {
  const graphOf = (after) => {
    const shown = preview(after)
    return graphOfDifference(shown, [], shown.details)
  }

  test('draws a removed step in its place, and marks each wire that differs', () => {
    const graph = graphOf(agent([text('last', 'Re: <<input.task>>')], '<<step.last.text>>'))
    expect(Object.fromEntries(graph.places)).toEqual(LAYOUT)
    expect(Object.fromEntries(graph.wireMarks)).toEqual({
      [`${ENTRY}->last`]: 'added',
      [`${ENTRY}->first`]: 'removed',
      'first->last': 'removed',
    })
  })

  test('draws a renamed step once, and nothing else has changed', () => {
    const steps = [text('clean', '<<input.task>>'), text('last', 'Re: <<step.clean.text>>')]
    const renamed = agent(steps, '<<step.last.text>>')
    expect(preview(renamed).changes).toEqual([
      { node: 'clean', type: 'changed', fields: [{ path: ['name'], before: 'first', after: 'clean' }] },
    ])
    const graph = graphOf(renamed)
    expect(graph.cards.map(({ id }) => id)).toEqual([ENTRY, 'clean', 'last', EXIT])
    expect(graph.wireMarks.size).toBe(0)
  })

  test('a new step is no rename of one that is still there, however alike they are', () => {
    const steps = [first, { ...last, name: 'middle' }, text('last', '<<step.middle.text>>')]
    const [before, after] = [[first, last], steps].map((steps) => agent(steps, 'done'))
    expect(changesOf(preview(after, before, before))).toEqual(['added middle', 'changed last'])
  })

  test('a removed step makes room for the one that takes its place', () => {
    const code = { name: 'count', kind: 'state', op: 'get', key: '<<step.first.text>>' }
    const graph = graphOf(agent([first, code], '<<step.count.value>>'))
    expect(graph.cards.map(({ id }) => id)).toEqual([ENTRY, 'first', 'count', 'last', EXIT])
    expect({ count: graph.places.get('count'), overlaps: overlapsIn(graph) }).toEqual({
      count: LAYOUT.last,
      overlaps: [],
    })
  })

  test('holds a removed step in its group', () => {
    const grouped = (...steps) => agent([{ name: 'both', kind: 'group', steps }], 'done')
    const graph = graphOfDifference({ before: grouped(first, last), after: grouped(first) }, [])
    expect(graph.cards.find(({ id }) => id === 'both').frame.holds).toEqual(allSteps(BEFORE).map(({ name }) => name))
  })
})
