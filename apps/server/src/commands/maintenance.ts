import { existsSync, renameSync, rmSync } from 'node:fs'
import { openStore, type Store } from '@skein/store'
import { copyTables, resealAll } from '@skein/store/whole'
import { Cipher, cipherInFile, keyFileOf } from '../platform/cipher.ts'
import type { Assets } from '../platform/context.ts'
import { databaseFileOf, type Settings } from '../platform/settings.ts'

type Place = Parameters<typeof openStore>[0]

async function withStore<T>(place: Place, { migrations }: Assets, work: (store: Store) => Promise<T>): Promise<T> {
  if (place.url === undefined && !existsSync(place.file)) throw new Error(`There is no database at ${place.file}`)
  const store = await openStore({ ...place, migrations, offline: true })
  return work(store).finally(store.close)
}

/** The keys that the data may have been encrypted with. */
function presentCiphers(settings: Settings): Cipher[] {
  const file = keyFileOf(settings)
  return [
    ...(settings.encryptionKey ? [new Cipher(settings.encryptionKey)] : []),
    ...(existsSync(file) ? [cipherInFile(file)] : []),
  ]
}

const resealing = (from: Cipher[], to: Cipher) => (ciphertext: string) => {
  if (to.hasKeyOf(ciphertext)) return ciphertext
  const maker = from.find((cipher) => cipher.hasKeyOf(ciphertext))
  if (maker) return to.encrypt(maker.decrypt(ciphertext))
  throw new Error(
    'A stored value was encrypted with neither SKEIN_ENCRYPTION_KEY nor the key in encryption.key. Nothing was changed.',
  )
}

/** Copies the data folder's database into the empty PostgreSQL of the settings, whole or not at all. Gives each table's rows. */
export async function migrateData(settings: Settings, assets: Assets): Promise<Record<string, number>> {
  const { databaseUrl: url, encryptionKey } = settings
  if (!url || !encryptionKey) throw new Error('Set SKEIN_DATABASE_URL to the PostgreSQL database to move into')
  return withStore({ file: databaseFileOf(settings) }, assets, (source) =>
    withStore({ url }, assets, (target) =>
      target.unbound.transaction(async (tx) => {
        const counts = await copyTables(source.unbound, tx)
        await resealAll(tx, resealing(presentCiphers(settings), new Cipher(encryptionKey)))
        return counts
      }),
    ),
  )
}

/**
 * Encrypts all that is encrypted with `newKey`, or with a new key file if the present key is in one. Gives the number of
 * values changed. If it is cut short, running it again finishes the job.
 */
export async function rotateKey(settings: Settings, assets: Assets, newKey?: string): Promise<number> {
  const { databaseUrl: url, encryptionKey } = settings
  if (encryptionKey && !newKey) throw new Error('Set SKEIN_NEW_ENCRYPTION_KEY to the key that is to replace this one')
  return withStore(url ? { url } : { file: databaseFileOf(settings) }, assets, async ({ unbound }) => {
    // The new key is on disk before anything depends on it, and replaces the old one only once nothing does.
    const nextFile = `${keyFileOf(settings)}.next`
    const wasCutShort = existsSync(nextFile)
    const next = newKey ? new Cipher(newKey) : cipherInFile(nextFile)
    const changed = await unbound.transaction((tx) =>
      resealAll(tx, resealing(presentCiphers(settings), next)).catch((error) => {
        if (!wasCutShort) rmSync(nextFile, { force: true })
        throw error
      }),
    )
    if (!newKey) renameSync(nextFile, keyFileOf(settings))
    return changed
  })
}
