import { conform, type Fields, type FileValue, type JsonObject } from '@skein/flow'
import { invalidInput } from '../platform/errors.ts'
import type { OrgHandle } from '../platform/org-handles.ts'
import { findFile } from '../resources/files/service.ts'

/** As many as `conform` reports, so that a long list of wrong ids is refused quickly. */
const UNKNOWN_FILES_REPORTED = 100

/** Checks a caller's values against fields. A `file` is looked up by its id, whatever else the caller says of it. */
export async function conformInput(org: OrgHandle, given: unknown, fields: Fields): Promise<JsonObject> {
  const files = new Map<string, FileValue | undefined>()
  const attempt = () =>
    conform(given, fields, {
      unknownKeys: 'refuse',
      file(id) {
        if (!files.has(id)) files.set(id, undefined)
        return files.get(id)
      },
    })
  // The first pass finds the ids, and is the only one when there are none.
  const first = attempt()
  let unknown = 0
  for (const id of files.keys()) {
    const file = await findFile(org, id)
    files.set(id, file)
    if (!file && ++unknown === UNKNOWN_FILES_REPORTED) break
  }
  const { value, misfits } = files.size > 0 ? attempt() : first
  if (misfits.length > 0) throw invalidInput(misfits)
  return value
}
