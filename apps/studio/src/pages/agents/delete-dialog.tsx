import { useNavigate } from '@tanstack/react-router'
import { useState } from 'react'
import { queryClient } from '../../api/query-client.ts'
import { beforeRefresh } from '../../api/refresh.ts'
import { toastIfStale } from '../../api/toast-if-stale.ts'
import { client, trpc } from '../../api/trpc.ts'
import { ConfirmDeletion } from '../../shared/agents/dependents.tsx'
import { type AgentSummary, titleOf } from '../../shared/agents/queries.ts'
import { Refusal } from '../../shared/links/problem-links.tsx'
import { toast } from '../../ui/index.ts'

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
    const thenLeave = beforeRefresh(() => navigate({ to: '/agents', search: true }))
    await client.agents.delete.mutate({ slug, releases: { [slug]: { id, deployed, canary } } }, thenLeave)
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
