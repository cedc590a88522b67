import { expect, test } from 'vitest'
import { holdsTerms, searchTerms } from '../src/index.ts'

test.each([
  ['  refund   March ', ['refund', 'March']],
  ['refund "charged  twice" refund', ['refund', 'charged twice']],
  ['“charged twice” March', ['charged twice', 'March']],
  ['March "charged tw', ['March', 'charged tw']],
  ['"" "', []],
])('the search %s asks for %j', (search, terms) => {
  expect(searchTerms(search)).toEqual(terms)
})

test('words match in any order and any text, and a phrase only as it is written', () => {
  const holds = (search) => holdsTerms(['Support router', null, 'Sorts\nmessages'], search)
  expect(['MESSAGES support', '"sorts messages"', ''].map(holds)).toEqual([true, true, true])
  expect(['support billing', '"router support"', '"router sorts"'].map(holds)).toEqual([false, false, false])
})
