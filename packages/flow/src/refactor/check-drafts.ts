import type { AgentCall, Catalog } from '../compile/catalog.ts'
import { Compiler } from '../compile/compiler.ts'
import { errorsOf } from '../compile/problem.ts'
import type { AgentDocument } from '../document/agent.ts'
import { problemInWords } from '../wording/places.ts'
import { refuse } from './result.ts'

/** The catalog with these drafts in place of the deployed revisions. A pin never reaches a draft, even an equal one. */
export function withDrafts(catalog: Catalog, drafts: AgentDocument[]): Catalog {
  const agents = new Map(catalog.agents.map((agent) => [agent.slug, agent]))
  for (const draft of drafts) {
    agents.set(draft.slug, {
      deployed: null,
      revisions: [],
      ...agents.get(draft.slug),
      slug: draft.slug,
      draftOverride: { ...draft },
    })
  }
  return { ...catalog, agents: [...agents.values()] }
}

/** The revision, or the draft with any errors, that a call would run. */
export function reachedBy({ agents }: Catalog, { agent, revision }: Pick<AgentCall, 'agent' | 'revision'>): unknown {
  const entry = agents.find(({ slug }) => slug === agent)
  const wanted = revision ?? entry?.deployed
  return (
    (revision === undefined && entry?.draftOverride) ||
    entry?.revisions.find((one) => one.revision === wanted)?.document
  )
}

export function refuseErrors(catalog: Catalog, document: AgentDocument, lead: string): void {
  const [error] = errorsOf(new Compiler(catalog).check(document).problems)
  if (error) refuse(`${lead}: ${problemInWords(error)}`)
}
