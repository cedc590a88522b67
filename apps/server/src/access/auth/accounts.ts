import { Directory, removalsOf } from '@skein/store/auth'
import type { FastifyReply, FastifyRequest } from 'fastify'
import type { Platform } from '../../platform/context.ts'
import { ApiError } from '../../platform/errors.ts'
import { isOverHttps } from '../../platform/http/security-headers.ts'
import type { AccessServices } from '../context.ts'
import { limitGuesses } from './rate-limits.ts'
import { PASSWORD_LENGTH } from './schemas.ts'
import { cutStreamsOf } from './streams.ts'
import { refuseOtherUser } from './tab.ts'

export type AuthRequest = { app: AccessServices; request: FastifyRequest; reply: FastifyReply }
export type User = { id: string; name: string; email: string }
/** A person, by the session of one browser. `removedFrom` are organizations that need their password again. */
export type SignedIn = User & { sessionId: string; removedFrom: string[] }
type Credentials = { email: string; password: string }

/** better-auth keeps passwords and sessions. None of its own routes is served, so signing up is ours to allow. */
export async function loadAuth(app: Pick<Platform, 'unbound' | 'cipher' | 'log'>) {
  const [{ betterAuth }, { prismaAdapter }] = await Promise.all([
    import('better-auth/minimal'),
    import('better-auth/adapters/prisma'),
  ])
  return betterAuth({
    database: prismaAdapter(app.unbound, { provider: app.unbound.dialect }),
    secret: app.cipher.derive('sessions').toString('hex'),
    baseURL: 'http://localhost',
    emailAndPassword: { enabled: true, minPasswordLength: PASSWORD_LENGTH.min, maxPasswordLength: PASSWORD_LENGTH.max },
    session: {
      expiresIn: 30 * 24 * 60 * 60,
      additionalFields: { removedFrom: { type: 'string', required: false, input: false } },
    },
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

function passCookies({ request, reply }: AuthRequest, headers: Headers): void {
  const secure = isOverHttps(request)
  for (const cookie of headers.getSetCookie()) reply.header('set-cookie', secure ? `${cookie}; Secure` : cookie)
}

export async function currentUser(visit: AuthRequest): Promise<SignedIn | undefined> {
  if (!visit.request.headers.cookie) return undefined
  const { headers, response } = await (await visit.app.auth.get()).api.getSession(callOptions(visit))
  passCookies(visit, headers)
  if (!response) return undefined
  const { user, session } = response
  return { id: user.id, name: user.name, email: user.email, sessionId: session.id, removedFrom: removalsOf(session) }
}

/** The browser's other tabs still show the person before, and must hear no more of theirs. */
async function replaceSession(visit: AuthRequest, next: User, headers: Headers): Promise<void> {
  const { response: former } = await (await visit.app.auth.get()).api.getSession(callOptions(visit))
  passCookies(visit, headers)
  if (former && former.user.id !== next.id) await cutStreamsOf(visit.app, former.user.id)
}

export async function createAccount(visit: AuthRequest, body: Credentials & { name: string }): Promise<User> {
  if (await new Directory(visit.app.unbound).userByEmail(body.email)) {
    throw new ApiError(409, 'account-exists', `${body.email} has an account already. Sign in with it.`)
  }
  const { headers, response } = await (await visit.app.auth.get()).api.signUpEmail({ ...callOptions(visit), body })
  await replaceSession(visit, response.user, headers)
  return response.user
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
  user: User,
  { current, next }: { current: string; next: string },
) {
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
