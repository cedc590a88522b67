import { isMap, isSeq } from 'yaml'
import { isObject, type Json, valueAt } from '../json.ts'
import type { FormerNames } from './agent-names.ts'
import { type Entry, type FlowMember, flowMembersOf, innerEntries, isBlockCollection } from './entries.ts'
import type { Source } from './source.ts'

export type WrittenStep = { before: Json } & ({ entry: Entry } | { member: FlowMember })

/** By name, the steps among the entries of an agent or group, at every depth. */
export function stepsByName(
  source: Source,
  entries: Entry[],
  holder: unknown,
  found = new Map<unknown, WrittenStep>(),
) {
  const { text } = source
  const list = entries.find(({ key }) => key && source.keyOf(key) === 'steps')
  if (!list || !isSeq(list.node)) return found
  const written = list.node.flow
    ? flowMembersOf(text, list.node).members.map((member) => ({ member }))
    : innerEntries(text, list, list.node).entries.map((entry) => ({ entry }))
  written.forEach((place, i) => {
    const before = valueAt(holder, ['steps', i]) ?? null
    found.set(valueAt(before, ['name']), { ...place, before })
    if (!('entry' in place) || !valueAt(before, ['steps'])) return
    const { node } = place.entry
    if (isBlockCollection(node) && isMap(node))
      stepsByName(source, innerEntries(text, place.entry, node).entries, before, found)
  })
  return found
}

/** For each step of the new agent, where it is written, in whichever group. `null` marks a new step. */
export function writtenSteps(
  source: Source,
  entries: Entry[],
  [before, after]: [Json | undefined, Json],
  names: FormerNames,
): Map<Json, WrittenStep | null> {
  const byName = stepsByName(source, entries, before)
  const stepsIn = (holder: Json): Json[] =>
    isObject(holder) && Array.isArray(holder.steps) ? holder.steps.flatMap((step) => [step, ...stepsIn(step)]) : []
  return new Map(
    stepsIn(after).map((step) => [step, byName.get(names.steps.get(String(valueAt(step, ['name'])))) ?? null]),
  )
}

/** By key, the written settings that `steps` no longer have. A new group around them may have taken those on. */
export function settingsHandedUp(source: Source, steps: Json | undefined, written: Map<Json, WrittenStep | null>) {
  const settings = (Array.isArray(steps) ? steps : []).flatMap((step) => {
    const place = written.get(step)
    if (!place || !('entry' in place) || !isBlockCollection(place.entry.node)) return []
    return innerEntries(source.text, place.entry, place.entry.node).entries.flatMap((old) => {
      const key = old.key ? source.keyOf(old.key) : ''
      return valueAt(step, [key]) === undefined ? [[key, { old, before: valueAt(place.before, [key]) }] as const] : []
    })
  })
  return new Map(settings.reverse())
}
