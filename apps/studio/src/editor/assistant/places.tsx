// Where the assistant stands in the editor. What it shows there is fetched when it is first needed.
import { X } from 'lucide-react'
import { Tabs } from 'radix-ui'
import { lazy, type ReactNode, Suspense } from 'react'
import { Button, cn, IconButton, LoadingState } from '../../ui/index.ts'
import { Pane } from '../pane.tsx'
import { closeAssistant, isInFront, leaveProposal, showInspector, showProposal, useAssistant } from './store.ts'
import { useAssistantSession } from './use-assistant-session.ts'
import { canBeShown, useProposal } from './use-proposal.ts'

const AssistantPanel = lazy(() => import('./panel/assistant-panel.tsx'))
const ProposalView = lazy(() => import('./proposal-view.tsx'))

const Lazily = ({ children }: { children: ReactNode }) => (
  <Pane>
    <Suspense fallback={<LoadingState />}>{children}</Suspense>
  </Pane>
)

function ViewSwitch({ showsProposal }: { showsProposal: boolean }) {
  const pressed = 'aria-pressed:border-line aria-pressed:bg-panel aria-pressed:text-ink aria-pressed:shadow-xs'
  return (
    <div className="flex h-10.5 shrink-0 items-center gap-3 border-b bg-tint px-3.5">
      <fieldset aria-label="Shown on the canvas" className="flex shrink-0 gap-1">
        <Button size="sm" variant="ghost" aria-pressed={!showsProposal} className={pressed} onClick={leaveProposal}>
          Your draft
        </Button>
        <Button
          size="sm"
          variant="ghost"
          aria-pressed={showsProposal}
          className={pressed}
          onClick={() => showProposal()}
        >
          Proposal
        </Button>
      </fieldset>
      <p className="truncate text-body max-md:hidden">
        {showsProposal
          ? 'This is what accepting would do. Nothing of it is in your draft yet.'
          : 'A proposal is waiting. You can go on editing.'}
      </p>
    </div>
  )
}

/** The draft's canvas, or the proposal in its place. The test panel `below` stays mounted, since it follows a run. */
export function DraftOrProposal({ children, below }: { children: ReactNode; below: ReactNode }) {
  useAssistantSession()
  const proposal = useProposal().data
  const isShowable = canBeShown(proposal)
  const showsProposal = useAssistant((state) => state.showsProposal) && isShowable
  const sharesScreen = useAssistant(isInFront)
  return (
    <div
      className={cn(
        'flex min-w-0 flex-1 flex-col max-md:flex-none',
        sharesScreen && !showsProposal ? 'max-md:h-2/5' : 'max-md:h-4/5',
      )}
    >
      {isShowable && <ViewSwitch showsProposal={showsProposal} />}
      <div
        className="min-h-0 flex-1"
        // A click on a node that is selected already changes no selection.
        onClickCapture={({ target }) =>
          target instanceof Element && target.closest('[data-canvas] .react-flow__node') && showInspector()
        }
      >
        {showsProposal ? (
          <Lazily>
            <ProposalView proposal={proposal} />
          </Lazily>
        ) : (
          children
        )}
      </div>
      <div className={showsProposal ? 'hidden' : cn('contents', sharesScreen && 'max-md:hidden')}>{below}</div>
    </div>
  )
}

/** The inspector alone, or it and the assistant as two tabs. It stays mounted, since it offers commands. */
export function SideColumn({ inspector }: { inspector: ReactNode }) {
  const isOpen = useAssistant((state) => state.isOpen)
  const showsAssistant = useAssistant(isInFront)
  return (
    <Tabs.Root
      value={showsAssistant ? 'assistant' : 'inspector'}
      onValueChange={(tab) => (tab === 'inspector' ? showInspector() : useAssistant.setState({ front: 'assistant' }))}
      className={cn(
        'flex shrink-0 flex-col bg-panel max-md:border-t md:w-85 md:border-l',
        showsAssistant && 'max-md:min-h-3/5',
      )}
    >
      {isOpen && (
        <div className="flex h-10.5 shrink-0 items-center border-b pr-2 pl-3">
          <Tabs.List aria-label="Side panel" className="mr-auto flex h-full gap-2">
            <Tabs.Trigger value="assistant" className="tab">
              Assistant
            </Tabs.Trigger>
            <Tabs.Trigger value="inspector" aria-controls="inspector" className="tab">
              Inspector
            </Tabs.Trigger>
          </Tabs.List>
          <IconButton size="sm" icon={X} label="Close the assistant" onClick={closeAssistant} />
        </div>
      )}
      {showsAssistant && (
        <Tabs.Content
          value="assistant"
          tabIndex={-1}
          data-assistant
          className="flex min-h-0 flex-1 flex-col outline-none"
        >
          <Lazily>
            <AssistantPanel />
          </Lazily>
        </Tabs.Content>
      )}
      <aside id="inspector" aria-label="Inspector" hidden={showsAssistant} className="min-h-0 flex-1">
        {inspector}
      </aside>
    </Tabs.Root>
  )
}
