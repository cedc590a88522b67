// A model cannot upload, so it writes a file out where the file's value would stand.
import { type Field, type Fields, formatPath, isObject, type Json, type JsonObject, own, type Path } from '@skein/flow'
import * as z from 'zod'
import type { Scope } from '../../evaluations/context.ts'
import { invalidInput, limitExceeded } from '../../platform/errors.ts'
import { saveFile } from '../../resources/files/service.ts'

export const INLINE_FILE = 'A file is { name, text } or { name, base64 }'

const described = { name: z.string().default('file'), mediaType: z.string().default('') }
const base64 = z
  .string()
  .transform((text) => text.replace(/\s/g, ''))
  .pipe(z.base64())
const inlineFileSchema = z.union([z.object({ ...described, text: z.string() }), z.object({ ...described, base64 })])

async function storeFile(scope: Scope, given: JsonObject, path: Path): Promise<Json> {
  const { data: file } = inlineFileSchema.safeParse(given)
  if (!file) throw invalidInput([{ field: formatPath(path), message: `${INLINE_FILE}, with valid base64` }])
  const bytes = 'text' in file ? Buffer.from(file.text) : Buffer.from(file.base64, 'base64')
  const { limits } = scope.app.settings
  if (bytes.length > limits.fileBytes) throw limitExceeded(`The file at ${formatPath(path)}`, 'fileBytes', limits)
  return saveFile(scope, { name: file.name, mediaType: file.mediaType, bytes })
}

async function storeWithin(scope: Scope, given: Json, field: Field | undefined, path: Path): Promise<Json> {
  if (Array.isArray(given) && field?.items) {
    const members = []
    for (const [i, member] of given.entries()) members.push(await storeWithin(scope, member, field.items, [...path, i]))
    return members
  }
  if (!isObject(given)) return given
  if (field?.type === 'file') return given.id === undefined ? storeFile(scope, given, path) : given
  return field?.fields ? withFilesStored(scope, given, field.fields, path) : given
}

/** The same values, with an upload in place of each file that is written out. `path` is where they stand, for errors. */
export async function withFilesStored(
  scope: Scope,
  given: JsonObject,
  fields: Fields,
  path: Path,
): Promise<JsonObject> {
  const entries: [string, Json][] = []
  for (const [name, value] of Object.entries(given))
    entries.push([name, await storeWithin(scope, value, own(fields, name), [...path, name])])
  return Object.fromEntries(entries)
}
