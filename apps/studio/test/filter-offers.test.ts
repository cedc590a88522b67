import { ANY, listOf, objectOf, STRING } from '@skein/flow'
import { expect, test } from 'vitest'
import { argumentOffers, filterOffers } from '../src/editor/templates/filter-offers.ts'

const rows = [
  { tags: ['x'], name: 'b', state: 'open' },
  { tags: [], name: 'a', state: 'done' },
]
const offered = (subject) => Object.fromEntries(filterOffers(subject).map(({ shown, detail }) => [shown, detail]))

test('without a run, the filters that fit the type are listed with the types that they give', () => {
  const names = offered({ type: listOf(STRING) })
  expect(names).toMatchObject({ count: 'integer', 'join(text)': 'string', first: 'string?' })
  expect(Object.keys(names).filter((name) => /sum|pluck|where|upper|round/.test(name))).toEqual([])
})

test('the last value gives each its result, and stands in for a type that is not known', () => {
  const results = offered({ type: ANY, value: rows })
  expect(results).toMatchObject({ count: '2', 'pluck("tags")': '[["x"],[]]' })
  expect(Object.keys(results)).toContain('sort("name")')
  expect(Object.keys(results)).not.toContain('upper')
})

test('filters that fail on the last value come last', () => {
  const failing = filterOffers({ type: STRING, value: '12' }).slice(-2)
  expect(failing.map(({ name, detail }) => `${name} ${detail}`)).toEqual([
    'date fails on the last value',
    'shift fails on the last value',
  ])
})

test('arguments are fields that fit, values that a field has, or units', () => {
  const subject = { type: listOf(objectOf({ tags: listOf(STRING), name: STRING, state: STRING })), value: rows }
  const texts = (name, earlier = []) => argumentOffers(name, subject, earlier).map(({ text }) => text)
  expect(texts('sort')).toEqual(['"name"', '"state"'])
  expect(texts('where', ['"state"'])).toEqual(['"open"', '"done"'])
  expect(texts('shift', ['1'])).toContain('"months"')
  expect(argumentOffers('pluck', subject, [])[1].detail()).toBe('["b","a"]')
})
