import { Directory, removalsOf } from '@skein/store/auth'
import type { FastifyReply, FastifyRequest } from 'fastify'
import type { Platform } from '../../platform/context.ts'
import { ApiError } from '../../platform/errors.ts'
import { isOverHttps } from '../../platform/http/security-headers.ts'
import type { AccessServices } from '../context.ts'
import { limitGuesses } from './rate-limits.ts'
import { PASSWORD_LENGTH } from './schemas.ts'
import { requirePasswordSession } from './session-reach.ts'
import { cutStreamsOf } from './streams.ts'
import { refuseOtherUser } from './tab.ts'

export type AuthRequest = { app: AccessServices; request: FastifyRequest; reply: FastifyReply }
export type User = { id: string; name: string; email: string }
/** A person, by the session of one browser. */
export type SignedIn = User & {
  sessionId: string
  /** Organizations that need their password again. */
  removedFrom: string[]
  /** The organization whose provider made the session, if no password did. */
  ssoOrgId?: string
}
type Credentials = { email: string; password: string }

const DAY_S = 24 * 60 * 60
const SESSION_S = 30 * DAY_S

/** better-auth keeps passwords and sessions. None of its own routes is served, so signing up is ours to allow. */
export async function loadAuth(app: Pick<Platform, 'unbound' | 'cipher' | 'log'>) {
  const [{ betterAuth }, { prismaAdapter }, { providerSessions }] = await Promise.all([
    import('better-auth/minimal'),
    import('better-auth/adapters/prisma'),
    import('./provider-sessions.ts'),
  ])
  return betterAuth({
    database: prismaAdapter(app.unbound, { provider: app.unbound.dialect }),
    secret: app.cipher.derive('sessions').toString('hex'),
    baseURL: 'http://localhost',
    emailAndPassword: { enabled: true, minPasswordLength: PASSWORD_LENGTH.min, maxPasswordLength: PASSWORD_LENGTH.max },
    session: {
      expiresIn: SESSION_S,
      additionalFields: {
        removedFrom: { type: 'string', required: false, input: false },
        ssoOrgId: { type: 'string', required: false, input: false },
      },
    },
    plugins: [providerSessions],
    advanced: { cookiePrefix: 'skein', useSecureCookies: false },
    telemetry: { enabled: false },
    logger: { level: 'error', log: (_level, message) => app.log.debug(message) },
  })
}

export type Auth = Awaited<ReturnType<typeof loadAuth>>

function callOptions({ request }: AuthRequest) {
  const { cookie = '', 'user-agent': agent = '' } = request.headers
  return { headers: new Headers({ cookie, 'user-agent': agent }), returnHeaders: true } as const
}

function passCookies({ request, reply }: AuthRequest, headers: Headers, secure = isOverHttps(request)): void {
  for (const cookie of headers.getSetCookie()) reply.header('set-cookie', secure ? `${cookie}; Secure` : cookie)
}

async function readSession(visit: AuthRequest, { renew }: { renew: boolean }) {
  return (await visit.app.auth.get()).api.getSession({ ...callOptions(visit), query: { disableRefresh: !renew } })
}

export async function currentUser(visit: AuthRequest): Promise<SignedIn | undefined> {
  if (!visit.request.headers.cookie) return undefined
  const { headers, response } = await readSession(visit, { renew: false })
  passCookies(visit, headers)
  if (!response) return undefined
  const { user, session } = response
  const ssoOrgId = session.ssoOrgId ?? undefined
  // Left to itself, better-auth would renew a provider's session too, and the provider would never be asked again.
  if (!ssoOrgId && session.expiresAt.getTime() <= Date.now() + (SESSION_S - DAY_S) * 1000) {
    passCookies(visit, (await readSession(visit, { renew: true })).headers)
  }
  const { id, name, email } = user
  return { id, name, email, sessionId: session.id, removedFrom: removalsOf(session), ssoOrgId }
}

/** The browser's other tabs still show the person before, and must hear no more of theirs. */
async function replaceSession(visit: AuthRequest, next: Pick<User, 'id'>, headers: Headers, secure?: boolean) {
  const { response: former } = await readSession(visit, { renew: false })
  passCookies(visit, headers, secure)
  if (former && former.user.id !== next.id) await cutStreamsOf(visit.app, former.user.id)
}

/**
 * An account that a provider made is completed, or any admin's provider could bar an address from this server. The
 * password opens none of the memberships that a provider gave.
 */
export async function createAccount(visit: AuthRequest, body: Credentials & { name: string }): Promise<User> {
  const auth = await visit.app.auth.get()
  const directory = new Directory(visit.app.unbound)
  const known = await directory.userByEmail(body.email)
  if (known && (await directory.hasPassword(known.id))) {
    throw new ApiError(409, 'account-exists', `${body.email} has an account already. Sign in with it.`)
  }
  if (known) {
    await directory.renameUser(known.id, body.name)
    await directory.addPassword(known.id, await (await auth.$context).password.hash(body.password))
  }
  const call = { ...callOptions(visit), body }
  const { headers, response } = await (known ? auth.api.signInEmail(call) : auth.api.signUpEmail(call))
  await replaceSession(visit, response.user, headers)
  return response.user
}

/** For someone whom the provider of `orgId` has vouched for. */
export async function signInByProvider(visit: AuthRequest, body: { userId: string; orgId: string }, secure: boolean) {
  const { headers } = await (await visit.app.auth.get()).api.createProviderSession({ ...callOptions(visit), body })
  await replaceSession(visit, { id: body.userId }, headers, secure)
}

export async function signIn(visit: AuthRequest, body: Credentials): Promise<User> {
  const auth = await visit.app.auth.get()
  const { headers, response } = await limitGuesses(visit, body.email, () =>
    auth.api.signInEmail({ ...callOptions(visit), body }).catch((error) => {
      if (error?.statusCode !== 401) throw error
      throw new ApiError(401, 'wrong-credentials', 'The email or the password is wrong')
    }),
  )
  await replaceSession(visit, response.user, headers)
  return response.user
}

/** Every other session of the account ends. */
export async function changePassword(
  visit: AuthRequest,
  user: SignedIn,
  { current, next }: { current: string; next: string },
) {
  requirePasswordSession(user, 'change a password')
  const auth = await visit.app.auth.get()
  const body = { currentPassword: current, newPassword: next, revokeOtherSessions: true }
  const { headers } = await limitGuesses(visit, user.email, () =>
    auth.api.changePassword({ ...callOptions(visit), body }).catch((error) => {
      if (error?.statusCode !== 400) throw error
      throw new ApiError(403, 'wrong-credentials', 'The current password is wrong')
    }),
  )
  passCookies(visit, headers)
  await cutStreamsOf(visit.app, user.id)
}

export async function signOut(visit: AuthRequest): Promise<void> {
  const user = await currentUser(visit)
  refuseOtherUser(visit, user)
  passCookies(visit, (await (await visit.app.auth.get()).api.signOut(callOptions(visit))).headers)
  if (user) await cutStreamsOf(visit.app, user.id)
}
