import { Section } from '../../ui/index.ts'
import type { FormProps } from './form-props.ts'

export function GroupForm({ gate }: FormProps<'group'>) {
  return <Section>{gate}</Section>
}
