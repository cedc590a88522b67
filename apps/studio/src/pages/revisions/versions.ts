import type { AgentDocument } from '@skein/flow'
import { useQuery } from '@tanstack/react-query'
import { useMemo } from 'react'
import { type RouterOutputs, trpc } from '../../api/trpc.ts'
import { comparable } from '../../shared/revisions/comparable.ts'

export type Agent = RouterOutputs['agents']['get']
export type Revision = RouterOutputs['agents']['revisions'][number]

export type Version = number | 'draft'

export const nameOf = (version: Version) => (version === 'draft' ? 'Draft' : `r${version}`)

/** No version gives `null`. */
export function useVersion(agent: Agent, version: Version | undefined) {
  const revision = typeof version === 'number' ? version : 0
  const stored = useQuery(trpc.agents.revision.queryOptions({ slug: agent.slug, revision }, { enabled: revision > 0 }))
  const raw: unknown = version === 'draft' ? agent.draft : stored.data
  const document = useMemo(() => (raw ? comparable(raw) : undefined), [raw])
  const data: AgentDocument | null | undefined = version === undefined ? null : document
  return { data, error: stored.error, refetch: stored.refetch }
}

/** Of the revisions before this one, the one that was deployed last. A withdrawn canary never was. */
export function deployedBefore(revisions: readonly Revision[], than: number | null): number | undefined {
  const earlier = revisions.filter(({ revision, deployedAt }) => deployedAt && revision < (than ?? 0))
  return earlier.toSorted((a, b) => Date.parse(b.deployedAt ?? '') - Date.parse(a.deployedAt ?? ''))[0]?.revision
}
