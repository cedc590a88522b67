import { refIfLarge, ValueRef } from '@skein/engine'
import { expect, test } from 'vitest'
import { Prisma } from '../src/index.ts'
import { deleteUnusedValues, releaseValues, storeValue, valuesOf } from '../src/values/index.ts'
import { setUp } from './support/commits.ts'
import { testStore } from './support/index.ts'
import { TEST_SERVER } from './support/postgres.js'

const text = (start) => `${start} ${crypto.randomUUID()}`.padEnd(2000, '.')
const store = (db, holder, value) => db.transaction((tx) => storeValue(tx, holder, value))
const readBack = (db, { packed }) => valuesOf(db).read(new ValueRef(packed))

async function release(unbound, db, holder) {
  await db.transaction((tx) => releaseValues(tx, [holder]))
  await deleteUnusedValues(unbound, () => {})
}

test('a part goes when the last value or run that uses it has gone', async () => {
  const { unbound, db } = await testStore()
  const pages = Array.from({ length: 600 }, (_, i) => text(i))
  await store(db, 'first', { pages, own: text('own') })
  const second = await store(db, 'second', [pages.slice(0, 100), pages[0]])
  expect(await db.largeValue.count()).toBe(603)

  await release(unbound, db, 'first')
  expect(await db.largeValue.count()).toBe(101)
  expect(await readBack(db, second)).toEqual([pages.slice(0, 100), pages[0]])
  await release(unbound, db, 'second')
  expect([await db.largeValue.count(), await db.largeValueUse.count()]).toEqual([0, 0])
})

test('an organization neither reads nor keeps the values of another', async () => {
  const { unbound, db, other } = await testStore()
  const value = text('private')
  const ref = await store(db, 'run', value)
  expect(await readBack(db, ref)).toBe(value)
  await expect(readBack(other, ref)).rejects.toThrow('is not stored')

  await store(other, 'run', value)
  await release(unbound, db, 'run')
  expect([await db.largeValue.count(), await readBack(other, ref)]).toEqual([0, value])
})

test.runIf(TEST_SERVER)('a value that a commit has found stored is not deleted under it', async () => {
  const { unbound, db } = await testStore()
  const value = text('shared')
  await store(db, 'old', value)
  await db.transaction((tx) => releaseValues(tx, ['old']))
  let sweep
  await db.transaction(
    async (tx) => {
      await storeValue(tx, 'new', value)
      sweep = deleteUnusedValues(unbound, () => {})
      const waiting = Prisma.sql`SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`
      await expect.poll(() => unbound.query(waiting), { timeout: 60_000 }).toHaveLength(1)
    },
    { concurrent: true },
  )
  await sweep
  expect(await readBack(db, refIfLarge(value))).toBe(value)
})

test('a replay is refused if its source has just been deleted', async () => {
  const { lease, create } = await setUp()
  await expect(create(lease({ replayOf: 'run_gone' }))).rejects.toThrow('was deleted')
})
