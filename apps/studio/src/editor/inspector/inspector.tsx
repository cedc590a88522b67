import { ENTRY, EXIT } from '@skein/flow'
import { useSelectedNodes, useSlug, useStep, useStepId } from '../draft/index.ts'
import { Refactorings } from '../refactor/refactorings.tsx'
import { AgentPanel, EntryPanel, ExitPanel } from './agent-panels.tsx'
import { SelectionPanel } from './selection-panel.tsx'
import { StepPanel } from './step/step-panel.tsx'

function Panel() {
  const nodes = useSelectedNodes()
  const [node = ''] = nodes
  const step = useStep(node)
  // By its id, the form stays mounted through a rename, and keeps the focus.
  const id = useStepId(node)
  if (nodes.length > 1) return <SelectionPanel nodes={nodes} />
  if (step) return <StepPanel key={`${step.kind} ${id}`} step={step} />
  if (node === ENTRY) return <EntryPanel />
  return node === EXIT ? <ExitPanel /> : <AgentPanel />
}

/** The settings of whatever is selected. It fills its parent. */
export function Inspector() {
  return (
    <div key={useSlug()} className="flex h-full min-h-0 flex-col">
      <Panel />
      <Refactorings />
    </div>
  )
}
