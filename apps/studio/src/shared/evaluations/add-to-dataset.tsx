import { useQuery } from '@tanstack/react-query'
import { useNavigate } from '@tanstack/react-router'
import { ListPlus } from 'lucide-react'
import { useState } from 'react'
import { lacks } from '../../api/rights.ts'
import { client, trpc } from '../../api/trpc.ts'
import { useSeen } from '../../api/use-seen.ts'
import { Button, Dialog, ErrorState, Field, Select, toast } from '../../ui/index.ts'
import { CaseDialog } from './case-dialog.tsx'
import { NewNameField, suggestedName, whyNotNewName } from './name-field.tsx'
import { type Case, type Dataset, type Shape, useShape } from './queries.ts'

type Props = { slug: string; runId: string }

/** For a run of the agent `slug`, which may be nested in another's. */
export function AddToDataset(props: Props) {
  const [open, setOpen] = useState(false)
  return (
    <>
      <Button size="sm" icon={ListPlus} disabled={lacks('agents:write')} onClick={() => setOpen(true)}>
        Add to dataset
      </Button>
      {open && <AddDialog {...props} onClose={() => setOpen(false)} />}
    </>
  )
}

const titleOf = (slug: string) => `Add to a dataset of ${slug}`

function AddDialog({ slug, runId, onClose }: Props & { onClose(): void }) {
  const found = useQuery(trpc.evals.caseOfRun.queryOptions({ runId }, { gcTime: 0 }))
  const datasets = useQuery(trpc.evals.datasets.queryOptions({ slug }))
  const shape = useShape(slug)
  const error = found.error ?? datasets.error ?? shape.error
  // The form holds on to the datasets that it is first given, so they must not be ones from an earlier visit.
  if (found.data && datasets.data && datasets.isFetchedAfterMount && shape.data) {
    return (
      <AddForm {...{ slug, onClose }} initial={found.data.case as Case} latest={datasets.data} shape={shape.data} />
    )
  }
  return (
    error && (
      <Dialog title={titleOf(slug)} onClose={onClose}>
        <ErrorState error={error} title="This run cannot become a case" />
      </Dialog>
    )
  )
}

type FormProps = { slug: string; initial: Case; latest: readonly Dataset[]; shape: Shape; onClose(): void }

function AddForm({ slug, latest, ...dialog }: FormProps) {
  const navigate = useNavigate()
  const [datasets, send] = useSeen(latest)
  const [existing, setExisting] = useState(datasets[0]?.name ?? '')
  const [typed, setTyped] = useState(suggestedName(datasets))
  const name = existing || typed.trim()
  async function add(given: Case) {
    await send(client.evals.addCase.mutate({ slug, name, case: given, isNewDataset: !existing }))
    const show = () => navigate({ to: '/agents/$slug/evaluations', params: { slug }, search: { dataset: name } })
    toast.success(`Added a case to ${name}`, { action: { label: 'Show', onClick: show } })
  }
  const options = [
    ...datasets.map((one) => ({ value: one.name, label: one.name })),
    { value: '', label: 'A new dataset' },
  ]
  return (
    <CaseDialog
      {...dialog}
      title={titleOf(slug)}
      description="The run's output is filled in as the expected one. Correct it, or clear what should not be compared."
      confirmLabel="Add case"
      disabled={!existing && whyNotNewName(name, datasets)}
      onSave={add}
    >
      <div className="grid gap-5 sm:grid-cols-2">
        <Field label="Dataset">
          <Select value={existing} onChange={setExisting} options={options} />
        </Field>
        {!existing && <NewNameField value={typed} datasets={datasets} onChange={setTyped} />}
      </div>
    </CaseDialog>
  )
}
