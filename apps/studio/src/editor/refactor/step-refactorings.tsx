import { definitionOf, isGroup, type Step } from '@skein/flow'
import { PackageOpen, PackagePlus } from 'lucide-react'
import { Button, Section } from '../../ui/index.ts'
import { CommandButtons } from '../inspector/command-buttons.tsx'
import { openGroupToSubAgent, openSubAgentToGroup } from './open.ts'

/** The inspector's way from a group to a sub-agent, and back. */
export function StepRefactorings({ step }: { step: Step }) {
  if (isGroup(step)) {
    return (
      <Section>
        <CommandButtons ids={['ungroup']} />
        <Button icon={PackagePlus} onClick={() => openGroupToSubAgent(step.name)}>
          Turn into sub-agent…
        </Button>
      </Section>
    )
  }
  if (!definitionOf(step).asSubAgent) return null
  return (
    <Section>
      <Button icon={PackageOpen} onClick={() => openSubAgentToGroup(step.name)}>
        Turn into group…
      </Button>
    </Section>
  )
}
