import { ANY } from '@skein/flow'
import { Pin, PinOff, Play } from 'lucide-react'
import { memo } from 'react'
import { Button, Notice, Section } from '../../../ui/index.ts'
import { useChecked } from '../../draft/index.ts'
import { formatBriefly } from '../../templates/last-run.ts'
import { pinResult } from '../../test-run/pins.ts'
import { setPin, testStep, usePin, useStepResult, useStepRun } from '../../test-run/store.ts'
import { ReferenceList } from '../reference-list.tsx'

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
