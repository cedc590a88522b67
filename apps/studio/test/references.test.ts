import { Compiler, referenceChoices } from '@skein/flow'
import { describe, expect, test } from 'vitest'
import { ownerOf } from '../src/editor/form/problem-owners.ts'
import { mapByName } from '../src/editor/kinds/map-by-name.ts'
import { wrongReferences } from '../src/editor/templates/chips.ts'
import { choicesFor } from '../src/editor/templates/choices.ts'
import { LastValues } from '../src/editor/templates/last-run.ts'

// fetch → here → later
const check = (value = {}) =>
  new Compiler({ agents: [], models: [], knowledge: [], mcpServers: [] }).check({
    format: 1,
    slug: 'a',
    inputs: {
      user_id: { type: 'string' },
      status: { type: 'string' },
      rows: { type: 'array', items: { type: 'object', fields: { title: { type: 'string' } } } },
    },
    steps: [
      { name: 'fetch', kind: 'http', url: 'https://a.test' },
      { name: 'here', kind: 'transform', value },
      { name: 'later', kind: 'transform', value: { all: '<<step.here>>' } },
    ],
  })
const site = { step: 'here', path: ['value'] }
const run = {
  shortened: [],
  input: { user_id: 'u1', rows: [{ title: 'First' }] },
  steps: { fetch: { status: 'succeeded' }, other: { status: 'skipped' } },
  results: { fetch: { status: 200, headers: { 'content-type': 'text/plain' }, body: { total: 0 } } },
}

const lastValues = (more = {}, steps = [], at = { path: [] }) =>
  new LastValues({ ...run, ...more }, { document: { steps }, site: at, variables: { SHOP: 'https://shop.test' } })

describe('choices', () => {
  const offered = (typed) => {
    const values = lastValues()
    const { choices, offset } = choicesFor(typed, { checked: check(), site, valueAt: (path) => values.at(path) })
    return { texts: choices.map(({ text }) => text), offset }
  }

  test('reach nested fields, and no step that would make a cycle', () => {
    const { texts } = offered('')
    expect(texts).toEqual(expect.arrayContaining(['input.rows[*].title', 'step.fetch.body.total']))
    expect(texts.filter((text) => /here|later/.test(text))).toEqual([])
  })

  test('after a dot are the parts that the last run had, where the compiler knows none', () => {
    expect(offered('step.fetch.headers.co')).toEqual({ texts: ['step.fetch.headers["content-type"]'], offset: 19 })
  })
})

describe('the last run', () => {
  test.each([
    ['Total: <<step.fetch.body.total>>', '“Total: 0”'],
    [{ n: '<<step.fetch.status>>' }, '{"n":200}'],
    ['<<step.other.x>>', 'skipped'],
    ['<<step.fetch.body.nope>>', '<<step.fetch.body.nope>> has no value'],
    ['<<step.added_since.x>>', undefined],
    ['<<run.id>>', undefined],
    ['no reference', undefined],
    ['<<input.rows | pluck("title") | concat(step.other.x ?? [1])>>', '["First",1]'],
    ['<<var.SHOP | upper>>', '“HTTPS://SHOP.TEST”'],
    ['<<var.GONE>>', undefined],
  ])('of %j', (setting, expected) => expect(lastValues().preview(setting)).toBe(expected))

  test('is not filtered while it is held shortened', () => {
    const steps = [{ name: 'here', kind: 'transform', forEach: { in: '<<input.rows>>' }, value: {} }]
    const values = lastValues({ shortened: [0] }, steps, site)
    const settings = ['<<input.rows | count>>', '<<item.title | count>>', '<<item.title>>']
    expect(settings.map((one) => values.preview(one))).toEqual([undefined, undefined, '“First”'])
    expect(settings.map((one) => values.shortenedIn(one))).toEqual([[0], [0], []])
  })

  test('of a loop is that of its first member', () => {
    const steps = [{ name: 'here', kind: 'transform', forEach: { in: '<<input.rows>>' }, value: {} }]
    expect(lastValues({}, steps, site).preview('<<item.title>>')).toBe('“First”')
  })

  test("within groups is that of the members that are shown, and a loop's own list reads the loop around it", () => {
    const tags = { name: 'tags', kind: 'transform', forEach: { in: '<<item.tags>>' }, value: {} }
    const repeat = { until: { all: [] }, max: 2 }
    const rounds = { name: 'rounds', kind: 'group', repeat, steps: [tags] }
    const steps = [{ name: 'each', kind: 'group', forEach: { in: '<<input.rows>>' }, steps: [rounds] }]
    const members = { each: { index: 7, item: { tags: ['red'] } }, rounds: { index: 1, loop: { previous: 'draft' } } }
    const preview = (path, setting) => lastValues({ members }, steps, { step: 'tags', path }).preview(setting)
    expect(preview(['forEach', 'in'], '<<item.tags[0]>> <<index>>')).toBe('“red 1”')
    expect(preview(['value'], '<<item>> <<index>> <<loop.previous>>')).toBe('“red 0 draft”')
  })
})

test('only the reference at fault is red, at any depth of a tree', () => {
  const value = { a: ['<<input.status>> and {{input.statu}}'] }
  expect(wrongReferences(value, ['value'], check(value).problems)).toEqual(['{{input.statu}}'])
})

test('mapping by name fills empty parameters from sources that fit', () => {
  const parameters = {
    userId: { type: 'string' },
    status: { type: 'integer' },
    rows: { type: 'array' },
    fetch: { type: 'string' },
    id: { type: 'string' },
  }
  expect(mapByName(parameters, { rows: [] }, referenceChoices(check(), site))).toEqual({
    userId: '<<input.user_id>>',
    status: '<<step.fetch.status>>',
  })
})

test('a problem goes to the deepest control around it, or to none', () => {
  const [whole, part, exact] = [{ path: ['input'] }, { path: ['input', 'a'] }, { path: ['retry'], exact: true }]
  const owners = [whole, part, exact]
  expect(ownerOf(owners, ['input', 'a', 0])).toBe(part)
  expect(ownerOf(owners, ['input', 'b'])).toBe(whole)
  expect(ownerOf(owners, ['retry', 'attempts'])).toBeUndefined()
  expect(ownerOf(owners, undefined)).toBeUndefined()
})
