// The calls of a run that a model started. Its document is not trusted, so a read may count as an effect there.
import { describeType, type Json, type JsonObject, type Reference, type Type } from '@skein/flow'
import { stubPlaceOf } from '../journal/span.ts'
import { CallError } from '../ports.ts'
import type { StepContext } from '../run/step-context.ts'
import type { Unit } from '../work/unit.ts'
import { hiddenPathsIn } from './hidden-in-run.ts'
import { holdForApproval } from './hold.ts'
import { notSupplied, suppliedFor, withEffect } from './outside.ts'

const MOST_FIELDS_TOLD = 12

export type OutsideCall = {
  description: string
  isEffect: boolean
  /** The step or tool as its document has it, and the references in what it sends. */
  settings: object
  references(): readonly Reference[]
  /** Those that an HTTP request names, other than by a secret or context. */
  hosts?(): string[]
  /** What would be sent, with secrets and context hidden. */
  shown(): JsonObject
  /** The form of its result, for whoever is to supply one. */
  shape(): string
}

/** Such as `{ rows: [{ id: integer }], count: integer }`. */
export function shapeOf(type: Type, depth = 3): string {
  if (type.items?.fields && depth > 0) return `[${shapeOf(type.items, depth)}]`
  if (!type.fields || depth === 0) return describeType(type)
  const fields = Object.entries(type.fields)
  const told = fields.slice(0, MOST_FIELDS_TOLD).map(([name, field]) => `${name}: ${shapeOf(field, depth - 1)}`)
  return `{ ${told.join(', ')}${fields.length > told.length ? ', …' : ''} }`
}

/** Lets a test see what follows from a failure, such as that of a server which is down. */
export function failIfSupplied(unit: Unit): void {
  const failure = unit.runtime.request.guard?.failureOf(stubPlaceOf(unit.span))
  if (!failure) return
  unit.note({ supplied: true })
  throw new CallError(failure.code, failure.message)
}

/** Makes a call to a service, unless its result is supplied. `hosts` are then the only ones that a request may reach. */
export async function unlessSupplied(
  { unit, frame }: StepContext,
  call: OutsideCall,
  send: (hosts?: readonly string[]) => Promise<Json>,
): Promise<Json> {
  const { description, isEffect, settings } = call
  const { guard } = unit.runtime.request
  if (!guard) return isEffect ? withEffect(unit, description, send) : send()

  const supplied = suppliedFor(unit, 'call', description)
  if (supplied) return supplied.result
  const namesHidden = hiddenPathsIn(call.references()).length > 0
  const verdict = isEffect
    ? { reason: 'It changes something outside.' }
    : guard.judgeRead({ agent: frame.document.slug, settings, namesHidden, hosts: call.hosts?.() ?? [] })
  if ('reason' in verdict && !guard.holds)
    throw notSupplied(unit, `The call "${description}" was not made. ${verdict.reason}`, 'effects', call.shape())
  // A call that was held stays so, even if its connection is described otherwise by now.
  if (!('reason' in verdict) && !unit.span.held) return send(verdict.hosts)

  const risk = namesHidden ? ' It uses a secret or context, and that model can read the reply.' : ''
  await holdForApproval(
    unit,
    description,
    `Really make the call "${description}"? A model's test of a draft asks for it.${risk}`,
    call.shown,
  )
  if (isEffect && unit.span.notes.effect === undefined) unit.note({ effect: description })
  return send()
}
