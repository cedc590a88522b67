import { useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { errorDataOf } from '../../../api/errors.ts'
import { trpc } from '../../../api/trpc.ts'
import { CodeEditor } from '../../../shared/code/code-editor.tsx'
import type { Scorer } from '../../../shared/evaluations/queries.ts'
import { SCORER_KINDS } from '../../../shared/evaluations/scorer-kinds.ts'
import { Checkbox, ConfirmDialog, Field, Input, Notice, Select, Textarea } from '../../../ui/index.ts'
import { isWithin } from '../bounds.ts'
import { NumberField } from '../number-field.tsx'

type Props = {
  initial: Scorer
  outputs: string[]
  confirmLabel: string
  onSave(scorer: Scorer): Promise<unknown>
  onClose(): void
}

const TYPES = Object.entries(SCORER_KINDS).map(([value, { label }]) => ({ value: value as Scorer['type'], label }))
const named = (value: string) => ({ value, label: value })

function renderError(error: unknown) {
  const problem = errorDataOf(error)?.problems[0]
  return problem && <Notice tone="bad">{problem.message}</Notice>
}

/** A scorer's number as its field shows it, in which seconds stand for milliseconds. */
function numberOf(scorer: Scorer) {
  if (scorer.type === 'number') return { label: 'Tolerance', key: 'tolerance', value: scorer.tolerance, bounds: {} }
  if (scorer.type === 'cost') {
    return { label: 'Highest cost', unit: 'US dollars', key: 'maxUsd', value: scorer.maxUsd, bounds: {} }
  }
  if (scorer.type !== 'time') return undefined
  return {
    label: 'Longest time',
    unit: 'seconds',
    key: 'maxMs',
    value: scorer.maxMs / 1000,
    scale: 1000,
    bounds: { above: 0 },
  }
}

export function ScorerDialog({ initial, outputs, confirmLabel, onSave, onClose }: Props) {
  const [scorer, setScorer] = useState(initial)
  const [typed, setTyped] = useState<number | null>()
  const field = 'field' in scorer ? scorer.field : (outputs[0] ?? '')
  const number = numberOf(scorer)
  const value = typed === undefined ? (number?.value ?? null) : typed
  const lacksOutput = 'field' in scorer && !outputs.includes(field)
  const lacking =
    (lacksOutput && 'Choose an output') ||
    (scorer.type === 'judge' && !scorer.model && 'Choose a model') ||
    (number && !isWithin(value, number.bounds) && 'Correct the marked number first')

  function save() {
    if (!number || typeof typed !== 'number') return onSave(scorer)
    return onSave({
      ...scorer,
      [number.key]: number.scale ? Math.ceil(Number((typed * number.scale).toPrecision(12))) : typed,
    })
  }
  function chooseType(type: Scorer['type']) {
    setScorer(SCORER_KINDS[type].blank(field))
    setTyped(undefined)
  }
  return (
    <ConfirmDialog
      size="md"
      title="Scorer"
      disabled={lacking}
      onConfirm={save}
      {...{ confirmLabel, onClose, renderError }}
    >
      <div className="grid gap-3 sm:grid-cols-2">
        <Field label="Scorer">
          <Select value={scorer.type} options={TYPES} onChange={chooseType} />
        </Field>
        {'field' in scorer && (
          <Field label="Output" error={lacksOutput && field && `The agent has no output ${field}.`}>
            <Select
              value={field}
              options={outputs.map(named)}
              onChange={(chosen) => setScorer({ ...scorer, field: chosen })}
            />
          </Field>
        )}
      </div>
      <p className="-mt-1.5 text-soft">{SCORER_KINDS[scorer.type].hint}</p>
      <Settings key={scorer.type} scorer={scorer} onChange={setScorer} />
      {number && (
        <NumberField label={number.label} unit={number.unit} bounds={number.bounds} value={value} onChange={setTyped} />
      )}
      {(scorer.type === 'equal' || scorer.type === 'contains' || scorer.type === 'pattern') && (
        <Checkbox
          label="Ignore letter case"
          checked={scorer.ignoreCase ?? false}
          onChange={(on) => setScorer({ ...scorer, ignoreCase: on || undefined })}
        />
      )}
    </ConfirmDialog>
  )
}

function Settings({ scorer, onChange }: { scorer: Scorer; onChange(scorer: Scorer): void }) {
  const models = useQuery(trpc.models.list.queryOptions(undefined, { enabled: scorer.type === 'judge' })).data ?? []
  switch (scorer.type) {
    case 'equal':
    case 'contains':
    case 'subset':
    case 'number':
    case 'time':
    case 'cost':
      return null
    case 'pattern':
      return (
        <Field label="Pattern" hint="Left empty, each case's expected value is its pattern.">
          <Input
            mono
            value={scorer.pattern ?? ''}
            onChange={({ target }) => onChange({ ...scorer, pattern: target.value || undefined })}
          />
        </Field>
      )
    case 'code':
      return (
        <Field label="Code">
          <CodeEditor
            language="javascript"
            minLines={5}
            value={scorer.source}
            onChange={(source) => onChange({ ...scorer, source })}
          />
        </Field>
      )
    case 'judge':
      return (
        <>
          <Field label="Model">
            <Select
              value={scorer.model}
              options={models.map(({ name }) => named(name))}
              onChange={(model) => onChange({ ...scorer, model })}
            />
          </Field>
          <Field label="Rubric" hint="The judge also sees the case's input and its expected value.">
            <Textarea
              placeholder="The reply is polite, and promises no refund."
              value={scorer.rubric}
              onChange={({ target }) => onChange({ ...scorer, rubric: target.value })}
            />
          </Field>
        </>
      )
    case 'called':
      return (
        <div className="grid gap-3 sm:grid-cols-2">
          <Field label="Step, tool or sub-agent">
            <Input
              mono
              value={scorer.name}
              onChange={({ target }) => onChange({ ...scorer, name: target.value.trim() })}
            />
          </Field>
          <Field label="Must be">
            <Select
              value={scorer.called ? 'called' : 'not called'}
              options={['called', 'not called'].map(named)}
              onChange={(chosen) => onChange({ ...scorer, called: chosen === 'called' })}
            />
          </Field>
        </div>
      )
  }
}
