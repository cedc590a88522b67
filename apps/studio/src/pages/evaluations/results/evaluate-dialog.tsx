import { useQuery } from '@tanstack/react-query'
import { useNavigate } from '@tanstack/react-router'
import { useState } from 'react'
import { client, trpc } from '../../../api/trpc.ts'
import { useSeen } from '../../../api/use-seen.ts'
import type { Dataset } from '../../../shared/evaluations/queries.ts'
import { Refusal } from '../../../shared/links/problem-links.tsx'
import { Checkbox, ConfirmDialog, Field, Notice, plural, Select } from '../../../ui/index.ts'
import { isWithin } from '../bounds.ts'
import { EditedDrafts } from '../edited-drafts.tsx'
import { NumberField } from '../number-field.tsx'

export const REPEATS = { whole: true, min: 1, max: 20 }
const AT_ONCE = { whole: true, min: 1, max: 50 }
export const BUDGET = { above: 0, optional: true }

export function EvaluateDialog({
  slug,
  dataset: latest,
  onClose,
}: {
  slug: string
  dataset: Dataset
  onClose(): void
}) {
  const [dataset, send] = useSeen(latest)
  const navigate = useNavigate()
  const revisions = useQuery(trpc.agents.revisions.queryOptions({ slug })).data ?? []
  const [revision, setRevision] = useState<number | 'draft'>('draft')
  const [drafts, setDrafts] = useState<string[]>([])
  const [repeats, setRepeats] = useState<number | null>(1)
  const [concurrency, setConcurrency] = useState<number | null>(5)
  const [budgetUsd, setBudgetUsd] = useState<number | null>(null)
  const [allowEffects, setAllowEffects] = useState(false)

  async function start() {
    if (repeats === null || concurrency === null) return
    const { name, version: basedOn } = dataset
    const order = { revision, drafts, repeats, concurrency, allowEffects, budgetUsd }
    const { id } = await send(client.evals.start.mutate({ slug, name, basedOn, ...order }))
    await navigate({ to: '/agents/$slug/evaluations', params: { slug }, search: { dataset: name, evaluation: id } })
  }
  const runs = repeats !== null && isWithin(repeats, REPEATS) && plural(dataset.size * repeats, 'run')
  const numbersFit = runs && isWithin(concurrency, AT_ONCE) && isWithin(budgetUsd, BUDGET)
  return (
    <ConfirmDialog
      size="md"
      title={`Evaluate on ${dataset.name}`}
      description="Each case is an ordinary run with a trace. None counts in production's figures."
      confirmLabel={`Start ${runs || 'the runs'}`}
      disabled={!numbersFit && 'Correct the marked number first'}
      renderError={(error) => <Refusal error={error} title="It cannot be evaluated" />}
      onConfirm={start}
      onClose={onClose}
    >
      <Field label="Version">
        <Select<number | 'draft'>
          value={revision}
          onChange={setRevision}
          options={[
            { value: 'draft', label: 'Draft' },
            ...revisions.map((one) => ({
              value: one.revision,
              label: `r${one.revision}`,
              hint: one.status ?? one.note,
            })),
          ]}
        />
      </Field>
      <EditedDrafts slug={slug} chosen={drafts} onChange={setDrafts} />
      <div className="grid gap-3 sm:grid-cols-3">
        <NumberField label="Repeats" hint="Shows flaky cases." bounds={REPEATS} value={repeats} onChange={setRepeats} />
        <NumberField label="At once" bounds={AT_ONCE} value={concurrency} onChange={setConcurrency} />
        <NumberField
          label="Budget"
          unit="US dollars"
          placeholder="None"
          bounds={BUDGET}
          value={budgetUsd}
          onChange={setBudgetUsd}
        />
      </div>
      <Checkbox
        label="Let effects happen"
        hint="Otherwise a case must supply the result of each request or tool call that changes something. State and notes always go to a scratch copy."
        checked={allowEffects}
        onChange={setAllowEffects}
      />
      {allowEffects && (
        <Notice tone="warn">Each effect that a case does not supply will really happen, in every run.</Notice>
      )}
    </ConfirmDialog>
  )
}
