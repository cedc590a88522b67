import { CallError, describeRefusal, type HttpReply } from '@skein/engine'
import { own } from '@skein/flow'
import type { DriverCall, TestOutcome } from '../definition.ts'
import type { OpenApiSettings, SecurityScheme } from './definition.ts'
import type { Details, Probe, StoredAbout } from './details.ts'
import { type Answer, type Sending, send } from './request/send.ts'
import { isSupplied } from './supplied.ts'

/** Some services answer a missing token with 400, and name the way to sign in. */
const isRefusal = ({ status, headers }: HttpReply) =>
  status === 401 || status === 403 || (status >= 400 && status < 500 && 'www-authenticate' in headers)

/** Credentials count as accepted only if a read succeeds with them, and the same read is refused without. */
export async function testConnection(settings: OpenApiSettings, call: DriverCall): Promise<TestOutcome> {
  const about = call.about as StoredAbout
  const { credentials = {}, headers = {}, query = {}, ...anonymous } = settings
  const hasCredentials = [credentials, headers, query].some((given) => Object.keys(given).length > 0)
  const probes = (about.probes ?? []).filter((probe) => canBeSent(probe, settings, about))
  let success: string | undefined
  const others: Answer[] = []
  for (const probe of probes) {
    const answer = await look(settings, probe, call)
    const said = `GET ${probe.details.path} answered ${answer.reply.status}`
    // After a success, it is more likely that this read wants another kind of credential.
    if (answer.reply.status === 401 && !success) throw refusal(answer, hasCredentials)
    if (answer.reply.status >= 300) {
      others.push(answer)
      continue
    }
    if (!hasCredentials) return unverified(`${said}. The connection has no credentials to check.`)
    const { reply } = await look(anonymous, probe, call)
    if (isRefusal(reply))
      return { isVerified: true, message: `${said} with the credentials, and was refused without them.` }
    success ??= `${said} with the credentials, and ${reply.status} without them`
  }
  if (success) return unverified(`${success}. That is no refusal to sign in, so they were not checked.`)
  const [first] = others
  if (!first) return reachServer(settings, about, call, hasCredentials)
  const said = describeRefusal(first.request, first.reply)
  if (others.every(({ reply }) => reply.status === 403 || reply.status >= 500))
    throw new CallError('connection-error', `No read succeeded. ${said}`)
  return unverified(`No read succeeded, so the credentials were not checked. Is the address right? ${said}`)
}

async function reachServer(settings: OpenApiSettings, about: StoredAbout, call: DriverCall, hasCredentials: boolean) {
  const details: Details = { method: 'HEAD', path: '', server: about.server ?? about.origins[0], parameters: [] }
  const answer = await look(settings, { details, input: {} }, call)
  const { request, reply } = answer
  if (reply.status === 401) throw refusal(answer, hasCredentials)
  return unverified(
    `${new URL(request.url).hostname} was reached, and answered ${reply.status}. The description has no read that can be tried without input, so the credentials were not checked.`,
  )
}

function refusal({ request, reply }: Answer, hasCredentials: boolean): CallError {
  const cause = hasCredentials ? 'The credentials were refused' : 'The service asks for credentials'
  return new CallError('connection-error', `${cause}. ${describeRefusal(request, reply)}`)
}

const unverified = (message: string): TestOutcome => ({ isVerified: false, message })

/** A read that asks for other schemes than those given would be sent without any. */
function canBeSent({ details, needs }: Probe, settings: OpenApiSettings, about: StoredAbout): boolean {
  const given = about.securitySchemes.filter(({ name }) => own(settings.credentials, name))
  const isAsked = ({ name }: SecurityScheme) => details.security?.flat().includes(name) ?? true
  return (
    (given.length === 0 || given.some(isAsked)) &&
    details.parameters.every((one) => !needs.includes(one.input) || isSupplied(one, settings, about))
  )
}

/** A redirect is not followed, since a page for signing in would pass for a success. */
function look(settings: OpenApiSettings, { details, input }: Sending, call: DriverCall) {
  return send(settings, { details, input, skipsBody: true, followsRedirects: false }, call).catch((error) => {
    throw error instanceof CallError && error.code === 'http-error'
      ? new CallError('connection-error', error.message)
      : error
  })
}
