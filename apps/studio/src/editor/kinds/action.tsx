import { Section } from '../../ui/index.ts'
import { TextSetting } from '../form/controls.tsx'
import type { FormProps } from './form-props.ts'

export function ActionForm({ gate }: FormProps<'action'>) {
  return (
    <Section>
      <TextSetting label="Connection" path={['connection']} required mono />
      <TextSetting label="Operation" path={['operation']} required mono />
      {gate}
    </Section>
  )
}
