import { linksOf } from '../compile/links.ts'
import type { AgentDocument } from '../document/agent.ts'
import { isGroup } from '../document/nested-steps.ts'
import { findStep } from '../edit/steps.ts'
import { isEqual, isObject, type Json, own, valueAt } from '../json.ts'
import { stringifyJson } from '../json-text.ts'
import { membersOf, type NamedPart } from './parts.ts'

/** What tells of one step, input or output whether it is the same as another. */
type Fingerprint = {
  name: string
  kind: Json | undefined
  position: Json | undefined
  /** How many unchanged members stand before it, and how many changed ones since the last of them. */
  place: [number, number]
  settings: Set<string>
  readers: Set<string>
}

/** The same name is enough, and so are the same position, the same settings or the same reader. */
const ENOUGH = 2

/** Under another name, these speak of one step that was deleted and another that was added. */
function signsOfReplacement(old: Fingerprint, now: Fingerprint, hasSameReader: boolean): number {
  const standsElsewhere =
    old.position !== undefined && now.position !== undefined && !isEqual(old.position, now.position)
  return Number(standsElsewhere) + Number(old.readers.size > 0 && !hasSameReader)
}

function similarity(old: Fingerprint, now: Fingerprint): number {
  const hasSameName = old.name === now.name
  if (!hasSameName && old.kind !== now.kind) return 0
  const shared = [...old.settings].filter((setting) => now.settings.has(setting)).length
  const hasSameReader = [...old.readers].some((reader) => now.readers.has(reader))
  const signs = [
    hasSameName,
    hasSameReader,
    old.position !== undefined && isEqual(old.position, now.position),
    shared / Math.max(1, old.settings.size, now.settings.size),
  ]
  const place = old.place[0] !== now.place[0] ? 0 : old.place[1] === now.place[1] ? 1.5 : 0.5
  const score = signs.reduce<number>((sum, sign) => sum + ENOUGH * Number(sign), place)
  return hasSameName ? score : score - signsOfReplacement(old, now, hasSameReader)
}

function settingsOf(value: Json, path = ''): string[] {
  const entries = isObject(value) || Array.isArray(value) ? Object.entries(value) : []
  if (entries.length === 0) return [`${path} ${stringifyJson(value)}`]
  return entries.flatMap(([key, member]) =>
    path === '' && (key === 'name' || key === 'kind') ? [] : settingsOf(member, `${path}/${key}`),
  )
}

/** A group is known by the steps that it holds, whatever their order and their settings. */
function withNamesHeld(document: AgentDocument, name: string): Json {
  const step = findStep(document, name)
  const held = step && isGroup(step) && Object.fromEntries(step.steps.map((inner) => [inner.name, true]))
  return { ...step, ...(held && { steps: held }) } as Json
}

function fingerprintsOfChanged(
  document: AgentDocument,
  part: NamedPart,
  unchanged: ReadonlyMap<string, string>,
): Fingerprint[] {
  const links = part === 'steps' ? linksOf(document) : []
  const changed: Fingerprint[] = []
  let place: Fingerprint['place'] = [0, 0]
  for (const [name, member] of membersOf(document, part)) {
    place = unchanged.has(name) ? [place[0] + 1, 0] : [place[0], place[1] + 1]
    if (unchanged.has(name)) continue
    changed.push({
      name,
      place,
      kind: part === 'steps' ? valueAt(member, ['kind']) : undefined,
      position: part === 'steps' ? own(document.layout, name) : undefined,
      settings: new Set(settingsOf(part === 'steps' ? withNamesHeld(document, name) : member)),
      readers: new Set(links.filter(({ from }) => from === name).map(({ to }) => to)),
    })
  }
  return changed
}

/**
 * For each name in `after`, the name that the same thing had in `before`. A document does not record renames, and one
 * may come from a text editor, so the likeliest pairs are taken first. What resembles nothing is new.
 */
export function matchNames(before: AgentDocument, after: AgentDocument, part: NamedPart): Map<string, string> {
  const old = membersOf(before, part)
  const unchanged = [...membersOf(after, part)].filter(([name, member]) => isEqual(old.get(name), member))
  const former = new Map(unchanged.map(([name]) => [name, name]))
  if (former.size === old.size) return former
  const candidates = fingerprintsOfChanged(after, part, former)
  const pairs = fingerprintsOfChanged(before, part, former)
    .flatMap((from) => candidates.map((to) => ({ from: from.name, to: to.name, score: similarity(from, to) })))
    .filter(({ score }) => score >= ENOUGH)
  const taken = new Set<string>()
  for (const { from, to } of pairs.sort((a, b) => b.score - a.score)) {
    if (taken.has(from) || former.has(to)) continue
    taken.add(from)
    former.set(to, from)
  }
  return former
}
