import { GitCompareArrows, WandSparkles } from 'lucide-react'
import { useEffect, useLayoutEffect, useRef } from 'react'
import { useCommands } from '../../ui/commands.ts'
import { useDocumentStore } from '../draft/document.ts'
import { useRefetchOnFocus } from '../draft/refresh.ts'
import { setupOf, useTestRun } from '../test-run/store.ts'
import { ASSISTANT_SHORTCUT } from './assistant-button.tsx'
import {
  closeAssistant,
  followAgent,
  isInFront,
  leaveProposal,
  openAssistant,
  showProposal,
  useAssistant,
} from './store.ts'
import { canBeShown, useProposal } from './use-proposal.ts'

const isTypingInPanel = () => document.activeElement?.closest('[data-assistant] textarea')

/** Follows the person's proposal while the editor is open, and offers the assistant's commands. */
export function useAssistantSession(): void {
  useLayoutEffect(followAgent, [])
  const query = useProposal({ follows: true })
  useRefetchOnFocus({ refetch: () => query.isEnabled && query.refetch() })
  const proposal = query.isFetchedAfterMount ? query.data : undefined
  const [id, request, isShowable] = [proposal?.id, proposal?.turns.at(-1)?.runId, canBeShown(proposal)]

  useEffect(() => {
    if (id) useAssistant.setState({ isOpen: true, front: 'assistant' })
  }, [id])

  // The canvas is not taken from someone who has gone on editing since the request.
  const editsAtRequest = useRef<unknown>(undefined)
  useEffect(() => {
    if (request) editsAtRequest.current = useDocumentStore.getState().past
  }, [request])
  useEffect(() => {
    const isWaiting = isInFront(useAssistant.getState()) && editsAtRequest.current === useDocumentStore.getState().past
    if (request && isShowable && isWaiting) showProposal()
    else leaveProposal()
  }, [request, isShowable])

  // Undo and Redo work on the draft, and must not change it unseen.
  useEffect(
    () =>
      useDocumentStore.subscribe(({ past }, before) => {
        if (past !== before.past) leaveProposal()
      }),
    [],
  )

  // A test is of the draft, and shows there.
  useEffect(
    () =>
      useTestRun.subscribe((state, before) => {
        if (state.agent === before.agent && setupOf(state).runId !== setupOf(before).runId) leaveProposal()
      }),
    [],
  )

  const showsProposal = useAssistant((state) => state.showsProposal)
  const group = 'Assistant'
  useCommands([
    {
      id: 'assistant',
      title: 'Ask the assistant',
      keywords: ['describe', 'change', 'build'],
      group,
      icon: WandSparkles,
      shortcut: ASSISTANT_SHORTCUT,
      inFields: true,
      run: () => (isTypingInPanel() ? closeAssistant() : openAssistant()),
    },
    ...(isShowable
      ? [
          {
            id: 'assistant.view',
            title: showsProposal ? 'Show your draft' : 'Show the proposal',
            group,
            icon: GitCompareArrows,
            run: () => (showsProposal ? leaveProposal() : showProposal()),
          },
        ]
      : []),
  ])
}
