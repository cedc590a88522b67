import { cpSync } from 'node:fs'
import { basename } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { openStore, SOURCE_MIGRATIONS } from '../src/index.ts'
import { tempFolder, testPlace } from './support/index.ts'

test('an upgrade ends the sessions of those who were removed before it', async () => {
  const [place, migrations] = [await testPlace(), tempFolder()]
  const isBefore = (path) => !path.endsWith('.sql') || basename(path) < '0002_sessions.sql'
  cpSync(SOURCE_MIGRATIONS, migrations, { recursive: true, filter: isBefore })
  const before = await openStore({ ...place, migrations })
  for (const id of ['member', 'removed']) {
    const sessions = { create: { id, token: id, expiresAt: new Date() } }
    await before.unbound.user.create({ data: { id, name: id, email: id, sessions } })
  }
  // These tables have gained columns since, which the client would ask back.
  await before.unbound.organization.createMany({ data: { id: 'org', slug: 'org', name: 'Org' } })
  await before.unbound.membership.createMany({ data: { orgId: 'org', userId: 'member', role: 'admin' } })
  await before.close()

  const after = await openStore(place)
  onTestFinished(after.close)
  expect(await after.unbound.session.findMany()).toMatchObject([{ userId: 'member' }])
})
