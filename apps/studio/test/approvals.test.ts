import { expect, test } from 'vitest'
import { editsBetween } from '../src/pages/approvals/data-edits.ts'
import { stableList } from '../src/pages/approvals/stable-list.ts'

const list = (ids) => [...ids].map((id) => ({ id, askedAt: id }))

test.each([
  ['a first load is shown whole', '', '321', '321', 0],
  ['a newer one waits', '32', '432', '32', 1],
  ['so does one that belongs in between', '31', '321', '31', 1],
  ['one that has left stays', '321', '31', '321', 0],
  ['an older one joins at the end', '43', '321', '4321', 0],
  ['all stay when newer ones push them off the page', '21', '43', '21', 2],
])('%s', (_name, held, latest, shown, arrivals) => {
  expect(stableList(list(held), list(latest))).toEqual({ shown: list(shown), arrivals })
})

test('edits are the smallest parts that differ', () => {
  const asked = { to: 'a', lines: [{ amount: 500 }], tags: ['x'], note: 'n' }
  expect(editsBetween(asked, { to: 'a', lines: [{ amount: 50 }], tags: [] })).toEqual([
    { path: ['lines', 0, 'amount'], asked: 500, approved: 50 },
    { path: ['tags'], asked: ['x'], approved: [] },
    { path: ['note'], asked: 'n', approved: undefined },
  ])
  expect(editsBetween(500, 50)).toEqual([{ path: [], asked: 500, approved: 50 }])
})
