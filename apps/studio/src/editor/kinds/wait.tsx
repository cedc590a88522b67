import type { StepOf } from '@skein/flow'
import { moveArm, updateStep } from '@skein/flow/edit'
import { DAY, Field, Section, Select, toast } from '../../ui/index.ts'
import { edit } from '../draft/index.ts'
import { DurationSetting } from '../form/controls.tsx'
import { FieldsEditor } from '../form/editors/fields-editor.tsx'
import { Group, Hint } from '../form/editors/rows.tsx'
import { useForm } from '../form/form.tsx'
import { TEXT, TemplateSetting } from '../form/template-setting.tsx'
import type { FormProps } from './form-props.ts'

/** Each way to end a wait by the clock, with the settings that it starts from. */
const ENDS = {
  length: { label: 'After a length of time', settings: { forMs: DAY, until: undefined } },
  value: { label: 'After a length from a value', settings: { forMs: '', until: undefined } },
  time: { label: 'At a date and time', settings: { forMs: undefined, until: '' } },
  never: { label: 'Never', settings: { forMs: undefined, until: undefined } },
}

type End = keyof typeof ENDS

function endOf({ forMs, until }: StepOf<'wait'>): End {
  if (forMs !== undefined) return typeof forMs === 'string' ? 'value' : 'length'
  return until === undefined ? 'never' : 'time'
}

export function WaitForm({ step, gate }: FormProps<'wait'>) {
  const form = useForm()
  const end = endOf(step)
  const hasEvent = step.event !== undefined
  const ends = (Object.keys(ENDS) as End[]).filter((one) => hasEvent || one !== 'never' || one === end)

  function waitFor(what: 'time' | 'event') {
    if (hasEvent === (what === 'event')) return
    const { event: _event, output: _output, ...timed } = step
    const changed = hasEvent ? { ...timed, ...(end === 'never' && { forMs: DAY }) } : { ...step, event: '' }
    // What follows the wait goes on following it, and is not left to run only when it gives up.
    const [arm, to] = hasEvent ? ['received', 'elapsed'] : ['elapsed', 'received']
    edit((before) => {
      const { document, moved } = moveArm(before, step.name, arm, to)
      if (moved.length > 0) toast(`Moved from ${arm} to ${to}: ${moved.join(', ')}`)
      return updateStep(document, step.name, () => changed)
    })
  }

  return (
    <Section>
      <Field label="Wait for">
        <Select
          value={hasEvent ? 'event' : 'time'}
          onChange={waitFor}
          options={[
            { value: 'time', label: 'Time to pass' },
            { value: 'event', label: 'An event' },
          ]}
        />
      </Field>
      {hasEvent && (
        <>
          <TemplateSetting
            label="Event key"
            path={['event']}
            destination={TEXT}
            empty=""
            placeholder="invoice-<<input.id>>"
            hint="Another system sends this key to POST /events."
          />
          <Group label="Event data">
            {!step.output && <Hint>Anything. Declare its fields to have them checked and completed.</Hint>}
            <FieldsEditor path={['output']} fields={step.output} noun="field" />
          </Group>
        </>
      )}
      <Field label={hasEvent ? 'Give up' : 'Go on'}>
        <Select
          value={end}
          onChange={(next) => next !== end && form.assign([], ENDS[next].settings)}
          options={ends.map((value) => ({ value, label: ENDS[value].label }))}
        />
      </Field>
      {end === 'length' && <DurationSetting label="Length" path={['forMs']} unit="hours" required />}
      {end === 'value' && (
        <TemplateSetting
          label="Length"
          aside="milliseconds"
          path={['forMs']}
          destination={{ type: 'number' }}
          empty=""
        />
      )}
      {step.until !== undefined && (
        <TemplateSetting
          label="Until"
          path={['until']}
          destination={TEXT}
          empty={end === 'time' ? '' : undefined}
          placeholder="2027-03-01T09:00:00+01:00"
          hint="ISO 8601, with its time zone."
        />
      )}
      {gate}
    </Section>
  )
}
