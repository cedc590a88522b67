import { describe, expect, test } from 'vitest'
import {
  addStep,
  clipToText,
  copySteps,
  findStep,
  groupOf,
  groupSteps,
  loopChoices,
  moveArm,
  moveIntoGroup,
  pasteSteps,
  readClip,
  removeSteps,
  ungroup,
} from '../src/edit/index.ts'
import { agent, branch, check, codesOf, contextOf, group, string, transform } from './support.ts'

const links = { type: 'array', items: { type: 'object', fields: { link: string } } }
const inputs = { q: string, urls: { type: 'array', items: string }, links }
const flow = (steps, outputs = {}, more = {}) => agent('flow', { inputs, steps, outputs, ...more })
const reads = (name, text, more = {}) => transform(name, { v: text }, more)
const grouped = (document, names, loop?) => groupSteps(document, names, { loop, context: contextOf(document) })
const moved = (document, names, into?) => moveIntoGroup(document, names, into, contextOf(document))
const filled = { left: '<<input.q>>', op: 'notEmpty' }
const approval = { name: 'ok', kind: 'approval', message: 'Go?' }

// a ──▶ b ──▶ c ──▶ Exit
const chain = flow([reads('a', '<<input.q>>'), reads('b', '<<step.a.v>>'), reads('c', '{{ step.b.v | upper }}')], {
  out: '<<step.c.v>>',
})

describe('grouping', () => {
  test('readers read a new output with their filters, and ungrouping gives the document back', () => {
    const { document, name } = grouped(chain, ['b', 'a'])
    expect(document.steps).toEqual([
      group(name, chain.steps.slice(0, 2), { v: '<<step.b.v>>' }),
      reads('c', '{{ step.group.v | upper }}'),
    ])
    expect(ungroup(document, name)).toEqual({ document: chain, names: ['a', 'b'] })
  })

  test('a reference in the argument of a filter is followed too', () => {
    const before = flow([reads('a', '<<input.urls>>')], { out: '<<input.urls | concat(step.a.v) | count>>' })
    const { document } = grouped(before, ['a'])
    expect(document.outputs).toEqual({ out: '<<input.urls | concat(step.group.v) | count>>' })
    expect(ungroup(document, 'group').document).toEqual(before)
  })

  test('only what is sure to be there passes an output, which is named after its step where the field says nothing', () => {
    const page = { name: 'page', kind: 'http', url: 'https://example.com' }
    const { document } = grouped(flow([page], { out: '<<step.page.body.title ?? "none">>' }), ['page'])
    expect(document).toMatchObject({
      steps: [{ outputs: { page: '<<step.page.body>>' } }],
      outputs: { out: '<<step.group.page.title ?? "none">>' },
    })
  })

  test('a group that nothing reads gives what its last steps do, and lies where its steps do', () => {
    const layout = { a: { x: 10, y: 90 }, b: { x: 300, y: 40 } }
    const { document } = grouped(flow(chain.steps.slice(0, 2), {}, { layout }), ['a', 'b'])
    expect(document).toMatchObject({ steps: [{ outputs: { v: '<<step.b.v>>' } }], layout: { group: { x: 10, y: 40 } } })
  })

  test('within a group, the outputs of that read the new one', () => {
    const outer = grouped(chain, ['a', 'b']).document
    const { document, name } = grouped(outer, ['b'])
    expect({ name, outputs: findStep(document, 'group').outputs, codes: codesOf(document) }).toEqual({
      name: 'group_2',
      outputs: { v: '<<step.group_2.v>>' },
      codes: [],
    })
    expect(grouped(outer, ['group', 'a', 'c']).document.steps).toMatchObject([
      { steps: [{ name: 'group' }, { name: 'c' }] },
    ])
  })

  test('a selection that cannot be a group is refused with the cause', () => {
    const routed = flow([branch('route', ['x']), reads('a', 1, { when: 'route.x' })])
    const caught = flow([reads('a', 1, { onError: 'continue' }), reads('b', '<<error.a.code>>')])
    expect([
      grouped(chain, ['$entry']).refusal,
      grouped(chain, ['a', 'c']).refusal,
      grouped(grouped(chain, ['a']).document, ['a', 'b']).refusal,
      grouped(routed, ['route']).refusal,
      grouped(caught, ['a']).refusal,
    ]).toEqual([
      'Select the steps to group',
      'b runs between the selected steps. Select it too',
      'a is in group, but b is in no group. Select steps that stand side by side',
      expect.stringContaining('a runs on the arm x of route'),
      expect.stringContaining('b is skipped unless a fails'),
    ])
  })

  test('a shared when moves to the group, and back to the steps that need it', () => {
    const when = 'ok.approved'
    const before = flow([approval, reads('a', 1, { when }), reads('b', '<<step.a.v>> <<step.ok.comment>>', { when })])
    const { document } = grouped(before, ['a', 'b'])
    expect(document.steps[1]).toMatchObject({ when, steps: [reads('a', 1), expect.not.objectContaining({ when })] })
    expect(ungroup(document, 'group').document).toEqual(before)
  })

  test('a group is skipped where all its steps were, so that its readers still are', () => {
    const before = { ...chain, steps: chain.steps.with(0, reads('a', 1, { if: filled })) }
    const { document } = grouped(before, ['b'])
    expect(findStep(document, 'group').if).toEqual(filled)
    expect(ungroup(document, 'group').document).toEqual(before)
  })

  test('a reader takes on the arm that skipped it through a step that is now in the group', () => {
    const steps = [
      branch('route', ['x']),
      reads('a', 1),
      reads('b', 1, { when: 'route.x' }),
      reads('c', '<<step.b.v>>'),
    ]
    expect(findStep(grouped(flow(steps), ['a', 'b']).document, 'c')).toEqual(
      reads('c', '<<step.group.v>>', { when: 'route.x' }),
    )
  })

  test('alternatives pass as one output, and who waited for a step waits for its group', () => {
    const steps = [
      branch('route', ['x']),
      reads('a', 1, { when: 'route.x' }),
      reads('b', 2, { when: 'route.otherwise' }),
      reads('c', '<<step.a.v ?? step.b.v>>', { after: ['a'] }),
    ]
    const { document } = grouped(flow(steps), ['route', 'a', 'b'])
    expect(document.steps).toMatchObject([
      { outputs: { v: '<<step.a.v ?? step.b.v>>' } },
      { value: { v: '<<step.group.v>>' }, after: ['group'] },
    ])
    expect(codesOf(document)).toEqual([])
  })
})

describe('looping', () => {
  const page = (url, more = {}) => ({ name: 'page', kind: 'http', url, ...more })

  test('the first member becomes item, and readers get a list', () => {
    const before = flow(
      [page('<<input.links[0].link>>'), reads('gist', '<<step.page.status>> of <<input.links | count>>')],
      {
        out: '<<step.gist.v>>',
      },
    )
    const { document } = grouped(before, ['page', 'gist'], { forEach: '<<input.links>>' })
    expect(document).toMatchObject({
      steps: [{ name: 'each', forEach: { in: '<<input.links>>' }, steps: [page('<<item.link>>'), before.steps[1]] }],
      outputs: { out: '<<step.each.items[*].v>>' },
    })
    expect(codesOf(document)).toEqual([])
  })

  test('a list that stands where one member fits becomes item', () => {
    const urlAfter = (url, forEach) => findStep(grouped(flow([page(url)]), ['page'], { forEach }).document, 'page').url
    expect([
      urlAfter('<<input.urls>>', '<<input.urls>>'),
      urlAfter('<<input.links[*].link>>', '<<input.links>>'),
    ]).toEqual(['<<item>>', '<<item.link>>'])
  })

  test('a step hands its loop to the group, whose readers get the same', () => {
    const forEach = { in: '{{input.urls}}', concurrency: 2 }
    const before = flow([page('<<item>>', { forEach, if: filled })], { out: '<<step.page.items[*].status ?? []>>' })
    const { document } = grouped(before, ['page'], { forEach: '<<input.urls>>' })
    expect(document).toMatchObject({
      steps: [{ forEach, if: filled }],
      outputs: { out: '<<step.each.items[*].status ?? []>>' },
    })
    expect(document.steps[0].steps).toEqual([page('<<item>>')])
    expect(check(document)).toMatchObject({ problems: [], outputs: check(before).outputs })
  })

  test('a repeat starts with a blank condition, and readers get the last round', () => {
    const { document } = grouped(chain, ['c'], { repeat: true })
    expect(document.steps[2].repeat).toEqual({ until: { left: '', op: 'eq', right: '' }, max: 5 })
    expect(document.outputs).toEqual({ out: '<<step.rounds.last.v>>' })
  })

  test('the lists on offer are those in sight, and first what the steps read', () => {
    const steps = [
      reads('early', { rows: [1] }),
      page('<<input.links[0].link>>'),
      reads('late', ['<<step.page.status>>']),
    ]
    const document = flow(steps)
    expect(loopChoices(document, ['page'], contextOf(document)).map(({ text }) => text)).toEqual([
      '<<input.links>>',
      '<<step.early.v.rows>>',
      '<<input.urls>>',
    ])
  })

  test('another loop never comes to stand in for the one that a step reads', () => {
    const each = group('each', [reads('a', '<<item>>')], {}, { forEach: { in: '<<input.urls>>' } })
    expect(grouped(flow([each]), ['a'], { forEach: '<<input.links>>' }).refusal).toContain('a reads the item of each')
  })
})

describe('ungrouping', () => {
  test.each([
    [{ forEach: { in: [] } }, 'loop'],
    [{ retry: { attempts: 2 } }, 'retries'],
    [{ timeoutMs: 5 }, 'time limit'],
    [{ onError: 'continue' }, 'handling of errors'],
  ])('%o would be lost', (settings, words) => {
    expect(ungroup(flow([group('g', [], {}, settings)]), 'g').refusal).toContain(`The ${words} of g would be lost`)
  })

  test('the first steps take its if, after and note, and who waited for it waits for the last', () => {
    const [a, b] = chain.steps
    const steps = [
      reads('z', 1),
      group('g', [a, b], {}, { if: filled, after: ['z'], note: 'Why' }),
      reads('c', 1, { after: ['g'] }),
    ]
    expect(ungroup(flow(steps), 'g').document.steps.slice(1)).toEqual([
      { ...a, if: filled, after: ['z'], note: 'Why' },
      b,
      reads('c', 1, { after: ['b'] }),
    ])
  })

  test('a reader of an output that may be null still runs', () => {
    const steps = [group('g', [reads('a', 1, { if: filled })], { v: '<<step.a.v>>' }), reads('c', '<<step.g.v>>')]
    expect(ungroup(flow(steps), 'g').document.steps[1]).toEqual(reads('c', '<<step.a.v ?? null>>'))
  })

  test('outputs that are read as a whole stay as a transform', () => {
    const before = flow([group('g', [reads('a', 1)], { v: '<<step.a.v>>' })], { out: '<<step.g>>' })
    expect(ungroup(before, 'g').document).toEqual({ ...before, steps: [reads('a', 1), reads('g', '<<step.a.v>>')] })
  })
})

describe('moving', () => {
  const nested = grouped(grouped(chain, ['a']).document, ['group'], { forEach: '<<input.urls>>' }).document

  test('a step goes through two edges and back, and the outputs follow', () => {
    const { document } = moved(nested, ['b'], 'group')
    expect(document.steps).toMatchObject([
      { outputs: { v: '<<step.group.v | upper>>' } },
      { value: { v: '{{ step.each.items[*].v }}' } },
    ])
    expect(findStep(document, 'group')).toEqual(group('group', chain.steps.slice(0, 2), { v: '<<step.b.v>>' }))
    const [each, b, c] = nested.steps
    expect(moved(document, ['b']).document.steps).toEqual([each, c, b])
  })

  test('an output that a later round reads stays', () => {
    const repeat = { until: { left: '<<loop.result.v>>', op: 'notEmpty' }, max: 2 }
    const before = flow([
      group('g', [reads('a', 1)], { v: '<<step.a.v>>' }, { repeat }),
      reads('b', '<<step.g.last.v>>'),
    ])
    expect(findStep(moved(before, ['b'], 'g').document, 'g').outputs).toEqual({ v: '<<step.a.v>>' })
  })

  test('a step that leaves keeps the conditions of its group, and one that enters is said to take them on', () => {
    const before = flow([approval, group('g', [reads('a', 1)], {}, { when: 'ok.approved' }), reads('b', 2)])
    expect(findStep(moved(before, ['a']).document, 'a').when).toBe('ok.approved')
    expect(moved(before, ['b'], 'g').runsDifferently).toEqual(['b'])
  })

  test('a step that leaves its loop keeps reading item, which the compiler reports', () => {
    const { document } = moved(flow([group('g', [reads('a', '<<item>>')], {}, { forEach: { in: [] } })]), ['a'])
    expect({ group: groupOf(document, 'a'), codes: codesOf(document) }).toEqual({
      group: undefined,
      codes: ['bad-reference'],
    })
  })

  test('what cannot move is refused with the cause', () => {
    const looping = flow([reads('a', [1]), group('g', [], {}, { forEach: { in: '<<step.a.v>>' } })])
    expect([
      moved(grouped(chain, ['a', 'b', 'c']).document, ['b']).refusal,
      moved(nested, ['each'], 'group').refusal,
      moved(looping, ['a'], 'g').refusal,
      moved(chain, ['a'], 'b').refusal,
    ]).toEqual([
      expect.stringContaining('That would make a cycle: group → b → group'),
      'each cannot be put within itself',
      'g needs a before it starts, so it cannot hold it',
      'b is not a group',
    ])
  })
})

describe('steps at any depth', () => {
  const layout = { a: { x: 100, y: 50 }, b: { x: 400, y: 80 }, c: { x: 700, y: 50 } }
  const document = grouped({ ...chain, layout }, ['a', 'b']).document

  test('a pasted group gets free names throughout, and keeps its shape', () => {
    const clip = readClip(clipToText(copySteps(document, ['group', 'a'])))
    const pasted = pasteSteps(document, clip, { x: 0, y: 500 }, 'group')
    expect(pasted.names).toEqual(['group_2'])
    expect(findStep(pasted.document, 'group').steps[2]).toEqual(
      group('group_2', [reads('a_2', '<<input.q>>'), reads('b_2', '<<step.a_2.v>>')], { v: '<<step.b_2.v>>' }),
    )
    expect(pasted.document.layout).toMatchObject({ a_2: { x: 0, y: 500 }, b_2: { x: 300, y: 530 } })
  })

  test('a group is removed with its steps and their places', () => {
    expect(removeSteps(document, ['group'])).toMatchObject({ steps: [{ name: 'c' }] })
    expect(Object.keys(removeSteps(document, ['group']).layout)).toEqual(['c'])
    expect(findStep(removeSteps(document, ['a']), 'group').steps).toMatchObject([{ name: 'b' }])
  })

  test('a step is added to a group under a name that is free everywhere', () => {
    const added = addStep(document, reads('c', 1), undefined, 'group')
    expect([added.name, groupOf(added.document, added.name)]).toEqual(['c_2', 'group'])
  })

  test('the steps on an arm move to another', () => {
    const routed = flow([branch('route', ['x']), group('g', [reads('a', 1, { when: 'route.x' })])])
    expect(findStep(moveArm(routed, 'route', 'x', 'otherwise').document, 'a').when).toBe('route.otherwise')
  })
})

test('a new group takes on no condition whose failure the step within it would catch', () => {
  const catching = group('inner', [reads('a', '<<input.q>>')], {}, { if: filled, onError: 'continue' })
  const [outer] = grouped(flow([catching]), ['inner']).document.steps
  expect([outer.if, outer.steps]).toEqual([undefined, [catching]])
})

test('an output that is null with a skipped group does not become a text by a move', () => {
  const holder = group('g', [reads('a', 'x'), reads('b', '<<step.a.v>>')], { v: '<<step.b.v>>!' }, { if: filled })
  const { refusal } = moved(flow([holder, group('h', [])], { v: '<<step.g.v>>' }), ['b'], 'h')
  expect(refusal).toContain('The output v is null whenever')
})
