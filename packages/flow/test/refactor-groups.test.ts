import { describe, expect, test } from 'vitest'
import {
  extractSubAgent,
  groupToSubAgent,
  inlineSubAgent,
  renameAcross,
  renameArm,
  renameStep,
  subAgentToGroup,
} from '../src/refactor/index.ts'
import { agent, branch, call, catalogOf, group, string, transform } from './support.ts'

const rows = { type: 'array', items: { type: 'object', fields: { url: string, rank: { type: 'integer' } } } }
const inputs = { rows, focus: string }
const flow = (steps, outputs = {}) => agent('flow', { inputs, steps, outputs })
const overRows = { forEach: { in: '<<input.rows>>' } }
const isSet = { left: '<<input.focus>>', op: 'notEmpty' }
const toSubAgent = (document, name = 'each') => groupToSubAgent(catalogOf(), document, name, { slug: 'part' })

//  ┌ each, for every row ┐
//  │   page ──▶ gist     │ ──▶ best
//  └─────────────────────┘
const page = transform('page', { text: '<<item.url | upper>> <<index>>' })
const gist = transform('gist', { text: '<<step.page.text | replace("a", input.focus)>> <<var.TONE>>' }, { if: isSet })
const settings = { ...overRows, if: isSet, retry: { attempts: 2 }, timeoutMs: 1000, onError: 'continue' }
const each = group('each', [page, gist], { text: '<<step.gist.text>>', rank: '<<item.rank>>' }, settings)
const best = transform('best', { text: '<<step.each.items | where("rank", 1) | sort("rank") | pluck("text")>>' })
const briefing = flow([each, best], { ranks: '{{ step.each.items[*].rank ?? [] }}' })

describe('renaming', () => {
  const renamed = (document, rename, callers = []) =>
    renameAcross({ catalog: catalogOf(document, ...callers), agent: document, callers, ...rename })
  const outputOf = (step, from, to) => ({ side: 'step', step, within: ['outputs'], from, to })

  test('a step within a group takes no name of any depth, and keeps its conversations', () => {
    const chat = { name: 'chat', kind: 'llm', model: 'fast', prompt: 'hi', history: { turns: 1 } }
    const before = flow([group('g', [chat, page], { v: '<<input.focus | replace("a", step.chat.output)>>' })])
    const { document } = renameStep(before, 'chat', 'talk')
    expect(document).toMatchObject({
      originalNames: { steps: { talk: 'chat' } },
      steps: [{ outputs: { v: '<<input.focus | replace("a", step.talk.output)>>' } }],
    })
    expect(document.steps[0].steps[1]).toBe(page)
    expect(renameStep(briefing, 'best', 'page').reason).toBe('There is already a step named page')
  })

  test('an arm is followed into groups and into conditions', () => {
    const reader = transform(
      'reader',
      {},
      { when: 'route.yes', if: { left: '<<step.route.arm>>', op: 'eq', right: 'yes' } },
    )
    const { document } = renameArm(
      flow([group('g', [branch('route', ['yes']), group('h', [reader])])]),
      'route',
      'yes',
      'oui',
    )
    expect(document.steps[0].steps[1].steps[0]).toMatchObject({ when: 'route.oui', if: { right: 'oui' } })
  })

  test("an input is followed into conditions and filters' arguments, and its field through item", () => {
    const { agent: about } = renamed(briefing, { side: 'input', from: 'focus', to: 'about' })
    expect(JSON.stringify({ ...about, originalNames: undefined })).toBe(
      JSON.stringify(briefing).replaceAll('focus', 'about'),
    )
    const field = { side: 'input', within: ['rows', 'items', 'fields'], from: 'rank', to: 'place' }
    const [inner, reader] = renamed(briefing, field).agent.steps
    expect([inner.outputs.rank, reader]).toEqual(['<<item.place>>', best])
  })

  test("a group's output is followed through its loop and the field names of filters", () => {
    const { steps, outputs } = renamed(briefing, outputOf('each', 'rank', 'score')).agent
    expect([steps[1].value.text, outputs.ranks]).toEqual([
      '<<step.each.items | where("score", 1) | sort("score") | pluck("text")>>',
      '{{ step.each.items[*].score ?? [] }}',
    ])
    const repeat = { until: { left: '<<loop.result.n>>', op: 'gt', right: 2 }, max: 5 }
    const count = transform('count', { v: '<<loop.previous.n ?? 0 | plus(1)>>' })
    const rounds = flow(
      [group('g', [group('h', [count], { v: '<<step.count.v>>' })], { n: '<<step.h.v>>' }, { repeat })],
      {
        v: '<<step.g.last.n>>',
      },
    )
    expect(JSON.stringify(renamed(rounds, outputOf('g', 'n', 'total')).agent)).toBe(
      JSON.stringify(rounds).replace(/(?<=[."])n\b/g, 'total'),
    )
  })

  test("a caller's groups and filters follow, and a list that mixes two fields of the name is refused", () => {
    const leaf = agent('leaf', { inputs: { a: string }, outputs: { v: 1 } })
    const callerWith = (v) => flow([group('g', [call('c', 'leaf', { a: '<<item.url>>' }, overRows)], { v })])
    const caller = callerWith('<<input.rows | take(step.c.items | reverse | pluck("v") | sum)>>')
    const output = { side: 'output', from: 'v', to: 'w' }
    expect(renamed(leaf, output, [caller]).callers[0].steps[0].outputs.v).toContain('pluck("w")')
    const [mapped] = renamed(leaf, { side: 'input', from: 'a', to: 'b' }, [caller]).callers
    expect(mapped.steps[0].steps[0].input).toEqual({ b: '<<item.url>>' })
    expect(renamed(leaf, output, [callerWith('<<step.c.items | concat([{"v": 2}]) | pluck("v")>>')]).reason).toBe(
      'In flow, pluck("v") may read this v or another one',
    )
  })
})

describe('a group and a sub-agent', () => {
  test('the call keeps the settings and passes what the steps read outside, and the way back gives the group', () => {
    const { document, agent: part } = toSubAgent(briefing)
    const passed = { url: '<<item.url>>', index: '<<index>>', focus: '<<input.focus>>', rank: '<<item.rank>>' }
    expect(document).toEqual({ ...briefing, steps: [call('each', 'part', passed, settings), best] })
    expect(part).toMatchObject({
      inputs: { url: string, index: { type: 'integer' }, focus: string, rank: { type: 'integer' } },
      steps: [{ value: { text: '<<input.url | upper>> <<input.index>>' } }, gist],
      outputs: { text: '<<step.gist.text>>', rank: '<<input.rank>>' },
    })
    expect(subAgentToGroup(catalogOf(part), document, 'each').document).toEqual(briefing)
  })

  test("a step's own loop keeps its item, and never takes that of the call", () => {
    const inner = transform('inner', { v: '<<item>> <<loop.previous.v>>' }, { forEach: { in: ['<<index>>'] } })
    const repeat = { until: isSet, max: 2 }
    const { document } = toSubAgent(flow([group('each', [inner], { v: 'text' }, { repeat })]))
    expect(document.steps[0].input).toEqual({ index: '<<index>>', v: '<<loop.previous.v>>' })

    const looping = transform('looping', { v: '<<input.url>> <<item>>' }, { forEach: { in: [1] } })
    const part = agent('part', { inputs: { url: string }, steps: [looping] })
    const grouped = subAgentToGroup(catalogOf(part), flow([call('c', 'part', { url: '<<item.url>>' }, overRows)]), 'c')
    expect(grouped.document.steps[0].steps.map(({ value }) => value)).toEqual([
      { url: '<<item.url>>' },
      { v: '<<step.c_input.url>> <<item>>' },
    ])
  })

  // route ─ yes ─▶ maybe
  const gated = [branch('route', ['yes']), transform('maybe', { v: 'a' }, { when: 'route.yes' })]
  const reader = transform('reader', { v: '<<step.maybe.v>>' })

  test.each([
    [[reader], 'reader reads <<step.maybe.v>>, which may be skipped'],
    [[transform('reader', {}, { when: 'route.yes' })], 'so the step reader would no longer be skipped'],
    [[group('g', [{ name: 'seen', kind: 'state', op: 'get', key: 'k' }])], 'seen keeps state'],
  ])('a group that would act differently stays, case %#', (steps, reason) => {
    expect(toSubAgent(flow([...gated, group('each', steps)])).reason).toContain(reason)
  })

  test('what is skipped may be read where the group is skipped with it, or by an output', () => {
    const onArm = { when: 'route.yes' }
    const { agent: part } = toSubAgent(flow([...gated, group('each', [{ ...reader, ...onArm }], {}, onArm)]))
    expect(part.steps).toEqual([transform('reader', { v: '<<input.v>>' })])
    const { document } = toSubAgent(flow([...gated, group('each', [], { v: '<<step.maybe.v>>' })]))
    expect(document.steps[2].input).toEqual({ v: '<<step.maybe.v ?? null>>' })
  })

  test('context is shared with steps at any depth', () => {
    const get = { name: 'get', kind: 'http', url: 'https://example.com/<<context.user>>' }
    const { document, agent: part } = toSubAgent(flow([group('each', [group('g', [get])])]))
    expect(document.steps[0].share).toEqual(['user'])
    expect(subAgentToGroup(catalogOf(part), flow([call('c', 'part')]), 'c').reason).toContain('would see context')
  })

  const echo = (v = string) => agent('echo', { inputs: { v }, steps: [transform('t', { v: '<<input.v>>' })] })
  const toGroup = (callee, ...steps) => subAgentToGroup(catalogOf(callee), flow(steps), 'c')

  test('a call that is skipped with what it reads gives its group that condition, or stays', () => {
    const passing = call('c', 'echo', { v: '<<step.maybe.v>>' })
    expect(toGroup(echo(), ...gated, passing).document.steps[2].when).toBe('route.yes')
    const failing = transform('maybe', { v: 'a' }, { onError: 'continue' })
    expect(toGroup(echo(), failing, passing).reason).toContain('c is skipped when a value that it passes is')
  })

  test('a call that goes on after a wrong or a missing input still does so', () => {
    const passing = (more) => call('c', 'echo', { v: '<<var.N.deep>>' }, more)
    expect(toGroup(echo({ type: 'integer' }), passing({ onError: 'continue' })).reason).toContain(
      'checks the value of v',
    )
    expect(toGroup(echo({ type: 'any' }), passing({ onError: 'continue' })).steps).toEqual(['c_input', 't'])
    expect(toGroup(echo({ type: 'any' }), passing()).steps).toEqual(['t'])
  })

  test("the group's steps stand where the call stood, and back", () => {
    const placed = {
      ...briefing,
      layout: { page: { x: 100, y: 50 }, gist: { x: 400, y: 50 }, best: { x: 700, y: 50 } },
    }
    const { document, agent: part } = toSubAgent(placed)
    expect(document.layout).toEqual({ each: { x: -50, y: -40 }, best: { x: 700, y: 50 } })
    const { layout } = subAgentToGroup(catalogOf(part), document, 'each').document
    expect(layout).toMatchObject({ page: { x: 100, y: 50 }, gist: { x: 320, y: 50 }, best: { x: 700, y: 50 } })
  })
})

describe('extracting and inlining', () => {
  test.each([
    ['within a loop', ['page'], { url: '<<item.url>>', index: '<<index>>' }],
    ['with a whole group', ['each', 'gist', 'best'], { rows: '<<input.rows>>', focus: '<<input.focus>>' }],
  ])('steps are extracted %s, and inlined again', (_, names, input) => {
    const before = flow([{ ...each, if: undefined, onError: 'fail' }, best], { best: '<<step.best.text>>' })
    const { document, agent: part } = extractSubAgent(catalogOf(), before, names, { slug: 'part' })
    expect(document.steps[0].input ?? document.steps[0].steps[0].input).toEqual(input)
    expect(inlineSubAgent(catalogOf(part), document, 'part').document).toEqual(before)
  })

  test('steps of different groups are not extracted together', () => {
    expect(extractSubAgent(catalogOf(), briefing, ['gist', 'best'], { slug: 'part' }).reason).toContain(
      'gist and best are not in the same group',
    )
  })

  const inlined = (v, read, more) => {
    const part = agent('part', { inputs: { v: { type: 'any' } }, steps: [transform('t', { v: read })] })
    return inlineSubAgent(catalogOf(part), flow([call('c', 'part', { v }, more)]), 'c').document.steps
  }

  test("a call's condition goes to its steps", () => {
    expect(inlined('<<input.focus>>', '<<input.v>>', { if: isSet })).toEqual([
      transform('t', { v: '<<input.focus>>' }, { if: isSet }),
    ])
  })

  test.each([
    ['<<input.focus ?? "a">>', '<<input.v | upper>>', '<<input.focus ?? "a" | upper>>'],
    ['<<input.focus ?? "a">>', '<<run.id | split(input.v)>>', '<<run.id | split(input.focus ?? "a")>>'],
    ['<<input.focus ?? "a">>', '<<input.v ?? "b">>', '<<step.c_input.v ?? "b">>'],
    ['<<input.rows | first>>', '<<input.v.url>>', '<<step.c_input.v.url>>'],
    ['<<input.focus | trim>>', '<<input.v ?? "b">>', '<<step.c_input.v ?? "b">>'],
    ['<<input.rows[*].url>>', '<<input.v[0]>>', '<<step.c_input.v[0]>>'],
  ])('the input %s, read as %s, becomes %s', (passed, read, expected) => {
    expect(inlined(passed, read).at(-1).value.v).toBe(expected)
  })
})
