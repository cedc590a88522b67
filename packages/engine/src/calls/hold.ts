import type { Json } from '@skein/flow'
import { CallError } from '../ports.ts'
import { awaitMessage } from '../work/suspend.ts'
import { abandoned, type Unit } from '../work/unit.ts'

/** Nobody may be watching, and a test's request is not wanted days later. */
const EXPIRES_IN_MS = 24 * 3_600_000

/** Returns once a person allows this try of the call. A tool's own approval does not count: it does not show the request. */
export async function holdForApproval(
  unit: Unit,
  description: string,
  message: string,
  shown: () => Json,
): Promise<void> {
  const { span } = unit
  if (!span.held) {
    const question = { id: crypto.randomUUID(), message, data: shown(), expiresAt: Date.now() + EXPIRES_IN_MS }
    unit.record({ type: 'asked', question, holdsCall: true })
  }
  if (!span.held?.decision) await awaitMessage(unit)
  const decision = span.held?.decision
  if (!decision) return abandoned()
  if (decision.approved) return
  const cause = decision.expired ? 'nobody approved it within 24 hours' : 'a person rejected it'
  const comment = decision.comment ? `. Their comment: ${decision.comment}` : ''
  throw new CallError('effect-rejected', `The call "${description}" was not made, since ${cause}${comment}`)
}
