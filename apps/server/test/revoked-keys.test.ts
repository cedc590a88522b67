import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { ADMIN_KEY, restClient, startSkein } from './support/index.ts'

const skein = await startSkein()
afterAll(skein.stop)

const clientOf = (key, server = skein) => restClient(server.origin, 'default', key)
const listed = async ({ id }) => (await skein.trpc.keys.list.query()).find((key) => key.id === id)

/** Gives a time after the key's first use and not after its second, which is answered from memory. */
async function useTwice({ key }) {
  await clientOf(key).ok('GET', '/agents')
  const first = Date.now()
  await vi.waitUntil(() => Date.now() > first)
  const between = new Date().toISOString()
  await clientOf(key).ok('GET', '/agents')
  return between
}

test('a revoked key stays listed, with who revoked it and its very last use', async () => {
  const key = await skein.trpc.keys.create.mutate({ name: 'CI' })
  const between = await useTwice(key)
  await skein.trpc.keys.revoke.mutate(key)
  const { lastUsedAt, revokedAt, revokedBy } = await listed(key)
  expect([between, lastUsedAt, revokedAt]).toEqual([between, lastUsedAt, revokedAt].sort())
  expect(revokedBy).toBe('admin')
  expect((await clientOf(key.key).api('GET', '/agents')).status).toBe(401)
  expect((await listed(key)).lastUsedAt).toBe(lastUsedAt)
})

test('the last use outlives a restart, and a request with an expired key is none', async () => {
  const expired = await skein.trpc.keys.create.mutate({ name: 'Old', expiresAt: '2020-01-01T00:00:00Z' })
  expect((await clientOf(expired.key).api('GET', '/agents')).status).toBe(401)
  const key = await skein.trpc.keys.create.mutate({ name: 'CI' })
  const between = await useTwice(key)
  await skein.restart()
  expect(Date.parse((await listed(key)).lastUsedAt)).toBeGreaterThanOrEqual(Date.parse(between))
  expect((await listed(expired)).lastUsedAt).toBeNull()
})

test('a changed SKEIN_ADMIN_KEY leaves the former one listed as revoked, and may be changed back', async () => {
  const own = await startSkein()
  onTestFinished(own.stop)
  await own.restart({ SKEIN_ADMIN_KEY: `${ADMIN_KEY}-next` })
  expect((await own.api('GET', '/agents')).status).toBe(401)
  await own.restart()
  const keys = await own.trpc.keys.list.query()
  expect(keys.map(({ revokedBy }) => revokedBy)).toEqual([null, 'a server setting', 'a server setting'])
  const { entries } = await own.ok('GET', '/audit?area=key')
  expect(entries.map(({ details }) => details.keyId)).toEqual([keys[1].id, keys[2].id])
})

test('the audit log tells two keys of one name apart, as actor and as subject', async () => {
  const twins = [
    await skein.trpc.keys.create.mutate({ name: 'Twin' }),
    await skein.trpc.keys.create.mutate({ name: 'Twin' }),
  ]
  for (const { key } of twins) await clientOf(key).ok('PUT', '/secrets/TOKEN', { value: 'hush' })
  for (const key of twins) await skein.trpc.keys.revoke.mutate(key)

  const entries = (await skein.ok('GET', '/audit')).entries.slice(0, 6).reverse()
  const asSubject = twins.map(({ id, prefix }) => ({ subject: 'Twin', details: { keyId: id, keyPrefix: prefix } }))
  const asActor = twins.map(({ id }) => ({ actor: { type: 'key', name: 'Twin', id } }))
  expect(entries).toMatchObject([...asSubject, ...asActor, ...asSubject])
})
