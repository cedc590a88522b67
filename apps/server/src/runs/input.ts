import { conformWithFiles, type Fields, type JsonObject } from '@skein/flow'
import { invalidInput } from '../platform/errors.ts'
import type { OrgHandle } from '../platform/org-handles.ts'
import { findFile } from '../resources/files/service.ts'

/** Checks a caller's values against fields. A `file` is looked up by its id, whatever else the caller says of it. */
export async function conformInput(org: OrgHandle, given: unknown, fields: Fields): Promise<JsonObject> {
  const { value, misfits } = await conformWithFiles(given, fields, {
    unknownKeys: 'refuse',
    findFile: (id) => findFile(org, id),
  })
  if (misfits.length > 0) throw invalidInput(misfits)
  return value
}
