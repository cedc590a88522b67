// What the `action` step and the `action` tool have in common.
import * as z from 'zod'
import type { StepCheck } from '../compile/step-check.ts'
import { checkInput } from '../connections/check-input.ts'
import { findOperation, type KnownConnections, type Operation, type OperationCall } from '../connections/operation.ts'
import { own, type Path } from '../json.ts'
import type { Effect, Need, Slot } from './definition.ts'

export const actionSettings = { connection: z.string(), operation: z.string(), idempotent: z.boolean().optional() }

export type ActionSettings = OperationCall & { idempotent?: boolean }

export const actionSlots = (at: Path): Slot[] => [{ path: [...at, 'input'], toConnection: true }]

export const actionNeeds = ({ connection, operation }: OperationCall, at: Path): Need[] => [
  { kind: 'connection', name: connection, operation, path: [...at, 'connection'] },
]

export const effectOfAction = ({ connection, operation }: OperationCall) => `${operation} on ${connection}`

/** An operation that is not known may do anything. */
export function actionEffects(call: ActionSettings, known?: KnownConnections): Effect[] {
  const { effect = 'once', result } = findOperation(known, call) ?? {}
  if (effect === 'none') return []
  return [{ description: effectOfAction(call), isSentOnce: effect === 'once' && !call.idempotent, result }]
}

/** Gives the operation, if it is known. */
export function checkAction(
  call: OperationCall,
  at: Path,
  check: StepCheck,
  options?: { isPartial: boolean },
): Operation | undefined {
  const operation = findOperation(check.connections, call)
  const staleBecause = own(check.connections, call.connection)?.staleBecause
  if (staleBecause) {
    const message = `${call.operation} is checked against what ${call.connection} listed earlier. ${staleBecause}`
    check.report('unknown-operation', [...at, 'connection'], message, { severity: 'warning' })
  }
  if (!operation) return void reportUnknown(call, at, check)
  checkInput(operation, [...at, 'input'], check, options)
  for (const { reference, path } of operation.isMessage ? check.referencesAt([...at, 'input']) : []) {
    const secret = reference.paths.find(({ root }) => root === 'secret')
    const message = 'A secret cannot stand in a message, which people read'
    if (secret) check.report('misplaced-secret', path, message, { range: secret.range })
  }
  return operation
}

function reportUnknown({ connection: name, operation }: OperationCall, at: Path, check: StepCheck): void {
  const connection = own(check.connections, name)
  // That is reported with the step's other needs.
  if (!connection) return
  const path = [...at, 'operation']
  const nearest = own(connection.lacks, operation)
  if (connection.database)
    check.report('unknown-operation', path, `${name} is a database, which has no operations. Use an SQL step`)
  else if (!operation) check.report('unknown-operation', path, 'Choose the operation')
  else if (connection.failure)
    check.report('unknown-operation', path, `${name} could not say whether it has ${operation}. ${connection.failure}`)
  else if (nearest === undefined) {
    const message = `${operation} is not checked, because the description of ${name} is not at hand`
    check.report('unknown-operation', path, message, { severity: 'warning' })
  } else {
    const message = `${name} has no operation ${operation}.${nearest ? ` Did you mean ${nearest}?` : ''}`
    check.report('unknown-operation', path, message, nearest ? { fix: { text: nearest } } : {})
  }
}
