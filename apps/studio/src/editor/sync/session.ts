import { isEqual, valueAt } from '@skein/flow'
import { client, errorDataOf, queryClient, trpc } from '../../api/trpc.ts'
import { lacks } from '../../auth/rights.ts'
import { toast } from '../../ui/index.ts'
import { openDocument, receiveDraft, useDocumentStore } from '../document.ts'
import { useSaving } from '../saving.ts'
import { selectNodes } from '../selection.ts'
import { Backup } from './backup.ts'
import { DraftSync, type SyncPorts, type Versioned } from './draft-sync.ts'

function serverOf(slug: string): Pick<SyncPorts, 'load' | 'save' | 'isRefusal'> {
  return {
    load: () => client.agents.get.query({ slug }),
    async save({ draft, version }) {
      try {
        const saved = await client.agents.saveDraft.mutate({ slug, draft, version })
        void queryClient.invalidateQueries(trpc.agents.get.queryFilter({ slug }))
        const listed = queryClient.getQueryData(trpc.agents.list.queryKey())?.find((agent) => agent.slug === slug)
        const isRenamed = listed?.name !== (valueAt(draft, ['name']) || null)
        void queryClient.invalidateQueries({
          ...trpc.agents.list.queryFilter(),
          refetchType: isRenamed ? 'active' : 'none',
        })
        return saved
      } catch (error) {
        if (errorDataOf(error)?.code === 'stale-draft') return 'stale'
        throw error
      }
    },
    isRefusal(error) {
      const status = errorDataOf(error)?.httpStatus ?? 500
      return status < 500 && status !== 429
    },
  }
}

/** Opens a draft in the editor's stores and keeps it saved, until the returned function is called. */
export function openSession(slug: string, loaded: Versioned, mayEdit: boolean): () => void {
  const backup = new Backup(slug)
  const isOpen = () => useSaving.getState().sync === sync
  const sync: DraftSync = new DraftSync(
    loaded,
    {
      ...serverOf(slug),
      keep: (unsaved) => backup.keep(unsaved),
      receive: (draft, rebase) => isOpen() && receiveDraft(draft, rebase),
      report: (status) => isOpen() && !isEqual(status, useSaving.getState().status) && useSaving.setState({ status }),
    },
    mayEdit ? backup.leftovers() : [],
  )
  const refuse = () => toast(lacks('agents:write'), { id: 'read-only' })
  openDocument(slug, loaded.draft, mayEdit ? undefined : refuse)
  selectNodes([])
  useSaving.setState({ sync, status: { state: 'saved' } })
  sync.start()

  const unsubscribe = useDocumentStore.subscribe(({ draft }) => sync.edited(draft))
  const listening = new AbortController()
  const { signal } = listening
  const saveNow = () => void sync.flush().catch(() => {})
  addEventListener('online', saveNow, { signal })
  addEventListener('pagehide', () => sync.keep(), { signal })
  document.addEventListener('visibilitychange', saveNow, { signal })
  addEventListener(
    'beforeunload',
    (event) => {
      sync.keep()
      if (!backup.isSound) event.preventDefault()
    },
    { signal },
  )

  return () => {
    unsubscribe()
    listening.abort()
    useSaving.setState({ sync: undefined })
    sync.close().catch(() => {
      const next = backup.isSound ? 'They are kept in this browser, and return when you open it.' : ''
      toast.warning(`The last edits of ${slug} are not saved. ${next}`, { duration: 15_000 })
    })
  }
}
