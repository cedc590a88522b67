import { isObject, type Json, toText } from '@skein/flow'
import { CallError, type HttpReply, type HttpRequest } from '../ports.ts'

const SHOWN_OF_ERROR_BODY = 500
const NO_ACCESS_OR_BUSY = [401, 403, 408, 429]

export function failedReply(message: string, reply: { status: number; body: Json }): CallError {
  const turnedDown = reply.status < 500 && !NO_ACCESS_OR_BUSY.includes(reply.status)
  return new CallError('http-error', message, { turnedDown, reply })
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
  throw failedReply(`${effect} answered ${status}, as the case says`, { status, body })
}
