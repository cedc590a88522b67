import { definitionOf, isGroup, type Step } from '@skein/flow'
import { Field, Select } from '../../../ui/index.ts'
import { Collapsible } from '../../form/collapsible.tsx'
import { ChoiceSetting, DurationSetting, NumberSetting } from '../../form/controls.tsx'
import { ConditionEditor } from '../../form/editors/condition-editor.tsx'
import { blankComparison } from '../../form/editors/conditions.ts'
import { Group, Hint } from '../../form/editors/rows.tsx'
import { useForm } from '../../form/form.tsx'
import { TemplateSetting } from '../../form/template-setting.tsx'
import { describeLoop } from './summaries.ts'

const LOOPS = [
  { value: 'once', label: 'Once' },
  { value: 'forEach', label: 'For each member of a list' },
  { value: 'repeat', label: 'Again until a condition holds' },
] as const
const onErrorOptions = (noun: string) => [
  { value: 'fail', label: `Fail the ${noun}` },
  { value: 'collect', label: 'Collect the error' },
]

export function LoopFold({ step }: { step: Step }) {
  if (definitionOf(step).arms && !step.forEach && !step.repeat) return null
  return (
    <Collapsible {...describeLoop(step)} keys={['forEach', 'repeat']}>
      <LoopSettings step={step} />
    </Collapsible>
  )
}

export function LoopSettings({ step }: { step: Step }) {
  const form = useForm()
  const { forEach, repeat } = step
  const noun = isGroup(step) ? 'group' : 'step'

  function choose(loop: (typeof LOOPS)[number]['value']) {
    form.assign([], {
      forEach: loop === 'forEach' ? { in: '' } : undefined,
      repeat: loop === 'repeat' ? { until: blankComparison(), max: 5 } : undefined,
    })
  }

  return (
    <>
      <Field
        label={`Run this ${noun}`}
        hint={!isGroup(step) && (forEach || repeat) && 'To loop over several steps, put them in a group.'}
      >
        <Select value={forEach ? 'forEach' : repeat ? 'repeat' : 'once'} options={LOOPS} onChange={choose} />
      </Field>
      {forEach && (
        <>
          <TemplateSetting
            label="List"
            path={['forEach', 'in']}
            destination={{ type: 'array' }}
            empty=""
            placeholder="Type << to pick a list"
            hint={`${isGroup(step) ? 'Its steps read' : 'The step reads'} each member as <<item>>.`}
          />
          <div className="grid grid-cols-[1fr_2fr] gap-2">
            <NumberSetting label="At once" path={['forEach', 'concurrency']} placeholder="5" />
            <ChoiceSetting
              label="If a member fails"
              path={['forEach', 'onError']}
              implied="fail"
              options={onErrorOptions(noun)}
            />
          </div>
        </>
      )}
      {repeat && (
        <>
          <Group label="Until">
            <ConditionEditor path={['repeat', 'until']} condition={repeat.until} />
            {isGroup(step) && <Hint>{'It reads the outputs of the round as <<loop.result>>.'}</Hint>}
          </Group>
          <div className="grid grid-cols-[2fr_3fr] gap-2">
            <NumberSetting label="Max rounds" path={['repeat', 'max']} required />
            <DurationSetting label="Pause between" path={['repeat', 'delayMs']} placeholder="None" />
          </div>
        </>
      )}
    </>
  )
}
