import { STATUS_CODES } from 'node:http'
import type { FastifyError, FastifyReply } from 'fastify'
import type { Platform } from '../context.ts'
import { ApiError, type ErrorStatus, faultOf, limitExceeded } from '../errors.ts'

/** The refusal of a body that was over the limit, if `error` is about one. */
export const bodyTooLarge = (app: Platform, error: unknown) =>
  (error as FastifyError).code === 'FST_ERR_CTP_BODY_TOO_LARGE' &&
  limitExceeded('The body', 'requestBytes', app.settings.limits, 413)

function refusalOf(app: Platform, error: unknown): ApiError {
  if (error instanceof ApiError) return error
  const tooLarge = bodyTooLarge(app, error)
  if (tooLarge) return tooLarge
  const { statusCode = 500, code, message } = error as FastifyError
  if (code === 'ERR_STREAM_PREMATURE_CLOSE')
    return new ApiError(400, 'bad-request', 'The client left before its answer')
  if (statusCode < 500) return new ApiError(statusCode as ErrorStatus, 'bad-request', message)
  app.log.error({ err: error }, 'A request failed')
  app.readiness.noteFailure(error)
  return faultOf(error)
}

/** Sets the reply's status for `error`, and gives what the caller may be told. */
export function prepareRefusal(app: Platform, error: unknown, reply: FastifyReply): ApiError {
  const refusal = refusalOf(app, error)
  // Closing on a client that is still sending resets the connection, and it would never read the answer.
  reply.removeHeader('connection').code(refusal.status)
  if (refusal.status === 401) reply.header('www-authenticate', 'Bearer')
  sayWhenToRetry(refusal, reply)
  return refusal
}

export function sayWhenToRetry({ details: { retryAfter } }: ApiError, reply: FastifyReply): void {
  if (typeof retryAfter === 'number') reply.header('retry-after', retryAfter)
}

/** As RFC 9457 says. */
export function sendProblem(app: Platform, error: unknown, reply: FastifyReply): FastifyReply {
  const { status, code, message, details } = prepareRefusal(app, error, reply)
  const problem = { type: 'about:blank', title: STATUS_CODES[status], status, code, detail: message, ...details }
  return reply.type('application/problem+json').send(problem)
}
