import type { AgentDocument } from '../document/agent.ts'
import { allSteps, isGroup } from '../document/nested-steps.ts'
import type { Json } from '../json.ts'

/** The parts of a document whose members have names, and can be renamed. */
export const NAMED_PARTS = ['steps', 'inputs', 'outputs'] as const
export type NamedPart = (typeof NAMED_PARTS)[number]

export const mapParts = <T>(make: (part: NamedPart) => T): Record<NamedPart, T> => ({
  steps: make('steps'),
  inputs: make('inputs'),
  outputs: make('outputs'),
})

/** Steps are listed at every depth, so a group stands here without its own. */
export function membersOf(document: AgentDocument, part: NamedPart): Map<string, Json> {
  const entries =
    part === 'steps'
      ? allSteps(document).map((step) => [step.name, isGroup(step) ? { ...step, steps: [] } : step] as const)
      : Object.entries(document[part] ?? {})
  return new Map(entries as [string, Json][])
}
