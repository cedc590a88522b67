import { errorDataOf } from '../../api/errors.ts'
import { messageOf } from '../../ui/index.ts'

/** Splits a refusal between a form's fields and the form as a whole. */
export function refusalOf(error: unknown, fields: readonly string[]) {
  const problems = errorDataOf(error)?.problems ?? []
  const at = (name: string) => problems.find(({ field }) => field?.split('.').at(-1) === name)?.message
  return { at, general: error && !fields.some(at) ? messageOf(error) : undefined }
}
