import Database from 'libsql'
import { expect, onTestFinished, test, vi } from 'vitest'
import { FEW_ROWS } from '../src/base/few-rows.ts'
import { listSessions } from '../src/history/index.ts'
import { Prisma } from '../src/index.ts'
import { testStore } from './support/index.ts'
import { TEST_SERVER } from './support/postgres.js'

const sessionAt = (lastAt, test = false) => ({ agent: 'chat', sessionId: `s${lastAt}`, test, lastAt })
const count = (db, kind = 'report') => db.scan(kind, (reader) => reader.conversation.count())

function gate() {
  let open
  const opened = new Promise((resolve) => {
    open = resolve
  })
  return { open, opened }
}

test("a scan reads what its organization has committed, without waiting for another's transaction", async () => {
  const { db, other } = await testStore()
  await db.conversation.create({ data: sessionAt(1) })
  await db.transaction(async (tx) => {
    await tx.conversation.create({ data: sessionAt(2) })
    const seen = { own: await count(tx), outside: await count(db), foreign: await count(other) }
    expect(seen).toEqual({ own: 2, outside: 1, foreign: 0 })
  })
  expect(await db.scan('report', (reader) => count(reader))).toBe(2)
})

test("reports that are held up stop neither a search nor another organization's report", async () => {
  const { db, other } = await testStore()
  const held = gate()
  let begun = 0
  const hold = () => {
    begun++
    return held.opened
  }
  const reports = [1, 2, 3].map(() => db.scan('report', hold))
  expect([await count(db, 'search'), await count(other)]).toEqual([0, 0])
  expect(begun).toBe(1)
  held.open()
  await Promise.all(reports)
  expect(begun).toBe(3)
})

test('a list finds its rows on both sides of those that it reads at once', async () => {
  const { db } = await testStore()
  const wanted = [FEW_ROWS * 2, FEW_ROWS + 1, FEW_ROWS, FEW_ROWS - 1, FEW_ROWS - 2, 1]
  const times = Array.from({ length: FEW_ROWS * 2 }, (_, at) => at + 1)
  await db.conversation.createMany({ data: times.map((time) => sessionAt(time, wanted.includes(time))) })
  for (const limit of [1, 2, 4, 10]) {
    const found = []
    for (let cursor; cursor !== null; ) {
      const { items, next } = await listSessions(db, { agent: 'chat', test: true }, limit, cursor)
      found.push(...items.map(({ lastAt }) => lastAt))
      cursor = next
    }
    expect(found).toEqual(wanted)
  }
})

test.skipIf(TEST_SERVER)(
  'a scan cannot write, and goes on after a failure and after its thread has ended',
  async () => {
    const { db, unbound } = await testStore()
    await db.conversation.create({ data: sessionAt(1) })
    await expect(db.scan('report', (reader) => reader.conversation.deleteMany())).rejects.toThrow('cannot write')
    await expect(unbound.scan('report', (reader) => reader.query(Prisma.raw('SELECT * FROM absent')))).rejects.toThrow(
      'absent',
    )
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    onTestFinished(() => void vi.useRealTimers())
    expect(await count(db)).toBe(1)
    expect(vi.getTimerCount()).toBe(1)
    vi.runAllTimers()
    expect(await count(db)).toBe(1)
  },
)

test.skipIf(TEST_SERVER)('a statement is prepared once, until many others have taken its place', async () => {
  const { unbound } = await testStore()
  const select = (number) => unbound.query(Prisma.raw(`SELECT 'n${number}' AS name`))
  const prepare = vi.spyOn(Database.prototype, 'prepare')
  onTestFinished(() => prepare.mockRestore())
  const timesPrepared = () => prepare.mock.calls.filter(([sql]) => sql.includes("'n0'")).length
  expect([await select(0), await select(0)]).toEqual([[{ name: 'n0' }], [{ name: 'n0' }]])
  expect(timesPrepared()).toBe(1)
  for (let number = 1; number <= 300; number++) await select(number)
  await select(0)
  expect(timesPrepared()).toBe(2)
})
