// A tab asks for its draft's version, and holds no stream: a browser has six connections to a server for all its tabs,
// and the database is what every process of the server knows.
import { create } from 'zustand'
import { queryClient } from '../../api/query-client.ts'
import { client, trpc } from '../../api/trpc.ts'
import type { DraftSync } from '../draft/draft-sync.ts'
import { REFRESH_MS } from '../draft/refresh.ts'
import { useSaving } from '../draft/saving.ts'

const ASK_EVERY_MS = 1000
const NAMED_FOR_MS = 8000

/** Who saved the change that has just come in. */
export const useChangedBy = create<{ name?: string }>(() => ({}))

let naming: ReturnType<typeof setTimeout> | undefined

function showChangedBy(name: string | undefined): void {
  clearTimeout(naming)
  useChangedBy.setState({ name })
  if (name !== undefined) naming = setTimeout(showChangedBy, NAMED_FOR_MS, undefined)
}

/** For a draft that was loaded to be merged. A change may call an agent that was made a moment before it. */
export function noteLoaded({ version, updatedBy }: { version: number; updatedBy: string }, closed: AbortSignal): void {
  if (closed.aborted || version === useSaving.getState().sync?.version) return
  showChangedBy(updatedBy)
  for (const query of [trpc.agents.catalog, trpc.agents.get, trpc.agents.list])
    void queryClient.invalidateQueries(query.pathFilter())
}

/** Takes in what is saved elsewhere while the tab can be seen, until `signal` aborts. */
export function followChanges(slug: string, agentId: string, sync: DraftSync, signal: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout> | undefined
  let isAsking = false

  /** Gives whether the agent is still there. */
  async function takeIn(): Promise<boolean> {
    const saved = await client.agents.draftVersion.query({ slug }, { signal })
    if (saved?.id !== agentId) return false
    // An answer may be older than a save that overtook it. A conflict or a failure to save shows as the status.
    if (saved.version > sync.version) await sync.pull().catch(() => {})
    return true
  }

  async function ask() {
    if (isAsking || document.hidden) return
    clearTimeout(timer)
    isAsking = true
    const isAnswered = await takeIn().catch(() => false)
    isAsking = false
    if (!signal.aborted) timer = setTimeout(ask, isAnswered ? ASK_EVERY_MS : REFRESH_MS)
  }

  timer = setTimeout(ask, ASK_EVERY_MS)
  document.addEventListener('visibilitychange', ask, { signal })
  signal.addEventListener('abort', () => {
    clearTimeout(timer)
    showChangedBy(undefined)
  })
}
