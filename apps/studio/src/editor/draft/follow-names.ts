import { type NamedPart, namesById } from '@skein/flow/merge'
import { useDocumentStore } from './document.ts'

/** The id that a name had before a change, and the name that an id has after it. */
export type NameChanges = Record<NamedPart, { idOf: ReadonlyMap<string, number>; nameOf: ReadonlyMap<number, string> }>

/** Calls back when a step, input or output of the open agent is added, removed or renamed, by whatever means. */
export function onNamesChanged(listener: (changes: NameChanges) => void): () => void {
  return useDocumentStore.subscribe(({ ids, agentId }, before) => {
    if (ids === before.ids || agentId !== before.agentId) return
    const of = (part: NamedPart) => ({ idOf: before.ids[part], nameOf: namesById(ids[part]) })
    listener({ steps: of('steps'), inputs: of('inputs'), outputs: of('outputs') })
  })
}
