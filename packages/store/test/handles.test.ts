import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate as tick } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { isStoreFailure, isUniqueViolation, openStore, Prisma } from '../src/index.ts'
import { tempFolder, testStore } from './support/index.ts'
import { TEST_SERVER } from './support/postgres.js'

const secret = (db, name, ciphertext = 'c') => ({ orgId: db.orgId, name, ciphertext, updatedBy: 'test' })
const names = async (db) => (await db.secret.findMany({ orderBy: { name: 'asc' } })).map(({ name }) => name)

test("a bound handle cannot reach another organization's rows, even by naming it", async () => {
  const { db, other } = await testStore()
  await other.secret.create({ data: secret(other, 'theirs') })
  const theirs = { orgId_name: { orgId: other.orgId, name: 'theirs' } }

  expect(await db.secret.findMany({ where: { orgId: other.orgId } })).toEqual([])
  expect(await db.secret.findMany({ where: { OR: [{ orgId: other.orgId }] } })).toEqual([])
  expect(await db.secret.findUnique({ where: theirs })).toBeNull()
  expect(await db.transaction((tx) => tx.secret.count())).toBe(0)
  expect(await db.secret.deleteMany()).toEqual({ count: 0 })
  await expect(db.secret.update({ where: theirs, data: { ciphertext: 'x' } })).rejects.toThrow()
  await db.secret.createMany({ data: [secret(other, 'planted')] })
  await db.secret.updateMany({ data: { orgId: other.orgId } })
  await db.secret.upsert({ where: theirs, create: secret(other, 'upserted'), update: { ciphertext: 'x' } })

  expect(await other.secret.findMany()).toMatchObject([{ name: 'theirs', ciphertext: 'c' }])
  expect(await names(db)).toEqual(['planted', 'upserted'])
  expect(db.user).toBeUndefined()
  await expect(db.query(Prisma.sql`SELECT name FROM Secret`)).rejects.toThrow('must take orgId')
})

test("a write made while another caller's transaction is open survives its rollback", async () => {
  const { db } = await testStore()
  let outside
  const failing = db.transaction(async (tx) => {
    await tx.transaction((inner) => inner.secret.create({ data: secret(db, 'undone') }))
    outside = db.secret.create({ data: secret(db, 'kept') }).then((row) => row)
    await tick()
    await tx.secret.create({ data: secret(db, 'undone') })
  })
  expect(isUniqueViolation(await failing.catch((error) => error))).toBe(true)
  await outside
  expect(await names(db)).toEqual(['kept'])
})

test.skipIf(TEST_SERVER)('the connection keeps its durability settings through a burst of transactions', async () => {
  const { db, unbound } = await testStore()
  await Promise.all(
    Array.from({ length: 50 }, (_, i) => db.transaction((tx) => tx.secret.create({ data: secret(db, `s${i}`) }))),
  )
  const [row] = await unbound.query(
    Prisma.sql`SELECT * FROM pragma_journal_mode, pragma_synchronous, pragma_foreign_keys`,
  )
  expect(Object.values(row).map(String)).toEqual(['wal', '2', '1'])
  expect(await db.secret.count()).toBe(50)
})

test.skipIf(TEST_SERVER)(
  'a full database fails a write as a store failure, and works again once there is room',
  async () => {
    const { db, unbound } = await testStore()
    const big = { data: secret(db, 'big', 'x'.repeat(1_000_000)) }
    await unbound.query(Prisma.sql`PRAGMA max_page_count = 1`)
    for (const write of [() => db.secret.create(big), () => db.transaction((tx) => tx.secret.create(big))]) {
      expect(await write().catch(isStoreFailure)).toBe(true)
    }
    await unbound.query(Prisma.sql`PRAGMA max_page_count = 100000`)
    await db.transaction((tx) => tx.secret.create(big))
    expect(await names(db)).toEqual(['big'])
  },
)

test('a database has one server at a time', async () => {
  const file = join(tempFolder(), 'with space & 100%.db')
  const first = await openStore({ file })
  await expect(openStore({ file })).rejects.toThrow('Another Skein server')
  await first.close()
  await (await openStore({ file })).close()
})

test('a closed SQLite store is whole in its one file', async () => {
  const [file, copy] = [join(tempFolder(), 'skein.db'), join(tempFolder(), 'skein.db')]
  const store = await openStore({ file })
  await store.unbound.execute(Prisma.sql`CREATE TABLE written AS SELECT 'last' AS "when"`)
  await store.close()
  copyFileSync(file, copy)
  const reopened = await openStore({ file: copy })
  const rows = await reopened.unbound.query(Prisma.sql`SELECT * FROM written`).finally(reopened.close)
  expect(rows).toEqual([{ when: 'last' }])
})

test('an error that only quotes a failing database is no store failure', async () => {
  const { unbound } = await testStore()
  const quoting = Prisma.raw('SELECT * FROM "SQLITE_FULL: database or disk is full. PostgreSQL is unavailable"')
  const error = await unbound.query(quoting).catch((error) => error)
  expect({ message: error.message, isFailure: isStoreFailure(error) }).toEqual({
    message: expect.stringContaining('disk is full'),
    isFailure: false,
  })
})
