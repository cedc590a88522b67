import { definitionOf } from '@skein/flow'
import { findStep } from '@skein/flow/edit'
import { Group } from 'lucide-react'
import { KindIcon } from '../../shared/kinds/kind-icon.tsx'
import { Button, plural, Section } from '../../ui/index.ts'
import { selectNode, useDocument } from '../draft/index.ts'
import { openExtract } from '../refactor/open.ts'
import { PanelBody, PanelHeader, PanelTitle } from './panel.tsx'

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
          <div className="-mx-2">
            {steps.map((step) => (
              <button
                key={step.name}
                type="button"
                onClick={() => selectNode(step.name)}
                className="option w-full hover:bg-hover focus-visible:bg-tint"
              >
                <KindIcon kind={step.kind} />
                <span className="grow truncate text-left font-medium">{step.name}</span>
                <span className="shrink-0 text-soft">{definitionOf(step).label}</span>
              </button>
            ))}
          </div>
        </Section>
      </PanelBody>
    </>
  )
}
