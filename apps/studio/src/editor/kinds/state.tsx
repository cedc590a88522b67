import { STATE_OPS } from '@skein/flow'
import { Section } from '../../ui/index.ts'
import { ChoiceSetting, SwitchSetting } from '../form/controls.tsx'
import { useForm } from '../form/form.tsx'
import { TEXT, TemplateSetting } from '../form/template-setting.tsx'
import type { FormProps } from './form-props.ts'

const OPERATIONS = {
  get: { label: 'Get', does: 'Gives the value that an earlier run kept.' },
  set: { label: 'Set', does: 'Keeps a value for later runs.' },
  addNew: { label: 'Keep what is new', does: 'Adds a list to a set, and gives the members that were not in it.' },
}

export function StateForm({ step, gate }: FormProps<'state'>) {
  const form = useForm()
  return (
    <Section>
      <ChoiceSetting
        label="Operation"
        path={['op']}
        hint={OPERATIONS[step.op].does}
        options={STATE_OPS.map((value) => ({ value, label: OPERATIONS[value].label }))}
        onChange={(op) => form.assign([], op === 'get' ? { op, value: undefined, keep: undefined } : { op })}
      />
      <TemplateSetting
        label="Key"
        path={['key']}
        destination={TEXT}
        empty=""
        placeholder="A name, such as seen_articles"
      />
      {step.op !== 'get' && (
        <TemplateSetting label="Value" path={['value']} destination={{ type: step.op === 'set' ? 'any' : 'array' }} />
      )}
      {(step.op !== 'get' || step.keep) && (
        <SwitchSetting
          label="Keep only if the run succeeds"
          path={['keep']}
          on="on-success"
          hint={
            step.op === 'addNew'
              ? 'If the run fails or is cancelled, the members are new again. Until it ends, no other run gets them.'
              : 'If the run fails or is cancelled, the old value stays. Until it ends, no other run sees the new one.'
          }
        />
      )}
      {gate}
    </Section>
  )
}
