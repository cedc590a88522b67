import * as z from 'zod'
import { fieldsSchema } from '../document/fields.ts'
import { mappingSchema } from '../document/primitives.ts'
import { commonSettings } from '../document/step-settings.ts'
import { typeOfFields } from '../types/type.ts'
import { defineKind, slotsAt } from './definition.ts'
import { mapping } from './ports.ts'

const schema = z.strictObject({
  kind: z.literal('code'),
  ...commonSettings,
  source: z.string(),
  input: mappingSchema.optional(),
  output: fieldsSchema.optional(),
})

export const code = defineKind(schema, {
  label: 'Code',
  summary: 'Run JavaScript in a sandbox',
  blank: () => ({ source: 'return {}', input: {} }),
  slots: () => slotsAt('input'),
  check(step, check) {
    check.declared(step.output, ['output'])
    return typeOfFields(step.output)
  },
  inputs: ({ input }) => mapping('input', input),

  arms: null,
  asksApproval: false,
  asksModel: false,
  calls: null,
  effects: null,
  history: null,
  holdsSteps: false,
  keeps: null,
  needs: null,
  shares: null,
  tools: null,
})
