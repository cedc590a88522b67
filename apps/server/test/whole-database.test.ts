import { copyFileSync, existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { openStore, Prisma } from '@skein/store'
import Database from 'libsql'
import { describe, expect, onTestFinished, test } from 'vitest'
import { tempFolder, testDatabase } from '../../../packages/store/test/support/index.ts'
import { runSql, TEST_SERVER } from '../../../packages/store/test/support/postgres.js'
import { migrateData, readSettings, rotateKey, SOURCE_ASSETS } from '../src/index.ts'
import { formatsOf, SAMPLE_KEY, sampleFile } from './samples/samples.ts'
import { checkFurnished, furnish } from './support/furnished.ts'
import { startSkein } from './support/index.ts'
import { runsOf } from './support/runs.ts'

const SQLITE = { SKEIN_DATABASE_URL: '' }
const NEW_KEY = 'a new key, long and random enough'

async function started(options) {
  const skein = await startSkein(options)
  onTestFinished(skein.stop)
  return skein
}

/** An installation that is stopped, with its settings. */
async function furnished(env) {
  const skein = await started({ env })
  await furnish(skein)
  await skein.halt()
  return { skein, settings: skein.app().settings }
}

async function everyRow(place) {
  const { unbound, close } = await openStore(place)
  const rows = {}
  for (const name of Object.values(Prisma.ModelName)) {
    const found = await unbound[name[0].toLowerCase() + name.slice(1)].findMany()
    rows[name] = found.map((row) => JSON.stringify(row)).sort()
  }
  await close()
  return rows
}

describe('a stored sample opens and goes on (after a change of an unreleased schema, run "samples")', () => {
  test.each(formatsOf('sqlite'))('SQLite %s', async (format) => {
    const data = tempFolder()
    writeFileSync(join(data, 'skein.db'), gunzipSync(readFileSync(sampleFile('sqlite', format))))
    await checkFurnished(await started({ data, env: { ...SQLITE, SKEIN_ENCRYPTION_KEY: SAMPLE_KEY } }))
  })

  test.runIf(TEST_SERVER).each(formatsOf('postgresql'))('PostgreSQL %s', async (format) => {
    const { url } = await testDatabase()
    await runSql(url, gunzipSync(readFileSync(sampleFile('postgresql', format))).toString())
    await checkFurnished(await started({ env: { SKEIN_DATABASE_URL: url, SKEIN_ENCRYPTION_KEY: SAMPLE_KEY } }))
  })
})

describe('a run that the first release parked', () => {
  async function upgraded(change) {
    const env = { SKEIN_ENCRYPTION_KEY: SAMPLE_KEY }
    if (TEST_SERVER) {
      const { url } = await testDatabase()
      await runSql(url, gunzipSync(readFileSync(sampleFile('postgresql', '0001'))).toString())
      await runSql(url, change)
      return started({ env: { ...env, SKEIN_DATABASE_URL: url } })
    }
    const data = tempFolder()
    writeFileSync(join(data, 'skein.db'), gunzipSync(readFileSync(sampleFile('sqlite', '0001'))))
    const released = new Database(join(data, 'skein.db'))
    released.exec(change)
    released.close()
    return started({ data, env })
  }

  test('wakes when its approval expires', async () => {
    const skein = await upgraded('UPDATE "Approval" SET "expiresAt" = 1')
    const run = await (await skein.scope()).db.run.findFirst()
    expect((await runsOf(skein).ended(run)).output.approved).toBe(false)
  })

  const withMessage = (message) =>
    upgraded(`INSERT INTO "InboxMessage" SELECT "orgId", "id", 'm', '${message}' FROM "Run"`)

  test('is still known to be cancelled', async () => {
    const skein = await withMessage('{"id":"m","type":"cancel"}')
    const run = await (await skein.scope()).db.run.findFirst()
    expect((await runsOf(skein).ended(run)).status).toBe('cancelled')
  })

  test('is not cancelled by a decision whose data looks like a cancellation', async () => {
    const skein = await withMessage(
      '{"id":"m","type":"decision","approvalId":"a","decision":{"data":{"type":"cancel"}}}',
    )
    expect(await (await skein.scope()).db.inboxMessage.findMany()).toMatchObject([{ cancels: false }])
  })
})

describe.runIf(TEST_SERVER)('moving to PostgreSQL', () => {
  async function target(skein, key) {
    const env = { SKEIN_DATABASE_URL: (await testDatabase()).url, SKEIN_ENCRYPTION_KEY: key }
    return {
      env,
      url: env.SKEIN_DATABASE_URL,
      move: () => migrateData(readSettings({ data: skein.data }, env), SOURCE_ASSETS),
    }
  }

  test('every row arrives as it was, and only in an empty database', async () => {
    const { skein } = await furnished({ ...SQLITE, SKEIN_ENCRYPTION_KEY: NEW_KEY })
    const file = join(skein.data, 'skein.db')
    const source = await openStore({ file })
    // More rows than a page holds, and more bytes.
    const text = (at) => (at < 3 ? 'x'.repeat(9_000_000) : '2026-01-01T00:00:00+02:00')
    const data = Array.from({ length: 2500 }, (_, at) => ({ orgId: 'other', hash: `${at}`, text: text(at) }))
    await source.unbound.storedDocument.createMany({ data })
    await source.close()
    const { url, move } = await target(skein, NEW_KEY)
    expect(await move()).toMatchObject({ Run: 16, Secret: 1, Variable: 2, StoredDocument: 2511 })
    expect(await everyRow({ url })).toEqual(await everyRow({ file }))
    await expect(move()).rejects.toThrow('not empty')
  })

  test('a waiting run, the indexes and what the key file encrypted all go on there', async () => {
    const { skein } = await furnished(SQLITE)
    const { env, move } = await target(skein, NEW_KEY)
    const keyFile = join(skein.data, 'encryption.key')
    renameSync(keyFile, `${keyFile}.away`)
    await expect(move()).rejects.toThrow('Nothing was changed')
    renameSync(`${keyFile}.away`, keyFile)
    await move()
    await checkFurnished(await started({ env }))
  })

  test('a folder that is being served, or has no database, is refused', async () => {
    await expect((await target(await started({ env: SQLITE }), NEW_KEY)).move()).rejects.toThrow('Another Skein server')
    await expect((await target({ data: tempFolder() }, NEW_KEY)).move()).rejects.toThrow('There is no database')
  })
})

describe('changing the encryption key', () => {
  test('leaves nothing that needs the old one, and is refused while a server runs', async () => {
    const { skein, settings } = await furnished({ SKEIN_ENCRYPTION_KEY: 'the old key' })
    await expect(rotateKey(settings, SOURCE_ASSETS)).rejects.toThrow('SKEIN_NEW_ENCRYPTION_KEY')
    const mistaken = { ...settings, encryptionKey: 'another key' }
    await expect(rotateKey(mistaken, SOURCE_ASSETS, NEW_KEY)).rejects.toThrow('Nothing was changed')
    expect(await rotateKey(settings, SOURCE_ASSETS, NEW_KEY)).toBe(13)
    expect(await rotateKey(settings, SOURCE_ASSETS, NEW_KEY)).toBe(0)

    const rows = await everyRow({ url: settings.databaseUrl, file: join(skein.data, 'skein.db') })
    expect(JSON.stringify(rows)).not.toMatch(new RegExp(`${skein.app().cipher.keyId}\\.[\\w-]+\\.`))
    await skein.restart({ SKEIN_ENCRYPTION_KEY: NEW_KEY })
    await checkFurnished(skein)
    await expect(rotateKey(settings, SOURCE_ASSETS, NEW_KEY)).rejects.toThrow(/Stop (it|them)/)
  })

  test('replaces a key file, and can be finished after it was cut short', async () => {
    const { skein, settings } = await furnished(SQLITE)
    const file = join(skein.data, 'encryption.key')
    copyFileSync(file, `${file}.old`)
    expect(await rotateKey(settings, SOURCE_ASSETS)).toBe(13)
    expect(readFileSync(file)).not.toEqual(readFileSync(`${file}.old`))

    // As it stands between the commit and the renaming.
    renameSync(file, `${file}.next`)
    renameSync(`${file}.old`, file)
    await expect(skein.restart()).rejects.toThrow('rotate-key')
    expect([await rotateKey(settings, SOURCE_ASSETS), existsSync(`${file}.next`)]).toEqual([0, false])
    await skein.restart()
    await checkFurnished(skein)
  })
})
