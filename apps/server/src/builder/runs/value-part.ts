import { describeValue, isObject, type Json, own } from '@skein/flow'
import { notFound } from '../../platform/errors.ts'
import { shortText, shortValue, shortValues } from './short-values.ts'

const ROOM = 6000
const MOST_MEMBERS = 20

function valueAtPart(values: Record<string, Json>, part: string): Json {
  let value: Json = values
  for (const key of part.split(/[.[\]]/).filter(Boolean)) {
    const next: Json | undefined = Array.isArray(value)
      ? value[Number(key)]
      : isObject(value)
        ? own(value, key)
        : undefined
    if (next === undefined) {
      const there = isObject(value)
        ? `has ${Object.keys(value).join(', ')}`
        : `is ${Array.isArray(value) ? `a list of ${value.length}` : describeValue(value)}`
      throw notFound(
        `There is no ${shortText(part, 200)}. In place of ${shortText(key, 80)}, the value ${shortText(there, 400)}.`,
      )
    }
    value = next
  }
  return value
}

/** A part of a span's values, such as `output.items[3]`. `from` is the first character, member or key to show. */
export function partInBrief(values: Record<string, Json>, part: string, from = 0): Record<string, unknown> {
  const whole = valueAtPart(values, part)
  const more = (count: number, unit: string, next: number) =>
    next < count && { more: `It has ${count} ${unit}. Go on with from ${next}.` }
  if (typeof whole === 'string')
    return { value: whole.slice(from, from + ROOM).toWellFormed(), ...more(whole.length, 'characters', from + ROOM) }
  if (!Array.isArray(whole) && !isObject(whole)) return { value: whole }
  if (from === 0 && !shortValue(whole, ROOM).cut) return { value: whole }

  const [count, to] = [Object.keys(whole).length, from + MOST_MEMBERS]
  const page = Array.isArray(whole) ? whole.slice(from, to) : Object.fromEntries(Object.entries(whole).slice(from, to))
  const { value, shortened } = shortValues({ value: page }, ROOM)
  return {
    value,
    ...(shortened && { shortened: 'Give a deeper part to read one of these whole.' }),
    ...more(count, Array.isArray(whole) ? 'members' : 'keys', to),
  }
}
