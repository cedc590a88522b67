import { skipToken, useQuery } from '@tanstack/react-query'
import { Link, useNavigate } from '@tanstack/react-router'
import { beforeRefresh } from '../../api/refresh.ts'
import { lacks } from '../../api/rights.ts'
import { client, type RouterInputs, trpc } from '../../api/trpc.ts'
import { messageOf, Notice, shorten } from '../../ui/index.ts'
import { AssistantSetUp } from './set-up.tsx'
import { useAssistantSettings } from './settings.ts'

export type AssistantRequest = RouterInputs['assistant']['ask']

export const whyNoAssistant = () => lacks('drafts:write') || lacks('drafts:test')

/**
 * For a dialog that starts the assistant and then opens the agent's canvas. Render `notices`, which tell of a missing
 * model and of the open proposal that asking would replace. An agent that is yet to be made has no slug to give.
 */
export function useAskAssistant(agent: string | undefined, onLeave: () => void) {
  const navigate = useNavigate()
  const settings = useAssistantSettings()
  const proposal = useQuery(trpc.assistant.proposal.queryOptions(agent === undefined ? skipToken : { agent }))
  const isKnown = settings.data !== undefined && (agent === undefined || proposal.isFetchedAfterMount)
  const error = settings.error ?? proposal.error
  const open = isKnown ? proposal.data : undefined

  const thenOpen = (slug: string) =>
    beforeRefresh(() => {
      onLeave()
      return navigate({ to: '/agents/$slug', params: { slug } })
    })

  const notices = (
    <>
      {error && <Notice tone="bad">{messageOf(error)}</Notice>}
      <AssistantSetUp onLeave={onLeave} />
      {agent !== undefined && open && (
        <Notice tone="warn" title={`You have an open proposal for ${agent}`}>
          You asked for “{shorten(open.turns[0]?.text ?? '', 100)}”. A new request discards that proposal.{' '}
          <Link
            to="/agents/$slug"
            params={{ slug: agent }}
            className="font-medium underline underline-offset-2"
            onClick={onLeave}
          >
            Go to it
          </Link>
        </Notice>
      )}
    </>
  )
  return {
    ask: (request: AssistantRequest) =>
      client.assistant.ask.mutate({ ...request, replace: Boolean(open) }, thenOpen(request.agent)),
    askForNewAgent: (request: RouterInputs['assistant']['describe']) =>
      client.assistant.describe.mutate(request, thenOpen(request.agent)),
    notices,
    replaces: Boolean(open),
    whyNot:
      whyNoAssistant() ||
      (error && messageOf(error)) ||
      (!isKnown && 'Loading…') ||
      (settings.data?.model === null && 'The assistant needs a model'),
  }
}
