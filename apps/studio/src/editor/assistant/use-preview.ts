import type { Catalog } from '@skein/flow'
import { isUntouched, type Snapshot } from '@skein/flow/merge'
import { useDeferredValue, useEffect } from 'react'
import { useShallow } from 'zustand/react/shallow'
import { comparable } from '../../shared/revisions/comparable.ts'
import { getCatalog, useCatalog } from '../draft/catalog.ts'
import { useDocumentStore } from '../draft/document.ts'
import { loadOperation, operationsCalledBy } from '../draft/operations.ts'
import { type Preview, previewOf } from './preview.ts'
import type { Proposal } from './use-proposal.ts'

let last: { from: unknown[]; preview: Preview } | undefined

/** The panel and the canvas show one and the same. */
function sharedPreview({ before, after }: Proposal, current: Snapshot, catalog: Catalog): Preview {
  const from = [before, after, catalog]
  if (!last?.from.every((part, i) => part === from[i]) || !isUntouched(last.preview.current, current))
    last = { from, preview: previewOf({ before, after }, current, catalog) }
  return last.preview
}

/** What accepting would do to the draft as it is now. */
export function usePreview(proposal: Proposal): Preview {
  const current = useDocumentStore(
    useShallow(({ draft, document, ids, written }) => ({ draft, document, ids, written })),
  )
  const { draft } = proposal.after
  // Without their types, every new operation would count as an effect, and no wire from one could be checked.
  useEffect(() => {
    for (const call of operationsCalledBy([comparable(draft)], getCatalog())) void loadOperation(call)
  }, [draft])
  return sharedPreview(proposal, useDeferredValue(current), useCatalog())
}
