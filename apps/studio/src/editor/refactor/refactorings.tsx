import { definitionOf, isGroup, type Step } from '@skein/flow'
import { findStep } from '@skein/flow/edit'
import { useQuery } from '@tanstack/react-query'
import { Group, PackageOpen, PackagePlus, PencilLine, Ungroup } from 'lucide-react'
import { useEffect } from 'react'
import { trpc } from '../../api/trpc.ts'
import { useCommands } from '../../ui/commands.ts'
import { getDocument, getSelectedNodes, REFRESH_MS, selectNode, useRefetchOnFocus, useSlug } from '../draft/index.ts'
import { ExtractDialog } from './extract-dialog.tsx'
import { InlineDialog } from './inline-dialog.tsx'
import {
  closeRefactoring,
  openExtract,
  openGroupToSubAgent,
  openInline,
  openSubAgentToGroup,
  useRefactoring,
} from './open.ts'
import { RenameDialog } from './rename-dialog.tsx'

const stepsOfSelectedNodes = () => getSelectedNodes().flatMap((node) => findStep(getDocument(), node) ?? [])
const onlyStep = (): Step | undefined => (getSelectedNodes().length === 1 ? stepsOfSelectedNodes()[0] : undefined)
const selectedGroup = () => (onlyStep() ? stepsOfSelectedNodes().find(isGroup) : undefined)
const isCall = (step: Step | undefined) => step && definitionOf(step).asSubAgent

/** The refactorings' commands, and the dialog that one of them has opened. */
export function Refactorings() {
  const { rename, extract, inline } = useRefactoring()
  const slug = useSlug()
  // Kept at hand, so that a rename knows at once whether it has to ask about callers, and what it must carry along.
  const enabled = slug !== ''
  const namesUsed = useQuery(trpc.agents.namesUsed.queryOptions({ slug }, { enabled, refetchInterval: REFRESH_MS }))
  // Not polled, since the server reads every draft to answer.
  const usedBy = useQuery(trpc.agents.usedBy.queryOptions({ slug }, { enabled }))
  useRefetchOnFocus(namesUsed, usedBy)
  useEffect(() => closeRefactoring, [])

  useCommands([
    {
      id: 'refactor.rename',
      title: 'Rename step',
      group: 'Refactor',
      icon: PencilLine,
      shortcut: 'f2',
      disabled: () => !onlyStep() && 'Select one step first',
      // Once the palette has handed the focus back.
      run: () => setTimeout(() => selectNode(onlyStep()?.name ?? '', ['name'])),
    },
    {
      id: 'refactor.extract',
      title: 'Extract to sub-agent',
      group: 'Refactor',
      icon: Group,
      shortcut: 'mod+g',
      disabled: () => stepsOfSelectedNodes().length === 0 && 'Select the steps to extract first',
      run: () => openExtract(stepsOfSelectedNodes().map(({ name }) => name)),
    },
    {
      id: 'refactor.inline',
      title: 'Inline sub-agent',
      group: 'Refactor',
      icon: Ungroup,
      shortcut: 'mod+shift+g',
      disabled: () => !isCall(onlyStep()) && 'Select one Sub-agent step first',
      run: () => openInline(onlyStep()?.name ?? ''),
    },
    {
      id: 'refactor.group-to-sub-agent',
      title: 'Turn group into sub-agent',
      group: 'Refactor',
      icon: PackagePlus,
      disabled: () => !selectedGroup() && 'Select one group first',
      run: () => openGroupToSubAgent(selectedGroup()?.name ?? ''),
    },
    {
      id: 'refactor.sub-agent-to-group',
      title: 'Turn sub-agent into group',
      group: 'Refactor',
      icon: PackageOpen,
      disabled: () => !isCall(onlyStep()) && 'Select one Sub-agent step first',
      run: () => openSubAgentToGroup(onlyStep()?.name ?? ''),
    },
  ])

  if (rename) return <RenameDialog rename={rename} />
  if (extract) return <ExtractDialog what={extract} />
  return inline ? <InlineDialog {...inline} /> : null
}
