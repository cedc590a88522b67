import { useQuery } from '@tanstack/react-query'
import { trpc } from '../../api/trpc.ts'

export const INBOX_REFRESH_MS = 5000

/** How many approvals wait for a decision. */
export function useApprovalCount(): number {
  return useQuery(trpc.approvals.count.queryOptions(undefined, { refetchInterval: INBOX_REFRESH_MS })).data ?? 0
}
