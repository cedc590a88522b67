import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  addStep,
  connect,
  findStep,
  groupOf,
  groupSteps,
  isDrawable,
  moveIntoGroup,
  removeSteps,
  stepNames,
  ungroup,
  updateStep,
} from '../src/edit/index.ts'
import { allSteps, isGroup } from '../src/index.ts'
import { HELD_BY, identify, merge } from '../src/merge/index.ts'
import { renameStep } from '../src/refactor/index.ts'
import { agent, contextOf, group, string, transform } from './support.ts'

const reads = (name, v) => transform(name, { v })
const filled = { left: '<<input.q>>', op: 'notEmpty' }

// g[ a ──▶ b ]   h[ c ]   d
const flow = agent('flow', {
  inputs: { q: string },
  steps: [
    group('g', [reads('a', '<<input.q>>'), reads('b', '<<step.a.v>>')], { v: '<<step.b.v>>' }),
    group('h', [reads('c', 3)], {}, { if: filled }),
    reads('d', 4),
  ],
  outputs: { out: '<<step.g.v>>' },
})

const note = (name, text) => (now) => updateStep(now, name, (step) => ({ ...step, note: text }))
const add = (name, into) => (now) => addStep(now, reads(name, name), undefined, into).document
const move = (name, into?) => (now) => moveIntoGroup(now, [name], into, contextOf(now)).document
const wrap = (name) => (now) => groupSteps(now, [name], { context: contextOf(now) }).document
const dissolve = (name) => (now) => ungroup(now, name).document
const remove = (name) => (now) => removeSteps(now, [name])
const rename = (from, to) => (now) => renameStep(now, from, to).document

/** Such as `g[a b] d`. */
const outline = ({ steps }) =>
  steps.map((step) => (step.steps ? `${step.name}[${outline(step)}]` : step.name)).join(' ')

function merged(ours, others, preferred = 'mine') {
  const base = identify(flow)
  const { document, conflicts } = merge(
    { base, mine: identify(ours(flow), base), theirs: identify(others(flow), base) },
    { preferred },
  )
  return { document, outline: outline(document), conflicts: conflicts.map(({ path }) => path.join('.')) }
}

/** For edits that do not conflict, whichever side made which. */
function mergedBothWays(ours, others) {
  const [one, other] = [merged(ours, others), merged(others, ours)]
  expect([...one.conflicts, ...other.conflicts]).toEqual([])
  for (const name of stepNames(one.document)) expect(groupOf(other.document, name)).toBe(groupOf(one.document, name))
  return one
}

test('edits of two steps of one group are both kept', () => {
  expect(mergedBothWays(note('a', 'A'), note('b', 'B')).document.steps[0].steps).toMatchObject([
    { note: 'A' },
    { note: 'B' },
  ])
})

test('an edit follows its step into another group, and a step follows its renamed group', () => {
  const { document } = mergedBothWays(move('d', 'g'), note('d', 'D'))
  expect(findStep(document, 'g').steps[2]).toMatchObject({ name: 'd', note: 'D' })
  expect(mergedBothWays(rename('g', 'both'), add('e', 'g')).outline).toBe('both[a b e] h[c] d')
  expect(findStep(mergedBothWays(rename('b', 'second'), note('g', 'G')).document, 'g').outputs).toEqual({
    v: '<<step.second.v>>',
  })
})

test('a step that was added to a group that is gone takes its place, and keeps its condition', () => {
  for (const [edit, expected] of [
    [remove('h'), 'g[a b] e d'],
    [dissolve('h'), 'g[a b] c e d'],
  ]) {
    const { document, outline } = mergedBothWays(edit, add('e', 'h'))
    expect({ outline, condition: findStep(document, 'e').if }).toEqual({ outline: expected, condition: filled })
  }
})

test('a group that became a sub-agent while one of its steps was edited is one choice, and stays or goes whole', () => {
  const call = (now) => updateStep(now, 'g', ({ name }) => ({ name, kind: 'subagent', agent: 'other' }))
  for (const edit of [note('a', 'A'), note('g', 'G'), add('e', 'g'), remove('a')]) {
    for (const [ours, others] of [
      [edit, call],
      [call, edit],
    ]) {
      const [mine, theirs] = [merged(ours, others), merged(ours, others, 'theirs')]
      expect([mine.conflicts, mine.document.steps, theirs.document.steps]).toEqual([
        ['steps.g'],
        ours(flow).steps,
        others(flow).steps,
      ])
    }
  }
  expect(mergedBothWays(call, note('d', 'D')).outline).toBe('g h[c] d')
})

test('a group within one that the other side dissolved is kept', () => {
  expect(mergedBothWays(dissolve('g'), wrap('a')).outline).toBe('group[a] b h[c] d')
})

test('a removed group with an edit within it is one conflict, and stays or goes as a whole', () => {
  expect(merged(remove('g'), note('a', 'A'))).toMatchObject({ conflicts: ['steps.g'], outline: 'h[c] d' })
  expect(merged(remove('g'), note('a', 'A'), 'theirs').document).toEqual(note('a', 'A')(flow))
})

test('a step that one side took out of a group is not removed with it unasked', () => {
  expect(merged(remove('h'), move('c'), 'theirs')).toMatchObject({ conflicts: ['steps.c'], outline: 'g[a b] d c' })
})

test('two groups for one step are a conflict', () => {
  const edits = [move('d', 'g'), move('d', 'h')]
  expect(merged(...edits)).toMatchObject({ conflicts: [`steps.d.${HELD_BY}`], outline: 'g[a b d] h[c]' })
  expect(merged(...edits, 'theirs').outline).toBe('g[a b] h[c d]')
})

test('two groups that are put into each other are one conflict', () => {
  const edits = [move('g', 'h'), move('h', 'g')]
  expect(merged(...edits)).toMatchObject({ conflicts: [expect.stringContaining(HELD_BY)], outline: 'h[c g[a b]] d' })
  expect(merged(...edits, 'theirs').outline).toBe('g[a b h[c]] d')
})

const pick = (list, place) => list[place % list.length]
const GESTURES = {
  note: (name) => note(name, 'Noted'),
  add: (name, into) => add(`by_${name}`, into),
  rename: (name) => rename(name, `${name}_`),
  wire: (name, into) => (now) => connect(now, { node: name }, { node: into ?? '$exit' }, contextOf(now)).document,
  dissolve: (_name, into) => dissolve(into),
  move,
  wrap,
  remove,
}
const gestures = fc.array(fc.tuple(fc.constantFrom(...Object.keys(GESTURES)), fc.nat(30), fc.nat(30)), { maxLength: 5 })

/** Each gesture is seen as it is made, as one's own are. */
const edited = (start, made) =>
  made.reduce((state, [gesture, step, holder]) => {
    const { document } = state
    const into = pick([undefined, ...allSteps(document).filter(isGroup)], holder)?.name
    return identify(GESTURES[gesture](pick(stepNames(document), step) ?? 'a', into)(document) ?? document, state)
  }, start)

test('whatever two sides do, the merge can be drawn, has each new step, and leaves one side alone as it is', () => {
  const base = identify(flow)
  const property = fc.property(gestures, gestures, fc.constantFrom('mine', 'theirs'), (ours, others, preferred) => {
    const [mine, theirs] = [edited(base, ours), edited(base, others)]
    expect(merge({ base, mine, theirs: base })).toMatchObject({ conflicts: [] })
    expect(merge({ base, mine, theirs: base }).document).toEqual(mine.document)
    expect(merge({ base, mine: base, theirs }).document).toEqual(theirs.document)

    const { document, ids } = merge({ base, mine, theirs }, { preferred, areIndependent: true })
    expect(isDrawable(document)).toBe(true)
    expect(stepNames(document).sort()).toEqual([...ids.steps.keys()].sort())
    const [old, ...sides] = [base, mine, theirs].map((side) => [...side.ids.steps.values()])
    const kept = sides.flat().filter((id) => !old.includes(id) || sides.every((side) => side.includes(id)))
    expect([...ids.steps.values()]).toEqual(expect.arrayContaining(kept))
  })
  fc.assert(property, { seed: 16, numRuns: 60 })
})

test('a gesture is undone exactly, and leaves what was edited since', () => {
  const property = fc.property(gestures, gestures, (earlier, [gesture]) => {
    const before = edited(identify(flow), earlier)
    const after = edited(before, gesture ? [gesture] : [])
    const since = (document) => ({ ...document, description: 'Since' })
    const theirs = identify(since(after.document), after)
    const { document, conflicts } = merge(
      { base: after, mine: before, theirs },
      { preferred: 'theirs', removesRenamed: true },
    )
    expect({ document, conflicts }).toEqual({ document: since(before.document), conflicts: [] })
  })
  fc.assert(property, { seed: 16, numRuns: 60 })
})
