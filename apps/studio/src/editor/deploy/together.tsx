import { useState } from 'react'
import { reach } from '../../shared/agents/call-graph.ts'
import type { AgentSummary } from '../../shared/agents/queries.ts'
import { Checkbox } from '../../ui/index.ts'
import { getDraftOverrides } from '../draft/catalog.ts'

/** The sub-agents and callers that have edits of their own. Those that the draft was checked against start ticked. */
function relatedDraftsOf(slug: string, agents: readonly AgentSummary[]) {
  const bySlug = new Map(agents.map((agent) => [agent.slug, agent]))
  const below = reach(slug, (each) => bySlug.get(each)?.calls ?? [])
  const above = reach(slug, (each) => bySlug.get(each)?.usedBy ?? [])
  return agents
    .filter((agent) => agent.changed && agent.slug !== slug && (below.has(agent.slug) || above.has(agent.slug)))
    .map((agent) => ({
      slug: agent.slug,
      hint: `${below.has(agent.slug) ? 'A sub-agent' : 'A caller'}, ${agent.deployed ? `edited since r${agent.deployed}` : 'never deployed'}`,
      ticked: below.has(agent.slug) && (agent.deployed === null || getDraftOverrides().includes(agent.slug)),
    }))
}

/** The other agents whose drafts go live with this one's. */
export function useTogether(slug: string, agents: readonly AgentSummary[]) {
  const [related] = useState(() => relatedDraftsOf(slug, agents))
  const [together, setTogether] = useState(related.filter(({ ticked }) => ticked).map((each) => each.slug))
  return { related, together, setTogether }
}

export function TogetherPicker({ related, together, setTogether }: ReturnType<typeof useTogether>) {
  if (related.length === 0) return null
  return (
    <fieldset className="grid grid-cols-2 gap-2">
      <legend className="mb-1.5 font-medium">Deploy together, or not at all</legend>
      {related.map((other) => (
        <Checkbox
          key={other.slug}
          label={other.slug}
          hint={other.hint}
          checked={together.includes(other.slug)}
          onChange={(on) =>
            setTogether(on ? [...together, other.slug] : together.filter((each) => each !== other.slug))
          }
        />
      ))}
    </fieldset>
  )
}
