import { DeployRequestRepository, type RequestSummary } from '@skein/store/agents'
import { ApiError, notFound } from '../../platform/errors.ts'
import { isoTime, isoTimeOrNull, plainText } from '../../platform/wire.ts'
import type { Org, Scope } from '../context.ts'
import type { Releases } from '../deploy/releases.ts'

const CLOSED_LISTED = 100

const noSuchRequest = (id: string) => notFound(`There is no deploy request ${id}. Its agent may have been deleted.`)

export async function findRequest({ db }: Pick<Org, 'db'>, id: string): Promise<RequestSummary> {
  const request = plainText.safeParse(id).success && (await new DeployRequestRepository(db).find(id))
  if (!request) throw noSuchRequest(id)
  return request
}

export async function contentOf({ db }: Org, { id }: RequestSummary) {
  const content = await new DeployRequestRepository(db).contentOf<Releases>(id)
  if (!content) throw noSuchRequest(id)
  return content
}

export function notOpen({ status, closedBy }: RequestSummary): ApiError {
  const what = status === 'replaced' ? `replaced by a newer one from ${closedBy}` : `${status} by ${closedBy}`
  return new ApiError(409, 'not-open', `This request is no longer open: it was ${what}`)
}

export async function findOpenRequest(org: Org, id: string): Promise<RequestSummary> {
  const request = await findRequest(org, id)
  if (request.status !== 'open') throw notOpen(request)
  return request
}

/** What approving it would deploy. */
export async function documentsOfRequest(org: Org, id: string) {
  return (await contentOf(org, await findOpenRequest(org, id))).documents
}

export function requestView({ actor }: Scope, { askerId, unread, askedAt, closedAt, ...request }: RequestSummary) {
  const isOwn = askerId === actor.id
  return { ...request, isOwn, unread: isOwn && unread, askedAt: isoTime(askedAt), closedAt: isoTimeOrNull(closedAt) }
}

/** The open requests, and the caller's own whose outcome they have yet to see. */
export async function currentRequests(scope: Scope) {
  const requests = new DeployRequestRepository(scope.db)
  // One that is closed between the two reads is in both.
  const all = new Map(
    [...(await requests.open()), ...(await requests.unreadBy(scope.actor.id))].map((one) => [one.id, one]),
  )
  return [...all.values()].map((one) => requestView(scope, one))
}

export async function closedRequests(scope: Scope) {
  return (await new DeployRequestRepository(scope.db).closed(CLOSED_LISTED)).map((one) => requestView(scope, one))
}
