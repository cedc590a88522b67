import { WandSparkles } from 'lucide-react'
import { useState } from 'react'
import { useCommands } from '../../ui/commands.ts'
import { Button, Notice } from '../../ui/index.ts'
import { useAgents } from '../agents/queries.ts'
import type { SpanDetail } from '../trace/types.ts'
import { FixDialog } from './fix-dialog.tsx'
import { whyNoAssistant } from './use-ask-assistant.tsx'

type Cause = NonNullable<SpanDetail['cause']>
type Props = { runId: string; rootAgent: string; cause: Cause }

/** Hands the cause of a span's failure to the assistant, which works on the agent that holds that cause. */
export function FixSpan({ runId, rootAgent, cause }: Props) {
  const { agent, step, span, message } = cause
  const [isOpen, setOpen] = useState(false)
  const agents = useAgents().data
  const disabled = whyNoAssistant() || (agents?.every(({ slug }) => slug !== agent) && `${agent} has been deleted`)
  const open = () => setOpen(true)
  useCommands([
    { id: 'assistant.fix-span', title: 'Fix this failure…', group: 'Trace', icon: WandSparkles, disabled, run: open },
  ])
  return (
    <>
      <Button size="sm" icon={WandSparkles} disabled={disabled} onClick={open}>
        Fix this
      </Button>
      {isOpen && (
        <FixDialog
          title={`Fix ${agent}`}
          description="The assistant reads this failure, with the values that led to it, and proposes a change to the draft. Nothing changes until you accept it."
          request={{
            agent,
            text: step === null ? 'Fix the failure of this run.' : `Fix the failure of the step ${step}.`,
            evidence: { type: 'span', runId, span },
          }}
          onClose={() => setOpen(false)}
        >
          <div className="rounded-md bg-muted px-3 py-2">
            <p className="font-medium">{step === null ? agent : `${agent} › ${step}`}</p>
            <p className="wrap-anywhere line-clamp-4 text-body">{message}</p>
          </div>
          {agent !== rootAgent && (
            <Notice>
              The failure is inside the sub-agent {agent}, so the assistant works on its draft, and not on {rootAgent}.
            </Notice>
          )}
        </FixDialog>
      )}
    </>
  )
}
