import { Section } from '../../ui/index.ts'
import { OperationInputs } from './action/operation-inputs.tsx'
import { IdempotentSetting, OperationSettings } from './action/operation-settings.tsx'
import type { FormProps } from './form-props.ts'

export function ActionForm({ step, gate }: FormProps<'action'>) {
  return (
    <>
      <Section>
        <OperationSettings path={[]} call={step} />
        {gate}
      </Section>
      {(step.operation !== '' || step.input !== undefined) && (
        <Section>
          <OperationInputs path={['input']} call={step} />
          <IdempotentSetting path={[]} call={step} />
        </Section>
      )}
    </>
  )
}
