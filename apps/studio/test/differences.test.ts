import { expect, test } from 'vitest'
import { differencesOf, piecesOf } from '../src/shared/values/differences.ts'

const marked = (a, b) =>
  piecesOf(a, b).map((pieces) => pieces.map(({ text, differs }) => (differs ? `[${text}]` : text)).join(''))

test('values differ at their innermost places, whatever the order of keys', () => {
  const a = { same: { x: 1, y: 2 }, rows: [{ n: 1 }, { n: 2 }], gone: null, kind: [] }
  const b = { same: { y: 2, x: 1 }, rows: [{ n: 1 }, { n: '2' }, 3], kind: {} }
  expect(differencesOf(a, b)).toEqual([
    { path: ['rows', 1, 'n'], a: 2, b: '2' },
    { path: ['rows', 2], a: undefined, b: 3 },
    { path: ['gone'], a: null, b: undefined },
    { path: ['kind'], a: [], b: {} },
  ])
})

test('long texts are cut around their differences, and never before them', () => {
  const filler = 'and so on '.repeat(200)
  const [a, b] = marked(`${filler}pay 12 ${filler}today ${filler}`, `${filler}pay 88 ${filler}never ${filler}`)
  expect(a).toMatch(/^….{40}\[12\].{40}….{40}\[today\].{40}…$/)
  expect(b).toMatch(/^….{40}\[88\].{40}….{40}\[never\].{40}…$/)
})

test('a space at the end is a difference', () => {
  expect(marked('done', 'done ')).toEqual(['done', 'done[ ]'])
})

test('texts too unlike to compare word by word still show where they part', () => {
  const words = (letter) => Array.from({ length: 500 }, (_, at) => letter + at).join(' ')
  const [a, b] = marked(`Dear customer, ${words('a')}`, `Dear customer, ${words('b')}`)
  expect(a).toMatch(/^Dear customer, \[a0 a1 .{90,100}….{100}\]499$/)
  expect(b).toMatch(/^Dear customer, \[b0 b1 /)
})
