import { useQuery } from '@tanstack/react-query'
import { ListPlus } from 'lucide-react'
import { useState } from 'react'
import { lacks } from '../../api/rights.ts'
import { client, trpc } from '../../api/trpc.ts'
import { Button, Dialog, ErrorState } from '../../ui/index.ts'
import { type Feedback, FeedbackNote } from '../trace/feedback.tsx'
import { CaseDialog } from './case-dialog.tsx'
import { type Case, type Dataset, type Shape, useShape } from './queries.ts'
import { useDatasetChoice } from './use-dataset-choice.tsx'

type Props = { slug: string; runId: string }

/** For a run of the agent `slug`, which may be nested in another's. */
export function AddToDataset(props: Props) {
  const [open, setOpen] = useState(false)
  return (
    <>
      <Button size="sm" icon={ListPlus} disabled={lacks('drafts:write')} onClick={() => setOpen(true)}>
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
      <AddForm
        {...{ slug, onClose }}
        initial={found.data.case as Case}
        feedback={found.data.feedback}
        latest={datasets.data}
        shape={shape.data}
      />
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

type FormProps = {
  slug: string
  initial: Case
  feedback: Feedback | null
  latest: readonly Dataset[]
  shape: Shape
  onClose(): void
}

function AddForm({ slug, latest, feedback, ...dialog }: FormProps) {
  const choice = useDatasetChoice(slug, latest)
  async function add(given: Case) {
    await choice.send(client.evals.addCase.mutate({ ...choice.target, case: given }))
    choice.announce('a case')
  }
  const description =
    feedback?.rating === 'down'
      ? 'The answer got a thumbs down, so it is not filled in. Write the output that you expect.'
      : "The run's output is filled in as the expected one. Correct it, or clear what should not be compared."
  return (
    <CaseDialog
      {...dialog}
      title={titleOf(slug)}
      description={description}
      confirmLabel="Add case"
      disabled={choice.problem}
      onSave={add}
    >
      {feedback && <FeedbackNote feedback={feedback} className="rounded-md bg-muted px-3 py-2" />}
      {choice.fields}
    </CaseDialog>
  )
}
