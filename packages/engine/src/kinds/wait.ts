import {
  describeReference,
  describeValue,
  eventKeyFault,
  isObject,
  type Json,
  parseTime,
  referenceValue,
  timeFault,
  toText,
} from '@skein/flow'
import { conformReceived } from '../calls/conform-received.ts'
import { suppliedEvent } from '../calls/outside.ts'
import type { Suspension, WakeUp } from '../journal/events.ts'
import { CallError } from '../ports.ts'
import type { Executor } from '../run/step-context.ts'
import type { StepValues } from '../run/step-values.ts'
import { SHORTEST_PARKED_MS, suspend, timeAfter } from '../work/suspend.ts'
import type { Unit } from '../work/unit.ts'

type Terms = Omit<Suspension, 'key'>

export const wait: Executor<'wait'> = {
  async run({ output }, { unit, values }) {
    const terms = termsOf(values, unit.span.startedAt)
    const wakeUp = knownWakeUp(unit, terms) ?? (await suspend(unit, `wait.${unit.span.tries.length}`, terms))
    if (terms.event !== null) unit.note({ event: terms.event })
    if (wakeUp.by !== 'event') return { data: null }
    const data = (await unit.read(wakeUp.data)) ?? {}
    if (!output) return { data }
    if (!isObject(data)) throw misfit(`it must be an object, not ${describeValue(data)}`)
    const { value, misfits } = await conformReceived(unit, data, output)
    if (misfits.length > 0) throw misfit(misfits.map(({ message }) => message).join('; '))
    return { data: value }
  },
}

const misfit = (cause: string) => new CallError('invalid-output', `The event's data does not fit the output: ${cause}`)

/** `start` is when the step began, so another try does not put off its end. */
function termsOf(values: StepValues, start: number): Terms {
  const event = eventKeyOf(values)
  const until = endOf(values.optional(['forMs']), values.optional(['until']), start)
  const isShort = event === null && until !== null && until - start < SHORTEST_PARKED_MS
  return { type: isShort ? 'short' : 'wait', until, event }
}

function eventKeyOf(values: StepValues): string | null {
  const given = values.optional(['event'])
  if (given === undefined) return null
  // Without it, the key would be the same as that of every other run that lacks it.
  const missing = values
    .referencesAt(['event'])
    .find((reference) => !reference.isArgument && referenceValue(reference, values.bindings) === null)
  if (missing)
    throw new CallError('invalid-input', `The event's key reads ${describeReference(missing)}, which has no value`)
  if (typeof given === 'object')
    throw new CallError('invalid-input', `An event's key is text, not ${describeValue(given)}`)
  const fault = eventKeyFault(toText(given))
  if (fault) throw new CallError('invalid-input', fault)
  return toText(given)
}

function endOf(forMs: Json | undefined, until: Json | undefined, start: number): number | null {
  if (until !== undefined) {
    const time = parseTime(until)
    if (time === undefined) throw new CallError('invalid-input', timeFault(until))
    return time
  }
  if (forMs === undefined) return null
  if ((typeof forMs === 'number' || typeof forMs === 'bigint') && forMs >= 0) return timeAfter(start, Number(forMs))
  throw new CallError('invalid-input', `forMs must be 0 or more milliseconds, not ${describeValue(forMs)}`)
}

function knownWakeUp(unit: Unit, { event, until }: Terms): WakeUp | undefined {
  if (unit.runtime.request.stubs) {
    const data = event === null ? null : suppliedEvent(unit, event, until !== null)
    return data === null ? { by: 'time' } : { by: 'event', data }
  }
  // A try of something above was closed after this wait had its event, and the run is not sent that event again.
  const last = unit.earlier.find(({ status, wakeUp }) => status !== 'cancelled' || wakeUp?.by === 'event')
  return unit.span.tries.length === 0 && last?.status === 'cancelled' ? last.wakeUp : undefined
}
