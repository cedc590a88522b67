import type { Fields, Path, Type } from '@skein/flow'
import { CodeEditor } from '../../shared/code/code-editor.tsx'
import { Section } from '../../ui/index.ts'
import { useChecked } from '../draft/index.ts'
import { FieldsEditor } from '../form/editors/fields-editor.tsx'
import { MappingEditor } from '../form/editors/mapping-editor.tsx'
import { Group, Hint } from '../form/editors/rows.tsx'
import { useForm } from '../form/form.tsx'
import { Setting } from '../form/setting.tsx'
import { typeOfSetting } from '../templates/setting-type.ts'
import type { FormProps } from './form-props.ts'

type Props = {
  path: Path
  code: { source: string; output?: Fields }
  input: Type
}

/** Shared by the step and the tool. */
export function CodeSettings({ path, code, input }: Props) {
  const form = useForm()
  return (
    <>
      <Setting
        label="Code"
        path={[...path, 'source']}
        aside="JavaScript"
        hint="The body of a function of input. It returns an object."
      >
        <CodeEditor
          language="javascript"
          numbered
          minLines={6}
          value={code.source}
          input={input}
          onChange={(source) => form.type([...path, 'source'], source)}
        />
      </Setting>
      <Group label="Returns">
        {!code.output && <Hint>Any object. Declare its fields to have them checked and completed.</Hint>}
        <FieldsEditor path={[...path, 'output']} fields={code.output} noun="field" />
      </Group>
    </>
  )
}

export function CodeForm({ step, gate }: FormProps<'code'>) {
  const input = useChecked((checked) => typeOfSetting(checked, { step: step.name, path: ['input'] }, step.input ?? {}))
  return (
    <>
      <Section>
        <MappingEditor label="Input" path={['input']} noun="input" type={input} />
      </Section>
      <Section>
        <CodeSettings path={[]} code={step} input={input} />
        {gate}
      </Section>
    </>
  )
}
