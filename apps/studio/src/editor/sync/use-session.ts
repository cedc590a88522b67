import { callsIn } from '@skein/flow'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useState } from 'react'
import { useSession } from '../../api/session.ts'
import { trpc } from '../../api/trpc.ts'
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
  const catalog = useCatalogQuery()
  const [isOpen, setOpen] = useState(false)

  // A draft from the cache may be an old one, and would flash before the current one.
  const loadedId = agent.isFetchedAfterMount ? agent.data?.id : undefined
  const open = useEffectEvent(() => agent.data && openSession(slug, agent.data, permissions.includes('drafts:write')))
  useLayoutEffect(() => {
    if (loadedId === undefined) return
    setOpen(true)
    return open()
  }, [loadedId])

  const version = agent.data?.version
  useEffect(() => {
    const { sync } = useSaving.getState()
    if (version !== undefined && sync && version !== sync.version) sync.pull().catch(() => {})
  }, [version])

  useRefetchOnFocus(agent, catalog)

  // Nodes get their ports from the types, and would move if they were drawn first.
  const awaitsTypes = useOperations(catalog.data)
  const [isReady, setReady] = useState(false)
  if (!isReady && isOpen && (catalog.data !== undefined || catalog.isError) && !awaitsTypes) setReady(true)
  return {
    isReady,
    error: isReady ? null : agent.error,
    retry: () => Promise.all([agent.refetch(), catalog.refetch()]),
  }
}
