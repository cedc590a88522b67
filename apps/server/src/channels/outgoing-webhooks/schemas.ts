import { BUDGET_EVENTS, WEBHOOK_EVENTS } from '@skein/store/webhooks'
import * as z from 'zod'
import { plainText } from '../../platform/wire.ts'

export const eventSchema = z.enum([...WEBHOOK_EVENTS, ...BUDGET_EVENTS])

export const isBudgetEvent = (event: string) => BUDGET_EVENTS.some((one) => one === event)

export const endpointSchema = z.strictObject({
  url: z.url({ protocol: /^https?$/, error: 'Expected an http:// or https:// address' }).max(2000),
  events: z
    .array(eventSchema)
    .min(1, 'Choose at least one event')
    .default([...WEBHOOK_EVENTS]),
  agent: plainText.nullable().default(null),
  enabled: z.boolean().optional(),
})
