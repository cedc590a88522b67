import type { JsonObject } from '@skein/flow'
import { create } from 'zustand'

type Unsent = { form?: JsonObject; comment?: string }

/** What was typed and not yet sent, by approval. It survives a look at the run or at History. */
export const useUnsent = create<Record<string, Unsent | undefined>>(() => ({}))

export const setUnsent = (id: string, changes: Unsent) =>
  useUnsent.setState((all) => ({ [id]: { ...all[id], ...changes } }))
