import { isEqual, stringifyJson } from '@skein/flow'
import { isSameSnapshot, isUntouched } from '@skein/flow/merge'
import { errorDataOf } from '../../api/errors.ts'
import { queryClient } from '../../api/query-client.ts'
import { client, type RouterOutputs, trpc } from '../../api/trpc.ts'
import { messageOf } from '../../ui/index.ts'
import { getCatalog } from '../draft/catalog.ts'
import { getSnapshot, replaceDraft, useDocumentStore } from '../draft/document.ts'
import { useSaving } from '../draft/saving.ts'
import { type Preview, previewOf } from './preview.ts'
import { leaveProposal } from './store.ts'
import type { Proposal } from './use-proposal.ts'

/** Given where the drafted cases and scorers are wanted. It is told what each dataset got. */
export type OnAdded = (added: RouterOutputs['assistant']['close']['addedCases'][number]) => void

const reload = (agent: string) =>
  queryClient.fetchQuery(trpc.assistant.proposal.queryOptions({ agent }, { staleTime: 0, retry: false }))

/** False if it was closed already, as by another tab. */
export async function closeProposal({ id }: Proposal, onAdded?: OnAdded): Promise<boolean> {
  const { slug } = useDocumentStore.getState()
  try {
    const { addedCases } = await client.assistant.close.mutate({ id, addCases: onAdded !== undefined })
    for (const added of addedCases) onAdded?.(added)
    return true
  } catch (error) {
    if (errorDataOf(error)?.httpStatus === 404 && (await reload(slug))?.id !== id) return false
    throw error
  }
}

const whatIsShown = ({ changes, conflicts, newErrors }: Preview) =>
  stringifyJson([changes, conflicts.length, newErrors.map(({ message }) => message)])

/** `outdated` means that accepting would now do something else than the person saw, so nothing was done. */
type Outcome = 'accepted' | 'closed' | 'outdated'

async function acceptNow(proposal: Proposal, seen: Preview, onAdded?: OnAdded): Promise<Outcome> {
  const { sync } = useSaving.getState()
  const { slug } = useDocumentStore.getState()
  // Another tab may have accepted it, and a save would take the same new steps for two sets.
  await sync?.pull()
  const latest = await reload(slug)
  if (latest?.id !== proposal.id) return 'closed'
  const isSame = latest.state === 'ready' && isEqual([latest.before, latest.after], [proposal.before, proposal.after])
  if (!isSame || !sync || sync !== useSaving.getState().sync) return 'outdated'

  const current = getSnapshot()
  const preview = isUntouched(seen.current, current) ? seen : previewOf(proposal, current, getCatalog())
  if (preview.conflicts.length > 0 || whatIsShown(preview) !== whatIsShown(seen)) return 'outdated'
  if (!isSameSnapshot(preview.next, current)) replaceDraft(preview.next)
  leaveProposal()
  await sync.flush()
  await closeProposal(proposal, onAdded).catch((cause) => {
    throw new Error(`The change is in your draft, but the proposal is still open. ${messageOf(cause)}`, { cause })
  })
  return 'accepted'
}

/** Makes `seen` the draft in one undo step, saves it, and closes the proposal. The tabs of a browser take turns. */
export async function acceptProposal(proposal: Proposal, seen: Preview, onAdded?: OnAdded): Promise<Outcome> {
  const accept = () => acceptNow(proposal, seen, onAdded)
  // Browsers offer locks only on HTTPS and localhost.
  return navigator.locks ? navigator.locks.request(`skein.proposal/${proposal.id}`, accept) : accept()
}
