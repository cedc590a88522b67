import { useQuery } from '@tanstack/react-query'
import { Link } from '@tanstack/react-router'
import { useLayoutEffect, useRef } from 'react'
import { trpc } from '../../api/trpc.ts'
import { DecisionForm } from '../../shared/approvals/decision-form.tsx'
import { Notifications } from '../../shared/approvals/notifications.tsx'
import { KindIcon } from '../../shared/kinds/kind-icon.tsx'
import { LongText } from '../../shared/values/value-view.tsx'
import { Badge, cn, RelativeTime } from '../../ui/index.ts'
import { INBOX_REFRESH_MS } from './count.ts'
import { SettledData, Settlement } from './settlement.tsx'
import type { Approval } from './use-inbox.ts'

/** One that has left the list was settled, or only pushed off the page by newer ones, so it is looked up. */
function useCurrent(held: Approval, isListed: boolean): Approval {
  const { data } = useQuery(
    trpc.approvals.get.queryOptions(
      { id: held.id },
      {
        enabled: ({ state }) => !isListed && (state.data ?? held).status === 'pending',
        refetchInterval: INBOX_REFRESH_MS,
      },
    ),
  )
  return data && held.status === 'pending' ? data : held
}

/** A card that is settled on screen keeps the height that it had, so that the next one stays where it is. */
function useKeptHeight(isPending: boolean) {
  const ref = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const body = ref.current
    if (!body || !isPending) return
    let { height } = body.getBoundingClientRect()
    const observer = new ResizeObserver(() => ({ height } = body.getBoundingClientRect()))
    observer.observe(body)
    body.style.height = ''
    return () => {
      observer.disconnect()
      body.style.height = `${height}px`
    }
  }, [isPending])
  return ref
}

/** On a phone, the top of a card may be out of sight when its buttons are pressed. */
const WHERE_THE_BUTTONS_WERE = 'max-sm:sticky max-sm:bottom-0 max-sm:order-last max-sm:mt-auto max-sm:bg-panel'

export function ApprovalCard({ approval: held, isListed }: { approval: Approval; isListed: boolean }) {
  const approval = useCurrent(held, isListed)
  const { id, runId, span, agent, path, message, data, status, expiresAt, sessionId } = approval
  const body = useKeptHeight(status === 'pending')
  const card = useRef<HTMLElement>(null)
  // The buttons are about to go, and the keyboard would lose its place with them.
  const keepFocus = () => card.current?.focus({ preventScroll: true })
  return (
    <article ref={card} tabIndex={-1} aria-label={message} className="card outline-none">
      <header className="flex flex-col gap-1 border-b px-4 py-2.5">
        <div className="flex items-center gap-2">
          <KindIcon kind="approval" />
          <span className="truncate font-semibold">{agent}</span>
          <span className="min-w-12 flex-1 truncate text-soft">{path.join(' › ')}</span>
          {approval.source === 'test' && <Badge>test run</Badge>}
          <Link to="/runs/$runId" params={{ runId }} search={{ span }} className="link shrink-0">
            Open run
          </Link>
        </div>
        <div className="flex gap-3 text-soft">
          {sessionId === null ? (
            <span>No session</span>
          ) : (
            <span className="truncate" title={sessionId}>
              Session{' '}
              <Link to="/runs" search={{ session: sessionId }} className="link">
                {sessionId}
              </Link>
            </span>
          )}
          <span className="ml-auto shrink-0">
            asked <RelativeTime at={approval.askedAt} />
          </span>
        </div>
      </header>
      <div ref={body} className="flex flex-col gap-3 overflow-y-auto p-4 *:shrink-0">
        <div role="status" className={cn('empty:hidden', held.status === 'pending' && WHERE_THE_BUTTONS_WERE)}>
          {status !== 'pending' && <Settlement approval={approval} />}
        </div>
        <LongText text={message} className="text-[14px]" />
        {status === 'pending' && expiresAt && (
          <p className="truncate text-soft">
            Expires <RelativeTime at={expiresAt} />, which counts as a rejection.
          </p>
        )}
        {status === 'pending' ? (
          <DecisionForm id={id} data={data} isFixed={approval.isHeldCall} onDecided={keepFocus} />
        ) : (
          <SettledData approval={approval} />
        )}
        {/* Last, so that a failure that comes to be shown does not move the two answers. */}
        {approval.notifications && (
          <Notifications id={id} known={approval.notifications} isPending={status === 'pending'} />
        )}
      </div>
    </article>
  )
}
