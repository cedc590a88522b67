import { isObject } from '@skein/flow'
import { errorDataOf } from '../../api/errors.ts'

/** What the server shows in place of a saved value, and takes back to mean that it stays. */
export const HIDDEN = '[hidden]'

/** By the path of a setting, such as `headers.Authorization`. */
export type ByField = Partial<Record<string, string>>

export function textsOf(settings: unknown, path: string[] = []): ByField {
  if (typeof settings === 'string') return { [path.join('.')]: settings }
  if (!isObject(settings)) return {}
  return Object.assign({}, ...Object.entries(settings).map(([key, value]) => textsOf(value, [...path, key])))
}

/** Where `[hidden]` no longer stands for a saved value. `addressField` is the setting that says where calls go. */
export function lostValues(texts: ByField, saved: ByField, addressField: string): ByField {
  const isMoved = texts[addressField] !== saved[addressField]
  const whyLost = (field: string, text: string) => {
    if (text !== saved[field])
      return `A hidden value is kept only while the rest is unchanged. Type it in place of ${HIDDEN}.`
    return isMoved && text === HIDDEN ? 'The saved value is not sent to another address, so type it again.' : undefined
  }
  const hidden = Object.entries(texts).flatMap(([field, text = '']) => {
    const why = text.includes(HIDDEN) && whyLost(field, text)
    return why ? [[field, why]] : []
  })
  return Object.fromEntries(hidden)
}

/** Splits a refusal between the fields that were sent and the form as a whole. */
export function placeRefusal(error: unknown, fields: string[]): { placed: ByField; isAllPlaced: boolean } {
  const { code, problems = [] } = errorDataOf(error) ?? {}
  if (code === 'already-exists') return { placed: { name: (error as Error).message }, isAllPlaced: true }
  const faults = (code === 'invalid-input' ? problems : []).map(
    ({ field = '', message }) => [field.replace(/^(settings|config)\./, ''), message] as const,
  )
  const placed = faults.filter(([field]) => fields.includes(field))
  return { placed: Object.fromEntries(placed), isAllPlaced: faults.length > 0 && placed.length === faults.length }
}
