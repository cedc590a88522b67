import { useQuery } from '@tanstack/react-query'
import { trpc } from '../../api/trpc.ts'
import { Badge, Checkbox } from '../../ui/index.ts'

type Props = { agents: readonly string[]; chosen: readonly string[]; onChange(chosen: string[]): void }

export function DraftsPicker({ agents, chosen, onChange }: Props) {
  const listed = useQuery(trpc.agents.list.queryOptions()).data
  const isEdited = (slug: string) => listed?.some((agent) => agent.slug === slug && agent.changed)
  // The server takes the draft of such an agent unasked.
  const hasOnlyDraft = (slug: string) => listed?.some((agent) => agent.slug === slug && agent.deployed === null)
  return (
    <fieldset aria-label="Use the draft of" className="flex flex-wrap gap-x-5 gap-y-1.5">
      {agents.map((slug) => (
        <Checkbox
          key={slug}
          label={
            <>
              {slug}{' '}
              {hasOnlyDraft(slug) ? (
                <Badge>never deployed</Badge>
              ) : (
                isEdited(slug) && <Badge tone="accent">edited</Badge>
              )}
            </>
          }
          checked={hasOnlyDraft(slug) || chosen.includes(slug)}
          disabled={hasOnlyDraft(slug)}
          onChange={(checked) => onChange(checked ? [...chosen, slug] : chosen.filter((other) => other !== slug))}
        />
      ))}
    </fieldset>
  )
}
