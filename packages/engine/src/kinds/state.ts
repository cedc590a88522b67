import { describeValue, effectOfState } from '@skein/flow'

import { callKeyOf, callOutside, withEffect } from '../calls/outside.ts'
import { CallError } from '../ports.ts'
import type { Executor } from '../run/step-context.ts'
import { checkSize } from '../work/perform.ts'

export const state: Executor<'state'> = {
  async run(step, { unit, frame, values }) {
    const { ports, limits } = unit.runtime
    const [agent, key] = [frame.document.slug, values.text(['key'])]
    const description = effectOfState(step)
    if (!description) return { value: await callOutside(unit, () => ports.state.get(agent, key)) }

    const value = values.get(['value'])
    checkSize({ value }, 'The value', limits)
    const write = async () => {
      if (step.op === 'set') {
        await callOutside(unit, () => ports.state.set(agent, key, value, callKeyOf(unit)))
        return { value }
      }
      if (!Array.isArray(value))
        throw new CallError('invalid-input', `addNew takes a list, not ${describeValue(value)}`)
      return { value: await callOutside(unit, () => ports.state.addNew(agent, key, value, callKeyOf(unit))) }
    }
    return withEffect(unit, description, write, 'memory')
  },
}
