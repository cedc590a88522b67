import { FAILED_ARM, linksOf, OTHERWISE } from '@skein/flow'
import { freeName } from '@skein/flow/edit'
import { ArrowUp } from 'lucide-react'
import { Badge, IconButton, Section } from '../../ui/index.ts'
import { getDocument } from '../draft/index.ts'
import { ConditionEditor } from '../form/editors/condition-editor.tsx'
import { blankComparison } from '../form/editors/conditions.ts'
import { AddButton, Hint, RemoveButton, useRows } from '../form/editors/rows.tsx'
import { useForm } from '../form/form.tsx'
import { NameInput, nameFault } from '../form/name-input.tsx'
import { ProblemsAt } from '../form/problems.tsx'
import { renameArmTo } from '../refactor/rename.ts'
import { useStepRun } from '../test-run/store.ts'
import type { FormProps } from './form-props.ts'

export function BranchForm({ step: { name: step, arms }, gate }: FormProps<'branch'>) {
  const form = useForm()
  const taken = useStepRun(step)?.arm
  const { list, rows, added } = useRows(arms, ({ name }) => name)
  const names = [...arms.map(({ name }) => name), OTHERWISE, FAILED_ARM]

  function add() {
    // A new arm most often tests the same value as the one before.
    const last = arms.at(-1)?.if
    const condition = { ...blankComparison(), ...(last && 'op' in last && { left: last.left }) }
    // With the name of a deleted arm, it would take over the steps that still name that one.
    const named = linksOf(getDocument()).flatMap((link) => (link.via === 'when' && link.from === step ? link.arm : []))
    form.set(['arms', arms.length], { name: freeName('arm', [...names, ...named]), if: condition })
    added()
  }

  function moveUp(index: number) {
    form.set(['arms'], arms.toSpliced(index - 1, 2, ...arms.slice(index - 1, index + 1).reverse()))
  }

  return (
    <>
      <Section title="Arms" aside="the first that holds is taken">
        <div ref={list} className="contents">
          {rows.map(({ item: arm, index, key }) => (
            <fieldset key={key} aria-label={`Arm ${index + 1}`} className="min-w-0 rounded-lg border px-2.5 py-1.5">
              <div className="mb-1 flex items-start gap-0.5">
                <NameInput
                  label={`Name of arm ${index + 1}`}
                  value={arm.name}
                  fault={(name) => nameFault(name, names)}
                  onRename={(name) => renameArmTo(step, arm.name, name)}
                />
                {taken === arm.name && <Taken />}
                {index > 0 && (
                  <IconButton
                    size="sm"
                    icon={ArrowUp}
                    label={`Move ${arm.name} up`}
                    onClick={() => moveUp(index)}
                    className="text-soft"
                  />
                )}
                <RemoveButton what={`arm ${arm.name}`} onClick={() => form.set(['arms', index], undefined)} />
              </div>
              <ProblemsAt path={['arms', index]} />
              <ConditionEditor path={['arms', index, 'if']} condition={arm.if} />
            </fieldset>
          ))}
        </div>
        <div className="flex items-center justify-between rounded-lg border border-dashed px-2.5 py-1.5">
          <span className="font-medium">{OTHERWISE}</span>
          {taken === OTHERWISE ? <Taken /> : <Hint>when no arm holds</Hint>}
        </div>
        <AddButton onClick={add}>Add arm</AddButton>
      </Section>
      <Section>{gate}</Section>
    </>
  )
}

const Taken = () => (
  <Badge tone="ok" className="self-center">
    taken
  </Badge>
)
