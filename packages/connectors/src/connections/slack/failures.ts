import { CallError, describeRefusal, type HttpReply, retryAfterMsOf } from '@skein/engine'
import { own } from '@skein/flow'

const NEW_TOKEN = "Give the connection the app's Bot User OAuth Token, which begins with xoxb-"

/** These would refuse any call. */
const OF_TOKEN: Record<string, string> = {
  invalid_auth: NEW_TOKEN,
  not_authed: NEW_TOKEN,
  not_allowed_token_type: NEW_TOKEN,
  token_expired: NEW_TOKEN,
  token_revoked: `Install the app again. ${NEW_TOKEN}`,
  account_inactive: `Install the app again. ${NEW_TOKEN}`,
}

const OF_MESSAGE: Record<string, string> = {
  channel_not_found: "Give the channel's id, such as C0123456789. If it is private, invite the app to it with /invite",
  not_in_channel: 'Invite the app to the channel with /invite',
  is_archived: 'The channel is archived. Choose another',
  restricted_action: "The workspace's settings do not let the app post there. Ask one of its admins",
  invalid_thread_ts: 'Give as thread what an earlier post gave',
  thread_not_found: 'Give as thread what an earlier post to this channel gave',
}

/** Slack says of these that a part of the call may have been carried out. */
const OF_UNKNOWN_EFFECT = ['internal_error', 'fatal_error']
const OF_OUTAGE = ['service_unavailable', 'request_timeout', 'ratelimited', 'rate_limited']

export const addScope = (scope: string) => `Add the scope ${scope} under OAuth & Permissions, and install the app again`

/** For an answer with `ok: false`. The client gives a body that is not Slack's JSON as its `error`. */
export function failureOfAnswer({ error, needed }: { error?: unknown; needed?: unknown }): CallError {
  if (typeof error !== 'string' || !/^\w{1,100}$/.test(error))
    return new CallError('slack-error', "The answer is not one of Slack's. Check baseUrl", { unanswered: true })
  const ofToken = error === 'missing_scope' ? addScope(String(needed ?? 'chat:write')) : own(OF_TOKEN, error)
  if (ofToken) return new CallError('connection-error', `Slack refused the token (${error}). ${ofToken}`)
  if (OF_UNKNOWN_EFFECT.includes(error))
    return new CallError('slack-error', `Slack failed (${error}), perhaps after it had posted`, { unanswered: true })
  const advice = own(OF_MESSAGE, error)
  const turnedDown = !OF_OUTAGE.includes(error)
  return new CallError('slack-error', `Slack answered ${error}${advice ? `. ${advice}` : ''}`, { turnedDown })
}

/** For any status but 200. */
export function failureOfStatus(url: string, reply: HttpReply): CallError {
  if (reply.status === 429) {
    const retryAfterMs = retryAfterMsOf(reply.headers['retry-after'])
    const when = retryAfterMs === undefined ? 'later' : `in ${Math.ceil(retryAfterMs / 1000)} s`
    return new CallError('slack-error', `Slack's rate limit is reached. Try again ${when}`, { busy: { retryAfterMs } })
  }
  const unanswered = reply.status < 300 || reply.status >= 500
  return new CallError('slack-error', describeRefusal({ method: 'POST', url }, reply), { unanswered })
}
