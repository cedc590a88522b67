import { type Failure, type SpanNode, spansBelow } from '@skein/engine'

/** What the agent's own steps did wrong. Any other code may be the fault of a service, a setting or the case. */
const OWN_FAULTS = new Set(['code-error', 'invalid-input', 'invalid-output', 'limit-exceeded'])

const OUTAGES = new Set([
  'model-error',
  'http-error',
  'mcp-error',
  'connection-error',
  'oauth-error',
  'internal-error',
  'timeout',
  'interrupted',
])

export const isOwnFault = ({ code }: Failure) => OWN_FAULTS.has(code)

/** A secret that is not set keeps a service out of reach too. */
const caughtAnOutage = ({ caught, error, notes }: SpanNode) =>
  caught && error && !notes.turnedDown && (OUTAGES.has(error.code) || notes.secretMissing)

/** A service that failed without ending the run, since `onError` or a model went on without its answer. */
export function caughtOutage(top: SpanNode | undefined): Failure | undefined {
  const outage = (top ? spansBelow(top) : []).find(caughtAnOutage)?.error ?? undefined
  return outage && { ...outage, message: `The run went on after a failure. ${outage.message}` }
}
