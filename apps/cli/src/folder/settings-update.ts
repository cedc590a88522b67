import { existsSync } from 'node:fs'
import { isEqual, type JsonObject, own } from '@skein/flow'
import type { PartKind } from './parts.ts'
import { readSettings } from './read-files.ts'
import { type FileUpdate, updateOfDocument } from './write-files.ts'

const localSettings = (file: string) => readSettings(file, [])?.value

/** A default is written only where the file has that key already. A dataset with nothing else to say gets no file. */
export async function updateOfSettings(file: string, kind: PartKind, remote: JsonObject): Promise<FileUpdate[]> {
  const { defaultsOf } = await import('@skein/server/file-parts')
  const local = localSettings(file)
  const defaults = defaultsOf(kind, remote)
  const entries = Object.entries({ ...remote, ...defaults, ...remote }).filter(
    ([key, value]) => own(local, key) !== undefined || !isEqual(own(defaults, key), value),
  )
  // A server never shows a trigger's context, so the file's is all that is known of it.
  const value = { ...Object.fromEntries(entries), ...(local?.context !== undefined && { context: local.context }) }
  return entries.length === 0 && !existsSync(file) ? [] : [updateOfDocument(file, local, value)]
}

export async function updateOfConnection(file: string, remote: JsonObject, _kept: string[]): Promise<FileUpdate> {
  return updateOfDocument(file, localSettings(file), remote)
}
