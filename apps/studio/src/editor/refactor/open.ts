import type { FieldRename } from '@skein/flow/refactor'
import { create } from 'zustand'
import { lacks } from '../../api/rights.ts'
import { toast } from '../../ui/index.ts'

export type { FieldRename }

type Refactoring = { rename?: FieldRename; extract?: readonly string[]; inline?: string }

/** The dialog that is open, if any. */
export const useRefactoring = create<Refactoring>(() => ({}))

export function openRefactoring(refactoring: Refactoring): void {
  const reason = lacks('agents:write')
  if (reason) toast(reason, { id: 'read-only' })
  else useRefactoring.setState(refactoring, true)
}

export const closeRefactoring = () => useRefactoring.setState({}, true)

export const openExtract = (steps: readonly string[]) => openRefactoring({ extract: steps })
export const openInline = (step: string) => openRefactoring({ inline: step })
