import { existsSync } from 'node:fs'
import { isEqual, isObject, type Json, type JsonObject, own, valueAt } from '@skein/flow'
import type { PartKind } from './parts.ts'
import { readSettings } from './read-files.ts'
import { type FileUpdate, updateOfDocument } from './write-files.ts'

const localSettings = (file: string) => readSettings(file, [])?.value

/** A default is written only where the file has that key already. */
async function withoutDefaults(kind: PartKind, remote: JsonObject, local: JsonObject | undefined): Promise<JsonObject> {
  const { defaultsOf } = await import('@skein/server/file-parts')
  const defaults = defaultsOf(kind, remote)
  const entries = Object.entries({ ...remote, ...defaults }).map(
    ([key, fallback]) => [key, own(remote, key) ?? fallback] as const,
  )
  return Object.fromEntries(
    entries.filter(([key, value]) => own(local, key) !== undefined || !isEqual(own(defaults, key), value)),
  )
}

/** A dataset with nothing to say but its cases gets no such file. */
export async function updateOfSettings(file: string, kind: PartKind, remote: JsonObject): Promise<FileUpdate[]> {
  const local = localSettings(file)
  // A server never shows a trigger's context, so the file's is all that is known of it.
  const value = { ...(await withoutDefaults(kind, remote, local)), ...(local?.context && { context: local.context }) }
  return Object.keys(value).length === 0 && !existsSync(file) ? [] : [updateOfDocument(file, local, value)]
}

const nameOf = (operation: Json) => String(valueAt(operation, ['name']))

function operationsIn(description: Json | undefined): Json[] {
  const operations = isObject(description) ? description.operations : undefined
  return Array.isArray(operations) ? operations : []
}

/**
 * A server gives only the operations that the pulled agents call, and `stillCalled` are those of the folder's other
 * agents. It gives settings only if they hold no value of its own, so the file's stay where it gives none.
 */
export async function updateOfConnection(file: string, remote: JsonObject, stillCalled: string[]): Promise<FileUpdate> {
  const written = localSettings(file)
  const local = written?.kind === remote.kind ? written : undefined
  const { description: before, document, ...localOnly } = local ?? {}
  const { description, ...given } = remote
  const settings =
    local && Object.keys(given).length === 1 ? localOnly : await withoutDefaults('connection', given, local)
  if (document !== undefined) {
    const note = 'its document stays as it is, and was not compared with the server'
    return { ...updateOfDocument(file, written, { ...settings, document }), note }
  }
  if (!isObject(description)) return updateOfDocument(file, written, settings)

  const kept = operationsIn(before).filter((one) => stillCalled.includes(nameOf(one)))
  const byName = new Map([...kept, ...operationsIn(description)].map((one) => [nameOf(one), one]))
  const withOperations = (names: string[]) => ({
    ...settings,
    description: { ...description, operations: names.flatMap((name) => byName.get(name) ?? []) },
  })
  const [namesBefore, names] = [operationsIn(before).map(nameOf), [...byName.keys()].sort()]
  const losesNothing = isEqual(written, withOperations(namesBefore))
  const update = updateOfDocument(file, written, withOperations(names))
  return losesNothing ? { ...update, effect: names.length > namesBefore.length ? 'adds' : 'same' } : update
}
