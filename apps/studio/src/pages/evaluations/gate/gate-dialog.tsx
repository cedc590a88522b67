import { useState } from 'react'
import { client, type RouterOutputs } from '../../../api/trpc.ts'
import { useSeen } from '../../../api/use-seen.ts'
import type { Dataset } from '../../../shared/evaluations/queries.ts'
import { Checkbox, ConfirmDialog, Field, Select } from '../../../ui/index.ts'
import { isWithin } from '../bounds.ts'
import { NumberField } from '../number-field.tsx'

type Props = { slug: string; datasets: readonly Dataset[]; stored: RouterOutputs['evals']['gate']; onClose(): void }
type Form = { dataset: string; hasRate: boolean; percent: number | null; noRegression: boolean; callers: boolean }

const PERCENT = { max: 100 }
const rounded = (value: number) => Number(value.toPrecision(12))

export function GateDialog({ slug, datasets, stored, onClose }: Props) {
  const [{ gate, version }, send] = useSeen(stored)
  // Only what the person changed is kept, so after a refusal the other settings show what someone else made of them.
  const [edits, setEdits] = useState<Partial<Form>>({})
  const edit = (change: Partial<Form>) => setEdits({ ...edits, ...change })
  const { hasRate, percent, ...rules }: Form = {
    dataset: gate?.dataset ?? datasets[0]?.name ?? '',
    hasRate: gate?.minPassRate !== null,
    percent: rounded(100 * (gate?.minPassRate ?? 0.9)),
    noRegression: gate?.noRegression ?? false,
    callers: gate?.callers ?? false,
    ...edits,
  }
  const isEmpty = !hasRate && !rules.noRegression && !rules.callers
  const minPassRate = hasRate && percent !== null ? rounded(percent / 100) : null
  const next = isEmpty ? null : { ...rules, minPassRate }
  return (
    <ConfirmDialog
      size="md"
      title="Deploy gate"
      description="It binds every deploy and canary, but no rollback. Only an admin can override, loosen or remove it."
      confirmLabel={isEmpty && gate ? 'Remove the gate' : 'Save'}
      danger={isEmpty && gate !== null}
      disabled={
        (isEmpty && !gate && 'Choose what to require') ||
        (hasRate && !isWithin(percent, PERCENT) && 'Correct the pass rate first')
      }
      onConfirm={() => send(client.evals.setGate.mutate({ slug, gate: next, basedOn: version }))}
      onClose={onClose}
    >
      <Field label="Dataset">
        <Select
          value={rules.dataset}
          onChange={(dataset) => edit({ dataset })}
          options={datasets.map(({ name }) => ({ value: name, label: name }))}
        />
      </Field>
      <Checkbox label="A pass rate" checked={hasRate} onChange={(on) => edit({ hasRate: on })} />
      {hasRate && (
        <div className="-mt-1.5 ml-6 w-52">
          <NumberField
            label="Lowest pass rate"
            unit="percent"
            bounds={PERCENT}
            value={percent}
            onChange={(typed) => edit({ hasRate, percent: typed })}
          />
        </div>
      )}
      <Checkbox
        label="No regression"
        hint="Each case that the deployed revision passes must still pass."
        checked={rules.noRegression}
        onChange={(noRegression) => edit({ noRegression })}
      />
      <Checkbox
        label="No regression in callers"
        hint="The same, on the datasets of every deployed agent that calls this one, at any distance."
        checked={rules.callers}
        onChange={(callers) => edit({ callers })}
      />
    </ConfirmDialog>
  )
}
