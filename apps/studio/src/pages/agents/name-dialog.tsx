import { useNavigate } from '@tanstack/react-router'
import { useState } from 'react'
import { beforeRefresh } from '../../api/refresh.ts'
import { client } from '../../api/trpc.ts'
import { type AgentSummary, titleOf, useAgents } from '../../shared/agents/queries.ts'
import { freeSlug, slugProblem } from '../../shared/agents/slug.ts'
import { ConfirmDialog, Field, Input } from '../../ui/index.ts'

// Loaded on demand: this dialog is part of the first page, which does without the editor.
const flush = async () => (await import('../../editor/draft/saving.ts')).flush()

type Props = { copyOf?: Pick<AgentSummary, 'slug' | 'name'>; onClose(): void }

/** Names a new agent, empty or a copy, and opens it. */
export function NameDialog({ copyOf, onClose }: Props) {
  const navigate = useNavigate()
  const agents = useAgents().data ?? []
  const [name, setName] = useState(copyOf ? `${titleOf(copyOf)} copy` : '')
  const [typedSlug, setTypedSlug] = useState<string>()
  const taken = agents.map(({ slug }) => slug)
  const slug = typedSlug ?? (name.trim() && freeSlug(name, taken))
  const problem = slugProblem(slug, taken)

  async function create() {
    await flush()
    const thenOpen = beforeRefresh(() => {
      onClose()
      return navigate({ to: '/agents/$slug', params: { slug } })
    })
    if (copyOf) await client.agents.duplicate.mutate({ from: copyOf.slug, slug, name }, thenOpen)
    else await client.agents.create.mutate({ slug, name }, thenOpen)
  }

  return (
    <ConfirmDialog
      title={copyOf ? `Duplicate ${titleOf(copyOf)}` : 'New agent'}
      description={copyOf && 'The copy starts from the draft, and calls the same sub-agents.'}
      confirmLabel={copyOf ? 'Duplicate' : 'Create agent'}
      disabled={slug ? problem : 'Give the agent a name'}
      onConfirm={create}
      onClose={onClose}
    >
      <Field label="Name">
        <Input placeholder="Support router" value={name} onChange={(event) => setName(event.target.value)} />
      </Field>
      <Field
        label="Slug"
        hint="Other agents and the API call it by this. It cannot be changed."
        error={slug && problem}
      >
        <Input mono placeholder="support-router" value={slug} onChange={(event) => setTypedSlug(event.target.value)} />
      </Field>
    </ConfirmDialog>
  )
}
