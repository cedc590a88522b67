import { definitionOf } from '@skein/flow'
import { findStep } from '@skein/flow/edit'
import { inlineSubAgent } from '@skein/flow/refactor'
import { useMemo } from 'react'
import { KindIcon } from '../../shared/kinds/kind-icon.tsx'
import { ConfirmDialog, Notice } from '../../ui/index.ts'
import { edit, selectNodes, useCatalog, useDocument } from '../draft/index.ts'
import { closeRefactoring } from './open.ts'

export function InlineDialog({ step }: { step: string }) {
  const catalog = useCatalog()
  const document = useDocument((whole) => whole)
  const outcome = useMemo(() => inlineSubAgent(catalog, document, step), [catalog, document, step])

  function confirm() {
    if (!outcome.ok) return
    closeRefactoring()
    edit(() => outcome.document)
    selectNodes(outcome.steps)
  }

  return (
    <ConfirmDialog
      size="md"
      title={`Inline ${step}`}
      description="Copies of the sub-agent's steps take the place of the call. The sub-agent stays, but its later deploys no longer reach this agent."
      confirmLabel="Inline"
      disabled={!outcome.ok && outcome.reason}
      onConfirm={confirm}
      onClose={closeRefactoring}
    >
      {outcome.ok ? (
        <ul aria-label="New steps" className="divide-y rounded-lg border empty:hidden">
          {outcome.steps
            .flatMap((name) => findStep(outcome.document, name) ?? [])
            .map((added) => (
              <li key={added.name} className="flex items-center gap-2.5 px-3 py-2">
                <KindIcon kind={added.kind} />
                <span className="grow truncate font-medium">{added.name}</span>
                <span className="text-soft">{definitionOf(added).label}</span>
              </li>
            ))}
        </ul>
      ) : (
        <Notice tone="bad" title="This step cannot be inlined">
          {outcome.reason}
        </Notice>
      )}
    </ConfirmDialog>
  )
}
