import { SLUG_PATTERN } from '@skein/flow'
import { Directory, passwordOpens } from '@skein/store/auth'
import type { FastifyRequest } from 'fastify'
import { bindOrg } from '../../platform/context.ts'
import { ApiError, notFound } from '../../platform/errors.ts'
import { type AuthRequest, currentUser, type SignedIn } from '../auth/accounts.ts'
import { sessionOpens } from '../auth/session-reach.ts'
import { cutStreamAtEndOf, cutStreamOnChange } from '../auth/streams.ts'
import { refusalWithoutSession, refuseOtherUser, sessionRefusal } from '../auth/tab.ts'
import type { AccessServices, Scope } from '../context.ts'
import { permissionsOf } from '../rights/permissions.ts'

const noSuchOrg = (slug: string) => notFound(`There is no organization ${slug} that you can reach`)

/** A browser sends cookies along with what another site asks of it, and says so in these headers. */
export function refuseCrossSite({ method, headers }: FastifyRequest): void {
  if (method === 'GET' || method === 'HEAD') return
  const { origin, host, 'sec-fetch-site': site } = headers
  const own = site ? site === 'same-origin' : origin === undefined || URL.parse(origin)?.host === host
  if (!own) throw new ApiError(403, 'cross-site', 'A request from another site needs an API key')
}

export async function requireUser(visit: AuthRequest): Promise<SignedIn> {
  const user = await currentUser(visit)
  if (!user) throw await refusalWithoutSession(visit)
  refuseCrossSite(visit.request)
  refuseOtherUser(visit, user)
  return user
}

/** The signed-in person, in the organization `slug`. Only someone with a single one may leave it out. */
export async function scopeOfSession(visit: AuthRequest, slug: string | undefined): Promise<Scope> {
  const user = await requireUser(visit)
  const directory = new Directory(visit.app.unbound)
  const all = await directory.membershipsOf(user.id)
  const memberships = all.filter((one) => sessionOpens(user, one))
  if (slug === undefined && memberships.length > 1) {
    throw new ApiError(400, 'organization-needed', 'You have several organizations. Name one in X-Skein-Org.')
  }
  const membership = memberships.find(({ org }) => slug === undefined || org.slug === slug)
  if (!membership) {
    const org = slug && SLUG_PATTERN.test(slug) && (await directory.organization({ slug }))
    // The same for every other name, or a provider could learn where else someone is a member.
    if (user.ssoOrgId && !(org && org.id === user.ssoOrgId)) throw sessionRefusal(visit, 'other-organization')
    if (org && user.removedFrom.includes(org.id)) throw sessionRefusal(visit, 'removed')
    const needsProvider = all.some((one) => one.org.slug === (slug ?? one.org.slug) && !passwordOpens(one))
    throw needsProvider ? sessionRefusal(visit, 'provider-needed') : noSuchOrg(slug ?? '')
  }
  cutStreamOnChange(visit, user.id)
  cutStreamAtEndOf(visit, user.sessionId)
  const { org, role, ssoName } = membership
  return {
    ...bindOrg({ app: visit.app, ...org }),
    actor: { type: 'user', id: user.id, name: ssoName ?? user.name, role, permissions: permissionsOf(role) },
  }
}

/** REST takes a key, or the studio's cookie for uploads and downloads. */
export async function scopeOfRequest(visit: AuthRequest, slug: string): Promise<Scope> {
  const { 'x-api-key': header, authorization } = visit.request.headers
  const key = header?.toString() || authorization?.match(/^Bearer +(.+)$/i)?.[1]
  if (key === undefined) return scopeOfSession(visit, slug)
  const scope = { ...(await visit.app.keys.authenticate(key)), app: visit.app }
  if (scope.slug !== slug) throw noSuchOrg(slug)
  cutStreamOnChange(visit, scope.actor.id)
  return scope
}

/** For a request that proves itself by a signature, which its route checks. */
export async function scopeOfSender(app: AccessServices, slug: string): Promise<Scope> {
  const org = SLUG_PATTERN.test(slug) && (await new Directory(app.unbound).organization({ slug }))
  if (!org) throw noSuchOrg(slug)
  return { ...bindOrg({ app, ...org }), actor: { type: 'system', id: 'sender', name: 'A webhook', permissions: [] } }
}
