import { findStep } from '@skein/flow/edit'
import { Bot } from 'lucide-react'
import { reasonAgainst, shortcutsOf, useCurrentCommands } from '../../ui/commands.ts'
import { Button, plural, Section } from '../../ui/index.ts'
import { GROUPING_COMMANDS } from '../canvas/controls/group-commands.ts'
import { useDocument } from '../draft/index.ts'
import { openExtract } from '../refactor/open.ts'
import { PanelBody, PanelHeader, PanelTitle } from './panel.tsx'
import { StepLinks } from './step-links.tsx'

/** They come and go with the canvas, on which they act. */
function GroupingButtons() {
  const commands = useCurrentCommands().filter(({ id }) => GROUPING_COMMANDS.some((one) => one.id === id))
  return (
    <div className="grid grid-cols-2 gap-2 empty:hidden">
      {commands.map((command) => (
        <Button
          key={command.id}
          icon={command.icon}
          shortcut={shortcutsOf(command)[0]}
          disabled={reasonAgainst(command) || false}
          onClick={() => command.run()}
        >
          {command.title}
        </Button>
      ))}
    </div>
  )
}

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
          <GroupingButtons />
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
