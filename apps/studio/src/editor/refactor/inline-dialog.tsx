import { definitionOf } from '@skein/flow'
import { findStep } from '@skein/flow/edit'
import { inlineSubAgent, subAgentToGroup } from '@skein/flow/refactor'
import { useMemo } from 'react'
import { KindIcon } from '../../shared/kinds/kind-icon.tsx'
import { ConfirmDialog, Notice } from '../../ui/index.ts'
import { edit, selectNodes, useCatalog, useDocument } from '../draft/index.ts'
import { closeRefactoring, type Inlining } from './open.ts'

const STAYS = 'The sub-agent stays, but its later deploys no longer reach this agent.'

export function InlineDialog({ step, asGroup: wantsGroup }: Inlining) {
  const catalog = useCatalog()
  const document = useDocument((whole) => whole)
  const { outcome, asGroup, whyGroup } = useMemo(() => {
    const inlined = wantsGroup ? undefined : inlineSubAgent(catalog, document, step)
    if (inlined?.ok) return { outcome: inlined, asGroup: false }
    // A group can do all that single steps can, so where it cannot be had either, its reason is the one to mend.
    const grouped = subAgentToGroup(catalog, document, step)
    return { outcome: grouped, asGroup: wantsGroup || grouped.ok, whyGroup: inlined?.reason }
  }, [catalog, document, step, wantsGroup])

  function confirm() {
    if (!outcome.ok) return
    closeRefactoring()
    edit(() => outcome.document)
    selectNodes(asGroup ? [step] : outcome.steps)
  }

  return (
    <ConfirmDialog
      size="md"
      title={asGroup ? `Turn ${step} into a group` : `Inline ${step}`}
      description={
        asGroup
          ? `A group with copies of the sub-agent's steps takes the place of the call, with the same name, loop and other settings. ${STAYS}`
          : `Copies of the sub-agent's steps take the place of the call. ${STAYS}`
      }
      confirmLabel={asGroup ? 'Turn into group' : 'Inline'}
      disabled={!outcome.ok && outcome.reason}
      onConfirm={confirm}
      onClose={closeRefactoring}
    >
      {outcome.ok && whyGroup && (
        <Notice title="It cannot be inlined as single steps, but it can as a group">{whyGroup}</Notice>
      )}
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
        <Notice tone="bad" title={wantsGroup ? 'This step cannot become a group' : 'This step cannot be inlined'}>
          {outcome.reason}
        </Notice>
      )}
    </ConfirmDialog>
  )
}
