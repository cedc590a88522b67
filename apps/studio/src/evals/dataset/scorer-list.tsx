import { useQuery } from '@tanstack/react-query'
import { Pencil, Plus, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { change, client, trpc } from '../../api/trpc.ts'
import { lacks } from '../../auth/rights.ts'
import { Badge, Button, IconButton, Table, toast, toastError } from '../../ui/index.ts'
import { UncheckedNotice } from '../unchecked-notice.tsx'
import type { Dataset, Scorer, Shape } from '../views.ts'
import { ScorerDialog } from './scorer-dialog.tsx'
import { describeScorer, SCORER_KINDS } from './scorer-kinds.ts'

/** A row with no `index` is a default, which saving makes a choice. */
type Row = { scorer: Scorer; index?: number }

export function ScorerList({
  slug,
  dataset: { name, scorers },
  shape,
}: {
  slug: string
  dataset: Dataset
  shape: Shape
}) {
  const [editing, setEditing] = useState<Row>()
  const readOnly = lacks('agents:write')
  const coverage = useQuery(trpc.evals.coverage.queryOptions({ slug, name })).data
  const outputs = Object.keys(shape.outputs)
  const save = (next: Scorer[]) => change(client.evals.setScorers.mutate({ slug, name, scorers: next }))
  async function remove(index: number) {
    await save(scorers.toSpliced(index, 1))
    toast.success('Removed the scorer', { action: { label: 'Undo', onClick: () => save(scorers).catch(toastError) } })
  }

  const unscored = outputs.filter((field) => !scorers.some((scorer) => 'field' in scorer && scorer.field === field))
  const rows: Row[] = [
    ...unscored.map((field) => ({ scorer: SCORER_KINDS.equal.blank(field) })),
    ...scorers.map((scorer, index) => ({ scorer, index })),
  ]
  const subjectOf = (scorer: Scorer) => ('field' in scorer ? scorer.field : 'the run')
  return (
    <>
      <div className="flex items-center gap-3">
        <Button
          icon={Plus}
          disabled={readOnly}
          onClick={() => setEditing({ scorer: SCORER_KINDS.contains.blank(outputs[0] ?? '') })}
        >
          Add a scorer
        </Button>
        <p className="text-soft">A case passes when its run succeeds and every scorer passes.</p>
      </div>
      <Table
        label="Scorers"
        rows={rows}
        rowKey={({ scorer, index }) => index ?? `default ${subjectOf(scorer)}`}
        columns={[
          { header: 'Of', className: 'whitespace-nowrap font-medium', cell: ({ scorer }) => subjectOf(scorer) },
          {
            header: 'Scorer',
            className: 'whitespace-nowrap',
            cell: ({ scorer, index }) => (
              <>
                {SCORER_KINDS[scorer.type].label} {index === undefined && <Badge className="ml-1">default</Badge>}
              </>
            ),
          },
          {
            header: 'Passes if',
            className: 'w-full max-w-0 truncate text-body',
            cell: ({ scorer }) => describeScorer(scorer),
          },
          {
            header: 'Actions',
            hideHeader: true,
            cell: ({ scorer, index }) => (
              <div className="flex gap-1">
                <IconButton
                  size="sm"
                  icon={Pencil}
                  label={`Edit the scorer of ${subjectOf(scorer)}`}
                  disabled={readOnly}
                  onClick={() => setEditing({ scorer, index })}
                />
                {index !== undefined && (
                  <IconButton
                    size="sm"
                    icon={Trash2}
                    label={`Remove the scorer of ${subjectOf(scorer)}`}
                    disabled={readOnly}
                    onClick={() => remove(index).catch(toastError)}
                  />
                )}
              </div>
            ),
          },
        ]}
      />
      {coverage && <UncheckedNotice of={coverage} />}
      {editing && (
        <ScorerDialog
          initial={editing.scorer}
          outputs={outputs}
          onSave={(scorer) => save(scorers.toSpliced(editing.index ?? scorers.length, 1, scorer))}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  )
}
