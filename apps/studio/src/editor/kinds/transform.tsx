import { isLooping } from '@skein/flow'
import { Section } from '../../ui/index.ts'
import { useChecked } from '../draft/index.ts'
import { MappingEditor } from '../form/editors/mapping-editor.tsx'
import { fieldRenamer } from '../refactor/rename.ts'
import type { FormProps } from './form-props.ts'

export function TransformForm({ step, gate }: FormProps<'transform'>) {
  const result = useChecked(({ stepTypes }) => stepTypes.get(step.name))
  const type = isLooping(step) ? result?.fields?.items?.items : result
  return (
    <Section>
      <MappingEditor
        label="Result"
        path={['value']}
        noun="field"
        type={type}
        onRename={fieldRenamer(step.name, ['value'])}
      />
      {gate}
    </Section>
  )
}
