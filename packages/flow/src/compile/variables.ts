import type { AgentDocument } from '../document/agent.ts'
import { planOf } from './plan.ts'

/** The variables that a document names, in its steps and its outputs. */
export function variablesIn(document: AgentDocument): string[] {
  const { all, outputs } = planOf(document)
  const ofOutputs = [...outputs.values()].flatMap(({ references }) => references.map(({ reference }) => reference))
  const paths = [...all.flatMap(({ references }) => references), ...ofOutputs].flatMap(({ paths }) => paths)
  return [...new Set(paths.flatMap(({ root, segments }) => (root === 'var' ? [String(segments[0])] : [])))]
}
