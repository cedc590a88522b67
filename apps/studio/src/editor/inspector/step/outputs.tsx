import { ANY, describeType, formatReferencePath, type Segment, type Type } from '@skein/flow'
import { Pin, PinOff, Play } from 'lucide-react'
import { memo } from 'react'
import { Button, CopyButton, Notice, Section } from '../../../ui/index.ts'
import { useChecked } from '../../draft/index.ts'
import { formatBriefly } from '../../templates/last-run.ts'
import { pinResult } from '../../test-run/pins.ts'
import { setPin, testStep, usePin, useStepResult, useStepRun } from '../../test-run/store.ts'

function ReferenceRow({ text, type }: { text: string; type: Type }) {
  return (
    <li className="flex items-center justify-between gap-2">
      <CopyButton
        text={text}
        variant="ghost"
        size="sm"
        className="group -ml-1 min-w-0 shrink flex-row-reverse px-1 font-normal text-soft [&>svg]:size-3 [&>svg]:opacity-0 hover:[&>svg]:opacity-100 focus-visible:[&>svg]:opacity-100"
      >
        <span className="sr-only">Copy </span>
        <code className="truncate rounded bg-tint px-1 py-px text-accent">{text}</code>
      </CopyButton>
      <span className="shrink-0 text-sm text-soft">{describeType(type)}</span>
    </li>
  )
}

/** The fields of a value, as references to copy. */
export function ReferenceList({ root, segments, type }: { root: 'step' | 'input'; segments: Segment[]; type: Type }) {
  const fields = Object.entries(type.fields ?? {})
  const textOf = (...more: Segment[]) => `<<${formatReferencePath({ root, segments: [...segments, ...more] })}>>`
  return (
    <ul className="-mt-2">
      {fields.map(([name, field]) => (
        <ReferenceRow key={name} text={textOf(name)} type={field} />
      ))}
      {fields.length === 0 && <ReferenceRow text={textOf()} type={type} />}
    </ul>
  )
}

export const StepOutputs = memo(function StepOutputs({ name, title }: { name: string; title: string }) {
  const type = useChecked(({ stepTypes }) => stepTypes.get(name)) ?? ANY
  const run = useStepRun(name)
  const hasResult = useStepResult(name) !== undefined
  const pin = usePin(name)
  return (
    <Section title={title}>
      <ReferenceList root="step" segments={[name]} type={type} />
      {run?.error && (
        <Notice tone="bad" title={`Last run: ${run.error.code}`} className="text-sm">
          {run.error.message}
        </Notice>
      )}
      {pin !== undefined && (
        <Notice tone="accent" title="Test runs use a pinned result" className="text-sm">
          <code className="line-clamp-3">{formatBriefly(pin)}</code>
        </Notice>
      )}
      <div className="flex gap-2">
        <Button size="sm" icon={Play} onClick={() => testStep(name)} tooltip="Runs this step and those that it needs">
          Test this step
        </Button>
        <Button
          size="sm"
          icon={pin === undefined ? Pin : PinOff}
          onClick={() => (pin === undefined ? pinResult(name) : setPin(name, undefined))}
          tooltip="Test runs use a pinned result in place of running the step. Deployed runs never do."
          disabled={pin === undefined && !hasResult && 'Run a test first, to have a result to pin'}
        >
          {pin === undefined ? 'Pin result' : 'Unpin'}
        </Button>
      </div>
    </Section>
  )
})
