import { useNavigate } from '@tanstack/react-router'
import { useState } from 'react'
import { useSeen } from '../../api/use-seen.ts'
import { Field, Select, toast } from '../../ui/index.ts'
import { NewNameField, suggestedName, whyNotNewName } from './name-field.tsx'
import type { Dataset } from './queries.ts'
import { useWhyReadOnly } from './use-why-read-only.ts'

/** Where cases go: to one of the agent's datasets, or to a new one. It holds on to the datasets that it is first given. */
export function useDatasetChoice(slug: string, latest: readonly Dataset[]) {
  const navigate = useNavigate()
  const [datasets, send] = useSeen(latest)
  const whyReadOnly = useWhyReadOnly(slug)
  const [chosen, setExisting] = useState<string>()
  const existing = chosen ?? datasets.find((one) => !whyReadOnly(one.name))?.name ?? ''
  const [typed, setTyped] = useState(suggestedName(datasets))
  const name = existing || typed.trim()
  const options = [
    ...datasets.map((one) => ({ value: one.name, label: one.name })),
    { value: '', label: 'A new dataset' },
  ]
  const show = () => navigate({ to: '/agents/$slug/evaluations', params: { slug }, search: { dataset: name } })
  return {
    target: { slug, name, isNewDataset: !existing },
    problem: whyReadOnly(name) || (!existing && whyNotNewName(name, datasets)),
    send,
    announce: (cases: string) =>
      toast.success(`Added ${cases} to ${name}`, { action: { label: 'Show', onClick: show } }),
    fields: (
      <div className="grid gap-5 sm:grid-cols-2">
        <Field label="Dataset">
          <Select value={existing} onChange={setExisting} options={options} />
        </Field>
        {!existing && <NewNameField value={typed} datasets={datasets} onChange={setTyped} />}
      </div>
    ),
  }
}
