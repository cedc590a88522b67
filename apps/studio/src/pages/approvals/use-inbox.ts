import { useInfiniteQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { type RouterOutputs, trpc } from '../../api/trpc.ts'
import { INBOX_REFRESH_MS } from './count.ts'
import { stableList } from './stable-list.ts'

export type Approval = RouterOutputs['approvals']['get']
export type InboxTab = 'pending' | 'settled'

/** The approvals of a tab, which keep their places until `catchUp` is called. */
export function useInbox(tab: InboxTab) {
  const query = useInfiniteQuery(
    trpc.approvals.list.infiniteQueryOptions(
      { status: tab, limit: 20 },
      // A list from an earlier visit would be held as if it were current.
      { getNextPageParam: (page) => page.nextCursor, refetchInterval: INBOX_REFRESH_MS, gcTime: 0 },
    ),
  )
  const latest = query.data?.pages.flatMap((page) => page.items) ?? []
  const [held, setHeld] = useState({ tab, shown: [] as readonly Approval[] })
  const { shown, arrivals } = stableList(held.tab === tab ? held.shown : [], latest)
  if (held.tab !== tab || shown !== held.shown) setHeld({ tab, shown })

  const listed = new Set(latest.map(({ id }) => id))
  const cards = shown.map((approval) => ({ approval, isListed: listed.has(approval.id) }))
  return {
    query,
    cards: query.data && cards,
    arrivals,
    /** All that were loaded are new, so more may be. */
    hasMoreArrivals: query.hasNextPage && arrivals === latest.length,
    departures: cards.filter(({ isListed }) => !isListed).length,
    catchUp: () => setHeld({ tab, shown: latest }),
  }
}
