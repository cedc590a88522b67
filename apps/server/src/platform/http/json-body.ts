import { type Limits, NumberTooLargeError, nestsDeeperThan, parseJson } from '@skein/flow'
import type { FastifyInstance } from 'fastify'
import type { Platform } from '../context.ts'
import { ApiError, limitExceeded } from '../errors.ts'

/** The limit is on the caller's values, which a body wraps twice: `{ input: { name: value } }`. */
const ENVELOPE_LEVELS = 2

const utf8 = new TextDecoder('utf-8', { fatal: true })

export function checkNesting(body: unknown, limits: Limits): void {
  if (nestsDeeperThan(body, limits.jsonDepth + ENVELOPE_LEVELS)) {
    throw limitExceeded('The nesting of the request', 'jsonDepth', limits)
  }
}

/** Whatever the content type says, since `curl -d` and `fetch` each label JSON as something else by default. */
export function readBodiesAsJson(http: FastifyInstance, { settings: { limits }, openBodies }: Platform): void {
  http.addContentTypeParser('*', { parseAs: 'buffer' }, async (_request: unknown, bytes: Buffer) => bytes)
  http.addHook('preValidation', async (request, reply) => {
    const bytes = request.body as Buffer | undefined
    openBodies.admit(bytes?.length ?? 0, reply)
    request.body = bytes?.length ? parseJsonBody(bytes) : undefined
    checkNesting(request.body, limits)
  })
}

export function parseJsonBody(bytes: Buffer): unknown {
  try {
    return parseJson(utf8.decode(bytes))
  } catch (error) {
    if (error instanceof NumberTooLargeError) throw new ApiError(400, 'invalid-json', error.message)
    // The parser's message may quote the body, which may hold a secret.
    const position = String(error).match(/at position \d+/)
    const cause = error instanceof SyntaxError ? 'is not valid JSON' : 'is not UTF-8 text'
    throw new ApiError(400, 'invalid-json', `The body ${cause}${position ? ` ${position[0]}` : ''}`)
  }
}
