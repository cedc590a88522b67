import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto'
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ApiError } from './errors.ts'
import type { Settings } from './settings.ts'

const ALGORITHM = 'aes-256-gcm'

/** A ciphertext reads `keyId.iv.tag.data`. The id says which key made it, so that keys can be rotated. */
export class Cipher {
  readonly #master: string
  readonly #key: Buffer
  readonly #derived = new Map<string, Buffer>()
  readonly keyId: string

  constructor(master: string) {
    this.#master = master
    this.#key = this.derive('encryption')
    this.keyId = this.derive('key id').subarray(0, 4).toString('hex')
  }

  /** A key for one other purpose, such as signing cookies. */
  derive(purpose: string): Buffer {
    const key = this.#derived.get(purpose) ?? Buffer.from(hkdfSync('sha256', this.#master, 'skein', purpose, 32))
    this.#derived.set(purpose, key)
    return key
  }

  encrypt(text: string): string {
    const iv = randomBytes(12)
    const cipher = createCipheriv(ALGORITHM, this.#key, iv)
    const data = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()])
    return [this.keyId, ...[iv, cipher.getAuthTag(), data].map((part) => part.toString('base64url'))].join('.')
  }

  hasKeyOf(ciphertext: string): boolean {
    return ciphertext.startsWith(`${this.keyId}.`)
  }

  decrypt(ciphertext: string): string {
    const [, iv = '', tag = '', data = ''] = ciphertext.split('.')
    if (!this.hasKeyOf(ciphertext)) {
      const advice = 'Restore SKEIN_ENCRYPTION_KEY or encryption.key, or enter the value again.'
      throw new ApiError(500, 'wrong-encryption-key', `A stored value was encrypted with another key. ${advice}`)
    }
    const decipher = createDecipheriv(ALGORITHM, this.#key, Buffer.from(iv, 'base64url'), { authTagLength: 16 })
    decipher.setAuthTag(Buffer.from(tag, 'base64url'))
    return Buffer.concat([decipher.update(data, 'base64url'), decipher.final()]).toString()
  }
}

/** Call it while holding the database's lock, so that two first starts cannot each make a key file. */
export function loadCipher(settings: Settings): Cipher {
  if (settings.encryptionKey) return new Cipher(settings.encryptionKey)
  const file = keyFileOf(settings)
  if (existsSync(`${file}.next`)) throw new Error('A change of key was cut short. Run "skein rotate-key" again.')
  return cipherInFile(file)
}

export const keyFileOf = ({ dataDir }: Settings) => join(dataDir, 'encryption.key')

/** Makes the file if there is none. */
export function cipherInFile(file: string): Cipher {
  if (!existsSync(file)) {
    writeFileSync(`${file}.new`, `${randomBytes(32).toString('base64url')}\n`, { mode: 0o600, flush: true })
    renameSync(`${file}.new`, file)
  }
  const key = readFileSync(file, 'utf8').trim()
  if (!key) throw new Error(`${file} is empty. Restore it from a backup.`)
  return new Cipher(key)
}
