import { isEqual, isObject, type Json, own } from '../json.ts'
import { fieldsWithin, type Type } from '../types/type.ts'

/** The new names by the old ones. A rename keeps a field's place and what it holds, and nothing else tells of it. */
export function renamedFields(before: Record<string, unknown>, after: Record<string, unknown>): Map<string, string> {
  const names = Object.keys(after)
  const renamed = new Map<string, string>()
  for (const [place, from] of Object.keys(before).entries()) {
    const to = names[place]
    if (to === undefined || Object.hasOwn(after, from) || Object.hasOwn(before, to)) continue
    if (isEqual(before[from], after[to])) renamed.set(from, to)
  }
  return renamed
}

/** A value of the type `before`, with the names that its fields have in `after`, at any depth. */
export function withFieldsRenamed(value: Json, before: Type, after: Type): Json {
  if (Array.isArray(value)) return value.map((member) => withFieldsRenamed(member, before, after))
  if (!isObject(value)) return value
  const [old, now] = [fieldsWithin(before), fieldsWithin(after)]
  const renamed = renamedFields(old, now)
  return Object.fromEntries(
    Object.entries(value).map(([from, member]) => {
      const to = renamed.get(from) ?? from
      const [was, is] = [own(old, from), own(now, to)]
      return [to, was && is ? withFieldsRenamed(member, was, is) : member]
    }),
  )
}
