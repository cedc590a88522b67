import { Directory, hasSsoProviders, passwordOpens } from '@skein/store/auth'
import type { AuthRequest, SignedIn, User } from '../auth/accounts.ts'
import { sessionOpens } from '../auth/session-reach.ts'
import { askForSetUpToken } from '../auth/set-up-token.ts'
import { orgAskedFor } from '../auth/tab.ts'
import type { AccessServices } from '../context.ts'
import { permissionsOf, type Role } from '../rights/permissions.ts'
import { signOnOffer } from '../sso/offer.ts'

type Person = User & Partial<SignedIn>
type Named = { slug: string; name: string }
/** Why a session that the browser has does not do here, and an organization that it does open. */
type Closed = { reason: 'provider-needed' | 'other-organization'; open?: Named }

async function signedOut(app: AccessServices, slug: string | undefined, closed?: Closed) {
  const [signOn, hasProviders] = await Promise.all([signOnOffer(app, slug), hasSsoProviders(app.unbound)])
  return { status: 'signed-out' as const, signOn, hasProviders: hasProviders || undefined, closed }
}

/** What the studio starts from: in the organization `slug` if the person belongs to it, and else in their first. */
export async function sessionOf(visit: AuthRequest, person: Person | undefined, slug = orgAskedFor(visit.request)) {
  const { app } = visit
  const directory = new Directory(app.unbound)
  const memberships = person ? await directory.membershipsOf(person.id) : []
  const open = memberships.filter((one) => person && sessionOpens(person, one))
  const current = open.find(({ org }) => org.slug === slug) ?? open[0]
  const openOrg = current && { slug: current.org.slug, name: current.org.name }

  if (person?.ssoOrgId) {
    // The same for every other name, or a provider could learn where else someone is a member.
    if (!openOrg || (slug ?? openOrg.slug) !== openOrg.slug) {
      return signedOut(app, slug, openOrg && { reason: 'other-organization', open: openOrg })
    }
  } else {
    const needingProvider = current ? undefined : memberships.find((one) => !passwordOpens(one))
    const wanted = memberships.find(({ org }) => org.slug === slug) ?? needingProvider
    if (wanted && !passwordOpens(wanted)) {
      return signedOut(app, wanted.org.slug, { reason: 'provider-needed', open: openOrg })
    }
    // They were invited back, and this browser has not had their password since.
    if (wanted && !open.includes(wanted)) return signedOut(app, slug)
  }

  const user = person && { id: person.id, name: current?.ssoName ?? person.name, email: person.email }
  if (user && current && openOrg) {
    const role = current.role as Role
    return {
      status: 'signed-in' as const,
      user,
      org: openOrg,
      orgs: open.map(({ org, role }) => ({ slug: org.slug, name: org.name, role: role as Role })),
      role,
      permissions: permissionsOf(role),
      limits: app.settings.limits,
      byProvider: person.ssoOrgId ? true : undefined,
    }
  }
  if (await directory.hasMembers()) return user ? { status: 'no-organization' as const, user } : signedOut(app, slug)
  const org = await directory.oldestOrganization()
  return {
    status: 'first-visit' as const,
    org: org && { slug: org.slug, name: org.name },
    needsToken: askForSetUpToken(visit),
  }
}
