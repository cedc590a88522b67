import { useQuery } from '@tanstack/react-query'
import { useEffect, useRef, useState } from 'react'
import { lacks } from '../../../api/rights.ts'
import { client, trpc } from '../../../api/trpc.ts'
import { Badge, Button, Notice, plural, QueryState, toast, toastError } from '../../../ui/index.ts'
import { ChoiceNotice, canChange, SharedAgents, StepList } from './compared-steps.tsx'
import { summaryOf } from './findings.ts'
import { ModelsTable } from './models-table.tsx'
import { Plot } from './plot.tsx'
import { type ModelComparison, type ModelRow, type Results, rowsOf } from './types.ts'

export function ComparisonResults({ comparison }: { comparison: ModelComparison }) {
  const key = { slug: comparison.agent, id: comparison.id }
  // Results that have ended never change.
  const results = useQuery(trpc.modelComparisons.results.queryOptions(key, { staleTime: Infinity }))
  return <QueryState query={results}>{(loaded) => <Loaded comparison={comparison} results={loaded} />}</QueryState>
}

function Loaded({ comparison, results }: { comparison: ModelComparison; results: Results }) {
  const key = { slug: comparison.agent, id: comparison.id }
  const steps = useQuery(trpc.modelComparisons.steps.queryOptions(key))
  const outcome = useRef<HTMLDivElement>(null)
  const [choicesMade, setChoicesMade] = useState(0)
  // What a choice did is told below the table, which may be out of sight.
  useEffect(() => {
    if (choicesMade > 0) outcome.current?.scrollIntoView({ block: 'nearest', behavior: 'smooth' })
  }, [choicesMade])
  const rows = rowsOf(comparison, results)
  const [present] = rows
  if (!present) return null
  const summary = results.reached?.length ? summaryOf(present, rows) : undefined
  const whyNot = lacks('drafts:write')
  const open = steps.data?.steps.filter(canChange) ?? []

  async function choose(model: string) {
    try {
      const { changed } = await client.modelComparisons.choose.mutate({ ...key, model })
      if (model === comparison.present.model) toast(`${model} is back in ${plural(changed, 'place')} of the drafts`)
      else setChoicesMade((count) => count + 1)
    } catch (error) {
      toastError(error)
    }
  }
  function action({ model, isPresent }: ModelRow) {
    if (open.length > 0 && open.every((step) => step.model === model)) return <Badge>In the drafts</Badge>
    const disabled = whyNot || (open.length === 0 && 'No step that was compared can be changed')
    return (
      !isPresent && (
        <Button size="sm" aria-label={`Use ${model}`} disabled={disabled} onClick={() => choose(model)}>
          Use in drafts
        </Button>
      )
    )
  }
  return (
    <>
      {summary && <Notice title={summary.title}>{summary.detail}</Notice>}
      <Caveats rows={rows} results={results} />
      <Plot rows={rows} />
      <ModelsTable rows={rows} present={present} action={action} />
      <Method comparison={comparison} />
      <QueryState query={steps}>
        {(found) => (
          <div ref={outcome} aria-live="polite" className="flex scroll-my-5 flex-col gap-3">
            <ChoiceNotice compared={found} whyNot={whyNot} onUndo={() => choose(present.model)} />
            <SharedAgents shared={found.shared} />
            <StepList steps={found.steps} reached={results.reached} />
          </div>
        )}
      </QueryState>
    </>
  )
}

function Caveats({ rows, results: { unchecked, reached } }: { rows: readonly ModelRow[]; results: Results }) {
  const stopped = rows.map(({ evaluation }) => evaluation).filter(({ status }) => status !== 'succeeded')
  const reasons = stopped.map(({ error, budgetUsd }) =>
    error?.code === 'over-budget' ? `The budget of $${budgetUsd} was spent` : (error?.message ?? 'It was cancelled'),
  )
  return (
    <>
      {reached?.length === 0 && (
        <Notice tone="warn" title={`No case reached a step that uses ${rows[0]?.model}`}>
          No candidate was asked, so these figures say nothing of them. Add cases that reach those steps.
        </Notice>
      )}
      {stopped.length > 0 && (
        <Notice tone="warn" title={[...new Set(reasons)].join('. ')}>
          Cases that did not run count for no model. Each difference is measured on the cases that both models ran.
        </Notice>
      )}
      {rows
        .filter(({ unevaluated }) => unevaluated > 0)
        .map(({ model, unevaluated, cause }) => (
          <Notice key={model} tone="warn" title={`${plural(unevaluated, 'case')} could not be evaluated with ${model}`}>
            Its pass rate, cost and time leave {unevaluated === 1 ? 'it' : 'them'} out. {cause}
          </Notice>
        ))}
      {unchecked > 0 && (
        <Notice title={`Nothing checks ${plural(unchecked, 'case')}`}>
          Any answer would pass, so the pass rates leave {unchecked === 1 ? 'it' : 'them'} out. Add an expected output
          or a scorer.
        </Notice>
      )}
    </>
  )
}

function Method({ comparison: { present, candidates } }: { comparison: ModelComparison }) {
  const { repeats, judged } = present.evaluation
  const notes = [
    `A difference is from ${present.model}, on the same cases. Finding none does not show that a model is as good: more cases narrow the range.`,
    candidates.length > 1 &&
      `Among ${candidates.length} candidates one may look good or bad by luck, so "Better" and "Worse" ask for more evidence. The ranges are each for one candidate alone, so check your choice on other cases.`,
    repeats > 1 && `A case passes only if all ${repeats} of its runs do.`,
    `Cost and time are of whole runs${judged ? ', without the judges' : ''}. Time includes any wait for a model's rate limit. Only a real model with a known cost on all cases can be the cheapest.`,
  ]
  return <p className="max-w-4xl text-soft text-xs">{notes.filter(Boolean).join(' ')}</p>
}
