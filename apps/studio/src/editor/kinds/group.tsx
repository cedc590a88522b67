import { isLooping } from '@skein/flow'
import { Section } from '../../ui/index.ts'
import { useChecked } from '../draft/index.ts'
import { MappingRows } from '../form/editors/mapping-editor.tsx'
import { Hint } from '../form/editors/rows.tsx'
import { nameFault } from '../form/name-input.tsx'
import { ProblemsAt } from '../form/problems.tsx'
import { StepLinks } from '../inspector/step-links.tsx'
import { fieldRenamer } from '../refactor/rename.ts'
import type { FormProps } from './form-props.ts'

export function GroupForm({ step, gate }: FormProps<'group'>) {
  const result = useChecked(({ stepTypes }) => stepTypes.get(step.name))
  const loops = isLooping(step)
  return (
    <>
      <Section title="Steps" className="*:last:-mt-2 *:last:gap-1.5">
        {step.steps.length > 0 ? (
          <StepLinks steps={step.steps} />
        ) : (
          <Hint>It holds no steps yet. Drag some into its frame.</Hint>
        )}
        <ProblemsAt path={['steps']} />
      </Section>
      <Section
        title="Outputs"
        aside={loops && `of each ${step.forEach ? 'member' : 'round'}`}
        className="*:last:gap-1.5"
      >
        <MappingRows
          path={['outputs']}
          noun="output"
          optional
          type={loops ? result?.fields?.items?.items : result}
          fault={nameFault}
          onRename={fieldRenamer(step.name, ['outputs'])}
        />
        <Hint>Steps outside the group can read only these.</Hint>
      </Section>
      <Section>{gate}</Section>
    </>
  )
}
