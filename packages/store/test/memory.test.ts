import { describe, expect, test, vi } from 'vitest'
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
import { endUnownedRun } from '../src/runs/index.ts'
import { commitOf, setUp, summary } from './support/commits.ts'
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

describe('a write that waits for its run', () => {
  const pendingIn = ({ id }) => ({ id, isPending: true })
  const ending = (run, status, reused = []) =>
    commitOf(run, 0, {
      root: summary(run.id, { status, endedAt: 2 }),
      pendingState: { reused, isKept: status === 'succeeded' },
    })

  test('is made once, keeps its members from a plain addNew, and is refused after the end', async () => {
    const { db, unbound, lease, create } = await setUp()
    const run = await create(lease())
    const add = (callKey) => addNewState(db, live, 'k', [1, 2], callKey, pendingIn(run))
    expect([await add('one'), await add('one'), await add('two')]).toEqual([[1, 2], [1, 2], []])
    expect(await addNewState(db, live, 'k', [2, 3], 'plain')).toEqual([3])
    await endUnownedRun(unbound, run.id, 'me', { code: 'crashed', message: '', path: [] })
    await expect(add('late')).rejects.toThrow('The run ended')
    expect(await addNewState(db, live, 'k', [1, 2, 3], 'next')).toEqual([1, 2])
  })

  test.each([
    [
      [2, 9],
      [2, 9, 1],
    ],
    ['text', 'text'],
  ])('meets %j, which another run set meanwhile', async (meanwhile, kept) => {
    const { db, committer, lease, create } = await setUp()
    const run = await create(lease())
    await addNewState(db, live, 'k', [1, 2], 'add', pendingIn(run))
    await setState(db, live, 'k', meanwhile, 'set')
    await committer.commit(run, ending(run, 'succeeded'))
    expect(await getState(db, live, 'k')).toEqual(kept)
  })

  test('is not made again by a commit that is repeated', async () => {
    const { db, committer, lease, create } = await setUp()
    const run = await create(lease())
    const commit = ending(run, 'succeeded', [{ type: 'pending-set', agent: live.agent, key: 'k', value: 'old' }])
    await committer.commit(run, commit)
    expect(await getState(db, live, 'k')).toBe('old')
    await setState(db, live, 'k', 'new', 'set')
    await committer.commit(run, commit)
    expect(await getState(db, live, 'k')).toBe('new')
  })

  test('stays within a scratch copy', async () => {
    const { db, lease, create } = await setUp()
    const run = await create(lease())
    const scratch = { ...live, scratch: run.id }
    await addNewState(db, scratch, 'k', [1], 'case', pendingIn(run))
    expect([await getState(db, scratch, 'k', run.id), await addNewState(db, live, 'k', [1], 'other')]).toEqual([
      [1],
      [1],
    ])
  })
})
