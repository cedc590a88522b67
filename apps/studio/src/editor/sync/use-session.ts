import { callsIn } from '@skein/flow'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useEffect, useEffectEvent, useId, useLayoutEffect, useMemo, useState } from 'react'
import { useSession } from '../../api/session.ts'
import { client, trpc } from '../../api/trpc.ts'
import { useChosenDraftOverrides } from '../draft/catalog.ts'
import { useDocument } from '../draft/document.ts'
import { receiveCatalog } from '../draft/operations.ts'
import { REFRESH_MS, useRefetchOnFocus } from '../draft/refresh.ts'
import { useSaving } from '../draft/saving.ts'
import { openSession } from './session.ts'
import { useOperations } from './use-operations.ts'

function useCatalogQuery() {
  const draftOverrides = useChosenDraftOverrides()
  const pinned = useDocument((document) =>
    JSON.stringify(callsIn(document).flatMap(({ agent, revision }) => (revision ? [{ agent, revision }] : []))),
  )
  const pins: { agent: string; revision: number }[] = useMemo(() => JSON.parse(pinned), [pinned])
  const query = useQuery(
    trpc.agents.catalog.queryOptions(
      { draftOverrides: [...draftOverrides], pins },
      { refetchInterval: REFRESH_MS, placeholderData: keepPreviousData },
    ),
  )
  const { data: catalog } = query
  useLayoutEffect(() => catalog && receiveCatalog(catalog), [catalog])
  return query
}

/** Loads an agent into the editor's stores, and follows what changes on the server. */
export function useEditorSession(slug: string) {
  const { permissions } = useSession()
  const agent = useQuery(
    trpc.agents.get.queryOptions({ slug }, { refetchInterval: REFRESH_MS, refetchOnMount: 'always' }),
  )
  // Once for each visit, and under a key that no change refreshes. From then on the session loads it when it has to.
  const opening = useQuery({
    queryKey: ['opening', useId(), slug],
    queryFn: () => client.agents.draftWithYaml.query({ slug }),
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  })
  const catalog = useCatalogQuery()
  const [isOpen, setOpen] = useState(false)

  const loadedId = opening.data?.id
  const open = useEffectEvent(
    () => opening.data && openSession(slug, opening.data, permissions.includes('drafts:write')),
  )
  useLayoutEffect(() => {
    if (loadedId === undefined) return
    setOpen(true)
    return open()
  }, [loadedId])

  // What the cache had may be older than the draft that was opened.
  const { id, version } = (agent.isFetchedAfterMount && agent.data) || {}
  const { refetch: reopen } = opening
  useEffect(() => {
    if (id === undefined || loadedId === undefined) return
    const { sync } = useSaving.getState()
    if (id !== loadedId) void reopen()
    else if (version !== sync?.version) sync?.pull().catch(() => {})
  }, [id, version, loadedId, reopen])

  useRefetchOnFocus(agent, catalog)

  // Nodes get their ports from the types, and would move if they were drawn first.
  const awaitsTypes = useOperations(catalog.data)
  const [isReady, setReady] = useState(false)
  if (!isReady && isOpen && (catalog.data !== undefined || catalog.isError) && !awaitsTypes) setReady(true)
  return {
    isReady,
    error: isReady ? null : opening.error,
    retry: () => Promise.all([reopen(), agent.refetch(), catalog.refetch()]),
  }
}
