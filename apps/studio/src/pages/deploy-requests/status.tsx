import type { Request } from '../../shared/deploy-requests/queries.ts'
import { Badge, sentenceCase, type Tone } from '../../ui/index.ts'

export const STATUS_TONES: Record<Request['status'], Tone> = {
  open: 'accent',
  approved: 'ok',
  rejected: 'warn',
  withdrawn: 'neutral',
  replaced: 'neutral',
  cancelled: 'warn',
}

export const RequestStatus = ({ status }: Pick<Request, 'status'>) => (
  <Badge tone={STATUS_TONES[status]}>{sentenceCase(status)}</Badge>
)

/** One sentence on how a request stands. */
export function describeRequest({ status, isOwn, askedBy, closedBy, slugs, released }: Request): string {
  const request = isOwn ? 'your deploy request' : `the deploy request from ${askedBy}`
  const revisions = released.map(({ slug, revision }) => `${slug} r${revision}`).join(', ')
  return {
    open: `${isOwn ? 'You have' : `${askedBy} has`} asked for a deploy of ${slugs.join(', ')}.`,
    approved: `${closedBy} approved ${request}${revisions ? `, and deployed ${revisions}` : '. All of it was live already'}.`,
    rejected: `${closedBy} rejected ${request}.`,
    withdrawn: `${closedBy} withdrew the request.`,
    replaced: `${closedBy} replaced ${request} with a newer one.`,
    cancelled: `${closedBy} deleted an agent of ${request}, which cancelled it.`,
  }[status]
}
