import { useNavigate } from '@tanstack/react-router'
import { Download, Play, Scale, Trash2, Upload, WandSparkles } from 'lucide-react'
import { useState } from 'react'
import { beforeRefresh } from '../../../api/refresh.ts'
import { lacks } from '../../../api/rights.ts'
import { useSession } from '../../../api/session.ts'
import { client } from '../../../api/trpc.ts'
import { useSeen } from '../../../api/use-seen.ts'
import { ConfirmDeletion } from '../../../shared/agents/dependents.tsx'
import { type Dataset, useShape } from '../../../shared/evaluations/queries.ts'
import { useWhyReadOnly } from '../../../shared/evaluations/use-why-read-only.ts'
import { useCommands } from '../../../ui/commands.ts'
import {
  Badge,
  Button,
  Menu,
  MenuItem,
  MenuSeparator,
  plural,
  QueryState,
  RelativeTime,
  Tabs,
} from '../../../ui/index.ts'
import { ComparisonList } from '../models/comparison-list.tsx'
import { EvaluateDialog } from '../results/evaluate-dialog.tsx'
import { EvaluationList } from '../results/evaluation-list.tsx'
import { CaseTable } from './case-table.tsx'
import { ScorerList } from './scorer-list.tsx'
import { download } from './transfer.ts'

export type DatasetTab = 'cases' | 'scorers' | 'results'

const TABS = [
  { value: 'cases', label: 'Cases' },
  { value: 'scorers', label: 'Scorers' },
  { value: 'results', label: 'Results' },
] as const

const FORMATS = { csv: 'CSV', xlsx: 'Excel', json: 'JSON', jsonl: 'JSON Lines' }

type Props = {
  slug: string
  dataset: Dataset
  tab: DatasetTab
  onImport(): void
  onDraft(): void
  onCompare(): void
  onDeleted(): unknown
}

export function DatasetPanel({ slug, dataset, tab, onImport, onDraft, onCompare, onDeleted }: Props) {
  const { name, size, modelLabelledCases } = dataset
  const navigate = useNavigate({ from: '/agents/$slug/evaluations' })
  const shape = useShape(slug)
  const [dialog, setDialog] = useState<'evaluate' | 'delete'>()
  const close = () => setDialog(undefined)
  const readOnly = useWhyReadOnly(slug)(name)
  const whyNotRun = lacks('drafts:test') || (size === 0 && 'Add a case first')
  const url = `/v1/${useSession().org.slug}/agents/${slug}/datasets/${encodeURIComponent(name)}`
  const evaluate = () => setDialog('evaluate')
  useCommands(
    whyNotRun
      ? []
      : [
          { id: 'dataset.evaluate', title: `Evaluate on ${name}…`, group: 'Evaluations', icon: Play, run: evaluate },
          { id: 'dataset.compare-models', title: 'Compare models…', group: 'Evaluations', icon: Scale, run: onCompare },
        ],
  )

  return (
    <section aria-label={`Dataset ${name}`} className="flex min-w-0 flex-1 flex-col">
      <header className="flex flex-wrap items-center gap-2 bg-panel px-5 pt-3.5">
        <div className="min-w-0 grow basis-56 max-sm:basis-4/5">
          <div className="flex items-center gap-2">
            <h2 className="truncate font-semibold text-lg">{name}</h2>
            {modelLabelledCases > 0 && (
              <Badge title="A model wrote these cases and their expected outputs">
                {modelLabelledCases === size
                  ? 'Model-labelled'
                  : `${plural(modelLabelledCases, 'case')} model-labelled`}
              </Badge>
            )}
          </div>
          <p className="text-soft">
            {plural(size, 'case')}, changed <RelativeTime at={dataset.updatedAt} /> by {dataset.updatedBy}
          </p>
        </div>
        <div className="flex flex-wrap gap-2 max-sm:order-last max-sm:grid max-sm:w-full max-sm:grid-cols-2">
          <Button icon={WandSparkles} disabled={readOnly} onClick={onDraft}>
            Draft cases
          </Button>
          <Button icon={Upload} disabled={readOnly} onClick={onImport}>
            Import
          </Button>
          <Button icon={Scale} disabled={whyNotRun} onClick={onCompare}>
            Compare models…
          </Button>
          <Button variant="primary" icon={Play} disabled={whyNotRun} onClick={evaluate}>
            Evaluate…
          </Button>
        </div>
        <Menu label={`More actions for ${name}`}>
          {Object.entries(FORMATS).map(([format, label]) => (
            <MenuItem
              key={format}
              icon={Download}
              onSelect={() => download(`${url}?format=${format}`, `${slug}.${name}.${format}`)}
            >
              Export as {label}
            </MenuItem>
          ))}
          <MenuSeparator />
          <MenuItem danger icon={Trash2} disabled={readOnly} onSelect={() => setDialog('delete')}>
            Delete…
          </MenuItem>
        </Menu>
      </header>
      <Tabs
        label="Dataset"
        className="flex-1 *:first:bg-panel"
        tabs={TABS}
        value={tab}
        onChange={(chosen) => navigate({ search: { dataset: name, tab: chosen } })}
      >
        <div className="flex flex-col gap-3 p-5">
          {tab === 'results' ? (
            <>
              <ComparisonList slug={slug} dataset={name} />
              <EvaluationList slug={slug} dataset={name} />
            </>
          ) : (
            <QueryState query={shape}>
              {(found) => {
                const View = tab === 'cases' ? CaseTable : ScorerList
                return <View slug={slug} dataset={dataset} shape={found} />
              }}
            </QueryState>
          )}
        </div>
      </Tabs>
      {dialog === 'evaluate' && <EvaluateDialog slug={slug} dataset={dataset} onClose={close} />}
      {dialog === 'delete' && <DeleteDialog slug={slug} dataset={dataset} onDeleted={onDeleted} onClose={close} />}
    </section>
  )
}

type DeleteProps = Pick<Props, 'slug' | 'dataset' | 'onDeleted'> & { onClose(): void }

function DeleteDialog({ slug, dataset, onDeleted, onClose }: DeleteProps) {
  const [{ name, size, scorers, version }, send] = useSeen(dataset)
  return (
    <ConfirmDeletion
      named={{ kind: 'dataset', name, agent: slug }}
      title={`Delete ${name}?`}
      description={`Its ${plural(size, 'case')} and ${plural(scorers.length, 'scorer')} are deleted for good.`}
      onConfirm={() =>
        send(client.evals.deleteDataset.mutate({ slug, name, basedOn: version }, beforeRefresh(onDeleted)))
      }
      onClose={onClose}
    />
  )
}
