import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { Cipher } from '../src/platform/cipher.ts'
import { agent, restClient, startSkein } from './support/index.ts'

// On SQLite, whose files these tests read.
const skein = await startSkein({ env: { SKEIN_DATABASE_URL: '' } })
afterAll(skein.stop)

const statusWith = async (key, server = skein) =>
  (await restClient(server.origin, 'default', key).api('GET', '/agents')).status
const isOnDisk = (text) =>
  readdirSync(skein.data).some(
    (name) => /^skein\.db(-wal)?$/.test(name) && readFileSync(join(skein.data, name)).includes(text),
  )

test('a key is shown once, stored as a hash, and dead the moment it is revoked', async () => {
  const { id, key, prefix } = await skein.trpc.keys.create.mutate({ name: 'Nightly job' })
  expect(await statusWith(key)).toBe(200)
  const listed = await skein.trpc.keys.list.query()
  expect(listed[0]).toMatchObject({ id, prefix, lastUsedAt: expect.any(String) })
  expect([JSON.stringify(listed).includes(key), isOnDisk(key), isOnDisk('Nightly job')]).toEqual([false, false, true])
  await expect((await skein.otherOrg()).trpc.keys.revoke.mutate({ id })).rejects.toThrow('no such API key')
  await skein.trpc.keys.revoke.mutate({ id })
  expect(await statusWith(key)).toBe(401)
})

test('a key expires', async () => {
  const { key } = await skein.trpc.keys.create.mutate({ name: 'old', expiresAt: '2020-01-01T00:00:00Z' })
  expect(await statusWith(key)).toBe(401)
})

test('a changed SKEIN_ADMIN_KEY replaces the one before it', async () => {
  const own = await startSkein()
  onTestFinished(own.stop)
  const next = 'another-admin-key-0123456789'
  await own.restart({ SKEIN_ADMIN_KEY: next })
  expect([(await own.api('GET', '/agents')).status, await statusWith(next, own)]).toEqual([401, 200])
})

test('a secret is write-only, encrypted, and lists the agents that use it', async () => {
  const value = 'tok_\u0000é-0123456789'
  await skein.ok('PUT', '/secrets/TOKEN', { value: 'before' })
  await skein.app().secrets.valuesOf(await skein.scope())
  await skein.ok('PUT', '/secrets/TOKEN', { value })
  expect((await skein.app().secrets.valuesOf(await skein.scope())).get('TOKEN')).toBe(value)

  const steps = [{ name: 'call', kind: 'http', url: 'https://example.com', headers: { a: '<<secret.TOKEN>>' } }]
  const [live, drafted] = [agent({ steps }), agent({ steps })]
  await skein.deploy(live, agent())
  await skein.ok('POST', '/agents:import', { agents: [drafted] })
  const { secrets } = await skein.ok('GET', '/secrets')
  const usedBy = [
    { slug: live.slug, live: true },
    { slug: drafted.slug, live: false },
  ]
  expect(secrets).toEqual([
    { name: 'TOKEN', oauth: false, updatedAt: expect.any(String), updatedBy: 'SKEIN_ADMIN_KEY', usedBy },
  ])
  expect(isOnDisk('-0123456789')).toBe(false)
  expect(await (await skein.otherOrg()).ok('GET', '/secrets')).toEqual({ secrets: [] })

  await skein.restart()
  expect(statSync(join(skein.data, 'encryption.key')).mode & 0o077).toBe(0)
  expect((await skein.app().secrets.valuesOf(await skein.scope())).get('TOKEN')).toBe(value)
  await skein.ok('DELETE', '/secrets/TOKEN')
  expect((await skein.app().secrets.valuesOf(await skein.scope())).size).toBe(0)
})

test('a secret needs a name that a reference can spell', async () => {
  expect((await skein.api('PUT', '/secrets/my%20key', { value: 'v' })).body.problems).toMatchObject([{ field: 'name' }])
})

test('a ciphertext opens only with its own key, and unchanged', () => {
  const ciphertext = new Cipher('one').encrypt('some text')
  expect(new Cipher('one').decrypt(ciphertext)).toBe('some text')
  expect(() => new Cipher('two').decrypt(ciphertext)).toThrow('another key')
  expect(() => new Cipher('one').decrypt(ciphertext.slice(0, -4))).toThrow()
})
