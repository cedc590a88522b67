import { isLooping, type Step } from '@skein/flow'
import { useRef } from 'react'
import { ConditionEditor } from '../../form/editors/condition-editor.tsx'
import { blankComparison } from '../../form/editors/conditions.ts'
import { AddButton, Group, Hint, RemoveButton } from '../../form/editors/rows.tsx'
import { focusWithin, useForm } from '../../form/form.tsx'

export function OnlyIfSetting({ step }: { step: Step }) {
  const form = useForm()
  const box = useRef<HTMLDivElement>(null)

  function add() {
    form.set(['if'], blankComparison())
    form.focus(['if', 'left'])
  }

  function remove() {
    form.set(['if'], undefined)
    queueMicrotask(() => focusWithin(box.current))
  }

  return (
    <div ref={box} className="flex flex-col">
      {step.if ? (
        <Group label="Only if" aside={<RemoveButton what="“Only if”" onClick={remove} />}>
          <ConditionEditor path={['if']} condition={step.if} />
          {isLooping(step) && <Hint>It is tested once, before the loop starts.</Hint>}
        </Group>
      ) : (
        <AddButton onClick={add} tooltip="Skip this step unless a condition holds">
          Only if…
        </AddButton>
      )}
    </div>
  )
}
