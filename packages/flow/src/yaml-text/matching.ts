// Which member of a map or list as it is written became which member of the new one.

import { canonicalText } from '../canonical-json.ts'
import { isEqual, isObject, type Json, type JsonObject, own } from '../json.ts'

/** These hold declared fields, whose order people and models see. Any other map keeps the order it is written in. */
const ORDERED = new Set(['inputs', 'outputs', 'output', 'fields', 'params'])

export const isOrdered = (key: string | undefined) => key !== undefined && ORDERED.has(key)

function hasSameOrder(a: unknown, b: unknown, key?: string): boolean {
  if (a === b || typeof a !== 'object' || a === null) return true
  const [keys, others] = [Object.keys(a), Object.keys(b as object)]
  if (isOrdered(key) && keys.some((name, i) => name !== others[i])) return false
  return keys.every((name) => hasSameOrder((a as JsonObject)[name], (b as JsonObject)[name], name))
}

/** Equal, with declared fields in the same order. `key` is the one that both stand under. */
export const saysTheSame = (a: unknown, b: unknown, key?: string) => isEqual(a, b) && hasSameOrder(a, b, key)

function nameOf(value: Json): string | undefined {
  const name = isObject(value) ? (value.slug ?? value.name ?? value.id) : undefined
  return typeof name === 'string' || typeof name === 'number' ? String(name) : undefined
}

/** A changed text or number is the same member. A map is if it has all of its keys, or half of its settings. */
function isAlike(old: Json, now: Json): boolean {
  if (!isObject(old) || !isObject(now)) return isObject(old) === isObject(now)
  const keys = Object.keys(old)
  const kept = keys.filter((key) => isEqual(old[key], own(now, key)))
  return kept.length >= Math.min(keys.length / 2, keys.length - 1) || keys.every((key) => Object.hasOwn(now, key))
}

/** For each new member, the index of the old one: an equal one, else one of its name, else one alike in its place. */
export function matchMembers(before: readonly Json[], after: readonly Json[]): (number | undefined)[] {
  const matches: (number | undefined)[] = after.map((value, i) => (isEqual(before[i], value) ? i : undefined))
  const taken = new Set(matches)
  for (const signOf of [canonicalText, nameOf]) {
    const free = new Map<string | undefined, number[]>()
    for (let i = before.length - 1; i >= 0; i--) {
      const sign = taken.has(i) ? undefined : signOf(before[i] as Json)
      if (sign !== undefined && !free.get(sign)?.push(i)) free.set(sign, [i])
    }
    after.forEach((value, i) => {
      matches[i] ??= free.get(signOf(value))?.pop()
      taken.add(matches[i])
    })
  }
  let next = 0
  after.forEach((value, i) => {
    if (matches[i] === undefined && next < before.length && !taken.has(next) && isAlike(before[next] as Json, value))
      matches[i] = next
    taken.add(matches[i])
    next = (matches[i] ?? next - 1) + 1
  })
  return matches
}

/** The steps and inputs that a value reads may have been renamed too. */
const withoutNames = (value: Json | undefined) => canonicalText(value ?? null).replace(/\b(step|input)\.[\w-]+/g, '$1')

/**
 * The new map's keys in the order to write them, each with the index of its written key. `formerOf` knows of renames.
 * Without it, a key counts as renamed if another with the same value took its place.
 */
export function matchKeys(
  written: readonly string[],
  [before, after]: [JsonObject, JsonObject],
  { keepsOrder, formerOf }: { keepsOrder: boolean; formerOf?: ReadonlyMap<string, string> },
): { key: string; index: number | undefined }[] {
  const indexes = new Map(written.map((key, i) => [key, i]))
  const renamed = new Set([...(formerOf ?? [])].flatMap(([key, former]) => (Object.hasOwn(after, key) ? [former] : [])))
  let previous = -1
  const matches = Object.keys(after).map((key, position) => {
    const former = formerOf?.get(key) ?? (renamed.has(key) ? undefined : key)
    let index = former === undefined ? undefined : indexes.get(former)
    const inItsPlace = written[previous + 1]
    if (index === undefined && !formerOf && inItsPlace !== undefined && !Object.hasOwn(after, inItsPlace))
      if (indexes.has(inItsPlace) && withoutNames(own(before, inItsPlace)) === withoutNames(after[key]))
        index = previous + 1
    if (index !== undefined) {
      indexes.delete(written[index] as string)
      previous = index
    }
    return { key, index, position, follows: previous }
  })
  if (!keepsOrder) return matches
  const isNew = ({ index }: { index: number | undefined }) => Number(index === undefined)
  return matches.sort((a, b) => a.follows - b.follows || isNew(a) - isNew(b) || a.position - b.position)
}
