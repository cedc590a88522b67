import { type Fields, isObject, type Json, type JsonObject, type Quantity, toText } from '@skein/flow'
import type { Decision, Recipient } from '../journal/events.ts'
import { awaitMessage, timeAfter } from '../work/suspend.ts'
import { abandoned, type Unit } from '../work/unit.ts'
import { suppliedFor } from './outside.ts'

/** `recipients` is called only if a person is really asked. */
type Asking = { message: string; data: Json; params?: Fields; expiresInMs?: Quantity; recipients(): Recipient[] }

/** Suspends the unit with a question for a person. An expiry arrives through the inbox, as a decision does. */
export async function ask(unit: Unit, { expiresInMs, recipients, ...asked }: Asking): Promise<Decision> {
  const { span } = unit
  if (span.decision) return span.decision
  const known = unit.earlier.find(({ decision }) => decision)?.decision ?? suppliedDecision(unit, asked.message)
  if (known) {
    unit.record({ type: 'decided', decision: known })
    return known
  }
  if (!span.question) {
    const expiresAt = expiresInMs === undefined ? null : timeAfter(Date.now(), Number(expiresInMs))
    // With stubs, only a model's test asks a person, and nothing may leave such a run unasked.
    const notify = unit.runtime.request.stubs ? [] : recipients()
    const question = { id: crypto.randomUUID(), ...asked, expiresAt, ...(notify.length > 0 && { notify }) }
    unit.record({ type: 'asked', question })
  }
  await awaitMessage(unit)
  return span.decision ?? abandoned()
}

function suppliedDecision(unit: Unit, message: string): Decision | undefined {
  const result = suppliedFor(unit, 'approval', message)?.result
  if (result === undefined) return undefined
  const { approved, comment = null, data } = isObject(result) ? result : ({ approved: result } as JsonObject)
  return {
    approved: approved === true,
    expired: false,
    decidedBy: null,
    comment: comment === null ? null : toText(comment),
    data,
  }
}
