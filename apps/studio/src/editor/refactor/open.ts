import type { FieldRename } from '@skein/flow/refactor'
import { create } from 'zustand'
import { lacks } from '../../api/rights.ts'
import { toast } from '../../ui/index.ts'

export type { FieldRename }

/** What goes to a new agent: some steps, or those of a group, whose call then keeps its name and settings. */
export type Extraction = { steps: readonly string[] } | { group: string }

/** The call whose sub-agent's steps come here: one by one, or as a group. */
export type Inlining = { step: string; asGroup: boolean }

type Refactoring = { rename?: FieldRename; extract?: Extraction; inline?: Inlining }

/** The dialog that is open, if any. */
export const useRefactoring = create<Refactoring>(() => ({}))

export function openRefactoring(refactoring: Refactoring): void {
  const reason = lacks('drafts:write')
  if (reason) toast(reason, { id: 'read-only' })
  else useRefactoring.setState(refactoring, true)
}

export const closeRefactoring = () => useRefactoring.setState({}, true)

export const openExtract = (steps: readonly string[]) => openRefactoring({ extract: { steps } })
export const openGroupToSubAgent = (group: string) => openRefactoring({ extract: { group } })
export const openInline = (step: string) => openRefactoring({ inline: { step, asGroup: false } })
export const openSubAgentToGroup = (step: string) => openRefactoring({ inline: { step, asGroup: true } })
