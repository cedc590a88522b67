import { type Bindings, isFileValue, isNumber, type JsonObject, mapValues, type Path, type Quantity } from '@skein/flow'
import { CallError, type Callee, type CalleeSettings } from '../ports.ts'
import type { StepContext } from '../run/step-context.ts'
import type { StepValues } from '../run/step-values.ts'
import { type RevealedBindings, reveal } from './hidden.ts'
import { callKeyOf, callOnce, callOutside, silenceMsOf, withinLimits } from './outside.ts'
import { alsoHiding } from './typed-credentials.ts'

export type ConnectionRequest = {
  settings: { idempotent?: boolean; timeoutMs?: Quantity }
  /** Whether the call must never be sent twice, unless `idempotent` allows it. */
  isSentOnce: boolean
  /** The setting that the input is filled from. */
  slot: Path
  /** In `revealed`, secrets and context have their real values, so nothing that is filled from it may be recorded. */
  input(revealed: StepValues): JsonObject | Promise<JsonObject>
}

/** The one way to a connection of any kind. Whoever calls it has marked the effect, if there is one. */
export async function callConnection(
  context: StepContext,
  callee: Callee,
  { settings, isSentOnce, slot, input }: ConnectionRequest,
): Promise<JsonObject> {
  const { unit, frame, values } = context
  const revealed = await revealFor(context, callee, slot)
  const { bindings, redactor } = revealed
  // After a crash, the operation may be described otherwise than when the call left.
  const start = (isSentOnce && !settings.idempotent) || unit.span.sending ? callOnce : callOutside
  try {
    const filled = await input(values.with(bindings))
    const result = await start(unit, (signal, prepare) =>
      callee
        .send(filled, {
          signal,
          prepare,
          bindings: bindingsOfSettings(callee, bindings),
          allowedHosts: frame.allowedHosts,
          silenceMs: silenceMsOf(settings),
          idempotencyKey: settings.idempotent ? callKeyOf(unit) : undefined,
          redact: redactor.text,
          redactBytes: redactor.bytes,
          warn: unit.warn.bind(unit),
          onBytes: (count) => unit.holdBytes(count),
        })
        .then((reply) => withinLimits(reply, unit)),
    )
    // The port has hidden what a file holds. A status or a count is Skein's own.
    return mapValues(result, (part) => (isFileValue(part) || isNumber(part) ? part : redactor.value(part)))
  } catch (error) {
    throw concealed(error, revealed)
  }
}

/** Reveals what the callee's settings and the step's `slot` name, and hides that and typed credentials in what comes back. */
export async function revealFor(
  { unit, values }: StepContext,
  callee: CalleeSettings,
  slot?: Path,
): Promise<RevealedBindings> {
  const references = [...callee.references, ...(slot ? values.referencesAt(slot) : [])]
  return alsoHiding(
    await reveal(unit, values.bindings, references, () => (slot && values.optional(slot)) ?? null),
    callee.credentials,
    (label) =>
      unit.warn('value-hidden', `The reply held a credential of the connection, which was replaced by ${label}`),
  )
}

export const bindingsOfSettings = ({ laterVariables }: CalleeSettings, bindings: Bindings): Bindings => ({
  ...bindings,
  var: { ...laterVariables, ...bindings.var },
})

function concealed(error: unknown, { conceal, redactRefusal }: RevealedBindings): unknown {
  if (!(error instanceof CallError) || !error.reply) return conceal(error)
  const reply = { status: error.reply.status, body: redactRefusal(error.reply.body) }
  return conceal(new CallError(error.code, error.message, { ...error, reply }))
}
