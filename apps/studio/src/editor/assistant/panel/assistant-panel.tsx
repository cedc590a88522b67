import { allSteps } from '@skein/flow'
import { Lock, WandSparkles } from 'lucide-react'
import { useEffect, useRef } from 'react'
import { AssistantSetUp } from '../../../shared/assistant/set-up.tsx'
import { useAssistantSettings } from '../../../shared/assistant/settings.ts'
import { whyNoAssistant } from '../../../shared/assistant/use-ask-assistant.tsx'
import { EmptyState, ErrorState, LoadingState, messageOf, Notice } from '../../../ui/index.ts'
import { useDocument } from '../../draft/document.ts'
import { useProposal } from '../use-proposal.ts'
import { Composer } from './composer.tsx'
import { Decision } from './decision.tsx'
import { Outcome } from './outcome.tsx'
import { Turn } from './turn.tsx'

function Invitation({ isBlank }: { isBlank: boolean }) {
  return (
    <EmptyState icon={WandSparkles} title={isBlank ? 'Describe this agent' : 'Describe a change'} className="py-4">
      {isBlank && 'Say what it takes, what it should do and what it gives back. '}
      The assistant works on a copy, and shows its proposal on the canvas. Your draft changes only when you accept.
    </EmptyState>
  )
}

function Conversation() {
  const settings = useAssistantSettings()
  const { data: proposal, error, refetch } = useProposal()
  const isBlank = useDocument((document) => allSteps(document).length === 0)

  // An answer is read from its beginning, so the newest request is what comes to the top.
  const log = useRef<HTMLDivElement>(null)
  const progress = proposal && `${proposal.turns.length} ${proposal.state}`
  useEffect(() => {
    const newest = progress && log.current?.querySelector<HTMLElement>('[role=log] > :last-child')
    if (newest && log.current) log.current.scrollTop = newest.offsetTop - 12
  }, [progress])

  if (proposal === undefined) return error ? <ErrorState error={error} onRetry={() => refetch()} /> : <LoadingState />
  const needsModel = settings.data?.model === null
  return (
    <>
      <div ref={log} className="relative flex min-h-0 flex-1 flex-col gap-3 overflow-y-auto p-3 *:shrink-0">
        {proposal ? (
          <>
            <div role="log" aria-label="Conversation" className="flex flex-col gap-4">
              {proposal.turns.map((turn) => (
                <Turn key={turn.runId} turn={turn} />
              ))}
            </div>
            <Outcome proposal={proposal} />
          </>
        ) : (
          !needsModel && <Invitation isBlank={isBlank} />
        )}
        {error && <Notice tone="warn">This may be out of date. {messageOf(error)}</Notice>}
        <AssistantSetUp />
      </div>
      {proposal && <Decision key={proposal.id} proposal={proposal} />}
      <Composer
        proposal={proposal}
        needsModel={needsModel}
        placeholder={proposal ? 'Ask for more' : isBlank ? 'What should this agent do?' : 'What should change?'}
      />
    </>
  )
}

export default function AssistantPanel() {
  const reason = whyNoAssistant()
  if (!reason) return <Conversation />
  return (
    <EmptyState icon={Lock} title="The assistant is for those who may edit drafts">
      {reason}
    </EmptyState>
  )
}
