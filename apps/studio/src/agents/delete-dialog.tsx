import { useNavigate } from '@tanstack/react-router'
import { useState } from 'react'
import { toastIfStale } from '../api/toast-if-stale.ts'
import { change, client, queryClient, refreshOnConflict, trpc } from '../api/trpc.ts'
import { toast } from '../ui/index.ts'
import { ConfirmDeletion } from './dependents.tsx'
import { Refusal } from './problem-links.tsx'
import { type AgentSummary, titleOf } from './queries.ts'

export function DeleteDialog({
  agent,
  onClose,
}: {
  agent: Pick<AgentSummary, 'id' | 'slug' | 'name' | 'deployed' | 'canary'>
  onClose(): void
}) {
  const navigate = useNavigate()
  const [{ id, slug, deployed, canary }] = useState(agent)

  async function remove() {
    await client.agents.delete.mutate({ slug, releases: { [slug]: { id, deployed, canary } } }).catch(refreshOnConflict)
    await change(navigate({ to: '/agents', search: true }))
    queryClient.removeQueries({ queryKey: trpc.agents.get.queryKey({ slug }) })
    toast.success(`Deleted ${titleOf(agent)}`)
  }

  return (
    <ConfirmDeletion
      named={{ kind: 'agent', name: slug }}
      title={`Delete ${titleOf(agent)}?`}
      description="Its draft, revisions, evaluations, conversations and memory are deleted for good. Its runs are kept."
      onConfirm={() => remove().catch(toastIfStale)}
      onClose={onClose}
      renderError={(error) => <Refusal error={error} title="It cannot be deleted while a live agent calls it" />}
    />
  )
}
