import { isObject, parseJson, parsePath } from '@skein/flow'
import * as z from 'zod'
import { plainText } from '../runs/wire.ts'
import { SCHEMES } from './signatures.ts'

/** It stands in an address. */
export const triggerNameSchema = z
  .string()
  .regex(/^[a-zA-Z\d][\w-]{0,63}$/, 'A name has up to 64 letters, digits, - and _, and starts with a letter or digit')

// The recursive type of JSON is too deep for tRPC's inference.
const values = z.custom<Record<string, unknown>>(isObject, 'Expected an object')

export const timingSchema = z.object({
  cron: z.string().trim().max(200),
  timeZone: z.string().trim().max(100).default('UTC'),
})

/** A place in a delivery, such as `body.issue.title` or `headers["x-github-event"]`. */
export function parseSource(text: string) {
  const path = /^[^<>|]+$/.test(text) ? parsePath(`input.${text}`) : undefined
  return path?.segments[0] === 'body' || path?.segments[0] === 'headers' ? path : undefined
}

const sourceSchema = z
  .string()
  .trim()
  .max(500)
  .refine(parseSource, 'Expected a path such as body.issue.title or headers["x-github-event"]')

const common = {
  enabled: z.boolean().optional(),
  /** Left out, the stored one is kept. */
  context: values.optional(),
  sensitive: z.array(z.string()).optional(),
}

export const triggerSchema = z.discriminatedUnion(
  'kind',
  [
    z.strictObject({ kind: z.literal('schedule'), ...timingSchema.shape, input: values.default({}), ...common }),
    z.strictObject({
      kind: z.literal('webhook'),
      signature: z.enum(SCHEMES).default('standard-webhooks'),
      /** By input. One that is not here takes the body's member of the same name. */
      mapping: z.record(z.string(), sourceSchema).default({}),
      /** For a sender that chooses the secret. Left out, the stored one is kept, or one is made. */
      secret: z.string().trim().max(1000).optional(),
      ...common,
    }),
  ],
  'Expected the kind schedule or webhook',
)

export type TriggerOrder = z.infer<typeof triggerSchema>
type Stored<Kind> = Omit<Extract<TriggerOrder, { kind: Kind }>, 'enabled' | 'context' | 'sensitive' | 'secret'>
export type ScheduleSettings = Stored<'schedule'>
export type HookSettings = Stored<'webhook'>
export type TriggerSettings = ScheduleSettings | HookSettings

export const settingsOf = (row: { settings: string }): TriggerSettings => parseJson(row.settings)

export const EVENTS = ['run.succeeded', 'run.failed', 'run.cancelled', 'approval.waiting'] as const

export const endpointSchema = z.strictObject({
  url: z.url({ protocol: /^https?$/, error: 'Expected an http:// or https:// address' }).max(2000),
  events: z
    .array(z.enum(EVENTS))
    .min(1, 'Choose at least one event')
    .default([...EVENTS]),
  agent: plainText.nullable().default(null),
  enabled: z.boolean().optional(),
})
