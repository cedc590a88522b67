import { Section } from '../../ui/index.ts'
import type { FormProps } from './form-props.ts'
import { RequestSettings } from './http/request-settings.tsx'

export function HttpForm({ step, gate }: FormProps<'http'>) {
  return (
    <Section>
      <RequestSettings path={[]} request={step} />
      {gate}
    </Section>
  )
}
