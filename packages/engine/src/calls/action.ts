import {
  type ActionSettings,
  effectOfAction,
  isObject,
  type Json,
  type JsonObject,
  type Path,
  type Quantity,
  withFixed,
} from '@skein/flow'
import { CallError, type OperationCallee } from '../ports.ts'
import type { StepContext } from '../run/step-context.ts'
import type { StepValues } from '../run/step-values.ts'
import type { Unit } from '../work/unit.ts'
import { conformReceived } from './conform-received.ts'
import { callConnection } from './connection.ts'
import { unlessSuppliedFailure } from './failed-reply.ts'
import { type OutsideCall, shapeOf, unlessSupplied } from './guarded.ts'

type TimedSettings = ActionSettings & { timeoutMs?: Quantity; input?: Json }

export const findCallee = (unit: Unit, { connection, operation }: ActionSettings): Promise<OperationCallee> =>
  unit.work(() => unit.runtime.ports.connections.operation(connection, operation))

/** The call of an `action` step or tool, whose settings stand at `at` in the step. `fromModel` is a tool's arguments. */
export async function callAction(
  context: StepContext,
  settings: TimedSettings,
  at: Path,
  fromModel: JsonObject = {},
): Promise<Json> {
  const { unit, values } = context
  const callee = await findCallee(unit, settings)
  const { name, effect, input: fields, isInputOpen } = callee.operation
  const slot = [...at, 'input']

  async function input(revealed: StepValues): Promise<JsonObject> {
    const written = revealed.mappedTo(slot, { type: 'object', fields }, { keepsFiles: true }).optional(slot) ?? {}
    if (!isObject(written)) throw new CallError('invalid-input', `The input of ${name} must be an object`)
    const given = withFixed(fromModel, written)
    const { value, misfits } = await conformReceived(unit, given, fields, { asGiven: true, keepsDeepKeys: true })
    const others = Object.entries(given).filter(([key]) => !Object.hasOwn(fields, key))
    // A key that the author wrote was checked against an earlier description. Without it, the call may do something else.
    const lost = !isInputOpen && isObject(settings.input) ? others.map(([key]) => `it takes no ${key} any more`) : []
    const causes = [...lost, ...misfits.map(({ message }) => message)]
    if (causes.length > 0) throw new CallError('invalid-input', `The input does not fit ${name}: ${causes.join('; ')}`)
    return isInputOpen ? { ...Object.fromEntries(others), ...value } : value
  }

  const send = () => callConnection(context, callee, { settings, isSentOnce: effect === 'once', slot, input })
  const call: OutsideCall = {
    description: effectOfAction(settings),
    isEffect: effect !== 'none',
    settings,
    references: () => values.referencesAt(slot),
    shown() {
      const written = values.mappedTo(slot, { type: 'object', fields }, { keepsFiles: true }).optional(slot) ?? {}
      const { connection, operation } = settings
      return { connection, operation, input: isObject(written) ? withFixed(fromModel, written) : written }
    },
    shape: () => shapeOf(callee.operation.result),
  }
  const result = await unlessSupplied(context, call, send)
  return call.isEffect || unit.span.notes.supplied ? unlessSuppliedFailure(call.description, result) : result
}
