import { CallError } from '@skein/engine'
import { toText } from '@skein/flow'
import { type FetchFunction, LogLevel, WebAPIPlatformError, WebAPIRequestError, WebClient } from '@slack/web-api'
import { refuseUnlessAllowed } from '../../http/addresses.ts'
import type { DriverCall } from '../definition.ts'
import type { SlackSettings } from './definition.ts'
import { failureOfAnswer, failureOfStatus } from './failures.ts'

export type SlackAccess = Pick<SlackSettings, 'token' | 'baseUrl'>
export type SlackCall = Omit<DriverCall, 'scope' | 'name' | 'about' | 'files'>

const SLACK_API = 'https://slack.com/api/'

/** One try, through Slack's client. It fails with a `CallError` that says what to do. */
export async function askSlack<T>(
  { token, baseUrl = SLACK_API }: SlackAccess,
  call: SlackCall,
  ask: (client: WebClient) => Promise<T>,
): Promise<T> {
  refuseUnlessAllowed(new URL(baseUrl).hostname, call.allowedHosts)
  const client = new WebClient(token, {
    slackApiUrl: baseUrl,
    fetch: fetchThrough(call),
    retryConfig: { retries: 0 },
    logLevel: LogLevel.ERROR,
  })
  return ask(client).catch((error) => {
    if (error instanceof WebAPIPlatformError) throw failureOfAnswer(error.data)
    if (error instanceof WebAPIRequestError && error.original instanceof CallError) throw error.original
    // The client stumbles over JSON that is no object.
    throw failureOfAnswer({})
  })
}

/** Skein's own HTTP bounds the reply, stops with the call, and knows whether a request has left. */
const fetchThrough =
  (call: SlackCall): FetchFunction =>
  async (address, { headers, body } = {}) => {
    const { href: url, hostname, origin } = new URL(address)
    const reply = await call.http
      .send(
        {
          method: 'POST',
          url,
          headers: Object.fromEntries(
            Object.entries(headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]),
          ),
          body: { type: 'text', value: String(body) },
          as: 'text',
          silenceMs: call.silenceMs,
          allowedHosts: [[hostname]],
          trustedOrigin: origin,
        },
        call,
      )
      .catch((error) => {
        throw error instanceof CallError ? failureOfExchange(error, hostname) : error
      })
    if (reply.status !== 200) throw failureOfStatus(url, reply)
    return new Response(toText(reply.body), { headers: { 'x-oauth-scopes': reply.headers['x-oauth-scopes'] ?? '' } })
  }

function failureOfExchange(error: CallError, host: string): CallError {
  const { code, message, unanswered } = error
  if (code === 'host-not-allowed')
    return new CallError('connection-error', `${host} redirected the call elsewhere. Check baseUrl`, { unanswered })
  return code === 'http-error' ? new CallError(unanswered ? 'slack-error' : 'connection-error', message, error) : error
}
