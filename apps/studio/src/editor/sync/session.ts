import { keptYamlSchema, valueAt } from '@skein/flow'
import * as z from 'zod'
import { errorDataOf } from '../../api/errors.ts'
import { queryClient } from '../../api/query-client.ts'
import { refreshAfter, withoutRefresh } from '../../api/refresh.ts'
import { lacks } from '../../api/rights.ts'
import { client, trpc } from '../../api/trpc.ts'
import { toast } from '../../ui/index.ts'
import { openDocument } from '../draft/document.ts'
import type { SyncPorts, Unsaved, Versioned } from '../draft/draft-sync.ts'
import { startSaving } from '../draft/saving.ts'
import { selectNodes } from '../draft/selection.ts'
import { discardYaml, hasUnappliedYaml } from '../draft/typed-yaml.ts'
import { Backup } from './backup.ts'
import { followChanges, noteLoaded } from './follow-changes.ts'
import { keepUnappliedYaml } from './keep-yaml.ts'

const yamlSchema = keptYamlSchema.nullish()

const unsavedSchema: z.ZodType<Unsaved> = z.object({
  base: z.object({ draft: z.unknown(), yaml: yamlSchema, version: z.number() }),
  draft: z.unknown(),
  yaml: yamlSchema,
  sent: z.unknown().optional(),
  sentYaml: yamlSchema,
})

const isGone = (error: unknown) =>
  errorDataOf(error)?.httpStatus === 404 || errorDataOf(error)?.code === 'agent-replaced'

function serverOf(slug: string, id: string, closed: AbortSignal): Pick<SyncPorts, 'load' | 'save' | 'failureOf'> {
  return {
    async load() {
      const agent = await client.agents.draftWithYaml.query({ slug })
      if (agent.id !== id) throw new Error(`${slug} was deleted, and another agent has its slug now.`)
      noteLoaded(agent, closed)
      return agent
    },
    async save({ draft, yaml, version, isFirstTry }) {
      try {
        // A save follows every pause in typing, so only what the editor shows of it is loaded again.
        const saved = await client.agents.saveDraft.mutate(
          { slug, id, draft, yaml, version, isFirstTry },
          withoutRefresh,
        )
        // The last save may land after the next page has loaded.
        if (closed.aborted) {
          void refreshAfter('agents.saveDraft')
          return saved
        }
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
    failureOf(error) {
      if (isGone(error)) return 'deleted'
      const status = errorDataOf(error)?.httpStatus ?? 500
      return status < 500 && status !== 429 ? 'refused' : 'offline'
    },
  }
}

/** Opens a draft in the editor's stores and keeps it saved, until the returned function is called. */
export function openSession(slug: string, loaded: Versioned & { id: string }, mayEdit: boolean): () => void {
  const agentId = loaded.id
  const listening = new AbortController()
  const { signal } = listening
  const refuse = () => toast(lacks('drafts:write'), { id: 'read-only' })
  openDocument({ slug, agentId, draft: loaded.draft, yaml: loaded.yaml, refuse: mayEdit ? undefined : refuse })
  selectNodes([])

  const backup = new Backup({ kind: 'unsaved', schema: unsavedSchema, slug, agentId }, signal)
  const sync = startSaving(
    loaded.version,
    { ...serverOf(slug, agentId, signal), keep: (unsaved) => backup.keep(unsaved) },
    signal,
  )
  const yaml = keepUnappliedYaml(signal)
  const areEditsKept = () => backup.isSound && yaml.backup.isSound
  async function recover() {
    // A failure to save shows as the status.
    await sync.recover(await backup.leftovers()).catch(() => {})
    await yaml.restore()
  }
  if (mayEdit) void recover()
  followChanges(slug, agentId, sync, signal)

  const saveNow = () => void sync.flush().catch(() => {})
  addEventListener('online', saveNow, { signal })
  addEventListener('pagehide', () => sync.keep(), { signal })
  document.addEventListener('visibilitychange', saveNow, { signal })
  addEventListener(
    'beforeunload',
    (event) => {
      sync.keep()
      if (!areEditsKept()) event.preventDefault()
    },
    { signal },
  )

  return () => {
    listening.abort()
    function warn(message: string) {
      const next = areEditsKept() ? 'They are kept in this browser, and return when you open it.' : ''
      toast.warning(`${message} ${next}`, { duration: 15_000 })
    }
    if (hasUnappliedYaml()) warn(`The last edits in the YAML of ${slug} are not applied.`)
    discardYaml()
    sync.close().catch((error) => {
      if (isGone(error.cause)) toast.warning(`${slug} was deleted, so your last edits to it are not saved.`)
      else warn(`The last edits of ${slug} are not saved.`)
    })
  }
}
