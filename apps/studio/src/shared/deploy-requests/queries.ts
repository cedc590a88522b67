import { useQuery } from '@tanstack/react-query'
import { lacks } from '../../api/rights.ts'
import { type RouterOutputs, trpc } from '../../api/trpc.ts'

export type Request = RouterOutputs['deployRequests']['current'][number]
export type Review = RouterOutputs['deployRequests']['review']

const REFRESH_MS = 5000

/** The open requests, and the person's own whose outcome they have yet to see. */
export const useCurrentRequests = () =>
  useQuery(trpc.deployRequests.current.queryOptions(undefined, { refetchInterval: REFRESH_MS }))

/** How many wait for this person: to be reviewed, or to have their outcome read. */
export function useRequestCount(): number {
  const mayReview = !lacks('agents:deploy')
  return (
    useCurrentRequests().data?.filter(({ status, unread }) => unread || (mayReview && status === 'open')).length ?? 0
  )
}
