import * as z from 'zod'
import { bindOrg } from '../../platform/context.ts'
import { ApiError } from '../../platform/errors.ts'
import { CALLBACK_HEADERS, callbackPage } from '../../platform/http/callback-page.ts'
import { prepareRefusal } from '../../platform/http/problems.ts'
import { refusalIn } from '../../platform/provider-requests.ts'
import { type AuthRequest, currentUser, signInByProvider } from '../auth/accounts.ts'
import { validInvitation } from '../team/invitations.ts'
import { admit } from './admission.ts'
import { ATTEMPT_MINUTES, type Attempt, needsSecureCookies, takeAttempt } from './attempt.ts'
import { providerError, settingsChanged } from './errors.ts'
import { identify } from './identity.ts'
import { orgWithProvider } from './offer.ts'
import { bareIssuer } from './settings.ts'

const answerSchema = z.object({ state: z.string() }).catchall(z.string())

const notBegunHere = () =>
  new ApiError(
    400,
    'bad-request',
    `This sign-in was not begun in this browser, is finished already, or took more than ${ATTEMPT_MINUTES} minutes.`,
  )

async function signIn(visit: AuthRequest, attempt: Attempt, answer: Record<string, string>): Promise<void> {
  const { app } = visit
  const found = await orgWithProvider(app, attempt.slug)
  if (found?.provider.version !== attempt.version) throw settingsChanged()
  const { org, provider } = found
  const refusal = refusalIn(answer)
  if (refusal) throw providerError(`The provider refused the sign-in: ${refusal.reason}`)
  if (answer.iss !== undefined && bareIssuer(answer.iss) !== bareIssuer(provider.settings.issuer)) {
    throw providerError(`The answer came from another issuer, ${answer.iss}`)
  }
  if (!answer.code) throw providerError('The provider sent you back with neither a code nor an error')

  const identity = await identify(app, provider, attempt, answer.code)
  const invitation = attempt.invitation === undefined ? undefined : await validInvitation(app, attempt.invitation)
  const before = await currentUser(visit)
  const passwordOf = before?.ssoOrgId || before?.removedFrom.includes(org.id) ? undefined : before?.id
  const arrival = { provider, identity, invitation, passwordOf, linking: attempt.linking }
  const userId = await admit(bindOrg({ app, ...org }), arrival)
  await signInByProvider(visit, { userId, orgId: org.id }, needsSecureCookies(visit, attempt))
}

/** An invitation leads back to itself, to be tried with another account. */
function wayBack(attempt: Attempt | undefined, slug: string) {
  if (attempt?.invitation) return { href: `/join#${attempt.invitation}`, label: 'Back to the invitation' }
  const href = attempt ? attempt.returnTo : `/?org=${encodeURIComponent(slug)}`
  return href === undefined ? undefined : { href, label: 'Back to Skein' }
}

/** Answers the request with which the provider sends the browser back. */
export async function finishSignOn(visit: AuthRequest, slug: string) {
  const { app, request, reply } = visit
  const answer = answerSchema.safeParse(request.query).data
  const attempt = answer && (await takeAttempt(visit, slug, answer.state))
  try {
    if (!answer || !attempt) throw notBegunHere()
    await signIn(visit, attempt, answer)
  } catch (error) {
    const { inWords } = prepareRefusal(app, error, reply)
    const page = callbackPage(attempt?.linking ? 'Your account was not linked' : 'You are not signed in', inWords, {
      back: wayBack(attempt, slug),
    })
    return reply.headers(CALLBACK_HEADERS).send(page)
  }
  reply.headers(CALLBACK_HEADERS)
  if (attempt.returnTo) return reply.redirect(attempt.returnTo, 303)
  return reply.send(callbackPage('Signed in', 'Your other tab carries on where it was.', { closes: true }))
}
