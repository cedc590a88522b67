import { Check, LoaderCircle, Square } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { client } from '../../../api/trpc.ts'
import { useCommands } from '../../../ui/commands.ts'
import { Button, Checkbox, ConfirmDialog, toast, toastError, useSingleFlight } from '../../../ui/index.ts'
import { ConflictChooser } from '../../sync/conflict-dialog.tsx'
import { acceptProposal, closeProposal } from '../accept.ts'
import type { Preview } from '../preview.ts'
import { useAdditions } from '../use-additions.ts'
import { usePreview } from '../use-preview.ts'
import { isBusy, type Proposal } from '../use-proposal.ts'
import { NEW_ERRORS, Problems } from './outcome.tsx'

type Props = { proposal: Proposal }

const CLOSED_ELSEWHERE = 'This proposal was already accepted or rejected elsewhere.'

/** A button that ends its own bar leaves the focus on the panel. In the field, Ctrl+Z would not undo an accepting. */
const handOnFocus = (bar: HTMLElement | null) => () => {
  if (bar?.contains(document.activeElement))
    bar.closest<HTMLElement>('[data-assistant]')?.focus({ preventScroll: true })
}

const Bar = ({ children }: { children: ReactNode }) => (
  <div ref={handOnFocus} className="flex shrink-0 flex-wrap items-center gap-2 border-t px-3 py-2.5">
    {children}
  </div>
)

function Progress({ proposal: { id, activity } }: Props) {
  const stop = () => client.assistant.stop.mutate({ id }).catch(toastError)
  useCommands([{ id: 'assistant.stop', title: 'Stop the assistant', group: 'Assistant', icon: Square, run: stop }])
  return (
    <Bar>
      <p role="status" aria-label="Activity" className="flex min-w-0 flex-1 items-center gap-2 text-body">
        <LoaderCircle className="animate-spin text-accent" />
        {activity}…
      </p>
      <Button icon={Square} onClick={stop}>
        Stop
      </Button>
    </Bar>
  )
}

/** For a proposal with nothing to accept but, perhaps, its cases and scorers. */
function Dismissal({ proposal }: Props) {
  const { additions, announce } = useAdditions(proposal)
  async function addCases() {
    if (!(await closeProposal(proposal, announce))) toast(CLOSED_ELSEWHERE)
  }
  return (
    <Bar>
      {additions && (
        <Button variant="primary" className="flex-1" onClick={() => addCases().catch(toastError)}>
          Add {additions}
        </Button>
      )}
      <Button className="flex-1" onClick={() => closeProposal(proposal).catch(toastError)}>
        {additions ? 'Discard' : 'Dismiss'}
      </Button>
    </Bar>
  )
}

function AcceptOrReject({ proposal }: Props) {
  const preview = usePreview(proposal)
  const { additions, announce } = useAdditions(proposal)
  const [addsCases, setAddsCases] = useState(true)
  /** It has a conflict to settle, or errors that came with the choices. */
  const [asked, setAsked] = useState<Preview>()
  const { pending, start } = useSingleFlight()

  async function commit(seen: Preview) {
    const outcome = await acceptProposal(proposal, seen, additions && addsCases ? announce : undefined)
    if (outcome === 'accepted') toast.success('Accepted. Undo takes the change back.')
    else if (outcome === 'closed') toast(CLOSED_ELSEWHERE)
    else toast.warning('Nothing was accepted, since the draft or the proposal has just changed. Look at it again.')
  }
  function accept(seen: Preview) {
    const hasQuestion = seen.conflicts.length > 0 || (seen !== preview && seen.newErrors.length > 0)
    setAsked(hasQuestion ? seen : undefined)
    if (!hasQuestion) start(() => commit(seen).catch(toastError))
  }
  const reject = () =>
    start(() => closeProposal(proposal).then((wasOpen) => wasOpen || toast(CLOSED_ELSEWHERE), toastError))
  const group = 'Assistant'
  useCommands([
    { id: 'assistant.accept', title: 'Accept the proposal', group, icon: Check, run: () => accept(preview) },
    { id: 'assistant.reject', title: 'Reject the proposal', group, run: reject },
  ])

  const disabled = pending && 'One moment'
  return (
    <Bar>
      {additions && (
        <Checkbox className="w-full" label={`Also add ${additions}`} checked={addsCases} onChange={setAddsCases} />
      )}
      <Button variant="primary" icon={Check} className="flex-1" disabled={disabled} onClick={() => accept(preview)}>
        {preview.conflicts.length > 0 ? 'Accept…' : preview.newErrors.length > 0 ? 'Accept with errors' : 'Accept'}
      </Button>
      <Button className="flex-1" disabled={disabled} onClick={reject}>
        Reject
      </Button>
      {asked && asked.conflicts.length > 0 && (
        <ConflictChooser
          title="You and the assistant changed the same thing"
          labels={{ mine: 'The proposal', theirs: 'Your draft' }}
          conflicts={asked.conflicts}
          onResolve={(choices) => accept(asked.withChoices(choices))}
          onClose={() => setAsked(undefined)}
        />
      )}
      {asked?.conflicts.length === 0 && (
        <ConfirmDialog
          title="Accept with errors?"
          confirmLabel="Accept with errors"
          onConfirm={() => commit(asked)}
          onClose={() => setAsked(undefined)}
        >
          <Problems tone="bad" title={NEW_ERRORS} problems={asked.newErrors} />
        </ConfirmDialog>
      )}
    </Bar>
  )
}

/** What the person can do with the proposal now. */
export function Decision({ proposal }: Props) {
  if (isBusy(proposal)) return <Progress proposal={proposal} />
  return proposal.state === 'ready' ? <AcceptOrReject proposal={proposal} /> : <Dismissal proposal={proposal} />
}
