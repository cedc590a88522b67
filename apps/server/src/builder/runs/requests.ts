import { type HttpSettings, type Step, slotsOf, valueAt } from '@skein/flow'

/** The step itself or those of its tools that make an HTTP request. */
export function requestsOf(step: Step): HttpSettings[] {
  const found = slotsOf(step).flatMap(({ request }) => (request ? [valueAt(step, request.slice(0, -1))] : []))
  return [...new Set(found)] as HttpSettings[]
}
