import { useQuery } from '@tanstack/react-query'
import { useParams } from '@tanstack/react-router'
import { useEffect, useState } from 'react'
import { refreshPage } from '../../api/refresh.ts'
import { client, trpc } from '../../api/trpc.ts'
import { type Request, useCurrentRequests } from '../../shared/deploy-requests/queries.ts'
import { Notice, Page, QueryState, RelativeTime, toastError } from '../../ui/index.ts'
import { OpenReview } from './open-review.tsx'
import { RejectDialog } from './reject-dialog.tsx'
import { RequestChanges } from './request-changes.tsx'
import { describeRequest, RequestStatus, STATUS_TONES } from './status.tsx'

export function ReviewPage() {
  const { id } = useParams({ from: '/deploy-requests/$id' })
  const query = useQuery(trpc.deployRequests.review.queryOptions({ id }, { gcTime: 0 }))
  const [isRejecting, setRejecting] = useState(false)
  const request = query.data?.request

  // The short list is polled anyway, and tells when someone else has closed this request.
  const current = useCurrentRequests().data
  const hasLeft = request?.status === 'open' && current?.every((one) => one.id !== id || one.status !== 'open')
  useEffect(() => {
    if (hasLeft) void refreshPage()
  }, [hasLeft])
  const unread = request?.unread
  useEffect(() => {
    if (unread) client.deployRequests.markRead.mutate({ id }).catch(toastError)
  }, [id, unread])

  return (
    <Page
      title="Deploy request"
      description={request?.slugs.join(', ')}
      actions={request && <RequestStatus status={request.status} />}
    >
      {/* A request whose agent was deleted must not stay on screen as open. */}
      <QueryState query={hasLeft && query.error ? { ...query, data: undefined } : query}>
        {(review) => (
          <>
            <Asked request={review.request} />
            {review.preview ? (
              <OpenReview key={id} review={review} preview={review.preview} onReject={() => setRejecting(true)} />
            ) : (
              <>
                <Notice tone={STATUS_TONES[review.request.status]} title={describeRequest(review.request)}>
                  {review.request.comment}
                </Notice>
                <RequestChanges agents={review.agents} />
              </>
            )}
            {isRejecting && <RejectDialog request={review.request} onClose={() => setRejecting(false)} />}
          </>
        )}
      </QueryState>
    </Page>
  )
}

function Asked({ request: { askedBy, askedAt, note } }: { request: Request }) {
  return (
    <div>
      {note && <p className="wrap-anywhere font-semibold text-lg">{note}</p>}
      <p className="text-soft">
        Asked by {askedBy} <RelativeTime at={askedAt} />
      </p>
    </div>
  )
}
