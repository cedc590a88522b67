import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { GAP, isStoreFailure, isUniqueViolation, openStore, Prisma } from '../src/index.ts'
import { testDatabase } from './support/index.ts'
import { runSql, TEST_SERVER } from './support/postgres.js'

const until = (probe) => vi.waitFor(probe, { timeout: 40_000 })
const secret = (name, ciphertext = '0') => ({ data: { orgId: 'org', name, ciphertext, updatedBy: '' } })

/** Two processes' worth of stores, which migrate the one database at the same moment. */
async function twoStores() {
  const database = await testDatabase()
  const stores = await Promise.all([openStore(database), openStore(database)])
  for (const { close } of stores) onTestFinished(close)
  return { database, stores, one: stores[0], two: stores[1] }
}

test('a PostgreSQL that cannot be reached is named, without its password', async () => {
  const failure = await openStore({ url: 'postgres://me:hunter2@127.0.0.1:1/books' }).catch((error) => error)
  expect(failure.message).toMatch(/^The database books at 127.0.0.1:1 cannot be used.*ECONNREFUSED/)
  expect(failure.message).not.toContain('hunter2')
})

describe.runIf(TEST_SERVER)('on PostgreSQL', () => {
  test('reading and then writing in a transaction loses no update, bound or not', async () => {
    const { stores, one } = await twoStores()
    await one.unbound.secret.create(secret('count'))
    const add = async (tx) => {
      const { ciphertext } = await tx.secret.findFirst()
      await tx.secret.updateMany({ data: { ciphertext: `${Number(ciphertext) + 1}` } })
    }
    const handles = stores.flatMap(({ unbound }) => [unbound, unbound.forOrg('org')])
    await Promise.all(handles.flatMap((db) => Array.from({ length: 10 }, () => db.transaction(add))))
    expect((await one.unbound.secret.findFirst()).ciphertext).toBe('40')
  })

  test('a transaction that loses a deadlock is tried again', async () => {
    const { one, two } = await twoStores()
    for (const name of 'ab') await one.unbound.secret.create(secret(name))
    let begun = 0
    const touch = (store, names) =>
      store.unbound.transaction(
        async (tx) => {
          await tx.secret.updateMany({ where: { name: names[0] }, data: { updatedBy: names } })
          begun++
          await until(() => expect(begun).toBeGreaterThanOrEqual(2))
          await tx.secret.updateMany({ where: { name: names[1] }, data: { updatedBy: names } })
        },
        { concurrent: true },
      )
    await Promise.all([touch(one, 'ab'), touch(two, 'ba')])
    expect(begun).toBe(3)
  })

  test('a NUL in a name is replaced, and a refused row is no store failure', async () => {
    const { secret: secrets } = (await twoStores()).one.unbound
    await secrets.create(secret('a\0b'))
    expect((await secrets.findFirst({ where: { name: 'a\0b' } })).name).toBe('a\uFFFDb')
    const refusal = await secrets.create(secret('a\0b')).catch((error) => error)
    expect([isUniqueViolation(refusal), isStoreFailure(refusal)]).toEqual([true, false])
  })

  test('a message of any size is received in order, by the time the subscriber has caught up', async () => {
    const { one, two } = await twoStores()
    const heard = []
    two.peers.subscribe('news', (message) => heard.push(message))
    const messages = ['😀\0'.repeat(20_000), ...Array.from({ length: 200 }, (_, n) => n)]
    for (const message of messages) {
      await one.peers.publish('news', message)
      await two.peers.catchUp()
      expect(heard.splice(0)).toEqual([message])
    }
  })

  test('a lock has one holder among processes', async () => {
    const { one, two } = await twoStores()
    const tryIt = (name) => two.peers.ifFree(name, async () => 'got it')
    const during = await one.peers.exclusive('door', async () => [await tryIt('door'), await tryIt('window')])
    expect([...during, await tryIt('door')]).toEqual([undefined, 'got it', 'got it'])
  })

  test('the locks of a process that falls silent in a transaction are freed, and it cannot commit', async () => {
    const { one, two } = await twoStores()
    const silent = one.unbound.transaction(async (tx) => {
      await tx.secret.create(secret('mine'))
      await two.unbound.transaction((other) => other.secret.create(secret('mine', 'theirs')))
    })
    expect(isStoreFailure(await silent.catch((error) => error))).toBe(true)
    expect((await one.unbound.secret.findFirst()).ciphertext).toBe('theirs')
  })

  test('an outage fails each kind of call as a store failure, and all works again after it', async () => {
    const { database, one, two } = await twoStores()
    const { unbound, peers } = one
    const calls = [
      () => unbound.secret.findMany(),
      () => unbound.query(Prisma.sql`SELECT 1 AS one`),
      () => unbound.transaction((tx) => tx.secret.findMany()),
      () => peers.exclusive('door', async () => {}),
    ]
    for (const call of calls) await call()
    const gaps = vi.fn()
    peers.subscribe(GAP, gaps)
    await database.refuseConnections(true)
    await database.cutConnections()
    for (const call of calls) expect(await call().catch(isStoreFailure)).toBe(true)
    await peers.catchUp()
    expect(gaps).toHaveBeenCalled()

    await database.refuseConnections(false)
    for (const call of calls) await call()
    const heard = vi.fn()
    peers.subscribe('news', heard)
    await until(async () => {
      await two.peers.publish('news', 1)
      expect(heard).toHaveBeenCalled()
    })
  })

  test('a user who may not create pgvector can still open the database', async () => {
    const url = new URL((await testDatabase()).url)
    const role = url.pathname.slice(1)
    await runSql(url.href, `CREATE ROLE ${role} LOGIN PASSWORD '${role}'`)
    await runSql(url.href, `GRANT CREATE ON DATABASE ${role} TO ${role}; GRANT CREATE ON SCHEMA public TO ${role}`)
    onTestFinished(() => runSql(url.href, `DROP OWNED BY ${role}; DROP ROLE ${role}`))
    const { unbound, close } = await openStore({
      url: Object.assign(new URL(url), { username: role, password: role }).href,
    })
    const found = await unbound.query(Prisma.sql`SELECT to_regtype('vector') IS NOT NULL AS found`).finally(close)
    expect(found).toEqual([{ found: false }])
  })
})
