import * as z from 'zod'
import type { StepCheck } from '../compile/step-check.ts'
import { fieldsSchema } from '../document/fields.ts'
import { mappingSchema } from '../document/primitives.ts'
import { commonSettings } from '../document/step-settings.ts'
import { own } from '../json.ts'
import { typeOfFields } from '../types/type.ts'
import { checkSource } from './code-source.ts'
import { defineKind, slotsAt } from './definition.ts'
import { mapping } from './ports.ts'

const schema = z.strictObject({
  kind: z.literal('code'),
  ...commonSettings,
  source: z.string(),
  input: mappingSchema.optional(),
  output: fieldsSchema.optional(),
})

/** `input` in code is the step's own, so an input of the agent that it does not map is `undefined` there. */
function checkInputsRead({ source, input = {} }: z.infer<typeof schema>, check: StepCheck): void {
  if (typeof input === 'string') return
  const { inputs } = check.placeOf({ path: ['input'] })
  const read = new Set(Array.from(source.matchAll(/(?<![\w$.<])input\.([\p{L}\p{N}_]+)/gu), ([, name = '']) => name))
  for (const name of read) {
    if (own(input, name) !== undefined || !own(inputs.fields, name)) continue
    const message = `The code reads input.${name}, which this step does not give it. Add ${name}: <<input.${name}>> to its input`
    check.report('missing-input', ['input'], message, { severity: 'warning' })
  }
}

export const code = defineKind(schema, {
  label: 'Code',
  summary: 'Run JavaScript in a sandbox',
  blank: () => ({ source: 'return {}', input: {} }),
  slots: () => slotsAt('input'),
  check(step, check) {
    checkSource(step.source, [], check)
    checkInputsRead(step, check)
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
