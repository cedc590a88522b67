// What the `http` step and the `http` tool have in common.
import type { StepCheck } from '../compile/step-check.ts'
import { HTTP_TEMPLATE_KEYS, type HttpSettings } from '../document/http-request.ts'
import type { Path } from '../json.ts'
import { urlFault } from '../references/url.ts'
import type { Effect, Slot } from './definition.ts'

export function requestSlots(at: Path): Slot[] {
  return HTTP_TEMPLATE_KEYS.map((key) => ({ path: [...at, key], request: [...at, 'url'] }))
}

export function checkRequest(request: HttpSettings, at: Path, check: StepCheck): void {
  const fault = urlFault(request.url)
  if (fault) check.report(fault.code, [...at, 'url'], fault.message, { range: fault.range })
  const bodies = (['body', 'form', 'multipart'] as const).filter((key) => request[key] !== undefined)
  const [first, second] = bodies
  if (second) check.report('invalid-document', [...at, second], 'A request has only one of body, form and multipart')
  const method = request.method ?? 'GET'
  if (first && (method === 'GET' || method === 'HEAD')) {
    check.report(
      'invalid-document',
      [...at, first],
      `A ${method} request has no ${first}. Choose a method such as POST`,
    )
  }
  for (const key of ['query', 'headers', 'form', 'multipart'])
    check.expect([...at, key], { type: 'object', required: false })
}

/** Nothing for a request that only reads. */
export const effectOfRequest = ({ method = 'GET', url }: HttpSettings) =>
  method === 'GET' || method === 'HEAD' ? undefined : `${method} ${url}`

/** Whether the request must never be sent twice. */
export const isSentOnce = ({ method, idempotent }: HttpSettings) =>
  (method === 'POST' || method === 'PATCH') && !idempotent

export function requestEffects(request: HttpSettings): Effect[] {
  const description = effectOfRequest(request)
  return description ? [{ description, isSentOnce: isSentOnce(request), replyForm: request.as }] : []
}
