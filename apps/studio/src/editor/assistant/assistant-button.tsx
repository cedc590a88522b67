import { LoaderCircle, WandSparkles } from 'lucide-react'
import { Button } from '../../ui/index.ts'
import { closeAssistant, isInFront, openAssistant, useAssistant } from './store.ts'
import { isBusy, useProposal } from './use-proposal.ts'

export const ASSISTANT_SHORTCUT = 'mod+i'

/** Its word gives way in a narrow `@container`. */
export function AssistantButton() {
  const isShown = useAssistant(isInFront)
  const isAtWork = isBusy(useProposal().data)
  return (
    <Button
      aria-label="Assistant"
      aria-pressed={isShown}
      tooltip={isAtWork ? 'The assistant is at work' : 'Describe a change to the assistant'}
      shortcut={ASSISTANT_SHORTCUT}
      className="pointer-events-auto aria-pressed:bg-tint aria-pressed:text-accent"
      onClick={isShown ? closeAssistant : openAssistant}
    >
      {isAtWork ? <LoaderCircle className="animate-spin" /> : <WandSparkles />}
      <span className="@max-2xl:hidden">Assistant</span>
    </Button>
  )
}
