import { isObject, type Json, toText } from '@skein/flow'
import { CallError, type HttpReply, type HttpRequest } from '../ports.ts'
import { retryAfterMsOf } from './retry-after.ts'

const SHOWN_OF_ERROR_BODY = 500
const NO_ACCESS_OR_BUSY = [401, 403, 408, 429]

type FailedReply = { status: number; headers?: HttpReply['headers']; body: Json }

export function failedReply(message: string, { status, headers, body }: FailedReply): CallError {
  const turnedDown = status < 500 && !NO_ACCESS_OR_BUSY.includes(status)
  const retryAfterMs = retryAfterMsOf(headers?.['retry-after'])
  const busy = retryAfterMs === undefined ? undefined : { retryAfterMs }
  return new CallError('http-error', message, { turnedDown, busy, reply: { status, body } })
}

/** What a reply from 400 up says. `redact` comes before the cut, which could leave half of a secret. */
export function describeRefusal(
  { method, url }: Pick<HttpRequest, 'method' | 'url'>,
  reply: HttpReply,
  redact: (refusal: Json) => Json = (refusal) => refusal,
): string {
  const said = toText(redact(reply.excerpt ?? toText(reply.body)))
    .slice(0, SHOWN_OF_ERROR_BODY)
    .trim()
  return `${method} ${new URL(url).hostname} answered ${reply.status}${said && `: ${said}`}`
}

/** An evaluation's case may give a reply that fails, as the service could. */
export function unlessSuppliedFailure(effect: string, reply: Json): Json {
  const { status, body = null } = isObject(reply) ? reply : {}
  if (typeof status !== 'number' || status < 400) return reply
  throw failedReply(`${effect} answered ${status}, as supplied`, { status, body })
}
