import type { Failure, SpanNode } from '@skein/engine'
import { spansBelow } from '../scoring/calls.ts'

/** What the agent's own steps did wrong. Any other code may be the fault of a service, a setting or the case. */
const OWN_FAULTS = new Set(['code-error', 'invalid-input', 'invalid-output', 'limit-exceeded'])

const SERVICE_FAULTS = new Set(['model-error', 'http-error', 'mcp-error', 'oauth-error', 'internal-error'])
/**
 * How a message begins when the service works, and turned down this one request, which an agent is expected to handle.
 * A failure has no status, and what follows in its message is the service's own text.
 */
const TURNED_DOWN = new Map([
  ['http-error', /^(?:Step \S+: )?[A-Z]+ \S+ answered 4(?!01|03|08|29)\d\d\b/],
  ['mcp-error', /^(?:Step \S+: )?[^:]* refused: /],
])

export const isOwnFault = ({ code }: Failure) => OWN_FAULTS.has(code)

const isOutage = ({ code, message }: Failure) => SERVICE_FAULTS.has(code) && !TURNED_DOWN.get(code)?.test(message)

/** A service that failed without ending the run, since `onError` or a model went on without its answer. */
export function caughtOutage(top: SpanNode | undefined): Failure | undefined {
  const caught = (top ? spansBelow(top) : []).flatMap(({ caught, error }) => (caught && error) || [])
  const outage = caught.find(isOutage)
  return outage && { ...outage, message: `The run went on after a failure. ${outage.message}` }
}
