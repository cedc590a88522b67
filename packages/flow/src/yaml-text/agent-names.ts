import * as z from 'zod'
import type { AgentDocument } from '../document/agent.ts'
import { isDrawable } from '../edit/drawable.ts'
import { own } from '../json.ts'
import { matchNames } from '../merge/match-names.ts'
import { mapParts, membersOf, type NamedPart } from '../merge/parts.ts'

const namesSchema = z.record(z.string(), z.string().nullable()).optional()

export const renamesSchema = z.strictObject({ steps: namesSchema, inputs: namesSchema, outputs: namesSchema })

/** From present names to those in a text, as far as they are known to differ. `null` says that the text lacks one. */
export type Renames = z.infer<typeof renamesSchema>

export const hasRenames = (renames: Renames = {}) =>
  Object.values(renames).some((names) => Object.keys(names ?? {}).length > 0)

/** For each step, input and output, the name that it has in a text. One that is not listed is new. */
export type FormerNames = Record<NamedPart, ReadonlyMap<string, string>>

function formerNamesOf(before: AgentDocument, after: AgentDocument, part: NamedPart, known: Renames[NamedPart]) {
  const free = new Set(membersOf(before, part).keys())
  const names = [...membersOf(after, part).keys()].filter((name) => own(known, name) !== null)
  const alike = matchNames(before, after, part)
  const former = new Map<string, string>()
  for (const guess of [(name: string) => own(known, name), (name: string) => alike.get(name), (name: string) => name]) {
    for (const name of names) {
      const old = former.has(name) ? undefined : guess(name)
      if (typeof old === 'string' && free.delete(old)) former.set(name, old)
    }
  }
  return former
}

/** What is known comes first, then likeness. `undefined` unless both have the shape of an agent. */
export function formerNames(before: unknown, after: unknown, renames: Renames = {}): FormerNames | undefined {
  if (!isDrawable(before) || !isDrawable(after)) return undefined
  return mapParts((part) => formerNamesOf(before, after, part, renames[part]))
}
