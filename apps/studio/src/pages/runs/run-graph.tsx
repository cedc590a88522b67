import { ENTRY, EXIT, own } from '@skein/flow'
import { Link } from '@tanstack/react-router'
import { Pencil } from 'lucide-react'
import { useEffect, useMemo } from 'react'
import { useStore } from 'zustand'
import { isBuiltIn } from '../../shared/agents/built-in.ts'
import { GraphView } from '../../shared/graph/graph-view.tsx'
import { describeRun } from '../../shared/trace/span-line.tsx'
import { stepRunsOf } from '../../shared/trace/step-runs.ts'
import type { TraceStore } from '../../shared/trace/trace-store.ts'
import { pathFromRoot, stepAbove } from '../../shared/trace/tree.ts'
import { ROOT } from '../../shared/trace/types.ts'
import { usePickMember } from '../../shared/trace/use-pick-member.ts'
import { useRunDocument } from '../../shared/trace/use-trace.ts'
import { buttonClass, cn, QueryState } from '../../ui/index.ts'

type Props = { trace: TraceStore; span: number; onPick(span: number): void }

/** The agent that holds the span, drawn as it was when it ran. */
export default function RunGraph({ trace, span, onPick }: Props) {
  const tree = useStore(trace, (state) => state.tree)
  const pickedMembers = useStore(trace, (state) => state.pickedMembers)
  const hasDraft = useStore(trace, ({ run }) => run !== undefined && !isBuiltIn(run))
  const spans = pathFromRoot(tree, span)
  // A sub-agent made of a model and instructions has no revision, and nothing to draw.
  const runs = spans.filter((row) => row.type === 'run' && row.revision !== undefined)
  const run = runs.at(-1)
  const runSpan = run?.id ?? ROOT
  const step = stepAbove(tree, span, runSpan)?.name
  const steps = useMemo(() => stepRunsOf({ tree, pickedMembers }, runSpan), [tree, pickedMembers, runSpan])
  useEffect(() => void trace.loadShownSteps(runSpan))
  const pickMember = usePickMember(trace, runSpan)
  const query = useRunDocument(trace.runId, runSpan)

  function select(node: string) {
    const picked = node === ENTRY || node === EXIT ? runSpan : own(steps, node)?.span
    if (picked !== undefined) onPick(picked)
  }

  function showMember(group: string, index: number) {
    const loop = own(steps, group)
    if (loop) void pickMember(loop.span, index)
  }

  return (
    <div className="flex h-full flex-col">
      <div className="flex h-10 shrink-0 items-center justify-between gap-2 px-3.5 text-sm">
        <nav aria-label="Agents above the span" className="flex min-w-0 gap-1.5 text-soft">
          {runs.length > 1 &&
            runs.map((each) => (
              <button
                key={each.id}
                type="button"
                onClick={() => onPick(each.id)}
                className={cn('truncate hover:text-ink', each === run && 'font-medium text-ink')}
              >
                {describeRun(each)}
                {each !== run && ' /'}
              </button>
            ))}
        </nav>
        {run && hasDraft && (
          <Link
            to="/agents/$slug"
            params={{ slug: run.name }}
            search={{ step }}
            className={buttonClass({ size: 'sm' })}
          >
            <Pencil className="size-3!" />
            Edit {run.name}
          </Link>
        )}
      </div>
      <div className="flex min-h-0 flex-1">
        <QueryState query={query}>
          {(version) =>
            version && (
              <GraphView
                key={runSpan}
                label="The revision that ran"
                document={version.document}
                steps={steps}
                selected={step}
                onSelect={select}
                onPickMember={showMember}
              />
            )
          }
        </QueryState>
      </div>
    </div>
  )
}
