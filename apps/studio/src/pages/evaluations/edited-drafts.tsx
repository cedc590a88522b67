import { reach } from '../../shared/agents/call-graph.ts'
import { useAgents } from '../../shared/agents/queries.ts'
import { DraftsPicker } from '../../shared/replay/drafts-picker.tsx'

type Props = { slug: string; chosen: string[]; onChange(chosen: string[]): void }

/** Offers the agents that this one calls at any distance, and whose drafts have something to deploy. */
export function EditedDrafts({ slug, ...choice }: Props) {
  const agents = new Map(useAgents().data?.map((agent) => [agent.slug, agent]))
  const edited = [...reach(slug, (each) => agents.get(each)?.calls ?? [])].filter(
    (each) => each !== slug && agents.get(each)?.changed,
  )
  if (edited.length === 0) return null
  return (
    <div className="flex flex-col gap-1.5">
      <p className="font-medium">Use the draft of</p>
      <DraftsPicker agents={edited} {...choice} />
    </div>
  )
}
