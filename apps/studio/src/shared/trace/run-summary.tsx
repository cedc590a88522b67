import { useMutation } from '@tanstack/react-query'
import { Square } from 'lucide-react'
import { lacks, rightOverRun } from '../../api/rights.ts'
import { trpc } from '../../api/trpc.ts'
import { Button, messageOf, StatusBadge, toast } from '../../ui/index.ts'
import { describeWork, durationOf } from '../values/usage.ts'
import { SimulatedBadge } from './detail/conversation.tsx'
import type { RunView } from './types.ts'

/** A run's status and totals, and while it lasts, the way to cancel it. */
export function RunSummary({ run }: { run: RunView }) {
  const cancel = useMutation(trpc.runs.cancel.mutationOptions({ onError: (error) => toast.error(messageOf(error)) }))
  return (
    <>
      <div
        role="status"
        aria-label="Run status"
        className="flex min-w-0 items-center gap-2 max-lg:grow max-lg:basis-44"
      >
        <StatusBadge status={run.status} warnings={run.warnings.length} />
        {run.simulated && <SimulatedBadge />}
        <span className="truncate text-soft tabular-nums">{describeWork(durationOf(run), run.usage)}</span>
      </div>
      {run.endedAt === null && (
        <Button
          icon={Square}
          disabled={lacks(rightOverRun(run))}
          loading={cancel.isPending}
          onClick={() => cancel.mutate({ id: run.id })}
        >
          Cancel run
        </Button>
      )}
    </>
  )
}
