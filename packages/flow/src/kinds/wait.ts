import * as z from 'zod'
import { fieldsSchema } from '../document/fields.ts'
import { amountSchema } from '../document/primitives.ts'
import { commonSettings } from '../document/step-settings.ts'
import { eventKeyFault, literalTimeFault, parseTime } from '../document/wait-values.ts'
import { ANY, objectOf, typeOfFields } from '../types/type.ts'
import { defineKind, slotsAt } from './definition.ts'
import { port } from './ports.ts'

const schema = z.strictObject({
  kind: z.literal('wait'),
  ...commonSettings,
  forMs: z.union([amountSchema, z.string()], { error: 'Expected 0 or more milliseconds, or a reference' }).optional(),
  until: z.string().optional(),
  event: z.string().optional(),
  output: fieldsSchema.optional(),
})

type Wait = z.infer<typeof schema>

const hasTime = ({ forMs, until }: Wait) => forMs !== undefined || until !== undefined
const canTake = (step: Wait, arm: string) => (arm === 'received' ? step.event !== undefined : hasTime(step))
const ARMS = ['received', 'elapsed']

export const wait = defineKind(schema, {
  label: 'Wait',
  summary: 'Pause for a time, or until an event comes',
  blank: () => ({ forMs: 3_600_000 }),
  slots: () => slotsAt('event', 'forMs', 'until'),
  check(step, check) {
    const refuse = (key: string, fault: string | undefined) => fault && check.report('invalid-document', [key], fault)
    if (step.event === undefined) {
      if (!hasTime(step)) refuse('forMs', 'A wait needs a time or an event')
      if (step.output) refuse('output', 'Only a wait for an event has data')
    }
    if (step.forMs !== undefined && step.until !== undefined) refuse('until', 'A wait has forMs or until, not both')
    if (step.timeoutMs !== undefined) {
      const message = 'A timeout counts only working time. To bound a wait, give it a length or a time'
      check.report('invalid-document', ['timeoutMs'], message, { severity: 'warning' })
    }
    check.expect(['forMs'], { type: 'number' })
    check.expect(['until'], { type: 'string' })
    check.expect(['event'], { type: 'string' })
    const [until, event] = [check.literalAt(['until']), check.literalAt(['event'])]
    if (until !== undefined && parseTime(until) === undefined) refuse('until', literalTimeFault(until))
    if (typeof event === 'string') refuse('event', eventKeyFault(event))
    check.declared(step.output, ['output'])
    return objectOf({ data: step.output ? typeOfFields(step.output) : ANY })
  },
  inputs: ({ event, until }) => ({
    ports: [
      ...(event === undefined ? [] : [{ ...port('event', 'string'), isKey: true }]),
      ...(until === undefined ? [] : [port('until', 'string')]),
    ],
  }),

  arms: {
    of: (step) => ARMS.filter((arm) => canTake(step, arm)),
    taken: ({ data = null }) => (data === null ? 'elapsed' : 'received'),
    neverTaken: (step) => ARMS.filter((arm) => !canTake(step, arm)),
    told: null,
    named: null,
    refusal: null,
    skips: { arm: 'elapsed', field: 'data' },
  },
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
