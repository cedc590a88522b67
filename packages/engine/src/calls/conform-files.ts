import { conform, type Fields, type Json, type JsonObject } from '@skein/flow'
import type { Unit } from '../work/unit.ts'

/** Checks values from outside the run, which name a file by its id. So the ids are gathered first and looked up. */
export async function conformWithFiles(unit: Unit, given: JsonObject, fields: Fields) {
  const files = new Map<string, Json | undefined>()
  const check = () =>
    conform(given, fields, { unknownKeys: 'drop', file: (id) => files.set(id, files.get(id)).get(id) })
  const first = check()
  for (const id of files.keys()) files.set(id, await unit.work(() => unit.runtime.ports.files.find(id)))
  return files.size > 0 ? check() : first
}
