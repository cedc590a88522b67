import { useQuery } from '@tanstack/react-query'
import { ListPlus } from 'lucide-react'
import { useState } from 'react'
import { lacks } from '../../api/rights.ts'
import { client, type RouterOutputs, trpc } from '../../api/trpc.ts'
import type { Dataset } from '../../shared/evaluations/queries.ts'
import { useDatasetChoice } from '../../shared/evaluations/use-dataset-choice.tsx'
import { RunLink } from '../../shared/links/run-link.tsx'
import { FeedbackNote } from '../../shared/trace/feedback.tsx'
import { useCommands } from '../../ui/commands.ts'
import { Button, Checkbox, ConfirmDialog, Dialog, ErrorState, Notice, plural } from '../../ui/index.ts'

type Run = RouterOutputs['runs']['list']['items'][number]
type Outcome = RouterOutputs['evals']['addRuns']

/** As many as the server takes at once. */
const MAX_RUNS = 200

/** Offers the listed runs as cases of their agent, beginning with those that are ticked, if any are. */
export function AddRunsToDataset({ runs, ticked, hasMore }: { runs: Run[]; ticked: string[]; hasMore: boolean }) {
  // The list goes on changing behind the dialog.
  const [offered, setOffered] = useState<Run[]>()
  const [outcome, setOutcome] = useState<Outcome & { runs: Run[] }>()
  const agents = new Set(runs.map(({ agent }) => agent))
  const disabled =
    lacks('drafts:write') || (agents.size > 1 && 'A dataset belongs to one agent. Choose it in the filters.')
  const open = () => setOffered(runs)
  useCommands([
    {
      id: 'runs.add-to-dataset',
      title: 'Add these runs to a dataset…',
      group: 'Runs',
      icon: ListPlus,
      disabled,
      run: open,
    },
  ])
  return (
    <>
      <Button icon={ListPlus} className="h-8" disabled={disabled} onClick={open}>
        Add to dataset
      </Button>
      {offered?.[0] && (
        <AddDialog
          slug={offered[0].agent}
          runs={offered}
          ticked={ticked}
          hasMore={hasMore}
          onLeftOut={(result) => setOutcome({ ...result, runs: offered })}
          onClose={() => setOffered(undefined)}
        />
      )}
      {outcome && <LeftOutDialog {...outcome} onClose={() => setOutcome(undefined)} />}
    </>
  )
}

type DialogProps = {
  slug: string
  runs: Run[]
  ticked: string[]
  hasMore: boolean
  onLeftOut(outcome: Outcome): void
  onClose(): void
}

const titleOf = (slug: string) => `Add runs to a dataset of ${slug}`

function AddDialog(props: DialogProps) {
  const datasets = useQuery(trpc.evals.datasets.queryOptions({ slug: props.slug }))
  if (datasets.data && datasets.isFetchedAfterMount) return <AddForm {...props} datasets={datasets.data} />
  return (
    datasets.error && (
      <Dialog title={titleOf(props.slug)} onClose={props.onClose}>
        <ErrorState error={datasets.error} />
      </Dialog>
    )
  )
}

function AddForm({
  slug,
  runs,
  ticked,
  hasMore,
  datasets,
  onLeftOut,
  onClose,
}: DialogProps & { datasets: readonly Dataset[] }) {
  const choice = useDatasetChoice(slug, datasets)
  const all = runs.map(({ id }) => id)
  const chosen = all.filter((id) => ticked.includes(id))
  const [runIds, setRunIds] = useState(chosen.length > 0 ? chosen : all.slice(0, MAX_RUNS))
  async function add() {
    const outcome = await choice.send(client.evals.addRuns.mutate({ ...choice.target, runIds }))
    if (outcome.added > 0) choice.announce(plural(outcome.added, 'case'))
    if (outcome.leftOut.length > 0) onLeftOut(outcome)
  }
  const countProblem = runIds.length === 0 ? 'Tick a run' : runIds.length > MAX_RUNS && `Tick at most ${MAX_RUNS} runs`
  return (
    <ConfirmDialog
      size="md"
      title={titleOf(slug)}
      description="Each run becomes a case with its input. After a thumbs up, its output is the expected one."
      confirmLabel={`Add ${plural(runIds.length, 'case')}`}
      disabled={countProblem || choice.problem}
      onConfirm={add}
      onClose={onClose}
    >
      {choice.fields}
      {runs.some(({ feedback }) => feedback?.rating === 'down') && (
        <Notice>After a thumbs down, the case gets no expected output. Write the right one in the dataset.</Notice>
      )}
      <Checkbox label="All" checked={runIds.length === all.length} onChange={(on) => setRunIds(on ? all : [])} />
      <ul aria-label="Runs" className="flex flex-col gap-2.5 border-t pt-3">
        {runs.map(({ id, excerpt, feedback }) => (
          <li key={id}>
            <Checkbox
              label={<span className="block truncate">{excerpt || id}</span>}
              checked={runIds.includes(id)}
              onChange={(on) => setRunIds(all.filter((other) => (other === id ? on : runIds.includes(other))))}
            />
            {feedback && <FeedbackNote isOneLine feedback={feedback} className="ml-6 text-xs" />}
          </li>
        ))}
      </ul>
      {hasMore && <p className="text-soft">Older runs match too. Load more of the list to add them.</p>}
    </ConfirmDialog>
  )
}

function LeftOutDialog({ added, leftOut, runs, onClose }: Outcome & { runs: Run[]; onClose(): void }) {
  return (
    <Dialog
      title={`Left out ${plural(leftOut.length, 'run')}`}
      description={added > 0 ? 'The others were added.' : 'Nothing was added.'}
      onClose={onClose}
      footer={<Button onClick={onClose}>Done</Button>}
    >
      <ul className="flex flex-col gap-2.5">
        {leftOut.map(({ runId, reason }) => (
          <li key={runId}>
            <RunLink rootId={runId} className="link block truncate">
              {runs.find(({ id }) => id === runId)?.excerpt || runId}
            </RunLink>
            <p className="wrap-anywhere text-soft">{reason}</p>
          </li>
        ))}
      </ul>
    </Dialog>
  )
}
