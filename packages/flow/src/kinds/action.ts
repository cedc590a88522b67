import * as z from 'zod'
import { operationPorts } from '../connections/input-ports.ts'
import { mappingSchema } from '../document/primitives.ts'
import { commonSettings } from '../document/step-settings.ts'
import { ANY } from '../types/type.ts'
import { actionEffects, actionNeeds, actionSettings, actionSlots, checkAction } from './action-call.ts'
import { defineKind } from './definition.ts'
import { mapping } from './ports.ts'

const schema = z.strictObject({
  kind: z.literal('action'),
  ...commonSettings,
  ...actionSettings,
  input: mappingSchema.optional(),
})

export const action = defineKind(schema, {
  label: 'Action',
  summary: 'Call an operation of a connection, such as an API or mail',
  blank: () => ({ connection: '', operation: '' }),
  slots: () => actionSlots([]),
  check: (step, check) => checkAction(step, [], check)?.result ?? ANY,
  inputs(step, signatures) {
    if (typeof step.input === 'string') return mapping('input', step.input)
    return operationPorts(signatures.operation(step), step.input)
  },

  arms: null,
  asksApproval: false,
  asksModel: false,
  calls: null,
  effects: actionEffects,
  history: null,
  holdsSteps: false,
  keeps: null,
  needs: (step) => actionNeeds(step, []),
  // The connection's settings may read any context.
  shares: () => 'all',
  tools: null,
})
