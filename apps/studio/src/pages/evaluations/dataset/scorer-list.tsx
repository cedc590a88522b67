import { useQuery } from '@tanstack/react-query'
import { Pencil, Plus, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { isStale } from '../../../api/errors.ts'
import { client, type RouterInputs, trpc } from '../../../api/trpc.ts'
import type { Dataset, Scorer, Shape } from '../../../shared/evaluations/queries.ts'
import { describeScorer, SCORER_KINDS } from '../../../shared/evaluations/scorer-kinds.ts'
import { UncheckedNotice } from '../../../shared/evaluations/unchecked-notice.tsx'
import { useWhyReadOnly } from '../../../shared/evaluations/use-why-read-only.ts'
import { Badge, Button, IconButton, Table, toast, toastError } from '../../../ui/index.ts'
import { ScorerDialog } from './scorer-dialog.tsx'

/** A row with no `index` is a default, which saving makes a choice. */
type Row = { scorer: Scorer; index?: number }
/** Without `from`, saving adds a scorer. */
type Editing = { initial: Scorer; from?: Scorer }

export function ScorerList({
  slug,
  dataset: { name, scorers },
  shape,
}: {
  slug: string
  dataset: Dataset
  shape: Shape
}) {
  const [editing, setEditing] = useState<Editing>()
  const readOnly = useWhyReadOnly(slug)(name)
  const coverage = useQuery(trpc.evals.coverage.queryOptions({ slug, name })).data
  const outputs = Object.keys(shape.outputs)
  const send = (edit: Omit<RouterInputs['evals']['changeScorer'], 'slug' | 'name'>) =>
    client.evals.changeScorer.mutate({ slug, name, ...edit })
  async function remove(scorer: Scorer) {
    await send({ from: scorer })
    const undo = () => send({ to: scorer, isRestored: true }).catch(toastError)
    toast.success('Removed the scorer', { action: { label: 'Undo', onClick: undo } })
  }
  const save = ({ initial, from }: Editing, to: Scorer) =>
    send({ from, to }).catch((error) => {
      // What was typed can still be kept, beside what the other person made.
      if (isStale(error)) setEditing((open) => open && { initial })
      throw error
    })

  const unscored = outputs.filter((field) => !scorers.some((scorer) => 'field' in scorer && scorer.field === field))
  const rows: Row[] = [
    ...unscored.map((field) => ({ scorer: SCORER_KINDS.equal.blank(field) })),
    ...scorers.map((scorer, index) => ({ scorer, index })),
  ]
  const subjectOf = (scorer: Scorer) => ('field' in scorer ? scorer.field : 'the run')
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <Button
          icon={Plus}
          disabled={readOnly}
          onClick={() => setEditing({ initial: SCORER_KINDS.contains.blank(outputs[0] ?? '') })}
        >
          Add a scorer
        </Button>
        <p className="text-soft">A case passes when its run succeeds and every scorer passes.</p>
      </div>
      <Table
        label="Scorers"
        rows={rows}
        rowKey={({ scorer, index }) => `${index} ${JSON.stringify(scorer)}`}
        columns={[
          {
            header: 'Of',
            className: 'whitespace-nowrap font-medium',
            cell: ({ scorer }) => (
              <>
                {subjectOf(scorer)}{' '}
                {'field' in scorer && !outputs.includes(scorer.field) && <Badge tone="warn">No such output</Badge>}
              </>
            ),
          },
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
            className: 'w-full min-w-40 max-w-0 truncate text-body',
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
                  onClick={() => setEditing({ initial: scorer, from: index === undefined ? undefined : scorer })}
                />
                {index !== undefined && (
                  <IconButton
                    size="sm"
                    icon={Trash2}
                    label={`Remove the scorer of ${subjectOf(scorer)}`}
                    disabled={readOnly}
                    onClick={() => remove(scorer).catch(toastError)}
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
          initial={editing.initial}
          confirmLabel={editing.from ? 'Save' : 'Add scorer'}
          outputs={outputs}
          onSave={(scorer) => save(editing, scorer)}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  )
}
