import { CallError, describeRefusal } from '@skein/engine'
import type { DriverCall, TestOutcome } from '../definition.ts'
import type { OpenApiSettings } from './definition.ts'
import type { Probe, StoredAbout } from './details.ts'
import { type Sending, send } from './request/send.ts'
import { isSupplied } from './supplied.ts'

const isRefusal = (status: number) => status === 401 || status === 403
const isSuccess = (status: number) => status < 300

/** Credentials count as accepted only if a read succeeds with them, and the same read is refused without. */
export async function testConnection(settings: OpenApiSettings, call: DriverCall): Promise<TestOutcome> {
  const about = call.about as StoredAbout
  const { isVerified, message } = await probeService(settings, about, call)
  const unread = about.unreadFiles
    ? ` The description refers to other files, of which ${about.unreadFiles} could not be read. What they hold is missing or untyped.`
    : ''
  return { isVerified, message: message + unread }
}

async function probeService(settings: OpenApiSettings, about: StoredAbout, call: DriverCall): Promise<TestOutcome> {
  const { credentials = {}, headers = {}, query = {}, ...anonymous } = settings
  const hasCredentials = [credentials, headers, query].some((given) => Object.keys(given).length > 0)
  const probes = (about.probes ?? []).filter((probe) => canBeSent(probe, settings, about))
  let outcome: string | undefined
  let forbidden: string | undefined
  for (const probe of probes) {
    const route = `GET ${probe.details.path}`
    const { request, reply } = await look(settings, probe, call)
    const { status } = reply
    if (status === 401) {
      const cause = hasCredentials ? 'The credentials were refused' : 'The service asks for credentials'
      throw new CallError('connection-error', `${cause}. ${describeRefusal(request, reply)}`)
    }
    if (status >= 500) throw new CallError('connection-error', describeRefusal(request, reply))
    if (status === 403) forbidden ??= describeRefusal(request, reply)
    else if (!isSuccess(status))
      outcome ??= `${route} answered ${status}, so the credentials were not checked. Check the address.`
    else if (!hasCredentials)
      return unverified(`${route} answered ${status}. The connection has no credentials to check.`)
    else if (isRefusal((await look(anonymous, probe, call)).reply.status))
      return {
        isVerified: true,
        message: `${route} answered ${status} with the credentials, and was refused without them.`,
      }
    else outcome = `${route} answered ${status}, but is not refused without credentials, so they were not checked.`
  }
  if (outcome) return unverified(outcome)
  if (forbidden) throw new CallError('connection-error', `Each read that was tried is forbidden. ${forbidden}`)
  const server = about.server ?? about.origins[0]
  const { request, reply } = await look(
    settings,
    { details: { method: 'HEAD', path: '', server, parameters: [] }, input: {} },
    call,
  )
  return unverified(
    `${new URL(request.url).hostname} was reached, and answered ${reply.status}. The description has no read that needs no input, so the credentials were not checked.`,
  )
}

const unverified = (message: string): TestOutcome => ({ isVerified: false, message })

const canBeSent = ({ details, needs }: Probe, settings: OpenApiSettings, about: StoredAbout) =>
  details.parameters.every((one) => !needs.includes(one.input) || isSupplied(one, settings, about))

/** A redirect is not followed, since a page for signing in would pass for a success. */
function look(settings: OpenApiSettings, { details, input }: Sending, call: DriverCall) {
  return send(settings, { details, input, skipsBody: true, followsRedirects: false }, call).catch((error) => {
    throw error instanceof CallError && error.code === 'http-error'
      ? new CallError('connection-error', error.message)
      : error
  })
}
