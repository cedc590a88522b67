import {
  type Comparison,
  type Condition,
  OPERATORS,
  type Path,
  parseText,
  referenceTypesAt,
  takesRight,
} from '@skein/flow'
import { OPERATOR_LABELS } from '@skein/flow/wording'
import { Select } from '../../../ui/index.ts'
import { useChecked } from '../../draft/index.ts'
import { ChoiceSetting } from '../controls.tsx'
import { useForm } from '../form.tsx'
import { ProblemsAt } from '../problems.tsx'
import { TemplateSetting } from '../template-setting.tsx'
import {
  blankComparison,
  type ConditionGroup,
  conditionOf,
  groupOf,
  type Mode,
  rightSideOf,
  rightSideUnder,
  withoutPart,
} from './conditions.ts'
import { AddButton, RemoveButton, useRows } from './rows.tsx'

const OPERATOR_OPTIONS = OPERATORS.map((value) => ({ value, label: OPERATOR_LABELS[value] }))
const MODE_OPTIONS: { value: Mode; label: string }[] = [
  { value: 'all', label: 'All of these' },
  { value: 'any', label: 'Any of these' },
  { value: 'none', label: 'None of these' },
  { value: 'notAll', label: 'Not all of these' },
]

type Props = { path: Path; condition: Condition }

export function ConditionEditor({ path, condition }: Props) {
  const form = useForm()
  function extend(mode: Mode) {
    form.set(path, conditionOf(mode, [condition, blankComparison()]))
    form.focus([...path, mode, 1, 'left'])
  }
  return (
    <div className="flex flex-col gap-1.5">
      <Part {...{ path, condition }} />
      {'op' in condition && (
        <div className="flex gap-2">
          <AddButton onClick={() => extend('all')}>And</AddButton>
          <AddButton onClick={() => extend('any')}>Or</AddButton>
        </div>
      )}
      <ProblemsAt path={path} />
    </div>
  )
}

function Part({ path, condition }: Props) {
  return 'op' in condition ? (
    <Compare path={path} comparison={condition} />
  ) : (
    <Parts path={path} group={groupOf(condition)} />
  )
}

function Compare({ path, comparison: { left, op, right = '' } }: { path: Path; comparison: Comparison }) {
  const form = useForm()
  const source = typeof left === 'string' ? parseText(left).lone : undefined
  const site = { step: form.step, path: [...path, 'left'] }
  const leftType = useChecked((checked) => source && referenceTypesAt(checked, site).result(source))
  return (
    <div className="flex min-w-0 grow flex-col gap-1.5">
      <TemplateSetting bare label="Value to test" path={site.path} empty="" placeholder="Type << to pick a value" />
      <div className="flex items-start gap-1.5">
        <ChoiceSetting
          bare
          label="Operator"
          path={[...path, 'op']}
          options={OPERATOR_OPTIONS}
          onChange={(next) => form.assign(path, { op: next, right: rightSideUnder(next, right) })}
          className={takesRight(op) ? 'shrink-0' : 'grow'}
        />
        {takesRight(op) && (
          <TemplateSetting
            bare
            label="Compared with"
            path={[...path, 'right']}
            empty=""
            destination={rightSideOf(leftType, op)}
            placeholder={op === 'in' ? '["a", "b"]' : 'A value'}
            className="grow"
          />
        )}
      </div>
    </div>
  )
}

function Parts({ path, group }: { path: Path; group: ConditionGroup }) {
  const form = useForm()
  const { mode, parts } = group
  const { list, rows, added } = useRows(parts)
  function add(part: Condition) {
    form.set(path, conditionOf(mode, [...parts, part]))
    added()
  }
  return (
    <div className="flex min-w-0 grow flex-col gap-2">
      <Select
        aria-label="Which must hold"
        value={mode}
        options={MODE_OPTIONS}
        onChange={(next) => form.set(path, conditionOf(next, parts))}
        className="h-6.5 w-fit text-sm"
      />
      <div ref={list} className="flex flex-col gap-3 border-l-2 pl-2">
        {rows.map(({ item, index, key }) => (
          <fieldset key={key} aria-label={`Condition ${index + 1}`} className="flex min-w-0 items-start gap-0.5">
            <Part path={[...path, ...group.at(index)]} condition={item} />
            <RemoveButton what={`condition ${index + 1}`} onClick={() => form.set(path, withoutPart(group, index))} />
          </fieldset>
        ))}
      </div>
      <div className="flex gap-2">
        <AddButton onClick={() => add(blankComparison())}>Condition</AddButton>
        <AddButton onClick={() => add(conditionOf(mode === 'all' ? 'any' : 'all', [blankComparison()]))}>
          Group
        </AddButton>
      </div>
    </div>
  )
}
