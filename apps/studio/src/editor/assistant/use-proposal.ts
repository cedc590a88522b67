import { errorsOf } from '@skein/flow'
import { useQuery } from '@tanstack/react-query'
import { lacks } from '../../api/rights.ts'
import { type RouterOutputs, trpc } from '../../api/trpc.ts'
import { useSlug } from '../draft/document.ts'
import { REFRESH_MS } from '../draft/refresh.ts'

export type Proposal = NonNullable<RouterOutputs['assistant']['proposal']>

const WHILE_BUSY_MS = 700

export const isBusy = (proposal?: Proposal | null) => proposal?.state === 'working' || proposal?.state === 'measuring'

/** It has a copy that compiles, and that no longer changes. */
export const canBeShown = (proposal?: Proposal | null): proposal is Proposal =>
  proposal?.state === 'ready' || (proposal?.state === 'measuring' && errorsOf(proposal.problems).length === 0)

/** The person's open proposal for the open agent. One caller `follows` it, and the others read what that one loads. */
export function useProposal({ follows = false } = {}) {
  return useQuery(
    trpc.assistant.proposal.queryOptions(
      { agent: useSlug() },
      {
        enabled: follows && !lacks('drafts:write'),
        refetchOnMount: 'always',
        refetchInterval: ({ state }) => (isBusy(state.data) ? WHILE_BUSY_MS : state.data ? REFRESH_MS : false),
      },
    ),
  )
}
