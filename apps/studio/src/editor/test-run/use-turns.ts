import { useQueries } from '@tanstack/react-query'
import { useEffect } from 'react'
import { queryClient } from '../../api/query-client.ts'
import { trpc } from '../../api/trpc.ts'
import type { Chat } from './store.ts'

/**
 * A chat's turns, each with the newest run of its message. The server is asked, since a message can be run again from
 * any view of its trace. `shownId` is the run whose trace is shown.
 */
export function useTurns(sent: Chat['turns'], shownId: string | undefined) {
  const reruns = useQueries({ queries: sent.map(({ runId }) => trpc.replay.list.queryOptions({ runId })) })
  const isOtherRun = shownId !== undefined && !sent.some(({ runId }) => runId === shownId)
  useEffect(() => {
    if (isOtherRun && shownId) queryClient.invalidateQueries(trpc.replay.list.pathFilter())
  }, [isOtherRun, shownId])
  return sent.map(({ runId, text }, at) => {
    const newest = reruns[at]?.data?.replays[0]?.id
    return { runId: newest ?? runId, text, isRerun: newest !== undefined }
  })
}
