import { ENTRY, EXIT, errorsOf } from '@skein/flow'
import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react'
import { EmptyState, LoadingState, Notice } from '../../ui/index.ts'
import { nodeOfProblem, selectNode, useProblems, useSubAgents, useUnchecked } from '../draft/index.ts'
import { DraftOverridesPicker } from './draft-overrides.tsx'

const nameOf = (node: string) => (node === ENTRY ? 'Entry' : node === EXIT ? 'Exit' : node)

/** The draft's problems, errors first. Each leads to its field. */
export function ProblemList() {
  const problems = useProblems()
  const subAgents = useSubAgents()
  const errors = errorsOf(problems)
  const unchecked = useUnchecked()
  if (problems.length === 0 && unchecked?.isLoading) return <LoadingState label="Checking…" />
  if (problems.length === 0 && !unchecked) {
    return (
      <EmptyState icon={CircleCheck} title="No problems" className="py-8">
        Every reference and type is checked as you edit.
      </EmptyState>
    )
  }
  const sorted = [...errors, ...problems.filter(({ severity }) => severity !== 'error')]
  return (
    <>
      {unchecked?.failure && (
        <Notice tone="warn" title="The draft is not fully checked" className="mx-4 mt-2 text-sm">
          {unchecked.failure} Skein keeps trying.
        </Notice>
      )}
      <ul aria-label="Problems" className="py-1 text-sm">
        {[...sorted.entries()].map(([place, problem]) => {
          const node = nodeOfProblem(problem)
          const Icon = problem.severity === 'error' ? CircleAlert : TriangleAlert
          return (
            <li key={place}>
              <button
                type="button"
                onClick={() => selectNode(node, problem.path)}
                className="flex w-full items-baseline gap-2 px-4 py-1.25 text-left -outline-offset-2 hover:bg-hover"
              >
                <Icon
                  role="img"
                  aria-label={problem.severity}
                  className={`translate-y-0.5 ${problem.severity === 'error' ? 'text-bad' : 'text-warn'}`}
                />
                <span className="shrink-0 font-medium">{nameOf(node)}</span>
                {problem.place && <span className="max-w-2/5 shrink-0 text-soft">{problem.place}</span>}
                <span className="wrap-anywhere grow">{problem.message}</span>
                <code className="shrink-0 text-soft">{problem.code}</code>
              </button>
            </li>
          )
        })}
      </ul>
      {/* Run test is disabled while there are errors, and this choice can be their cause or their cure. */}
      {errors.length > 0 && subAgents.length > 0 && (
        <div className="flex flex-wrap gap-x-5 gap-y-1.5 border-line-soft border-t px-4 py-2.5 text-sm">
          <span className="text-soft">Check and test against the draft of</span>
          <DraftOverridesPicker agents={subAgents} />
        </div>
      )}
    </>
  )
}
