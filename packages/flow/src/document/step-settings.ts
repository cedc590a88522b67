import * as z from 'zod'
import { conditionSchema } from './conditions.ts'
import { amountSchema, countSchema, durationSchema, nameSchema, templateSchema } from './primitives.ts'

const armSchema = z
  .string()
  .regex(/^[^.]+\.[^.]+$/, 'An arm is written step.arm, such as route.billing. To test a value, use if')
const anySchema = z.strictObject({ any: z.array(armSchema).min(1) })
const partSchema = z.union([armSchema, anySchema], {
  error: 'Expected an arm such as route.billing, or { any: [arms] }',
})

const whenSchema = z.union([armSchema, anySchema, z.strictObject({ all: z.array(partSchema).min(1) })], {
  error: 'Expected an arm such as route.billing, { any: [arms] } or { all: [arms] }. To test a value, use if',
})

/** The settings that a step of any kind may have. */
export const commonSettings = {
  name: nameSchema,
  when: whenSchema.optional(),
  if: conditionSchema.optional(),
  after: z.array(z.string()).optional(),
  onError: z.enum(['fail', 'continue']).optional(),
  retry: z.strictObject({ attempts: countSchema, backoffMs: amountSchema.optional() }).optional(),
  timeoutMs: durationSchema.optional(),
  forEach: z
    .strictObject({
      in: templateSchema,
      concurrency: countSchema.optional(),
      onError: z.enum(['fail', 'collect']).optional(),
    })
    .optional(),
  repeat: z.strictObject({ until: conditionSchema, max: countSchema, delayMs: amountSchema.optional() }).optional(),
  note: z.string().optional(),
}

export type When = z.infer<typeof whenSchema>
export type CommonSettings = z.infer<z.ZodObject<typeof commonSettings>>

/** The arm of any step with `onError: continue`. */
export const FAILED_ARM = 'failed'

export const failedArmOf = ({ onError }: CommonSettings) => (onError === 'continue' ? [FAILED_ARM] : [])

export const isLooping = ({ forEach, repeat }: Pick<CommonSettings, 'forEach' | 'repeat'>) =>
  forEach !== undefined || repeat !== undefined

export type Arm = { step: string; arm: string }

/** A `when` holds if one arm of each of its `groups` was taken. `arms` are those of all groups. */
export type Gate = { groups: Arm[][]; arms: Arm[] }

export const armText = ({ step, arm }: Arm) => `${step}.${arm}`

export function readArm(text: string): Arm {
  const [step = '', arm = ''] = text.split('.')
  return { step, arm }
}

export function gateOf(when: When): Gate {
  const parts = typeof when !== 'string' && 'all' in when ? when.all : [when]
  const groups = parts.map((part) => (typeof part === 'string' ? [part] : part.any).map(readArm))
  return { groups, arms: groups.flat() }
}
