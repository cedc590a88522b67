import { isEqual } from '@skein/flow'
import { create } from 'zustand'
import { getSnapshot, receiveDraft, useDocumentStore } from './document.ts'
import { DraftSync, type SaveStatus, type SyncPorts } from './draft-sync.ts'
import { hasUnappliedYaml } from './typed-yaml.ts'

export const useSaving = create<{ sync?: DraftSync; status: SaveStatus }>(() => ({ status: { state: 'saved' } }))

/** Saves the open draft, which the server has at `version`, whenever it changes, until `signal` aborts. */
export function startSaving(version: number, ports: Omit<SyncPorts, 'receive' | 'report'>, signal: AbortSignal) {
  const sync = new DraftSync(
    { snapshot: getSnapshot(), version },
    {
      ...ports,
      receive: (snapshot) => signal.aborted || receiveDraft(snapshot),
      report: (status) =>
        signal.aborted || isEqual(status, useSaving.getState().status) || useSaving.setState({ status }),
    },
  )
  useSaving.setState({ sync, status: { state: 'saved' } })
  const unsubscribe = useDocumentStore.subscribe(() => sync.edited(getSnapshot()))
  signal.addEventListener('abort', () => {
    unsubscribe()
    useSaving.setState({ sync: undefined })
  })
  return sync
}

/** Resolves once the server holds every edit made so far. Rejects with a message fit to show. */
export async function flush(): Promise<void> {
  await useSaving.getState().sync?.flush()
  if (hasUnappliedYaml()) throw new Error('The text in the YAML view is not applied yet. Mend or discard it first.')
}

/** Takes in the server's draft now, after something other than this editor changed it. */
export async function pullDraft(): Promise<void> {
  await useSaving.getState().sync?.pull()
}
