import type { AgentDocument } from '../document/agent.ts'
import { matchNames } from './match-names.ts'
import { mapParts, membersOf, NAMED_PARTS, type NamedPart } from './parts.ts'

/** For each name, a number that stays through a rename and is never given to another. These live in memory only. */
export type Ids = Record<NamedPart, ReadonlyMap<string, number>>
export type Identified = { document: AgentDocument; ids: Ids }

export const namesById = (ids: ReadonlyMap<string, number>) => new Map([...ids].map(([name, id]) => [id, name]))

let lastId = 0

function idsOf(document: AgentDocument, part: NamedPart, earlier?: Identified): Ids[NamedPart] {
  const names = [...membersOf(document, part).keys()]
  if (!earlier) return new Map(names.map((name) => [name, ++lastId]))
  const known = earlier.ids[part]
  if (names.every((name) => known.has(name)))
    return names.length === known.size ? known : new Map(names.map((name) => [name, known.get(name) ?? ++lastId]))
  const matched = [...matchNames(earlier.document, document, part)]
  const kept = new Map(matched.map(([name, former]) => [name, known.get(former)]))
  return new Map(names.map((name) => [name, kept.get(name) ?? ++lastId]))
}

/** Tells which steps, inputs and outputs of a document are those of an `earlier` state of it, under whatever name. */
export function identify(document: AgentDocument, earlier?: Identified): Identified {
  const ids = mapParts((part) => idsOf(document, part, earlier))
  return { document, ids: earlier && NAMED_PARTS.every((part) => ids[part] === earlier.ids[part]) ? earlier.ids : ids }
}
