import { Section } from '../../ui/index.ts'
import { TemplateSetting } from '../form/template-setting.tsx'
import type { FormProps } from './form-props.ts'

export function DocumentForm({ gate }: FormProps<'document'>) {
  return (
    <Section>
      <TemplateSetting
        label="File"
        path={['file']}
        destination={{ type: 'file' }}
        empty=""
        placeholder="Type << to pick a file"
        hint="PDF, Word, HTML, Markdown or text. A scan with no text fails the step."
      />
      {gate}
    </Section>
  )
}
