import { describeValue, effectOfState, type StepOf } from '@skein/flow'

import { callKeyOf, callOutside, withEffect } from '../calls/outside.ts'
import { CallError, type PendingRun } from '../ports.ts'
import type { Executor } from '../run/step-context.ts'
import { checkSize } from '../work/perform.ts'
import type { Unit } from '../work/unit.ts'

export const state: Executor<'state'> = {
  async run(step, { unit, frame, values }) {
    const { ports, limits, request, recorder } = unit.runtime
    const [agent, key] = [frame.document.slug, values.text(['key'])]
    const description = effectOfState(step)
    if (!description) {
      const get = () => ports.state.get(agent, key, recorder.trace.hasPendingState ? request.id : undefined)
      return { value: await callOutside(unit, get) }
    }

    const value = values.get(['value'])
    checkSize({ value }, 'The value', limits)
    const write = async () => {
      const run = noteIfPending(unit, step)
      if (step.op === 'set') {
        await callOutside(unit, () => ports.state.set(agent, key, value, callKeyOf(unit), run))
        return { value }
      }
      if (!Array.isArray(value))
        throw new CallError('invalid-input', `addNew takes a list, not ${describeValue(value)}`)
      const added = await callOutside(unit, () => ports.state.addNew(agent, key, value, callKeyOf(unit), run))
      if (added.length === 0 && value.length > 0) unit.note({ allSeen: value.length })
      return { value: added }
    }
    return withEffect(unit, description, write, 'memory')
  },
}

/** The note is on disk before the write, so whoever ends the run knows that there is something to keep or release. */
function noteIfPending(unit: Unit, { op, keep }: StepOf<'state'>): PendingRun | undefined {
  const { request, recorder } = unit.runtime
  if (!keep && !(op === 'set' && recorder.trace.hasPendingState)) return undefined
  const stateWrite = !keep ? 'replaces-pending' : op === 'set' ? 'pending-set' : 'pending-add'
  if (!unit.span.notes.stateWrite) unit.note({ stateWrite })
  return { id: request.id, isPending: keep !== undefined }
}
