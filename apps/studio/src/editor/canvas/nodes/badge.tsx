import { errorsOf, type Problem } from '@skein/flow'
import { CircleAlert, TriangleAlert } from 'lucide-react'
import { useShallow } from 'zustand/shallow'
import type { Card } from '../../../shared/graph/model/card.ts'
import { foldedInto } from '../../../shared/graph/model/folding.ts'
import type { StepRun } from '../../../shared/trace/step-runs.ts'
import { cn, plural, StatusIcon, Tooltip } from '../../../ui/index.ts'
import { nodeOfProblem, selectNode, useCheckStore } from '../../draft/index.ts'

const MOST_LISTED = 4

/** Those of a folded group include the problems of its steps. */
export const useCardProblems = (card: Card): readonly Problem[] =>
  useCheckStore(useShallow(({ byNode }) => [card.id, ...foldedInto(card)].flatMap((node) => byNode.get(node) ?? [])))

function ProblemBadge({ node, problems }: { node: string; problems: readonly Problem[] }) {
  const [error] = errorsOf(problems)
  const first = error ?? problems[0]
  const Icon = error ? CircleAlert : TriangleAlert
  const list = (
    <p className="whitespace-pre-line">
      {problems
        .slice(0, MOST_LISTED)
        .map(({ step, message }) => (step === undefined || step === node ? message : `${step}: ${message}`))
        .join('\n')}
    </p>
  )
  return (
    <Tooltip content={list}>
      <button
        type="button"
        tabIndex={-1}
        aria-label={plural(problems.length, 'problem')}
        className={cn('nodrag', error ? 'text-bad' : 'text-warn')}
        onClick={(event) => {
          event.stopPropagation()
          if (first) selectNode(nodeOfProblem(first), first.path)
        }}
      >
        <Icon strokeWidth={2.25} />
      </button>
    </Tooltip>
  )
}

/** One badge: an error outranks what the last run did, and that outranks a warning. */
export function badgeOf(node: string, problems: readonly Problem[], run: StepRun | undefined) {
  if (problems.length > 0 && (!run || errorsOf(problems).length > 0))
    return <ProblemBadge node={node} problems={problems} />
  return (
    run && (
      <StatusIcon
        status={run.status}
        warnings={run.warnings}
        exhausted={run.exhausted}
        className={cn(run.status === 'skipped' && 'opacity-50')}
      />
    )
  )
}
