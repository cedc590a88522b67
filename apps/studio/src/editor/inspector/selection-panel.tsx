import { findStep } from '@skein/flow/edit'
import { Group } from 'lucide-react'
import { Button, plural, Section } from '../../ui/index.ts'
import { useDocument } from '../draft/index.ts'
import { openExtract } from '../refactor/open.ts'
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
          <Button
            icon={Group}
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
