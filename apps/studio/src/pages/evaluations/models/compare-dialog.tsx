import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { Link, useNavigate } from '@tanstack/react-router'
import { useState } from 'react'
import { client, trpc } from '../../../api/trpc.ts'
import { useSeen } from '../../../api/use-seen.ts'
import type { Dataset } from '../../../shared/evaluations/queries.ts'
import { Refusal } from '../../../shared/links/problem-links.tsx'
import { Checkbox, ConfirmDialog, Field, LoadingState, Notice, plural, Select } from '../../../ui/index.ts'
import { isWithin } from '../bounds.ts'
import { EditedDrafts } from '../edited-drafts.tsx'
import { NumberField } from '../number-field.tsx'
import { BUDGET, REPEATS } from '../results/evaluate-dialog.tsx'
import { labelOf } from './place-link.tsx'
import type { Choices } from './types.ts'

type Props = { slug: string; latest: readonly Dataset[]; initial: string; onClose(): void }

export function CompareModelsDialog({ slug, latest, initial, onClose }: Props) {
  const [datasets, send] = useSeen(latest)
  const navigate = useNavigate()
  const [name, setName] = useState(initial)
  const [drafts, setDrafts] = useState<string[]>([])
  const [picked, setPicked] = useState<string>()
  const [ticked, setTicked] = useState<string[]>([])
  const [repeats, setRepeats] = useState<number | null>(1)
  const [budgetUsd, setBudgetUsd] = useState<number | null>(null)
  const choices = useQuery(
    trpc.modelComparisons.choices.queryOptions({ slug, drafts }, { placeholderData: keepPreviousData, gcTime: 0 }),
  )
  const { used = [], candidates: models = [], maxCandidates = 0 } = choices.data ?? {}
  const dataset = datasets.find((one) => one.name === name)
  const present = used.find(({ model }) => model === picked) ?? used[0]
  const presentModel = models.find((one) => one.name === present?.model)
  const offered = models.filter((one) => one.name !== present?.model)
  const chosen = offered.filter((one) => ticked.includes(one.name))

  async function start() {
    if (!dataset || !present || repeats === null) return
    const order = { drafts, model: present.model, candidates: chosen.map((one) => one.name), repeats, budgetUsd }
    const { id } = await send(client.modelComparisons.start.mutate({ slug, name, basedOn: dataset.version, ...order }))
    await navigate({ to: '/agents/$slug/evaluations', params: { slug }, search: { dataset: name, models: id } })
  }
  const numbersFit = isWithin(repeats, REPEATS) && isWithin(budgetUsd, BUDGET)
  const disabled =
    (choices.isError && 'The draft cannot be evaluated') ||
    (!present && 'No step uses a model') ||
    (!dataset?.size && 'Choose a dataset that has cases') ||
    (chosen.length === 0 && 'Choose a candidate') ||
    (chosen.length > maxCandidates && `Choose at most ${maxCandidates} candidates`) ||
    (!numbersFit && 'Correct the marked number first')
  const runs = (dataset?.size ?? 0) * (repeats ?? 0) * (chosen.length + 1)
  const unpriced = models.filter(
    (one) => !one.price && !one.simulated && (one === presentModel || chosen.includes(one)),
  )
  return (
    <ConfirmDialog
      size="md"
      title="Compare models"
      description="It evaluates the draft with its present model, and with each candidate in that model's place. No draft changes until you choose one."
      confirmLabel={`Start ${disabled ? 'the runs' : plural(runs, 'run')}`}
      disabled={disabled}
      renderError={(error) => <Refusal error={error} title="It cannot be evaluated" />}
      onConfirm={start}
      onClose={onClose}
    >
      <Field label="Dataset">
        <Select
          value={name}
          onChange={setName}
          options={datasets.map((one) => ({ value: one.name, label: one.name, hint: plural(one.size, 'case') }))}
        />
      </Field>
      <EditedDrafts slug={slug} chosen={drafts} onChange={setDrafts} />
      {choices.isError ? (
        <Refusal error={choices.error} title="It cannot be evaluated" />
      ) : choices.isPending ? (
        <LoadingState />
      ) : present ? (
        <>
          <Field
            label="Model to replace"
            hint={`${presentModel ? `${priceOf(presentModel)}. ` : ''}Used by ${present.places.map(labelOf).join(', ')}.`}
          >
            <Select
              value={present.model}
              onChange={setPicked}
              options={used.map(({ model, places }) => ({
                value: model,
                label: model,
                hint: plural(places.length, 'place'),
              }))}
            />
          </Field>
          <Candidates offered={offered} ticked={ticked} onChange={setTicked} />
        </>
      ) : (
        <Notice>No step of this agent or of its sub-agents uses a model, so there is nothing to compare.</Notice>
      )}
      <div className="grid gap-3 sm:grid-cols-2">
        <NumberField
          label="Repeats"
          hint="A case must pass each time."
          bounds={REPEATS}
          value={repeats}
          onChange={setRepeats}
        />
        <NumberField
          label="Budget"
          unit="US dollars"
          placeholder="None"
          hint="For all models and judges together."
          bounds={BUDGET}
          value={budgetUsd}
          onChange={setBudgetUsd}
        />
      </div>
      {unpriced.length > 0 && (
        <Notice tone="warn" title={`No price is known for ${unpriced.map((one) => one.name).join(', ')}`}>
          A budget cannot count such a model, and its cost cannot be compared. Give it a price under Models.
        </Notice>
      )}
    </ConfirmDialog>
  )
}

type Candidate = Choices['candidates'][number]

function priceOf({ simulated, price }: Candidate): string {
  if (simulated) return 'Simulated: it makes its answers up'
  return price ? `$${price.inputPerMTok} in, $${price.outputPerMTok} out, a million tokens` : 'No price'
}

type CandidatesProps = { offered: readonly Candidate[]; ticked: string[]; onChange(ticked: string[]): void }

function Candidates({ offered, ticked, onChange }: CandidatesProps) {
  return (
    <fieldset>
      <legend className="mb-1.5 font-medium">Candidates</legend>
      <div className="wrap-anywhere grid gap-2 sm:grid-cols-2">
        {offered.map((one) => (
          <Checkbox
            key={one.name}
            label={one.name}
            hint={priceOf(one)}
            checked={ticked.includes(one.name)}
            onChange={(on) => onChange(on ? [...ticked, one.name] : ticked.filter((name) => name !== one.name))}
          />
        ))}
      </div>
      {offered.every(({ simulated }) => simulated) && (
        <p className="mt-2 text-soft">
          There is no other real model. An admin can add one under{' '}
          <Link to="/settings/models" className="link">
            Models
          </Link>
          .
        </p>
      )}
    </fieldset>
  )
}
