import type { AgentDocument } from '../document/agent.ts'
import { isDrawable } from '../edit/drawable.ts'
import { matchNames } from '../merge/match-names.ts'
import { mapParts, type NamedPart } from '../merge/parts.ts'

/** For each step, input and output, the name that it has in a text. One that is not listed is new. */
export type FormerNames = Record<NamedPart, ReadonlyMap<string, string>>

/** `undefined` unless both have the shape of an agent. */
export function formerNames(before: unknown, after: unknown): FormerNames | undefined {
  if (!isDrawable(before) || !isDrawable(after)) return undefined
  return mapParts((part) => matchNames(before as AgentDocument, after as AgentDocument, part))
}
