import { expect, test } from 'vitest'
import { describeBounds, isWithin, readNumber } from '../src/pages/evaluations/bounds.ts'

test.each([
  [' ', null],
  ['0,5', 0.5],
  ['0,125', 0.125],
  ['1.', 1],
  ['1e-7', 1e-7],
  ['1,000', Number.NaN],
  ['$5', Number.NaN],
  ['0x10', Number.NaN],
])('%j reads as %s', (text, value) => {
  expect(readNumber(text)).toBe(value)
})

test.each([
  [{ above: 0, optional: true }, 'a number above 0, or nothing', [null, 0.01], [0, -1, Number.NaN, Infinity]],
  [{ whole: true, min: 1, max: 20 }, 'a whole number from 1 to 20', [1, 20], [null, 0, 1.5, 21]],
  [{}, 'a number of 0 or more', [0, 1e9], [null, -0.1]],
])('%j asks for %s', (bounds, words, within, outside) => {
  expect(describeBounds(bounds)).toBe(words)
  expect([...within, ...outside].filter((value) => isWithin(value, bounds))).toEqual(within)
})
