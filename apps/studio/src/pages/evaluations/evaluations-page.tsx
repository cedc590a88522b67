import { useQuery } from '@tanstack/react-query'
import { Link, useNavigate, useParams, useSearch } from '@tanstack/react-router'
import { FlaskConical, Plus, ShieldCheck, Upload, WandSparkles } from 'lucide-react'
import { useState } from 'react'
import { client, trpc } from '../../api/trpc.ts'
import { useSeen } from '../../api/use-seen.ts'
import { NewNameField, suggestedName, whyNotNewName } from '../../shared/evaluations/name-field.tsx'
import type { Dataset } from '../../shared/evaluations/queries.ts'
import { useWhyReadOnly } from '../../shared/evaluations/use-why-read-only.ts'
import { useCommands } from '../../ui/commands.ts'
import {
  Button,
  ConfirmDialog,
  cn,
  EmptyState,
  IconButton,
  LoadingState,
  plural,
  QueryState,
  useDefaultName,
} from '../../ui/index.ts'
import { DatasetPanel } from './dataset/dataset-panel.tsx'
import { DraftCasesDialog } from './dataset/draft-cases-dialog.tsx'
import { ImportDialog } from './dataset/import-dialog.tsx'
import { GateCard } from './gate/gate-card.tsx'
import { CompareModelsDialog } from './models/compare-dialog.tsx'
import { ModelComparisonPanel } from './models/model-comparison-panel.tsx'
import { EvaluationPanel } from './results/evaluation-panel.tsx'

const PAGE = '/agents/$slug/evaluations'

export function EvaluationsPage() {
  const { slug } = useParams({ from: PAGE })
  const search = useSearch({ from: PAGE })
  const navigate = useNavigate({ from: PAGE })
  const datasets = useQuery(trpc.evals.datasets.queryOptions({ slug }))
  const [dialog, setDialog] = useState<'create' | 'import' | 'draft' | 'compare'>()
  const whyReadOnly = useWhyReadOnly(slug)
  const readOnly = whyReadOnly()
  const all = datasets.data
  const defaultName = useDefaultName(all)
  const wanted = search.dataset ?? defaultName
  const current = all?.find(({ name }) => name === wanted)
  const showCases = (dataset: string) => navigate({ search: { dataset, tab: 'cases' } })

  const group = 'Evaluations'
  useCommands(
    readOnly
      ? []
      : [
          { id: 'dataset.create', title: 'New dataset…', group, icon: Plus, run: () => setDialog('create') },
          { id: 'dataset.import', title: 'Import cases…', group, icon: Upload, run: () => setDialog('import') },
          {
            id: 'dataset.draft',
            title: 'Draft cases…',
            group,
            icon: WandSparkles,
            keywords: ['assistant'],
            disabled: current ? whyReadOnly(current.name) : all?.length !== 0 && 'Choose a dataset first',
            run: () => setDialog('draft'),
          },
        ],
  )

  const actions = (
    <>
      <Button variant="primary" icon={Upload} disabled={readOnly} onClick={() => setDialog('import')}>
        Import a file
      </Button>
      <Button icon={Plus} disabled={readOnly} onClick={() => setDialog('create')}>
        New dataset
      </Button>
      <Button icon={WandSparkles} disabled={readOnly} onClick={() => setDialog('draft')}>
        Draft cases
      </Button>
    </>
  )
  const empty = (
    <EmptyState icon={FlaskConical} title="No datasets yet" action={actions}>
      A dataset holds inputs and the outputs that you expect. Evaluate a draft on it, and let a gate stop a deploy that
      is worse. You can also add any run from its trace.
    </EmptyState>
  )
  // A list from an earlier visit may lack a dataset that has just been made.
  const missing = datasets.isFetchedAfterMount ? (
    <EmptyState icon={FlaskConical} title={`There is no dataset ${wanted}`}>
      It may have been deleted. Choose another from the list.
    </EmptyState>
  ) : (
    <LoadingState />
  )
  return (
    <>
      <QueryState query={datasets} empty={empty}>
        {(listed) => (
          <div className="flex min-h-0 flex-1 max-lg:flex-col max-lg:overflow-y-auto">
            <div className="flex shrink-0 flex-col bg-panel max-lg:border-b lg:w-60 lg:border-r">
              <div className="flex h-11 shrink-0 items-center justify-between pr-2 pl-4.5">
                <h2 className="font-medium">Datasets</h2>
                <IconButton
                  size="sm"
                  icon={Plus}
                  label="New dataset"
                  disabled={readOnly}
                  onClick={() => setDialog('create')}
                />
              </div>
              <nav aria-label="Datasets" className="min-h-0 grow overflow-auto px-2 max-lg:flex max-lg:pb-2">
                {listed.map((each) => (
                  <DatasetLink key={each.name} slug={slug} dataset={each} current={each === current} />
                ))}
              </nav>
              <GateCard slug={slug} datasets={listed} />
            </div>
            {search.evaluation ? (
              <EvaluationPanel key={search.evaluation} slug={slug} id={search.evaluation} baseline={search.baseline} />
            ) : search.models ? (
              <ModelComparisonPanel key={search.models} slug={slug} id={search.models} />
            ) : current ? (
              <DatasetPanel
                key={current.name}
                slug={slug}
                dataset={current}
                tab={search.tab ?? 'cases'}
                onImport={() => setDialog('import')}
                onDraft={() => setDialog('draft')}
                onCompare={() => setDialog('compare')}
                onDeleted={() => navigate({ search: {} })}
              />
            ) : (
              missing
            )}
          </div>
        )}
      </QueryState>
      {all && dialog === 'create' && (
        <CreateDialog slug={slug} latest={all} onCreated={showCases} onClose={() => setDialog(undefined)} />
      )}
      {dialog === 'draft' && (
        <DraftCasesDialog slug={slug} dataset={current?.name} onClose={() => setDialog(undefined)} />
      )}
      {all && current && dialog === 'compare' && (
        <CompareModelsDialog slug={slug} latest={all} initial={current.name} onClose={() => setDialog(undefined)} />
      )}
      {all && dialog === 'import' && (
        <ImportDialog
          slug={slug}
          latest={all}
          into={current?.name ?? suggestedName(all)}
          onImported={showCases}
          onClose={() => setDialog(undefined)}
        />
      )}
    </>
  )
}

function DatasetLink({ slug, dataset, current }: { slug: string; dataset: Dataset; current: boolean }) {
  const isGated = useQuery(trpc.evals.gate.queryOptions({ slug })).data?.gate?.dataset === dataset.name
  return (
    <Link
      to={PAGE}
      params={{ slug }}
      search={{ dataset: dataset.name }}
      className={cn('block shrink-0 rounded-md px-2.5 py-1.5', current ? 'bg-tint' : 'hover:bg-hover')}
    >
      <span className={cn('block truncate font-medium', current && 'text-accent')}>{dataset.name}</span>
      <span className="flex items-center gap-1.5 text-body text-xs">
        {plural(dataset.size, 'case')}
        {isGated && <ShieldCheck role="img" aria-label="Used by the gate" className="size-3" />}
      </span>
    </Link>
  )
}

type CreateProps = { slug: string; latest: readonly Dataset[]; onCreated(name: string): void; onClose(): void }

function CreateDialog({ slug, latest, onCreated, onClose }: CreateProps) {
  const [datasets, send] = useSeen(latest)
  const [typed, setTyped] = useState(suggestedName(datasets))
  const name = typed.trim()
  return (
    <ConfirmDialog
      title="New dataset"
      confirmLabel="Create"
      disabled={whyNotNewName(name, datasets)}
      onConfirm={async () => onCreated((await send(client.evals.createDataset.mutate({ slug, name }))).name)}
      onClose={onClose}
    >
      <NewNameField value={typed} datasets={datasets} onChange={setTyped} />
    </ConfirmDialog>
  )
}
