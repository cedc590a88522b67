import { Directory } from '@skein/store/auth'
import type { FastifyRequest } from 'fastify'
import { ApiError } from '../../platform/errors.ts'
import type { AuthRequest, User } from './accounts.ts'

/** All tabs share one cookie, so each names what it shows. An event stream can do so only in its address. */
function namedBy({ headers, query }: FastifyRequest, key: 'org' | 'user'): string | undefined {
  return (headers[`x-skein-${key}`] ?? (query as Record<string, unknown>)[key])?.toString() || undefined
}

export const orgAskedFor = (request: FastifyRequest) => namedBy(request, 'org')

const REFUSALS = {
  unauthorized: 'Sign in, or send an API key in X-API-KEY',
  'other-user': 'Someone else has signed in to this browser. Sign in again, or load the page anew.',
  removed: 'You were removed from this organization. With a new invitation, sign in again to join.',
  'provider-needed': 'Your password does not open this organization. Sign in through its provider.',
  'other-organization': 'You signed in through the provider of one organization, which opens no other. Sign in again.',
}

/** The header tells the studio why, whatever form the body has, and apart from the 401 of a wrong password. */
export function sessionRefusal({ reply }: AuthRequest, code: keyof typeof REFUSALS): ApiError {
  reply.header('x-skein-session', code)
  return new ApiError(401, code, REFUSALS[code])
}

export function refuseOtherUser(visit: AuthRequest, user: User | undefined): void {
  const shown = namedBy(visit.request, 'user')
  if (user && shown !== undefined && shown !== user.id) throw sessionRefusal(visit, 'other-user')
}

/** A removed member's session is gone, so only the tab can say whose it was. An unknown id gets the same answer. */
export async function refusalWithoutSession(visit: AuthRequest): Promise<ApiError> {
  const [userId, slug] = [namedBy(visit.request, 'user'), orgAskedFor(visit.request)]
  if (!userId || !slug || userId.includes('\0')) return sessionRefusal(visit, 'unauthorized')
  const memberships = await new Directory(visit.app.unbound).membershipsOf(userId)
  return sessionRefusal(visit, memberships.some(({ org }) => org.slug === slug) ? 'unauthorized' : 'removed')
}
