import { useQuery } from '@tanstack/react-query'
import { useEffect } from 'react'
import { useStore } from 'zustand'
import { errorDataOf } from '../../api/errors.ts'
import { reopenInOrg, tabOrg } from '../../api/organization.ts'
import { trpc } from '../../api/trpc.ts'
import type { TraceStore } from '../../shared/trace/trace-store.ts'

/**
 * An address that was made from a run's id names no organization. If the run is in another of the person's, the page
 * goes there. True for as long as it may.
 */
export function useOrgOfRun(trace: TraceStore): boolean {
  const enabled = useStore(trace, ({ error }) => errorDataOf(error)?.code === 'not-found')
  const { data: org, isLoading } = useQuery(trpc.auth.orgOfRun.queryOptions({ runId: trace.runId }, { enabled }))
  const elsewhere = org && org !== tabOrg() ? org : undefined
  useEffect(() => {
    if (elsewhere) reopenInOrg(elsewhere)
  }, [elsewhere])
  return isLoading || elsewhere !== undefined
}
