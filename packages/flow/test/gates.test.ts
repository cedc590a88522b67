import fc from 'fast-check'
import { expect, test } from 'vitest'
import { connect, findStep, insertOnEdge, regroupArms, removeEdge, updateStep } from '../src/edit/index.ts'
import { Compiler, newStep } from '../src/index.ts'
import { renameArm, renameStep } from '../src/refactor/index.ts'
import { agent, branch, catalogOf, check, transform } from './support.ts'

const compiler = new Compiler(catalogOf())
const approval = (name, more) => ({ ...newStep('approval', name), message: 'Sure?', data: 'x', ...more })
const sources = [...['ba', 'bb', 'bc'].map((name) => branch(name, ['one', 'two'])), approval('ok')]
const flow = (when, ...others) =>
  agent('flow', { steps: [...sources, ...others, transform('t', {}, when && { when })] })
const whenOf = (document) => findStep(document, 't').when

const draw = (document, source) =>
  connect(document, source, { node: 't' }, { checked: compiler.check(document), agents: compiler }).document
const wire = (document, text) => draw(document, { node: text.split('.')[0], arm: text.split('.')[1] })
const unwire = (document, text) => removeEdge(document, { from: text.split('.')[0], arm: text.split('.')[1], to: 't' })

const EITHER_AND_THIRD = { all: [{ any: ['ba.one', 'ba.two'] }, 'bb.one'] }

test.each([
  [['ba.one'], 'ba.one'],
  [['ba.two', 'ba.one'], { any: ['ba.one', 'ba.two'] }],
  [['bb.one', 'ba.one'], { all: ['ba.one', 'bb.one'] }],
  [['ba.one', 'ba.two', 'bb.one'], EITHER_AND_THIRD],
  [['ba.one', 'bb.one', 'ba.two'], EITHER_AND_THIRD],
])('wiring %j gives %j', (arms, expected) => {
  const document = arms.reduce(wire, flow())
  expect({ when: whenOf(document), problems: check(document).problems }).toEqual({ when: expected, problems: [] })
})

test('only the wires that are left decide, and they mean one arm of each step', () => {
  const outcomes = ['one', 'two', 'otherwise']
  const arm = fc.constantFrom(...['ba', 'bb', 'bc'].flatMap((step) => outcomes.map((name) => `${step}.${name}`)))
  const gestures = fc.array(fc.tuple(fc.constantFrom(wire, wire, unwire), arm), { maxLength: 14, size: 'max' })
  const runs = outcomes.flatMap((a) => outcomes.flatMap((b) => outcomes.map((c) => [`ba.${a}`, `bb.${b}`, `bc.${c}`])))
  const holds = (when, taken) =>
    when.any?.some((part) => holds(part, taken)) ??
    when.all?.every((part) => holds(part, taken)) ??
    taken.includes(when)
  fc.assert(
    fc.property(gestures, (made) => {
      const left = [...new Map(made.map(([gesture, text]) => [text, gesture]))]
        .filter(([, gesture]) => gesture === wire)
        .map(([text]) => text)
      const when = whenOf(made.reduce((document, [gesture, text]) => gesture(document, text), flow()))
      expect(when).toEqual(whenOf(left.toReversed().reduce(wire, flow())))
      for (const taken of runs) {
        const expected = taken.every((text) => left.includes(text) || !left.some((one) => one[1] === text[1]))
        expect(when === undefined || holds(when, taken)).toBe(expected)
      }
    }),
    { seed: 13, numRuns: 200 },
  )
})

test('the choice of any one arm holds for later wires, and can be taken back', () => {
  const any = updateStep(flow({ all: ['ba.one', 'bb.one'] }), 't', (step) => regroupArms(step, 'any'))
  const wired = wire(any, 'ba.two')
  expect(whenOf(wired)).toEqual({ any: ['ba.one', 'ba.two', 'bb.one'] })
  expect(regroupArms(findStep(wired, 't'), 'each').when).toEqual(EITHER_AND_THIRD)
})

test("an approval's field gates its target, before or after another arm", () => {
  const data = { node: 'ok', field: 'data' }
  const expected = { all: ['ba.one', 'ok.approved'] }
  expect(whenOf(wire(draw(flow(), data), 'ba.one'))).toEqual(expected)
  expect(whenOf(draw(wire(flow(), 'ba.one'), data))).toEqual(expected)
})

test("an approval's field leaves a step on the rejected path as it is", () => {
  const comment = { node: 'ok', field: 'comment' }
  expect(whenOf(draw(flow('ok.rejected'), comment))).toBe('ok.rejected')
  expect(whenOf(draw(flow('why.one', branch('why', ['one'], { when: 'ok.rejected' })), comment))).toBe('why.one')
})

test('an approval put on an edge is needed, not one more way in', () => {
  const document = flow({ any: ['ba.one', 'bb.one'] })
  const inserted = insertOnEdge(document, { from: 'ba', arm: 'one', to: 't' }, 'ok', compiler).document
  expect(whenOf(inserted)).toEqual({ all: [{ any: ['ba.one', 'bb.one'] }, 'ok.approved'] })
})

test('arms that exclude each other are reported once, at the first step that never runs', () => {
  const inner = branch('inner', ['one'], { when: 'ba.two' })
  const document = flow({ all: ['ba.one', 'inner.one'] }, inner, transform('next', { v: '<<step.t>>' }))
  expect(check(document).problems).toMatchObject([{ code: 'never-runs', step: 't', severity: 'warning' }])
})

test('a rename reaches the arms within a group', () => {
  const renamed = renameArm(renameStep(flow(EITHER_AND_THIRD), 'ba', 'route').document, 'route', 'one', 'first')
  expect(whenOf(renamed.document)).toEqual({ all: [{ any: ['route.first', 'route.two'] }, 'bb.one'] })
})
