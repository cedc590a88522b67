import { expect, test, vi } from 'vitest'
import {
  addNewState,
  deleteAgentMemory,
  deleteNotes,
  getState,
  listState,
  saveNote,
  searchNotes,
  setState,
} from '../src/memory/index.ts'
import { testStore } from './support/index.ts'

vi.setConfig({ testTimeout: 60_000 })

const live = { agent: 'news', test: false }
const scope = (id) => ({ ...live, id, label: id })

test('state is apart for each organization, agent, draft and key', async () => {
  const { db, other } = await testStore()
  await setState(db, live, 'a\0b', { z: 1, a: '\0' }, 'call')
  expect(JSON.stringify(await getState(db, live, 'a\0b'))).toBe('{"z":1,"a":"\\u0000"}')
  expect([
    await getState(other, live, 'a\0b'),
    await getState(db, { ...live, agent: 'else' }, 'a\0b'),
    await getState(db, { ...live, test: true }, 'a\0b'),
    await getState(db, live, 'a\0c'),
  ]).toEqual([null, null, null, null])
})

test('addNew compares as eq does, and keeps the order', async () => {
  const { db } = await testStore()
  await setState(db, live, 'seen', [1, { a: 1, b: 2 }], 'one')
  expect(await addNewState(db, live, 'seen', ['1', { b: 2, a: 1 }, null, 1, '1', 0], 'two')).toEqual(['1', null, 0])
  expect(await getState(db, live, 'seen')).toEqual([1, { a: 1, b: 2 }, '1', null, 0])
  expect(await listState(db, live, { skip: 0, take: 9 })).toMatchObject([{ key: 'seen', members: 5 }])

  await setState(db, live, 'seen', 'text', 'three')
  await expect(addNewState(db, live, 'seen', [1], 'four')).rejects.toMatchObject({ code: 'invalid-input' })
  await setState(db, live, 'seen', null, 'five')
  expect(await addNewState(db, live, 'seen', [1], 'six')).toEqual([1])
})

test('of runs that add the same members at once, exactly one gets each', async () => {
  const { db } = await testStore()
  const range = (from, length) => Array.from({ length }, (_, at) => from + at)
  const added = await Promise.all(
    range(0, 8).map((run) => addNewState(db, live, 'k', range(run * 100, 700), `c${run}`)),
  )
  expect(added.flat().sort((a, b) => a - b)).toEqual(range(0, 1400))
})

test('a repeated call changes nothing, and gets its first answer', async () => {
  const { db } = await testStore()
  await setState(db, live, 'n', 1, 'first')
  await setState(db, live, 'n', 2, 'second')
  await setState(db, live, 'n', 1, 'first')
  expect(await getState(db, live, 'n')).toBe(2)

  await addNewState(db, live, 'set', ['a'], 'earlier')
  const add = () => addNewState(db, live, 'set', ['a', 'b'], 'add')
  expect([await add(), await add()]).toEqual([['b'], ['b']])

  const note = await saveNote(db, scope('s'), 'Likes tea', 'save')
  await deleteNotes(db, { ...live, id: note.id })
  expect(await saveNote(db, scope('s'), 'Likes tea', 'save')).toEqual(note)
  expect(await searchNotes(db, 's', '', 10)).toEqual([])
})

test('notes are found by their words, in their own scope only', async () => {
  const { db, other } = await testStore()
  for (const text of ['Prefers window seats', 'Allergic to peanuts', '東京に住んでいます']) {
    await saveNote(db, scope('ann'), text, text)
  }
  await saveNote(db, scope('bob'), 'Prefers an aisle seat', 'bob')
  const found = async (query, handle = db) => (await searchNotes(handle, 'ann', query, 2)).map(({ text }) => text)
  expect(await found('which seat?')).toEqual(['Prefers window seats'])
  expect(await found('東京')).toEqual(['東京に住んでいます'])
  expect(await found('')).toEqual(['東京に住んでいます', 'Allergic to peanuts'])
  expect(await found('seat', other)).toEqual([])

  await deleteAgentMemory(db, 'news')
  expect(await found('seat')).toEqual([])
})
