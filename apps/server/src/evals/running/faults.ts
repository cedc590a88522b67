import { type Failure, type SpanNode, spansBelow } from '@skein/engine'

/** What the agent's own steps did wrong. Any other code may be the fault of a service, a setting or the case. */
const OWN_FAULTS = new Set(['code-error', 'invalid-input', 'invalid-output', 'limit-exceeded'])

const OUTAGES = new Set([
  'model-error',
  'http-error',
  'mcp-error',
  'oauth-error',
  'internal-error',
  'timeout',
  'interrupted',
])

export const isOwnFault = ({ code }: Failure) => OWN_FAULTS.has(code)

/** A secret that is not set keeps a service out of reach too. The message of this code quotes only the reference. */
const isOutage = ({ code, message }: Failure) =>
  OUTAGES.has(code) || (code === 'missing-value' && message.includes('<<secret.'))

/** A service that failed without ending the run, since `onError` or a model went on without its answer. */
export function caughtOutage(top: SpanNode | undefined): Failure | undefined {
  const caught = (top ? spansBelow(top) : []).flatMap(
    ({ caught, error, notes }) => (caught && !notes.turnedDown && error) || [],
  )
  const outage = caught.find(isOutage)
  return outage && { ...outage, message: `The run went on after a failure. ${outage.message}` }
}
