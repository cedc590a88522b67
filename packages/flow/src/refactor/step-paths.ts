import type { Catalog } from '../compile/catalog.ts'
import { readDocument } from '../compile/read.ts'
import type { AgentDocument } from '../document/agent.ts'
import { allSteps, innerSteps } from '../document/nested-steps.ts'
import { callsOf } from '../kinds/index.ts'
import { reachedBy } from './check-drafts.ts'

/** The steps that may follow each step in a case's path, through all sub-agents. A path may leave groups out. */
export type StepPaths = {
  /** Such as `each.send`. */
  pairs: Set<string>
  /** The names of the steps of the agents that it calls. */
  inSubAgents: Set<string>
}

export function stepPathsOf(catalog: Catalog, document: AgentDocument): StepPaths {
  const paths: StepPaths = { pairs: new Set(), inSubAgents: new Set() }
  const documents = new Map<unknown, AgentDocument>([[document, document]])
  for (const current of documents.values()) {
    for (const step of allSteps(current)) {
      if (current !== document) paths.inSubAgents.add(step.name)
      const called = callsOf(step).flatMap((call) => {
        const raw = reachedBy(catalog, call)
        if (raw && !documents.has(raw)) documents.set(raw, readDocument(raw).document)
        return (call.via === 'step' && documents.get(raw)?.steps) || []
      })
      for (const { name } of allSteps({ steps: [...innerSteps(step), ...called] }))
        paths.pairs.add(`${step.name}.${name}`)
    }
  }
  return paths
}
