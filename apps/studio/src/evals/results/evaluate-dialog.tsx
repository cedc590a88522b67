import { useQuery } from '@tanstack/react-query'
import { useNavigate } from '@tanstack/react-router'
import { useState } from 'react'
import { Refusal } from '../../agents/problem-links.tsx'
import { useAgents } from '../../agents/queries.ts'
import { change, client, trpc } from '../../api/trpc.ts'
import { reach } from '../../map/relatives.ts'
import { DraftsPicker } from '../../replay/drafts-picker.tsx'
import { Checkbox, ConfirmDialog, Field, Notice, plural, Select } from '../../ui/index.ts'
import { NumberField } from '../number-field.tsx'
import type { Dataset } from '../views.ts'

export function EvaluateDialog({ slug, dataset, onClose }: { slug: string; dataset: Dataset; onClose(): void }) {
  const navigate = useNavigate()
  const revisions = useQuery(trpc.agents.revisions.queryOptions({ slug })).data ?? []
  const agents = new Map(useAgents().data?.map((agent) => [agent.slug, agent]))
  const edited = [...reach(slug, (each) => agents.get(each)?.calls ?? [])].filter(
    (each) => each !== slug && agents.get(each)?.changed,
  )
  const [revision, setRevision] = useState<number | 'draft'>('draft')
  const [drafts, setDrafts] = useState<string[]>([])
  const [repeats, setRepeats] = useState(1)
  const [concurrency, setConcurrency] = useState(5)
  const [budget, setBudget] = useState(Number.NaN)
  const [allowEffects, setAllowEffects] = useState(false)

  async function start() {
    const { name } = dataset
    const order = {
      revision,
      drafts,
      repeats,
      concurrency,
      allowEffects,
      budgetUsd: Number.isNaN(budget) ? null : budget,
    }
    const { id } = await change(client.evals.start.mutate({ slug, name, ...order }))
    await navigate({ to: '/agents/$slug/evaluations', params: { slug }, search: { dataset: name, evaluation: id } })
  }
  return (
    <ConfirmDialog
      size="md"
      title={`Evaluate on ${dataset.name}`}
      description="Each case is an ordinary run with a trace. None counts in production's figures."
      confirmLabel={`Start ${plural(dataset.size * (repeats || 1), 'run')}`}
      disabled={!(repeats && concurrency) && 'Enter the repeats and how many run at once'}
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
      <div className="grid grid-cols-3 gap-3">
        <NumberField
          whole
          label="Repeats"
          hint="To show flaky cases"
          min={1}
          max={20}
          initial={1}
          onChange={setRepeats}
        />
        <NumberField whole label="At once" min={1} max={50} initial={5} onChange={setConcurrency} />
        <NumberField label="Budget" unit="US dollars" placeholder="None" initial={null} onChange={setBudget} />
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
