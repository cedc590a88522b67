import type { AgentDocument } from '../document/agent.ts'
import type { Json } from '../json.ts'

/** The parts of a document whose members have names, and can be renamed. */
export const NAMED_PARTS = ['steps', 'inputs', 'outputs'] as const
export type NamedPart = (typeof NAMED_PARTS)[number]

export const mapParts = <T>(make: (part: NamedPart) => T): Record<NamedPart, T> => ({
  steps: make('steps'),
  inputs: make('inputs'),
  outputs: make('outputs'),
})

export function membersOf(document: AgentDocument, part: NamedPart): Map<string, Json> {
  const entries =
    part === 'steps'
      ? (document.steps ?? []).map((step) => [step.name, step] as const)
      : Object.entries(document[part] ?? {})
  return new Map(entries as [string, Json][])
}
