import { isObject, type Json, type JsonObject, type Quantity, toText } from '@skein/flow'
import type { Decision } from '../journal/events.ts'
import { abandoned, type Unit } from '../work/unit.ts'
import { suppliedFor } from './outside.ts'

/** Waits for a person. It holds no timer: an expiry arrives through the inbox, as a decision does. */
export async function ask(
  unit: Unit,
  asking: { message: string; data: Json; expiresInMs?: Quantity },
): Promise<Decision> {
  const { span, runtime } = unit
  if (span.decision) return span.decision
  const known = unit.earlier.find(({ decision }) => decision)?.decision ?? suppliedDecision(unit, asking.message)
  if (known) {
    unit.record({ type: 'decided', decision: known })
    return known
  }
  if (!span.question) {
    const expiresAt =
      asking.expiresInMs === undefined
        ? null
        : Math.min(Date.now() + Math.ceil(Number(asking.expiresInMs)), LATEST_DATE)
    unit.record({
      type: 'asked',
      question: { id: crypto.randomUUID(), message: asking.message, data: asking.data, expiresAt },
    })
  }
  const { question } = span
  if (!question) return abandoned()
  unit.addBusy(0)
  const decision = await new Promise<Decision>((decided) => runtime.awaitingDecision.set(question.id, decided))
  await unit.wakeInTurn()
  return decision
}

const LATEST_DATE = Date.UTC(9999, 0)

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
