// What the readers of a step get once a gesture has put a group's edge between them.
import { describe, expect, test } from 'vitest'
import { connect, findStep, groupSteps, mendHiddenRead, moveIntoGroup } from '../src/edit/index.ts'
import { EXIT } from '../src/index.ts'
import { agent, check, codesOf, contextOf, group, string, transform } from './support.ts'

const inputs = { q: string, ids: { type: 'array', items: { type: 'integer' } } }
const flow = (steps, outputs = {}) => agent('flow', { inputs, steps, outputs })
const reads = (name, v, more = {}) => transform(name, { v }, more)
const each = (steps, more = {}) => group('each', steps, {}, { forEach: { in: '<<input.ids>>' }, ...more })
const grouped = (document, names, loop?) => groupSteps(document, names, { loop, context: contextOf(document) })
const moved = (document, name, into?) => moveIntoGroup(document, [name], into, contextOf(document))
const wired = (document, source, node, port?) => connect(document, source, { node, port }, contextOf(document))
const overIds = { forEach: '<<input.ids>>' }
const filled = { left: '<<input.q>>', op: 'notEmpty' }
const get = { name: 'get', kind: 'http', url: 'https://example.com' }

describe('a gesture names those who read something else', () => {
  const before = flow([reads('c', '<<input.q>>'), each([]), reads('r', 'x/<<step.c.v>>')], { out: '<<step.c.v>>' })
  const both = (was, now) => ['r', EXIT].map((reader) => ({ reader, source: 'c', was, now }))

  test('into a loop, and out of it', () => {
    const { document, readsDifferently } = moved(before, 'c', 'each')
    expect(readsDifferently).toEqual(both('one value', 'a list'))
    expect(moved(document, 'c').readsDifferently).toEqual(both('a list', 'one value'))
    expect(moved(document, 'r', 'each').readsDifferently).toEqual(both('a list', 'one value').slice(0, 1))
  })

  test('a new group, if it loops', () => {
    expect([overIds, { repeat: true }, undefined].map((loop) => grouped(before, ['c'], loop).readsDifferently)).toEqual(
      [both('one value', 'a list'), both('one value', "the last round's value"), []],
    )
  })
})

describe('what was written for one value applies to each member', () => {
  const a = reads('a', '<<input.ids[0]>>', { if: { left: '<<input.ids[0]>>', op: 'gt', right: 2 } })

  test.each([
    ['<<step.a.v ?? 0>>', '<<step.a.v ?? 0>>', '<<step.each.items[*].v>>'],
    ['<<step.a.v ?? step.b.v | json>>', '<<step.a.v ?? step.b.v | json>>', '<<step.each.items[*].v>>'],
    ['<<step.a.v ?? null>>', '<<step.a.v ?? null>>', '<<step.each.items[*].v ?? null>>'],
  ])('%s', (out, output, read) => {
    const { document } = grouped(flow([a, reads('b', 1)], { out }), ['a'], overIds)
    expect([document.steps[0].outputs, document.outputs, codesOf(document)]).toEqual([{ v: output }, { out: read }, []])
  })

  test('the fallback comes back out with its step', () => {
    const before = flow([each([]), reads('a', 1, { if: filled })], { out: '<<step.a.v ?? 0>>' })
    expect(moved(moved(before, 'a', 'each').document, 'a').document.outputs).toEqual(before.outputs)
  })

  test('a loop that is skipped gives no members, and a filter stays with a reader that may be skipped', () => {
    const reader = reads('r', '<<step.a.v ?? 0 | json>>', { if: { left: '<<input.q>>', op: 'eq', right: 'x' } })
    const { document } = moved(flow([reads('a', 1), each([], { if: filled }), reader]), 'a', 'each')
    expect(document.steps).toMatchObject([
      { outputs: { v: '<<step.a.v ?? 0>>' } },
      { value: { v: '<<step.each.items[*].v ?? [] | json>>' } },
    ])
  })

  test('a part that may be missing is read of each member, also beyond a group around the loop', () => {
    const { document } = moved(flow([get, group('g', [each([])])], { out: '<<step.get.body.v>>' }), 'get', 'each')
    expect([document.steps[0].outputs, document.outputs, codesOf(document)]).toEqual([
      { get: '<<step.each.items[*].get.v>>' },
      { out: '<<step.g.get>>' },
      [],
    ])
  })
})

describe('the condition of a group that repeats', () => {
  const steps = [reads('write', '<<input.q>>'), transform('judge', { score: 1, of: '<<step.write.v>>' })]
  const until = (left) => ({ repeat: { until: { left, op: 'eq', right: 1 }, max: 2 } })

  test("can read its last steps' results from the start", () => {
    const { document } = grouped(flow(steps, { out: '<<step.write.v>>' }), ['write', 'judge'], { repeat: true })
    expect(Object.keys(document.steps[0].outputs)).toEqual(['v', 'score', 'of'])
  })

  test('takes a wire', () => {
    const { document } = wired(
      flow([group('g', steps, {}, until(''))]),
      { node: 'judge', field: 'score' },
      'g',
      'repeat until',
    )
    expect(document.steps).toEqual([
      group('g', steps, { score: '<<step.judge.score>>' }, until('<<loop.result.score>>')),
    ])
  })

  test('is mended where it reads a step, and so is any reader outside', () => {
    let document = flow([group('g', steps, {}, until('<<step.judge.score>>'))], { out: '<<step.write.v>>' })
    const { problems, stepTypes } = check(document)
    expect(problems[0].message).toContain('as loop.result')
    for (const problem of problems) document = mendHiddenRead(document, problem, stepTypes)
    expect([document.steps[0].repeat, document.outputs, codesOf(document)]).toEqual([
      until('<<loop.result.score>>').repeat,
      { out: '<<step.g.last.v>>' },
      [],
    ])
  })
})

test('a wire from an approval says so where a rejection would not stop its target', () => {
  const ok = { name: 'ok', kind: 'approval', message: 'Go?', data: { id: 1 } }
  const send = { ...get, name: 'send', method: 'POST' }
  const warning = (holder, source) => wired(flow([holder, send]), source, 'send', 'body').warning
  const plain = group('g', [ok], { data: '<<step.ok.data>>' })
  expect([
    warning(each([ok]), { node: 'ok', field: 'data' }),
    warning(plain, { node: 'g', field: 'data' }),
    warning(plain, { node: 'ok', field: 'data' }),
  ]).toEqual([
    expect.stringContaining('Put send within each'),
    expect.stringContaining('Wire it from ok itself'),
    undefined,
  ])
})

test('a step whose failure is tested outside can be grouped, and a refusal gives the true cause', () => {
  const caught = { ...get, onError: 'continue' }
  const testing = (op) => flow([caught, reads('sorry', 1, { if: { left: '<<error.get.status>>', op, right: 404 } })])
  const { document } = grouped(testing('eq'), ['get'])
  expect([findStep(document, 'sorry').if.left, codesOf(document)]).toEqual(['<<step.group.get_error>>', []])
  expect(grouped(testing('ne'), ['get']).refusal).toContain('sorry is skipped unless get fails')
  expect(grouped(flow([caught, reads('r', '<<step.get.status>>')]), ['get']).refusal).toContain(
    'r is skipped whenever get fails',
  )
})
