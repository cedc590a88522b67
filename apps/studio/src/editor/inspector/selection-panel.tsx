import { findStep } from '@skein/flow/edit'
import { Bot } from 'lucide-react'
import { Button, plural, Section } from '../../ui/index.ts'
import { GROUPING_COMMANDS } from '../canvas/controls/group-commands.ts'
import { useDocument } from '../draft/index.ts'
import { openExtract } from '../refactor/open.ts'
import { CommandButtons } from './command-buttons.tsx'
import { PanelBody, PanelHeader, PanelTitle } from './panel.tsx'
import { StepLinks } from './step-links.tsx'

export function SelectionPanel({ nodes }: { nodes: readonly string[] }) {
  const document = useDocument((whole) => whole)
  const steps = nodes.flatMap((node) => findStep(document, node) ?? [])
  return (
    <>
      <PanelHeader kind="step">
        <PanelTitle title={plural(steps.length, 'step')}>selected</PanelTitle>
      </PanelHeader>
      <PanelBody>
        <Section>
          <div className="grid grid-cols-2 gap-2 empty:hidden">
            <CommandButtons ids={GROUPING_COMMANDS.map(({ id }) => id)} />
          </div>
          <Button
            icon={Bot}
            shortcut="mod+g"
            disabled={steps.length === 0 && 'Select the steps to extract first'}
            onClick={() => openExtract(steps.map(({ name }) => name))}
          >
            Extract to sub-agent…
          </Button>
          <StepLinks steps={steps} />
        </Section>
      </PanelBody>
    </>
  )
}
