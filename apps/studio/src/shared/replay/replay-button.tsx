import { RotateCcw } from 'lucide-react'
import { useState } from 'react'
import { useStore } from 'zustand'
import { lacks, rightOverRun } from '../../api/rights.ts'
import { useCommands } from '../../ui/commands.ts'
import { Button, messageOf, toast } from '../../ui/index.ts'
import type { TraceStore } from '../trace/trace-store.ts'
import { pathFromRoot } from '../trace/tree.ts'
import { useSpanRow } from '../trace/use-trace.ts'
import { ReplayDialog } from './replay-dialog.tsx'

type Props = {
  trace: TraceStore
  /** The span that the person picked. */
  span: number | undefined
  /** Sub-agents whose drafts are wanted from the start. */
  drafts?: readonly string[]
  /** Awaited before the server is asked anything, as to save the draft. */
  prepare?(): Promise<void>
  onStarted(runId: string): void
}

export function ReplayButton({ trace, span, prepare, ...props }: Props) {
  const run = useStore(trace, (state) => state.run)
  const picked = useSpanRow(trace, span)
  const [asked, setAsked] = useState<{ from: string[] | undefined }>()
  const ended = run !== undefined && run.endedAt !== null
  const fromHere = picked !== undefined && picked.parent !== null && picked.status !== 'skipped'
  const title = fromHere ? 'Re-run from here' : run?.status === 'failed' ? 'Retry' : 'Re-run'

  async function open() {
    const named = pathFromRoot(trace.getState().tree, picked?.id ?? -1).filter((row) => row.kind !== null)
    try {
      await prepare?.()
      setAsked({ from: fromHere ? named.map((row) => row.name) : undefined })
    } catch (error) {
      toast.error(messageOf(error))
    }
  }

  useCommands([
    {
      id: 'replay',
      title: `${title}…`,
      group: 'Trace',
      icon: RotateCcw,
      run: open,
      disabled: ended ? lacks(rightOverRun(run)) : 'The run has not ended',
    },
  ])
  if (!ended) return null
  return (
    <>
      <Button disabled={lacks(rightOverRun(run))} onClick={open}>
        {title}
      </Button>
      {asked && (
        <ReplayDialog {...props} title={title} run={run} from={asked.from} onClose={() => setAsked(undefined)} />
      )}
    </>
  )
}
