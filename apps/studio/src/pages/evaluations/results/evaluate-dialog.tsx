import { useQuery } from '@tanstack/react-query'
import { useNavigate } from '@tanstack/react-router'
import { useState } from 'react'
import { client, trpc } from '../../../api/trpc.ts'
import { useSeen } from '../../../api/use-seen.ts'
import { reach } from '../../../shared/agents/call-graph.ts'
import { useAgents } from '../../../shared/agents/queries.ts'
import type { Dataset } from '../../../shared/evaluations/queries.ts'
import { Refusal } from '../../../shared/links/problem-links.tsx'
import { DraftsPicker } from '../../../shared/replay/drafts-picker.tsx'
import { Checkbox, ConfirmDialog, Field, Notice, plural, Select } from '../../../ui/index.ts'
import { isWithin } from '../bounds.ts'
import { NumberField } from '../number-field.tsx'

export const REPEATS = { whole: true, min: 1, max: 20 }
const AT_ONCE = { whole: true, min: 1, max: 50 }
export const BUDGET = { above: 0, optional: true }

/** The agents that this one calls at any distance, and whose drafts have something to deploy. */
export function useEditedSubAgents(slug: string): string[] {
  const agents = new Map(useAgents().data?.map((agent) => [agent.slug, agent]))
  return [...reach(slug, (each) => agents.get(each)?.calls ?? [])].filter(
    (each) => each !== slug && agents.get(each)?.changed,
  )
}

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
  const edited = useEditedSubAgents(slug)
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
      {edited.length > 0 && (
        <div className="flex flex-col gap-1.5">
          <p className="font-medium">Use the draft of</p>
          <DraftsPicker agents={edited} chosen={drafts} onChange={setDrafts} />
        </div>
      )}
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
