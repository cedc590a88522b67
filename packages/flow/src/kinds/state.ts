import * as z from 'zod'
import { templateSchema } from '../document/primitives.ts'
import { commonSettings } from '../document/step-settings.ts'
import { toText } from '../json.ts'
import { ANY, listOf, objectOf } from '../types/type.ts'
import { defineKind, slotsAt } from './definition.ts'
import { port } from './ports.ts'

export const STATE_OPS = ['get', 'set', 'addNew'] as const

const schema = z.strictObject({
  kind: z.literal('state'),
  ...commonSettings,
  op: z.enum(STATE_OPS),
  key: templateSchema,
  value: templateSchema.optional(),
  keep: z.literal('on-success').optional(),
})

/** Nothing for a step that only reads. */
export const effectOfState = ({ op, key, keep }: z.infer<typeof schema>) =>
  op === 'get' ? undefined : `${op} of the state ${toText(key)}${keep ? ', kept if the run succeeds' : ''}`

export const state = defineKind(schema, {
  label: 'State',
  summary: 'Keep a value between runs, or find what is new',
  blank: () => ({ op: 'get' as const, key: '' }),
  slots: () => slotsAt('key', 'value'),
  check(step, check) {
    if (step.op === 'get' && step.keep)
      check.report('invalid-document', ['keep'], 'keep is for set and addNew, since get writes nothing')
    if (step.op === 'get') return objectOf({ value: ANY })
    if (step.value === undefined) check.report('invalid-document', ['value'], `${step.op} needs a value`)
    const value = check.typeAt(['value'])
    if (step.op === 'set') return objectOf({ value })
    check.expect(['value'], { type: 'array' })
    return objectOf({ value: listOf(value.items ?? ANY) })
  },
  inputs: ({ op }) => ({
    ports: [...(op === 'get' ? [] : [port('value', op === 'set' ? 'any' : 'array')]), port('key', 'string')],
  }),

  arms: null,
  asksApproval: false,
  asksModel: false,
  calls: null,
  effects: (step) => {
    const description = effectOfState(step)
    return description ? [{ description, isPlainWrite: step.op === 'set' }] : []
  },
  history: null,
  holdsSteps: false,
  keeps: () => ['state'],
  needs: null,
  shares: null,
  tools: null,
})
