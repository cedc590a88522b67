import {
  armsOf,
  armText,
  type Checked,
  canName,
  gateOf,
  groupsAround,
  planOf,
  reach,
  readArm,
  type Step,
} from '@skein/flow'
import { addArm, regroupArms, removeArms, takesAnyArm } from '@skein/flow/edit'
import { Select } from '../../../ui/index.ts'
import { useChecked } from '../../draft/index.ts'
import { Collapsible } from '../../form/collapsible.tsx'
import { TextSetting } from '../../form/controls.tsx'
import { listOrNothing, PickSetting } from '../../form/editors/chips-setting.tsx'
import { useForm } from '../../form/form.tsx'
import { OnlyIfSetting } from './only-if.tsx'
import { describeGate } from './summaries.ts'

/** The steps that this one can name, and wait for without making a cycle. A group waits for all that its steps do. */
function stepsBefore({ document }: Checked, name: string): Step[] {
  const plan = planOf(document)
  const self = plan.byName.get(name)
  if (!self) return []
  const later = reach([self, ...groupsAround(self)], 'dependents')
  return plan.all.filter((other) => canName(self.group, other) && !later.has(other)).map(({ step }) => step)
}

const MODES = [
  { value: 'each', label: 'one arm of each step' },
  { value: 'any', label: 'any one arm' },
] as const

/** Ticking an arm does what a wire from it would. */
function withArms(step: Step, written: string[]): Step {
  const kept = removeArms(step, (from, arm) => !written.includes(armText({ step: from, arm })))
  return written.map(readArm).reduce((next, { step: from, arm }) => addArm(next, from, arm), kept)
}

function RunsWhenSetting({ step }: { step: Step }) {
  const form = useForm()
  const options = useChecked((checked) =>
    stepsBefore(checked, step.name).flatMap((other) => armsOf(other).map((arm) => `${other.name}.${arm}`)),
  )
  const gate = step.when ? gateOf(step.when) : { groups: [], arms: [] }
  const modeSelect = (
    <Select
      aria-label="Which arms must be taken"
      value={takesAnyArm(step) ? 'any' : 'each'}
      options={MODES}
      onChange={(mode) => form.set(['when'], regroupArms(step, mode).when)}
      className="h-5.5 gap-1 px-1.5 text-sm"
    />
  )
  return (
    <PickSetting
      label="Runs when"
      path={['when']}
      placeholder="Always"
      empty="Add a branch or an approval to have arms to choose from"
      aside={new Set(gate.arms.map((arm) => arm.step)).size > 1 && modeSelect}
      hint={gate.arms.length > 1 && describeGate(gate)}
      describe={(arm) => arm.replace('.', ': ')}
      options={options}
      values={gate.arms.map(armText)}
      onChange={(arms) => form.set(['when'], withArms(step, arms).when)}
    />
  )
}

export function GateSettings({ step }: { step: Step }) {
  return (
    <>
      <RunsWhenSetting step={step} />
      <OnlyIfSetting step={step} />
    </>
  )
}

function AfterSetting({ step }: { step: Step }) {
  const form = useForm()
  const options = useChecked((checked) => stepsBefore(checked, step.name).map(({ name }) => name))
  return (
    <PickSetting
      label="Also wait for"
      path={['after']}
      placeholder="No other step"
      empty="No other step can come first"
      hint="A step already waits for each step that it reads."
      options={options}
      values={step.after ?? []}
      onChange={(names) => form.set(['after'], listOrNothing(names))}
    />
  )
}

export function OrderCollapsibles({ step }: { step: Step }) {
  return (
    <>
      <Collapsible title="After" summary={step.after?.join(', ')} keys={['after']}>
        <AfterSetting step={step} />
      </Collapsible>
      <Collapsible title="Note" summary={step.note} keys={['note']}>
        <TextSetting bare label="Note" path={['note']} multiline placeholder="Shown on the canvas" />
      </Collapsible>
    </>
  )
}
